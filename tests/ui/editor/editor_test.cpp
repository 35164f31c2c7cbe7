#include "core/formats/questions/bank_reader.h"
#include "tests/support/paths.h"
#include "tests/ui/support/bank_steps.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QFileInfo>
#include <QTest>

using namespace duelo;
using namespace duelo::test;

/** The editor, through the real widgets. */
class EditorTest : public QObject {
    Q_OBJECT

    static constexpr const char *InvalidLine = "Sem gabarito?,a-false,b-false,c-false,d-false\n";

    static Questions readSavedQuestions(const GameDriver &game, const QString &name = "perguntas.csv")
    {
        return BankReader::read(game.path(name)).getQuestions();
    }

    static int countListedRows(const GameDriver &game)
    {
        return dynamic_cast<QAbstractItemView &>(game.control("Lista de perguntas")).model()->rowCount();
    }

    static void pressUndo(GameDriver &game) { game.key(Qt::Key_Z, Qt::ControlModifier); }

private slots:
    void preservesIdAndBackupOnSave()
    {
        GameDriver game({}, GameDriver::plainBank(3));
        const QUuid id = readSavedQuestions(game)[0].getId();
        game.press("Editar o banco em uso");
        game.type("Enunciado", "a < b && c, <b>%1?");
        QCOMPARE(game.statement(), "a < b && c, <b>%1?");
        game.press("C é a certa");
        game.type("Tema", "Lógica");
        game.type("Explicação", "Duas\nlinhas");
        game.key(Qt::Key_S, Qt::ControlModifier);
        const Question question = readSavedQuestions(game)[0];
        QCOMPARE(question.getStatement(), "a < b && c, <b>%1?");
        QCOMPARE(question.getRightIndexes(), QList{2});
        QCOMPARE(question.getTopic(), "Lógica");
        QCOMPARE(question.getExplanation(), "Duas\nlinhas");
        QCOMPARE(question.getId(), id);
        QCOMPARE(readFile(game.path("perguntas.csv.bak")), GameDriver::plainBank(3));
        game.press("Voltar");
        QVERIFY(game.find("Jogar"));
    }

    void appliesActionsToAllSelectedQuestionsAsOneUndoStep()
    {
        GameDriver game({}, GameDriver::plainBank(5));
        const Questions original = readSavedQuestions(game);
        game.press("Editar o banco em uso");
        game.control("Lista de perguntas").setFocus();
        game.key(Qt::Key_Down);
        game.key(Qt::Key_Down, Qt::ShiftModifier);
        QVERIFY(game.shows("2 perguntas selecionadas"));
        game.key(Qt::Key_Delete);
        QCOMPARE(countListedRows(game), 3);
        pressUndo(game);
        QCOMPARE(countListedRows(game), 5);
        game.press("Duplicar");
        game.press("Definir o tema delas…");
        game.type("Tema das perguntas selecionadas", "Cópias");
        game.press("Definir o tema");
        game.key(Qt::Key_S, Qt::ControlModifier);
        const Questions saved = readSavedQuestions(game);
        QCOMPARE(saved.size(), 7);
        QCOMPARE(saved[2].getId(), original[2].getId());
        QCOMPARE(saved[4].getStatement(), original[2].getStatement());
        QCOMPARE(saved[3].getTopic(), "Cópias");
        QCOMPARE(saved[4].getTopic(), "Cópias");
        pressUndo(game);
        pressUndo(game);
        QCOMPARE(countListedRows(game), 5);
    }

    void movesToNextAlternativeWithOneTab()
    {
        GameDriver game({}, GameDriver::plainBank(1));
        game.press("Editar o banco em uso");
        game.control("Alternativa A").setFocus();
        game.key(Qt::Key_Tab);
        QVERIFY(game.control("Alternativa B").hasFocus());
        game.key(Qt::Key_R, Qt::ControlModifier);
        game.key(Qt::Key_Tab);
        game.key(Qt::Key_D, Qt::ControlModifier);
        game.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(readSavedQuestions(game)[0].getRightIndexes(), QList{1});
        QCOMPARE(readSavedQuestions(game)[0].getAlternatives().size(), 3);
    }

    void offersToFenceUnfencedCode()
    {
        GameDriver game({}, GameDriver::plainBank(1));
        game.press("Editar o banco em uso");
        game.type("Enunciado", "Quanto vale x?\nint x = 1;\nx++;");
        game.press("Isto parece código: formatar como listagem");
        QVERIFY(!game.find("Isto parece código: formatar como listagem"));
        game.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(readSavedQuestions(game)[0].getStatement(), "Quanto vale x?\n```\nint x = 1;\nx++;\n```");
    }

