#include "core/bank/bank_diagnostics.h"
#include "core/files/file_error.h"
#include "core/formats/questions/bank_reader.h"
#include "core/model/question/multiple_choice_kind.h"
#include "core/model/question/true_false_kind.h"
#include "core/render/pdf/printed_test.h"
#include "tests/support/paths.h"
#include "tests/ui/support/bank_steps.h"
#include "ui/editor/question_box.h"
#include "ui/question/answer_button.h"

#include <QAbstractItemView>
#include <QClipboard>
#include <QDirIterator>
#include <QMimeData>
#include <QTest>
#include <QTextBlock>
#include <QThread>

using namespace duelo;
using namespace duelo::test;

/**
 * Kinds, listings, diagrams and pictures in the editor, through the real widgets.
 * If DUELO_PICTURES is set, the bank, its PDFs and screenshots of its match are copied to its subdirectory "lesson".
 */
class LessonTest : public QObject {
    Q_OBJECT

    static Questions readSavedQuestions(const GameDriver &game, const QString &name = "perguntas.csv")
    {
        return BankReader::read(game.path(name)).getQuestions();
    }

    static QuestionBox &getQuestionBox(const GameDriver &game, const QString &name)
    {
        return dynamic_cast<QuestionBox &>(game.control(name));
    }

    static QString getFocusedName(const GameDriver &game) { return game.window().focusWidget()->accessibleName(); }

    static void saveScreenshot(const GameDriver &game, const QString &name)
    {
        if (qEnvironmentVariableIsSet("DUELO_PICTURES"))
            game.window().grab().save(game.path("aula/" + name + ".png"));
    }

    static void copyArtifacts(const QDir &directory)
    {
        if (!qEnvironmentVariableIsSet("DUELO_PICTURES"))
            return;
        for (QDirIterator file(directory.path(), QDir::Files, QDirIterator::Subdirectories); file.hasNext();) {
            const QString copy =
                qEnvironmentVariable("DUELO_PICTURES") + "/lesson/" + directory.relativeFilePath(file.next());
            QDir().mkpath(QFileInfo(copy).path());
            writeFile(copy, readFile(file.filePath()));
        }
    }

    static void answerRight(GameDriver &game, const Questions &lesson)
    {
        const Question question = *std::ranges::find(lesson, game.statement(), &Question::getStatement);
        QStringList right;
        for (int index = 0; index < question.getAlternatives().size(); ++index) {
            const QString name = getAlternativeLetter(index) + ". *";
            if (question.summarize(question.getKey())
                    .contains(dynamic_cast<AnswerButton &>(game.control(name)).getContent().getRawText()))
                right.append(name);
        }
        for (const QString &name : std::as_const(right))
            game.press(name);
        if (question.getKind().isMultiSelect())
            game.press("Responder");
        game.press("Sim");
    }

