#include "core/formats/questions/bank_document_file.h"
#include "core/formats/questions/bank_reader.h"
#include "core/formats/questions/bank_writer.h"
#include "core/model/question/multiple_choice_kind.h"
#include "core/model/question/true_false_kind.h"
#include "tests/support/bank_outline.h"
#include "tests/support/gif_file.h"
#include "tests/support/paths.h"

#include <QTemporaryDir>
#include <QTest>

using namespace duelo;

/** Round trips of kinds, levels, languages, listings and pictures through the file formats. */
class RichQuestionsTest : public QObject {
    Q_OBJECT

    /** A GIF header with `width`, which is all that is validated before decoding. */
    static QByteArray createGif(char width) { return test::createGifFile(width); }

    static Questions createQuestions()
    {
        DraftQuestion listing;
        listing.setStatement(
            "O que imprime?\n\n```cpp\n#include <vector>\n\n// a < b\nint main() {\n    vector<vector<int> > v;\n\n\treturn 0;\n}\n```");
        listing.addAlternative("```python\nif a:\n\n    b\n```", true);
        listing.addAlternative("`a  && b` ou __init__");
        listing.setKind(SingleChoiceKind::getInstance());
        listing.setTopic("Modelos");
        listing.setExplanation("Veja:\n```\nx = 1\n```\nfim");

        DraftQuestion trueOrFalse;
        trueOrFalse.changeKind(TrueFalseKind::getInstance());
        trueOrFalse.setStatement("É isto?\n" + trueOrFalse.addPicture(createGif(1), "um desenho"));
        trueOrFalse.setRightIndex(1);

        DraftQuestion multipleResponse(test::parseOutline("Quais?|*a|b|c|d"));
        multipleResponse.changeKind(MultipleChoiceKind::getInstance());
        const Question singleKey = multipleResponse.toQuestion();
        multipleResponse.setStatement("E agora?");
        multipleResponse.setRight(2, true);
        multipleResponse.setRight(3, true);
        return {listing.toQuestion(), trueOrFalse.toQuestion(), singleKey, multipleResponse.toQuestion()};
    }

    QString getPath(const QString &name) const { return m_directory->filePath(name); }

    QuestionBank readBank(const QByteArray &bank, const QByteArray &notes = "pergunta") const
    {
        test::writeFile(getPath("a.notas.csv"), notes);
        return BankReader::read(test::writeFile(getPath("a.csv"), bank));
    }

    std::unique_ptr<QTemporaryDir> m_directory;

private slots:
    void init() { m_directory = std::make_unique<QTemporaryDir>(); }

    void requiresNotesForNonClassicShapes()
    {
        const QByteArray bank = "P?,a-true,b-false\nQ?,a-true,b-true,c-false,d-false\nR.,Verdadeiro-false,Falso-true\n";
        QCOMPARE(test::formatOutline(readBank(bank)),
                 "R.|Verdadeiro|*Falso // E1:too-few-alternatives // E2:several-right-answers");
        const QuestionBank annotated =
            readBank(bank, "pergunta;Tipo;Nível;Linguagem;ordem\nP?;uma;fácil;C++;sim\nQ?;Várias corretas;3;C#;\n");
        QCOMPARE(test::formatOutline(annotated), "P?|*a|b // Q?|*a|*b|c|d // R.|Verdadeiro|*Falso");
        QStringList summaries;
        for (const Question &question : annotated.getQuestions())
            summaries << question.getKind().getId() +
                             QString(" %1 %2 ").arg(question.getLevel()).arg(question.isOrderPreserved()) +
                             question.getLanguage();
        QCOMPARE(summaries, QStringList({"one 1 1 cpp", "several 3 0 csharp", "true-false 0 1 "}));
        QVERIFY(test::formatOutline(readBank(bank, "pergunta,tipo\nQ?,sei lá")).contains("W0:unreadable-notes"));
    }