    void assignsNewIdToEditedDuplicate()
    {
        GameDriver game({}, GameDriver::plainBank(1));
        const QUuid id = readSavedQuestions(game)[0].getId();
        game.press("Editar o banco em uso");
        game.press("Duplicar");
        game.type("Enunciado", "Outra?");
        game.type("Alternativa B", "nunca");
        game.press("Salvar");
        QCOMPARE(readSavedQuestions(game)[0].getId(), id);
        QCOMPARE(readSavedQuestions(game)[1].getId(), readSavedQuestions(game)[1].getContentId());
    }

    void undoesAndRedoesEveryChange()
    {
        GameDriver game({}, GameDriver::plainBank(3));
        game.press("Editar o banco em uso");
        game.press("Excluir");
        game.press("Criar");
        QTest::keyClicks(game.window().focusWidget(), "Typed?");
        game.press("Adicionar alternativa");
        QVERIFY(game.find("Alternativa E"));
        pressUndo(game);
        QVERIFY(!game.find("Alternativa E"));
        QCOMPARE(game.statement(), "Typed?");
        pressUndo(game);
        pressUndo(game);
        QCOMPARE(countListedRows(game), 2);
        game.press("Desfazer");
        QCOMPARE(game.statement(), "Question 1?");
        QVERIFY(!game.find("Desfazer"));
        QVERIFY(!game.shows("Alterações não salvas"));
        for (int step = 0; step < 3; ++step)
            game.press("Refazer");
        QCOMPARE(game.statement(), "Typed?");
        QCOMPARE(countListedRows(game), 3);
    }

    void resizesFieldToFitText()
    {
        GameDriver game({}, GameDriver::plainBank(1));
        game.press("Editar o banco em uso");
        const QWidget &field = game.control("Alternativa B");
        const int singleLineHeight = field.height();
        game.type("Alternativa B", QString("palavra ").repeated(30));
        QTRY_VERIFY(field.height() > 2 * singleLineHeight);
        pressUndo(game);
        QTRY_COMPARE(field.height(), singleLineHeight);
    }

    void limitsAlternativesToTwoThroughTen()
    {
        GameDriver game({}, GameDriver::plainBank(1));
        game.press("Editar o banco em uso");
        game.press("Remover alternativa D");
        game.press("Remover alternativa C");
        QVERIFY(!game.find("Remover alternativa A"));
        game.press("Salvar");
        QCOMPARE(readSavedQuestions(game)[0].getAlternatives().size(), 2);
        for (const QChar letter : QString("CDEFGHIJ")) {
            game.press("Adicionar alternativa");
            game.type(QString("Alternativa ") + letter, letter);
        }
        QVERIFY(!game.find("Adicionar alternativa"));
        game.press("Remover alternativa B");
        game.press("Salvar");
        QCOMPARE(readSavedQuestions(game)[0].getAlternatives().size(), 9);
        QCOMPARE(readSavedQuestions(game)[0].getAlternatives()[1].getText(), "C");
    }

    void refusesToSaveInvalidDraft()
    {
        GameDriver game({}, GameDriver::plainBank(2));
        game.press("Editar o banco em uso");
        game.type("Alternativa B", "");
        QVERIFY(game.control("Alternativa B").accessibleDescription().contains("vazia"));
        game.type("Buscar", "2");
        game.press("Salvar");
        QVERIFY(game.shows("A pergunta 1 está incompleta"));
        game.press("OK");
        QCOMPARE(game.window().focusWidget()->accessibleName(), "Alternativa B");
        QCOMPARE(readFile(game.path("perguntas.csv")), GameDriver::plainBank(2));
    }

    void filtersListAndExportBySearchAndTopic()
    {
        GameDriver game({}, GameDriver::plainBank(12));
        writeFile(game.path("perguntas.notas.csv"), "pergunta,tema\nQuestion 2?,Herança\nQuestion 11?,Herança\n");
        game.press("Editar o banco em uso");
        game.type("Buscar", "heranca");
        QCOMPARE(countListedRows(game), 2);
        game.type("Buscar", "question 1");
        chooseEntry(game, "Filtrar por tema", "Sem tema");
        QCOMPARE(countListedRows(game), 3);
        chooseEntry(game, "Filtrar por tema", "Herança");
        QCOMPARE(game.statement(), "Question 11?");
        game.press("Exportar…");
        game.press("Só as listadas ou selecionadas (1)");
        game.press("GIFT");
        chooseFile(game, game.path("uma.gift"));
        QCOMPARE(readSavedQuestions(game, "uma.gift").size(), 1);
    }