    /** Whether `work` throws FileError on an interrupted thread. */
    static bool stopsWhenInterrupted(const std::function<void()> &work)
    {
        bool stopped = false;
        const std::unique_ptr<QThread> thread(QThread::create([&] {
            QThread::currentThread()->requestInterruption();
            try {
                work();
            } catch (const FileError &) {
                stopped = true;
            }
        }));
        thread->start();
        thread->wait();
        return stopped;
    }

private slots:
    void writesSavesPrintsPlaysAndReviewsLesson()
    {
        GameDriver game({}, GameDriver::plainBank(1));
        QDir().mkdir(game.path("aula"));
        game.press("&Novo banco");
        writeLesson(game, [](const QString &) {});
        game.press("Salvar como…");
        chooseFile(game, game.path("aula/objetos"));

        const QuestionBank bank = BankReader::read(game.path("aula/objetos.md"));
        const Questions &lesson = bank.getQuestions();
        QCOMPARE(bank.getDetection().getFormatId(), "markdown");
        QCOMPARE(lesson.size(), 6);
        QCOMPARE(parseBlocks(lesson[0].getStatement()).last().getLines().mid(0, 3),
                 QStringList({"class Veiculo {", "    int rodas() { return 4; }", "}"}));
        QCOMPARE(lesson[0].getLevel(), 2);
        QCOMPARE(lesson[0].getLanguage(), "java");
        QCOMPARE(parseBlocks(lesson[1].getStatement()).last().getDiagram().getClasses().size(), 4);
        QVERIFY(lesson[2].getKind() == TrueFalseKind::getInstance() && lesson[2].getKeyTexts().first() == "Verdadeiro");
        QVERIFY(lesson[3].getKind() == MultipleChoiceKind::getInstance() && lesson[3].hasFixedOrder());
        QCOMPARE(lesson[3].getRightIndexes(), QList<int>({0, 2}));
        QCOMPARE(lesson[4].getAlternatives().size(), 2);
        QCOMPARE(lesson[4].getKeyTexts().first(), "```java\nclass Conta {\n    private int saldo;\n}\n```");
        QCOMPARE(parseBlocks(lesson[5].getStatement()).last().getText(), "a e b apontam para uma só Conta");
        QCOMPARE(lesson[5].getPictures().first().getBytes(), readFile(game.path("desenho.png")));
        const QAbstractItemModel &list = *dynamic_cast<QAbstractItemView &>(game.control("Lista de perguntas")).model();
        QVERIFY(list.index(3, 0).data(Qt::AccessibleTextRole).toString().endsWith("atributos + Redefinir um método"));

        game.press("Exportar…");
        game.press("Prova para imprimir");
        chooseFile(game, game.path("aula/prova.pdf"));
        game.press("OK");
        QVERIFY(readFile(game.path("aula/prova.pdf")).contains("/Subtype /Image"));
        QVERIFY(readFile(game.path("aula/prova.gabarito.pdf")).startsWith("%PDF"));
        game.press("Voltar");

        game.registerPlayers();
        game.pickAndStart();
        int playedCount = 0;
        for (; game.hasQuestion(); ++playedCount) {
            saveScreenshot(game, QString("question-%1").arg(playedCount));
            answerRight(game, lesson);
            QVERIFY(game.shows("Você acertou"));
            saveScreenshot(game, QString("result-%1").arg(playedCount));
            game.press("Continuar");
        }
        QCOMPARE(playedCount, lesson.size());
        game.press("Revisar");
        QCOMPARE(dynamic_cast<QAbstractItemView &>(game.control("Perguntas da partida")).model()->rowCount(),
                 playedCount);
        for (int row = 0; row < playedCount; ++row) {
            QVERIFY(game.shows("acertou"));
            saveScreenshot(game, QString("review-%1").arg(row));
            game.key(Qt::Key_Down);
        }
        copyArtifacts(game.path("aula"));
    }

    void indentsWithTabOnlyInsideListing()
    {
        GameDriver game({}, GameDriver::plainBank(1));
        game.press("Editar o banco em uso");
        game.type("Alternativa B", "");
        game.press("Inserir código");
        QVERIFY(game.shows("Ctrl+Tab"));
        typeKeys(game, "a\n\tb\nc");
        QCOMPARE(getQuestionBox(game, "Alternativa B").toPlainText(), "```java\na\n    b\n    c\n```");
        QCOMPARE(getQuestionBox(game, "Alternativa B")
                     .textCursor()
                     .block()
                     .layout()
                     ->formats()
                     .first()
                     .format.font()
                     .family(),
                 "Duelo Mono");
        game.key(Qt::Key_Up, Qt::ShiftModifier);
        game.key(Qt::Key_Backtab, Qt::ShiftModifier);
        QCOMPARE(getQuestionBox(game, "Alternativa B").toPlainText(), "```java\na\nb\nc\n```");
        game.key(Qt::Key_Tab, Qt::ControlModifier);
        QCOMPARE(getFocusedName(game), "Alternativa C");
        QVERIFY(!game.shows("Ctrl+Tab"));
    }

    void preservesAlternativesWhenKindChanges()
    {
        GameDriver game({}, GameDriver::plainBank(1));
        const Questions before = readSavedQuestions(game);
        game.press("Editar o banco em uso");
        chooseEntry(game, "Tipo de pergunta", TrueFalseKind::getInstance().getName());
        QVERIFY(!game.find("Alternativa C") && !game.find("Adicionar alternativa"));
        chooseEntry(game, "Tipo de pergunta", MultipleChoiceKind::getInstance().getName());
        game.press("D é a certa");
        game.press("Salvar");
        QCOMPARE(readSavedQuestions(game)[0].getRightIndexes(), QList<int>({0, 3}));
        chooseEntry(game, "Tipo de pergunta", SingleChoiceKind::getInstance().getName());
        game.press("Salvar");
        QCOMPARE(readSavedQuestions(game), before);
    }

