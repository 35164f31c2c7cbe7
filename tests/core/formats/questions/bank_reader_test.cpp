#include "core/bank/bank_review.h"
#include "core/files/file_error.h"
#include "core/formats/questions/bank_reader.h"
#include "core/formats/questions/parsing/notes.h"
#include "core/formats/questions/parsing/shipped_notes.h"
#include "tests/support/bank_outline.h"
#include "tests/support/paths.h"
#include "tests/support/zip_file.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

#include <future>

using namespace duelo;

/** Format-independent behaviour of BankReader: limits, notes, progress and review. */
class BankReaderTest : public QObject {
    Q_OBJECT

    static QByteArray generateBank(int count, const QByteArray &alternatives)
    {
        QByteArray file;
        for (int i = 0; i < count; ++i)
            file += 'Q' + QByteArray::number(i) + "?," + alternatives + '\n';
        return file;
    }

private slots:
    void readsOnSeveralThreads()
    {
        const auto read = [] { return BankReader::read(test::getSourcePath("perguntas.csv")).getQuestions(); };
        auto asyncRead = std::async(std::launch::async, read);
        const Questions questions = read();
        QVERIFY(questions == asyncRead.get());
        QVERIFY(questions == BankReader::readBuiltIn(Language::getPortuguese()).getQuestions());
    }

    void prefersSidecarToShippedNotes()
    {
        const QTemporaryDir directory;
        const Question first = BankReader::readBuiltIn(Language::getPortuguese()).getQuestions().first();
        const Question english = BankReader::readBuiltIn(Language::getEnglish()).getQuestions().first();
        const QString lineSuffix = "\",a-true,b-false,c-false,d-false\n";
        const QString text = '"' + first.getStatement() + lineSuffix + '"' + english.getStatement() + lineSuffix +
                             "\"Q?" + lineSuffix + "Q?,e-true,f-false,g-false,h-false";
        const QString path = test::writeFile(directory.filePath("x.y.csv"), text.toUtf8());
        test::writeFile(
            directory.filePath("x.y.notas.csv"),
            ("pergunta;tema;explicação\n" + first.getStatement() + ";Meu;\nQ?;Um;a, b\nQ?;Dois;\nSumiu?;T;").toUtf8());
        const QuestionBank bank = BankReader::read(path);
        QCOMPARE(bank.getQuestions()[0].getTopic(), "Meu");
        QCOMPARE(bank.getQuestions()[0].getExplanation(), "");
        QCOMPARE(bank.getQuestions()[1].getExplanation(), english.getExplanation());
        QCOMPARE(bank.getQuestions()[2].getExplanation(), "a, b");
        QCOMPARE(bank.getQuestions()[3].getTopic(), "Dois");
        QVERIFY(test::formatOutline(bank).endsWith("W0:unused-notes"));
    }

    void findsEachShippedNoteByStatement()
    {
        const auto describe = [](const QList<Note> &notes) {
            QStringList values;
            for (const Note &note : notes) {
                for (const QString &field : Note::getFieldNames())
                    values << note.getValue(field);
            }
            return values;
        };
        int statementCount = 0;
        for (const QFileInfo &file : QDir(":/questions").entryInfoList({"*.notas.csv"})) {
            const Notes all = Notes::readSidecar(file.filePath().replace(".notas.csv", ".csv"));
            for (const TableRow &row : Table::readFile(file.filePath(), {}).first().getRows().mid(1)) {
                const QString statement = row.getCell(0);
                const std::optional<Notes> shipped = findShippedNotes(statement);
                QVERIFY2(shipped && shipped->findRows(statement), qPrintable(statement));
                QCOMPARE(describe(*shipped->findRows(statement)), describe(*all.findRows(statement)));
                ++statementCount;
            }
        }
        QVERIFY(statementCount > 1000);
        QVERIFY(!findShippedNotes("pergunta") && !findShippedNotes("Qual"));
    }

    void acceptsSynonymsInNotesHeader()
    {
        for (const QString header :
             {"pergunta,tópico,explicação", "Question,Topic,Explanation", "Enunciado,Assunto,Explicação"}) {
            const Note note = Notes::fromText(header + "\nQ?,Herança,Porque sim").findRows("Q?")->first();
            QCOMPARE(note.getValue("tema") + '|' + note.getValue("explicacao"), "Herança|Porque sim");
        }
    }

    void detectsGuessingStrategies()
    {
        const QString longest =
            test::formatOutline(BankReader::fromBytes(generateBank(20, "a-false,longa-true,c-false,d-false")));
        QVERIFY(longest.endsWith("|d // W0:longest-is-right // W0:same-place-is-right"));
        const BankReview review(BankReader::fromBytes(generateBank(20, "aa-false,bb-false,c-true,d-false")));
        QCOMPARE(review.getLongestScore(), 0.0);
        QCOMPARE(review.getShortestScore(), 0.5);
        QCOMPARE(review.getBestIndex(), 2);
    }