    void roundTripsAllFieldsInCsvAndMarkdown_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("csv") << "b.csv";
        QTest::newRow("md") << "b.md";
    }

    void roundTripsAllFieldsInCsvAndMarkdown()
    {
        QFETCH(QString, name);
        Questions questions = createQuestions();
        questions[0].setLevel(2);
        questions[0].setLanguage("C++");
        questions[0].setFixedOrder(true);
        questions[1].setId(QUuid::createUuid());
        BankDocumentFile(QuestionBank(questions)).saveAs(getPath(name));
        const BankDocumentFile file = BankDocumentFile::open(getPath(name));
        const BankDocument &document = file.getDocument();
        QVERIFY(document.getQuestions() == questions);
        QVERIFY(!file.needsSaveAs());
        QCOMPARE(document.getQuestions()[1].getPictures().first().getBytes(), createGif(1));
        QCOMPARE(QDir(getPath("imagens")).entryList(QDir::Files).size(), 1);
    }

    void roundTripsListingsAndPicturesInMoodleFormats_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("xml") << "b.xml";
        QTest::newRow("gift") << "b.gift";
    }

    void roundTripsListingsAndPicturesInMoodleFormats()
    {
        QFETCH(QString, name);
        const Questions questions = createQuestions()
                                    << test::parseOutline("Veja:\n```mermaid\nclassDiagram\n    A --> B\n```|*a|b|c|d");
        const BankWriter writer(QuestionBank(questions), *BankWriter::findFormat(name),
                                [](const Block &) { return createGif(3); });
        QCOMPARE(test::formatOutline(QuestionBank({}, {}, writer.getProblems())), "");
        QVERIFY(writer.getText().contains("<code>a &nbsp;&amp;&amp; b</code>"));
        QVERIFY(writer.getText().contains(createGif(3).toBase64().chopped(2)));
        QCOMPARE(writer.createOutputFiles(getPath(name)).getPaths().size(), 1);
        const Questions parsed = BankReader::fromText(writer.getText()).getQuestions();
        QCOMPARE(parsed.size(), questions.size());
        QVERIFY(parsed.first().getStatement().contains("\n\n// a < b\nint main() {\n    vector<vector<int> > v;\n\n"));
        QCOMPARE(parsed.first().getId(), questions.first().getId());
        QVERIFY(parsed.sliced(1) == questions.sliced(1));
    }

    void reportsQuestionsThatAikenCannotRepresent()
    {
        const BankWriter writer(QuestionBank(createQuestions() << test::parseOutline("D. Pedro?|*a|b|c|d")),
                                *BankWriter::findFormat("b.txt"));
        QVERIFY(writer.getQuestions().isEmpty());
        QCOMPARE(std::ranges::count(writer.getProblems(), "cannot-write", &Problem::getCode), 5);
    }

    void preservesUnparsedMarkdownOnSave()
    {
        const QByteArray text =
            "# T\n\n## P?\n\n- [x] a\n- [ ] b\n\n## Disserte.\n\n## Q?\n\n- [ ] a\n- [x] b\n\nRever.\n\n";
        BankDocumentFile file = BankDocumentFile::open(test::writeFile(getPath("a.md"), text));
        QCOMPARE(file.getDocument().getUnparsedLines().size(), 2);
        file.save();
        QCOMPARE(test::readFile(getPath("a.md")), text);
    }

    void loadsPicturesOnlyFromBankDirectory()
    {
        const QTemporaryDir otherDirectory;
        const QString outside = test::writeFile(otherDirectory.filePath("x.gif"), createGif(1));
        test::writeFile(getPath("um dois.gif"), createGif(2));
        test::writeFile(getPath("texto.png"), "text");
        QVERIFY(QFile::link(outside, getPath("link.gif")) && QFile::link(otherDirectory.path(), getPath("linked")));
        const auto readWithPicture = [&](const QString &name) {
            return readBank("![](" + name.toUtf8() + "),a-true,b-false,c-false,d-false");
        };
        QCOMPARE(readWithPicture("um%20dois.gif").getQuestions().first().getPictures().first().getBytes(),
                 createGif(2));
        for (const QString &name :
             QStringList{outside, QDir(getPath("")).relativeFilePath(outside), "link.gif", "linked/x.gif", "none.gif",
                         "texto.png", "https://example.invalid/x.gif"}) {
            const QuestionBank bank = readWithPicture(name);
            QCOMPARE(test::formatOutline(bank), "E1:has-media");
            QVERIFY(bank.getProblems().first().getMessage().contains(name));
        }
        QCOMPARE(readBank("`![](none.gif)`,a-true,b-false,c-false,d-false").getQuestions().size(), 1);
    }

    void renamesPictureOnNameConflict()
    {
        test::writeFile(getPath("fig.gif"), createGif(1));
        const QuestionBank bank = readBank("![f](fig.gif),a-true,b-false,c-false,d-false");
        test::writeFile(getPath("fig.gif"), createGif(2));
        BankWriter(bank, *BankWriter::findFormat("b.md")).createOutputFiles(getPath("b.md")).write(Overwrite::No);
        const Question parsed = BankReader::read(getPath("b.md")).getQuestions().first();
        QCOMPARE(parsed.getPictures().first().getBytes(), createGif(1));
        QCOMPARE(parsed.getId(), bank.getQuestions().first().getId());
        QCOMPARE(test::readFile(getPath("fig.gif")), createGif(2));

        const BankDocument document(BankReader::read(getPath("a.csv")));
        QVERIFY(document.filterNewQuestions(document.getQuestions()).isEmpty());
        const Questions newQuestions = document.filterNewQuestions(bank.getQuestions());
        QCOMPARE(newQuestions.size(), 1);
        QVERIFY(newQuestions[0].getId() != document.getQuestions()[0].getId());
    }

    void warnsAboutInvalidDiagram()
    {
        QCOMPARE(readBank("\"```mermaid\nclassDiagram\nA <|-- B\n```\",a-true,b-false,c-false,d-false").countWarnings(),
                 1);
        const QuestionBank bank = readBank("\"```mermaid\nclassDiagram\nA ?? B\n```\",a-true,b-false,c-false,d-false");
        QVERIFY(test::formatOutline(bank).endsWith("|d // W1:bad-diagram"));
        QVERIFY(bank.getProblems().last().getMessage().contains('2'));
    }
};

QTEST_GUILESS_MAIN(RichQuestionsTest)
#include "rich_questions_test.moc"