    void navigatesListByKeyboard()
    {
        GameDriver game({}, GameDriver::plainBank(3));
        game.press("Editar o banco em uso");
        for (const int key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Delete, Qt::Key_Return})
            game.key(key);
        QCOMPARE(game.window().focusWidget()->accessibleName(), "Enunciado");
        QCOMPARE(game.statement(), "Question 3?");
        game.key(Qt::Key_Tab);
        QCOMPARE(game.window().focusWidget()->accessibleName(), "Tipo de pergunta");
        game.key(Qt::Key_Escape);
        game.key(Qt::Key_Return);
        QCOMPARE(readSavedQuestions(game).size(), 2);
        QVERIFY(game.shows("perguntas.csv · 2 perguntas"));
    }

    void keepsUnparsedLinesUntilRepairedOrDiscarded()
    {
        GameDriver game({}, InvalidLine + GameDriver::plainBank(1) + "Curta?,a-true,b-false\n");
        game.press("Editar o banco em uso");
        game.press("Revisão");
        game.press("Descartar a linha 1");
        pressUndo(game);
        game.press("Descartar a linha 3");
        game.press("Salvar");
        QCOMPARE(readFile(game.path("perguntas.csv")), InvalidLine + GameDriver::plainBank(1));

        game.press("Consertar a linha 1");
        QVERIFY(!game.find("Adicionar ao banco"));
        game.type("Texto da linha", QString(InvalidLine).replace("c-false", "c-true"));
        game.press("Adicionar ao banco");
        game.press("Salvar");
        QCOMPARE(BankReader::read(game.path("perguntas.csv")).countErrors(), 0);
        QCOMPARE(readSavedQuestions(game)[1].getKeyTexts().first(), "c");
        pressUndo(game);
        game.press("Salvar");
        QCOMPARE(readSavedQuestions(game).size(), 2);
    }

    void linksReviewToDuplicatesAndIdenticalAlternatives()
    {
        GameDriver game({},
                        GameDriver::plainBank(8) + GameDriver::plainBank(1) + "I?,a-true,b-false,b-false,c-false\n");
        game.press("Editar o banco em uso");
        game.press("Revisão");
        QVERIFY(game.shows("Repete a pergunta 1"));
        QVERIFY(game.shows("100%"));
        game.press("Abrir a pergunta 10");
        QCOMPARE(game.window().focusWidget()->accessibleName(), "Alternativa C");
    }

    void detectsExternalChange()
    {
        GameDriver game({}, GameDriver::plainBank(2));
        game.press("Editar o banco em uso");
        game.type("Enunciado", "Minha?");
        writeFile(game.path("perguntas.csv"), GameDriver::plainBank(5));
        game.press("Salvar");
        game.press("Cancelar");
        QCOMPARE(readSavedQuestions(game).size(), 5);
        game.press("Abrir de novo");
        game.press("Descartar as alterações");
        QCOMPARE(countListedRows(game), 5);

        game.type("Enunciado", "Minha?");
        writeFile(game.path("perguntas.csv"), GameDriver::plainBank(7));
        game.press("Salvar");
        game.press("Substituir");
        QCOMPARE(readSavedQuestions(game)[0].getStatement(), "Minha?");
        QCOMPARE(readFile(game.path("perguntas.csv.bak")), GameDriver::plainBank(7));
    }

    void requiresSaveAsForReadOnlyBank()
    {
        GameDriver game({}, GameDriver::plainBank(2));
        QFile::setPermissions(game.path("perguntas.csv"), QFile::ReadOwner);
        if (QFileInfo(game.path("perguntas.csv")).isWritable())
            QSKIP("this user can write to any file");
        game.press("Editar o banco em uso");
        QVERIFY(!game.find("Salvar"));
        game.press("Salvar como…");
        chooseFile(game, game.path("copia.csv"));
        QCOMPARE(readSavedQuestions(game, "copia.csv").size(), 2);
    }

    void activatesBankSavedFromOtherFormat()
    {
        GameDriver game;
        const QByteArray gift = "Qual?{=a ~b ~c ~d}\n\nVerdade?{#1}\n";
        dropFile(game, writeFile(game.path("t.gift"), gift));
        game.press("Editar");
        game.key(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(game.shows("Verdade?{#1}"));
        game.press("Salvar sem elas");
        chooseFile(game, writeFile(game.path("t.csv"), "old"));
        QCOMPARE(readFile(game.path("t.csv")), "old");
        game.press("Substituir");
        game.press("Voltar");
        QVERIFY(game.shows("t.csv · 1 pergunta"));
        QCOMPARE(readFile(game.path("t.gift")), gift);
    }

    void confirmsUnsavedChangesOnCloseOrDrop()
    {
        GameDriver game({}, GameDriver::plainBank(2));
        game.press("Editar o banco em uso");
        game.type("Enunciado", "Minha?");
        dropFile(game, writeFile(game.path("outra.csv"), GameDriver::plainBank(1)));
        game.press("Cancelar");
        QVERIFY(!game.window().close());
        QVERIFY(!game.window().close());
        game.press("Cancelar");
        QCOMPARE(game.statement(), "Minha?");
        QVERIFY(!game.window().close());
        game.press("Salvar");
        QVERIFY(!game.window().isVisible());
        QCOMPARE(readSavedQuestions(game)[0].getStatement(), "Minha?");
    }

    void exportsEachFormat_data()
    {
        QTest::addColumn<QString>("format");
        QTest::addColumn<QString>("name");
        QTest::newRow("own") << "Duelo de Classes" << "x.csv";
        QTest::newRow("aiken") << "Aiken" << "x.txt";
        QTest::newRow("gift") << "GIFT" << "x.gift";
        QTest::newRow("moodle") << "Moodle XML" << "x.xml";
        QTest::newRow("markdown") << "Markdown" << "x.md";
    }

    void exportsEachFormat()
    {
        QFETCH(QString, format);
        QFETCH(QString, name);
        GameDriver game({}, GameDriver::plainBank(3));
        game.press("Editar o banco em uso");
        game.press("Exportar…");
        game.press(format);
        chooseFile(game, game.path(name));
        QCOMPARE(readSavedQuestions(game, name), readSavedQuestions(game));
    }

    void confirmsOverwriteOnExport()
    {
        GameDriver game({}, GameDriver::plainBank(3) + InvalidLine);
        const QString key = writeFile(game.path("prova.gabarito.pdf"), "old");
        game.press("Editar o banco em uso");
        for (const char *reply : {"Cancelar", "Substituir"}) {
            QCOMPARE(readFile(key), "old");
            QVERIFY(!QFile::exists(game.path("prova.pdf")));
            game.press("Exportar…");
            game.press("Prova para imprimir");
            chooseFile(game, game.path("prova.pdf"));
            game.control("Substituir");
            game.press(reply);
        }
        QVERIFY(readFile(key).startsWith("%PDF"));
        game.press("OK");
        game.press("Exportar…");
        game.press("Duelo de Classes");
        chooseFile(game, game.path("perguntas.csv"));
        QVERIFY(game.shows("Nada foi exportado"));
        QVERIFY(readFile(game.path("perguntas.csv")).endsWith(InvalidLine));
    }

    void processesLargeBankOnWorkerThread()
    {
        GameDriver game({}, GameDriver::plainBank(9000));
        QTRY_VERIFY_WITH_TIMEOUT(game.shows("9.000 perguntas"), 20'000);
        game.press("Editar o banco em uso");
        game.type("Enunciado", "Minha?");
        game.press("Revisão");
        QTRY_VERIFY_WITH_TIMEOUT(game.shows("100%"), 20'000);
        game.press("Salvar");
        QTRY_VERIFY_WITH_TIMEOUT(game.shows("Salvo"), 20'000);
        QCOMPARE(readSavedQuestions(game)[0].getStatement(), "Minha?");
    }

    void returnsToQuestionsAfterCancelledReview()
    {
        GameDriver game({}, GameDriver::plainBank(1200));
        game.press("Editar o banco em uso");
        // No events are processed between the clicks, so the review cannot finish first.
        dynamic_cast<QAbstractButton &>(game.control("Revisão")).click();
        dynamic_cast<QAbstractButton &>(*game.find("Cancelar")).click();
        QVERIFY(game.find("Enunciado"));
    }

    void replacesExtensionOfOtherFormat()
    {
        GameDriver game({}, GameDriver::plainBank(3));
        game.press("Editar o banco em uso");
        game.press("Salvar como…");
        chooseFile(game, game.path("saida.xlsx"));
        QTRY_COMPARE(readSavedQuestions(game, "saida.csv").size(), 3);
    }

    void repairsSpreadsheetRowInForm()
    {
        GameDriver game({}, "Pergunta;Tema;A;B;C;D;Gabarito;Explicação\nBoa?;T;w;x;y;z;A;\n"
                            "Qual declara?;Classes;def;class;type;struct;;É a palavra.\n");
        for (const char *button :
             {"Editar o banco em uso", "Revisão", "Consertar a linha 3", "B é a certa", "Salvar como…"})
            game.press(button);
        chooseFile(game, game.path("novo.csv"));
        QTRY_COMPARE(readSavedQuestions(game, "novo.csv").size(), 2);
        const Question repaired = readSavedQuestions(game, "novo.csv").last();
        QCOMPARE(repaired.getAlternatives().size(), 4);
        QCOMPARE(QStringList({repaired.getKeyTexts().first(), repaired.getTopic(), repaired.getExplanation()}),
                 QStringList({"class", "Classes", "É a palavra."}));
    }
};

QTEST_MAIN(EditorTest)
#include "editor_test.moc"
