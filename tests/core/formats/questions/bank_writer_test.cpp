#include "core/formats/questions/bank_reader.h"
#include "core/formats/questions/bank_writer.h"
#include "core/formats/questions/parsing/notes.h"
#include "tests/support/bank_outline.h"
#include "tests/support/paths.h"

#include <QTemporaryDir>
#include <QTest>
#include <QThread>

#ifndef Q_OS_WIN
#include <rapidcheck.h>
#endif

using namespace duelo;

/** The contract of every format in getQuestionFormats(), and the losses that BankWriter reports. */
class BankWriterTest : public QObject {
    Q_OBJECT

#ifndef Q_OS_WIN
    /** Generates text from tokens that are syntax in at least one format. */
    static QString generateText(bool lineBreaks)
    {
        static const QStringList tokens{
            ",",   ";",     "-",     "\"",        "\"\"",       "\n",  "\n\n", " ",   "\t",      "?",     ".",
            ":",   "::",    "-true", "–falso",    "{",          "}",   "=",    "~",   "#",       "####",  "\\",
            "\\n", "%50%",  "%1",    "[html]",    "[plain]",    "//",  "/",    "<b>", "</text>", "]]>",   "&amp;",
            "`",   "sep=;", "A. ",   "ANSWER: A", "$CATEGORY:", "top", "ç",    "😀",  "x",       "classe"};
        QString text;
        for (int count = *rc::gen::inRange(1, 9); count > 0; --count)
            text += tokens[*rc::gen::resize(100, rc::gen::inRange<qsizetype>(0, tokens.size()))];
        return text.trimmed().isEmpty() ? "x" : lineBreaks ? text : text.replace('\n', ' ');
    }

    static Question generateQuestion(const WritableFormat &format)
    {
        const bool supportsNotes = format.getNotesStorage() != NotesStorage::Unsupported;
        DraftQuestion draft;
        draft.setStatement(generateText(supportsNotes));
        const int count = *rc::gen::inRange(Question::MinAlternatives, Question::MaxAlternatives + 1);
        for (int i = 0; i < count; ++i)
            draft.addAlternative(generateText(supportsNotes));
        draft.setRightIndex(*rc::gen::inRange(0, count));
        if (supportsNotes && *rc::gen::arbitrary<bool>()) {
            draft.setTopic(generateText(false));
            draft.setExplanation(generateText(true));
        }
        return draft.toQuestion();
    }
#endif

    static void addWritableFormatRows()
    {
        QTest::addColumn<QString>("id");
        for (const WritableFormat *format : getWritableFormats())
            QTest::newRow(qPrintable(format->getId())) << format->getId();
    }

    static const WritableFormat &getWritableFormat(const QString &id)
    {
        return dynamic_cast<const WritableFormat &>(*findQuestionFormat(id));
    }

private slots:
    void registersEveryFormatConsistently()
    {
        for (const QuestionFormat *format : getQuestionFormats()) {
            QCOMPARE(findQuestionFormat(format->getId()), format);
            QVERIFY(
                !getOpenFileFilters().filter(format->getName() + " (*." + format->getExtensions().first()).isEmpty());
            QVERIFY(getOpenFileFilters().first().contains("*." + format->getExtensions().first()));
            QVERIFY(format->detectFormat(ParserInput("Uma carta.\n")) == FormatConfidence::NoMatch);
        }
        for (const WritableFormat *format : getWritableFormats())
            QCOMPARE(BankWriter::findFormat("a." + format->getExtensions().first().toUpper()), format);
        QVERIFY(!BankWriter::findFormat("a.xlsx"));
    }