    void insertsPictureByPasteDropOrReference()
    {
        GameDriver game({}, GameDriver::plainBank(1));
        game.press("Editar o banco em uso");
        game.press("Explicação");
        QGuiApplication::clipboard()->setImage(samplePicture());
        game.key(Qt::Key_V, Qt::ControlModifier);
        game.press("Alternativa C");
        samplePicture().mirrored().save(game.path("foto.jpg"));
        dropFile(game, game.path("foto.jpg"));
        game.press("Duplicar");
        const QString reference = getQuestionBox(game, "Explicação").toPlainText();
        game.type("Explicação", "");
        game.press("Criar");
        typeQuestion(game, reference, {"a", "b", "c", "![](foto.jpg)"});
        game.press("Salvar");
        const Questions questions = readSavedQuestions(game);
        QCOMPARE(questions.size(), 3);
        QVERIFY(questions[0].getAlternatives()[2].getText().contains("![foto]("));
        QCOMPARE(questions[0].getPictures().size(), 2);
        QCOMPARE(questions[2].getPictures().size(), 2);

        dropFile(game, writeFile(game.path("falsa.png"), "not a picture"));
        QVERIFY(game.shows("A imagem não foi inserida"));
    }

    void warnsAboutInvalidDiagramAndOversizedQuestion()
    {
        GameDriver game({}, GameDriver::plainBank(1));
        game.press("Editar o banco em uso");
        game.type("Explicação", "```mermaid\nclassDiagram\nA <?> B\n```");
        QVERIFY(game.control("Explicação").accessibleDescription().contains("A <?> B"));
        const auto listing = [](const QString &line, int count) {
            return "Qual?\n```\n" + line.repeated(count) + "```";
        };
        game.type("Enunciado", listing("x++;\n", 40));
        QTRY_VERIFY(game.shows("Longa demais"));
        game.type("Enunciado", listing(QString("x++;").repeated(60) + '\n', 2));
        QTRY_VERIFY(game.shows("Larga demais"));
        game.type("Enunciado", listing("x++;\n", 15));
        QTRY_VERIFY(!game.shows("demais"));
    }

    void savesExampleAsMarkdownInEachLanguage_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("file");
        QTest::newRow("pt") << "pt_BR" << "exemplo.md";
        QTest::newRow("en") << "en" << "example.md";
    }

    void savesExampleAsMarkdownInEachLanguage()
    {
        QFETCH(QString, language);
        QFETCH(QString, file);
        GameDriver game({"--lang", language}, GameDriver::plainBank(1));
        for (const char *button : {"&Edit the bank in use", "Example", "Save as…"})
            game.press(GameDriver::say(button));
        chooseFile(game, game.path("minha"));
        QVERIFY(readSavedQuestions(game, "minha.md").size() > 5);
        QCOMPARE(readSavedQuestions(game, "minha.md"),
                 BankReader::read(getSourcePath("resources/questions/" + file)).getQuestions());
    }

    void confirmsBeforeDroppingUnparsedMarkdown()
    {
        GameDriver game;
        dropFile(game,
                 writeFile(game.path("a.md"), "## Um?\n\n- [x] a\n- [ ] b\n\n## Sem gabarito?\n\n- [ ] a\n- [ ] b\n"));
        game.press("Editar");
        game.type("Enunciado", "Dois?");
        game.press("Salvar");
        QVERIFY(readFile(game.path("a.md")).contains("## Dois?"));
        QVERIFY(readFile(game.path("a.md")).contains("## Sem gabarito?"));
        game.press("Salvar como…");
        chooseFile(game, game.path("b.csv"));
        QVERIFY(!QFile::exists(game.path("b.csv")));
        game.press("Salvar sem elas");
        QCOMPARE(readSavedQuestions(game, "b.csv").size(), 1);
    }

    void abortsPrintAndReviewOnInterruption()
    {
        const QuestionBank bank = BankReader::fromBytes(GameDriver::plainBank(3));
        const PrintedTest printed("t", bank.getQuestions());
        QVERIFY(stopsWhenInterrupted([&] { printed.renderFirstTest(); }));
        QVERIFY(stopsWhenInterrupted([&] { printed.renderKey(); }));
        QVERIFY(stopsWhenInterrupted([&] { const BankDiagnostics findings(bank); }));
    }
};

QTEST_MAIN(LessonTest)
#include "lesson_test.moc"