    void reportsProgressAndStopsOnCancel()
    {
        const QByteArray file = generateBank(2000, "a-true,b-false,c-false,d-false");
        QList<int> percentages;
        ReadOptions options;
        options.setProgressCallback([&](int percent) { percentages.append(percent); });
        QCOMPARE(BankReader::fromBytes(file, options).getQuestions().size(), 2000);
        QVERIFY(percentages.size() > 2 && std::is_sorted(percentages.begin(), percentages.end()));
        QCOMPARE(percentages.last(), 100);
        percentages.clear();
        options.setCancelCallback([&] { return percentages.size() == 2; });
        QCOMPARE(test::formatOutline(BankReader::fromBytes(file, options)), "E0:cancelled");
    }

    void reportsErrorForUnreadablePath()
    {
        const QTemporaryDir directory;
        QCOMPARE(test::formatOutline(BankReader::read(directory.filePath("none.csv"))), "E0:missing-file");
        QCOMPARE(test::formatOutline(BankReader::read(directory.path())), "E0:unreadable-file");
        QFile large(directory.filePath("large.csv"));
        QVERIFY(large.open(QIODevice::WriteOnly) && large.resize(limits::FileBytes + 1));
        QCOMPARE(test::formatOutline(BankReader::read(large.fileName())), "E0:file-too-large");
    }

    void rejectsStatementOrAlternativePastItsLimit()
    {
        const auto read = [](int statement, int alternative) {
            const QString line =
                QString(statement, 'q') + ',' + QString("😀").repeated(alternative) + "-true,b-false,c-false,d-false";
            return BankReader::fromBytes(line.toUtf8());
        };
        QCOMPARE(read(4000, 1000).getQuestions().size(), 1);
        QCOMPARE(test::formatOutline(read(4001, 1)), "E1:statement-too-long");
        QCOMPARE(test::formatOutline(read(1, 1001)), "E1:alternative-too-long");
    }

    void rejectsAnExplanationOrTopicPastItsLimit()
    {
        const auto read = [](int explanationLength, int topicLength) {
            return BankReader::fromText("pergunta,a,b,c,d,correta,explicação,tema\nQ?,w,x,y,z,A," +
                                        QString(explanationLength, 'e') + ',' + QString(topicLength, 't'));
        };
        QCOMPARE(read(16'000, 1'000).getQuestions().size(), 1);
        QCOMPARE(test::formatOutline(read(16'001, 1)), "E2:explanation-too-long");
        QCOMPARE(test::formatOutline(read(1, 1'001)), "E2:topic-too-long");
    }

    void rejectsUnsupportedOrOversizedFile_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("code");
        const auto row = [](const char *name, const QByteArray &file, const QString &code) {
            QTest::newRow(name) << file << code;
        };
        row("pdf", "%PDF-1.7\n", "unsupported-file");
        row("xls", "\xD0\xCF\x11\xE0\xA1\xB1", "unsupported-file");
        row("ods", test::createZipFile({{"content.xml", "<a/>"}}), "unsupported-file");
        row("lesson", test::createZipFile({{"lesson.json", "{}"}}), "unsupported-file");
        row("broken docx", test::createZipFile({{"word/document.xml", "<a>"}}), "damaged-file");
        row("zip", test::createZipFile({{"a.csv", "a"}}), "unsupported-file");
        row("half a workbook", test::createWorkbookFile({"<row/>"}).left(200), "damaged-file");
        row("broken sheet", test::createWorkbookFile({"<row>"}), "damaged-file");
        row("deep sheet", test::createWorkbookFile({QByteArray("<a>").repeated(101)}), "too-deep");
        row("deep XML", "<quiz>" + QByteArray("<a>").repeated(100), "too-deep");
        row("wide XML", "<quiz><question" + QByteArray(" a='>'").repeated(201) + "/></quiz>", "too-deep");
        row("wide sheet", test::createWorkbookFile({"<row" + QByteArray(" a='1'").repeated(201) + "/>"}), "too-deep");
        row("deep JSON", QByteArray(101, '['), "too-deep");
        row("XML entities", "<?xml version='1.0'?><!DOCTYPE quiz [<!ENTITY a 'aa'>]><quiz>&a;</quiz>", "xml-entities");
        row("workbook entities",
            test::createZipFile({{"xl/workbook.xml", "<!DOCTYPE a [<!ENTITY a 'aa'>]><a>&a;</a>"}}), "xml-entities");
        row("too many", '[' + QByteArray("{\"correct_answer\":1},").repeated(limits::QuestionCount + 1),
            "too-many-questions");

        QByteArray bomb = test::createZipFile({{"xl/workbook.xml", "<a/>"}});
        bomb[bomb.indexOf("PK\x01\x02") + 27] = 0x10; // The top byte of the unpacked size.
        row("zip bomb", bomb, "file-too-large");
        row("a shared string used over and over",
            test::createWorkbookFile({"<row>" + QByteArray("<c t='s'><v>0</v></c>").repeated(700) + "</row>"},
                                     "<si><t>" + QByteArray(100'000, 'a') + "</t></si>"),
            "file-too-large");
    }

    void rejectsUnsupportedOrOversizedFile()
    {
        QFETCH(QByteArray, file);
        QFETCH(QString, code);
        QCOMPARE(test::formatOutline(BankReader::fromBytes(file)), "E0:" + code);
    }
};

QTEST_GUILESS_MAIN(BankReaderTest)
#include "bank_reader_test.moc"