    void roundTripsGeneratedQuestions_data() { addWritableFormatRows(); }
    void roundTripsGeneratedQuestions()
    {
#ifdef Q_OS_WIN
        QSKIP("The Windows build has no RapidCheck.");
#else
        QFETCH(QString, id);
        const WritableFormat &format = getWritableFormat(id);
        QVERIFY(rc::check([&] {
            Questions questions;
            for (int count = *rc::gen::inRange(1, 6); count > 0; --count)
                questions.append(generateQuestion(format));
            RC_PRE(std::ranges::all_of(questions,
                                       [&](const Question &question) { return format.canRepresent(question); }));
            const QTemporaryDir directory;
            const QString path = directory.filePath("bank." + format.getExtensions().first());
            const BankWriter writer(QuestionBank(questions), format);
            RC_LOG() << format.serialize(questions).toStdString();
            RC_ASSERT(writer.getProblems().isEmpty());
            writer.createOutputFiles(path).write(Overwrite::No);
            const QuestionBank bank = BankReader::read(path);
            RC_ASSERT(bank.getDetection().getFormatId().toStdString() == id.toStdString());
            RC_ASSERT(bank.countErrors() == 0);
            RC_ASSERT(bool(bank.getQuestions() == questions));
        }));
#endif
    }

    void roundTripsShippedBank_data() { addWritableFormatRows(); }
    void roundTripsShippedBank()
    {
        QFETCH(QString, id);
        Questions questions = BankReader::readBuiltIn(Language::getPortuguese()).getQuestions();
        if (id == "aiken") // It has no line breaks.
            questions.removeIf([](const Question &question) { return question.getStatement().contains(u'\n'); });
        const QuestionBank bank(questions);
        const QuestionBank parsed = BankReader::fromBytes(BankWriter(bank, getWritableFormat(id)).getText().toUtf8());
        QVERIFY(parsed.getProblems().isEmpty());
        QVERIFY(parsed.getQuestions() == bank.getQuestions());
    }

    void writesNativeFormatWithMinimalQuoting()
    {
        const BankWriter writer(QuestionBank({test::parseOutline("Q, r?|*i--|\"b\"|c;|d")}),
                                getWritableFormat("duelo"));
        QCOMPARE(writer.getText(), "\"Q, r?\",i---true,\"\"\"b\"\"-false\",c;-false,d-false\n");
        QCOMPARE(writer.createOutputFiles("none.csv").getPaths(), QStringList{"none.csv"});
    }

    void reportsLossesOfFormat()
    {
        Question corrected = test::parseOutline("Q\nr?|*a|b|c|d", "Tema");
        corrected.setId(QUuid::createUuid());
        const BankWriter writer(QuestionBank({test::parseOutline("P?|*a|b|c|d"), corrected}),
                                getWritableFormat("aiken"));
        QCOMPARE(test::formatOutline(QuestionBank({}, {}, writer.getProblems())),
                 "W0:ids-lost // W0:notes-lost // W2:text-changed");
        QVERIFY(writer.getText().contains("\nQ r?\nA. a\n"));
    }

    void expandsReferencesIfFormatCannotFixOrder_data()
    {
        QTest::addColumn<QString>("question");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const QString &question, const QString &expected) {
            QTest::newRow(name) << question << expected;
        };
        const QString changed = " // W1:text-changed";
        row("letters and position", "Q?|um|dois.|*A e B|Nenhuma das anteriores",
            "Q?|um|dois.|*“um” e “dois”|Nenhuma das seguintes: “um”; “dois”" + changed);
        row("letter E beside the conjunction", "Q?|v|w|x|y|z|*Apenas A, C e E estão corretas",
            "Q?|v|w|x|y|z|*Apenas “v”, “x” e “z” estão corretas" + changed);
        row("English", "Q?|x|y|*Both a and b|All of the above",
            "Q?|x|y|*Both “x” and “y”|All of the following: “x”; “y”" + changed);
        row("no position", "Q?|x|y|z|*Todas as alternativas", "Q?|x|y|z|*Todas as alternativas");
        row("letters as data", "Q?|*A, B, C|B, A, C|C, B, A|A, C, B", "Q?|*A, B, C|B, A, C|C, B, A|A, C, B");
        row("letters defined in the statement", "B estende A?|x|y|*A e B|z", "E1:cannot-write");
        row("unresolved position", "Q?|x|y|z|*As duas primeiras", "E1:cannot-write");
        row("natural order", "Q?|*Apenas I|Apenas II|I e II|x", "Q?|*Apenas I|Apenas II|I e II|x // W0:notes-lost");
    }

    void expandsReferencesIfFormatCannotFixOrder()
    {
        QFETCH(QString, question);
        QFETCH(QString, expected);
        const QuestionBank bank({DraftQuestion(test::parseOutline(question)).toQuestion()});
        for (const QString id : {"gift", "aiken"}) {
            const BankWriter writer(bank, getWritableFormat(id));
            QCOMPARE(test::formatOutline(QuestionBank(writer.getQuestions(), {}, writer.getProblems())), expected);
        }
        QVERIFY(BankWriter(bank, *BankWriter::findFormat("a.xml")).getQuestions() == bank.getQuestions());
    }

    void removesTypedLettersOnlyForMoodle()
    {
        const QuestionBank bank({test::parseOutline("Q?|*a) w|b) x|C. y|(d) z")});
        for (const QString path : {"a.gift", "a.txt", "a.xml"}) {
            const BankWriter writer(bank, *BankWriter::findFormat(path));
            QCOMPARE(test::formatOutline(BankReader::fromText(writer.getText())), "Q?|*w|x|y|z");
            QVERIFY(writer.getProblems().isEmpty());
        }
        QVERIFY(BankWriter(bank, getWritableFormat("duelo")).getQuestions() == bank.getQuestions());
    }

    void escapesDocumentTagsInGift()
    {
        const QuestionBank bank({test::parseOutline("Onde fica <title>?|*<head>|<HTML>|<b>|x")});
        const QString text = BankWriter(bank, *BankWriter::findFormat("a.gift.txt")).getText();
        QVERIFY(text.startsWith("[html]<p>Onde fica &lt;title&gt;?"));
        QVERIFY(!text.contains("<head") && !text.contains("<HTML"));
        QVERIFY(BankReader::fromText(text).getQuestions() == bank.getQuestions());
    }

    void writesIdColumnOnlyIfNeeded()
    {
        Questions questions{test::parseOutline("Q?|*a|b|c|d", "T", "E"), test::parseOutline("Q?|*e|f|g|h")};
        QCOMPARE(Notes::serialize(questions), "pergunta,tema,explicacao\nQ?,T,E\nQ?,,\n");
        questions[1].setId(QUuid("11111111-2222-3333-4444-555555555555"));
        QCOMPARE(Notes::serialize(questions),
                 "pergunta,tema,explicacao,id\nQ?,T,E,\nQ?,,,11111111-2222-3333-4444-555555555555\n");
    }

    void abortsReadAndWriteOnInterruptedThread()
    {
        const std::unique_ptr<QThread> thread(QThread::create([] {
            QThread::currentThread()->requestInterruption();
            QCOMPARE(test::formatOutline(BankReader::fromText("Q?,a-true,b-false,c-false,d-false")), "E0:cancelled");
            const QuestionBank bank({test::parseOutline("Q?|*a|b|c|d")});
            QVERIFY_THROWS_EXCEPTION(Failure, BankWriter(bank, getWritableFormat("duelo")));
        }));
        thread->start();
        QVERIFY(thread->wait());
    }

    void requiresConfirmationToOverwrite()
    {
        const QTemporaryDir directory;
        const QString notes = test::writeFile(directory.filePath("a.notas.csv"), "mine");
        const OutputFiles files =
            BankWriter(QuestionBank({test::parseOutline("Q?|*a|b|c|d")}), getWritableFormat("duelo"))
                .createOutputFiles(directory.filePath("a.csv"));
        QVERIFY_THROWS_EXCEPTION(OverwriteConflict, files.write(Overwrite::No));
        QCOMPARE(QDir(directory.path()).entryList(QDir::Files), QStringList{"a.notas.csv"});
        QCOMPARE(test::readFile(notes), "mine");
        files.write(Overwrite::Yes);
        QVERIFY(test::readFile(notes).startsWith("pergunta,"));
    }
};

QTEST_GUILESS_MAIN(BankWriterTest)
#include "bank_writer_test.moc"
