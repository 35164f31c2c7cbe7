#include "core/formats/questions/bank_reader.h"
#include "core/formats/questions/mapping/mapping_file.h"
#include "tests/support/bank_outline.h"
#include "tests/support/paths.h"
#include "tests/ui/support/bank_steps.h"

#include <QAbstractItemView>
#include <QTest>

using namespace duelo;
using namespace duelo::test;

/** The source tab of the import screen, through the real widgets. */
class AssistedImportTest : public QObject {
    Q_OBJECT

    /** An exam without keys, in a layout that no parser recognizes. Each question has 5 lines. */
    static QByteArray createExam(int questionCount)
    {
        QByteArray text;
        for (int number = 1; number <= questionCount; ++number)
            text += "<q> Question " + QByteArray::number(number) + "?\n~ one\n~ two\n~ three\n~ four\n";
        return text;
    }

    static QAbstractItemView &getList(const GameDriver &game, const QString &name)
    {
        return dynamic_cast<QAbstractItemView &>(game.control(name));
    }

    static QString describeRow(const GameDriver &game, const QString &name, int row)
    {
        return getList(game, name).model()->index(row, 0).data(Qt::AccessibleTextRole).toString();
    }

    /** Five inputs. */
    static void assignRoles(GameDriver &game)
    {
        for (const Qt::Key key : {Qt::Key_1, Qt::Key_Return, Qt::Key_Down, Qt::Key_2, Qt::Key_Return})
            game.key(key);
    }

    /** Three inputs, counting the row as one. */
    static void enterKeys(GameDriver &game, const QString &row)
    {
        game.key(Qt::Key_K);
        typeKeys(game, row + '\n');
    }

private slots:
    void finishesFortyQuestionsInNineInputsAndRemembersThem()
    {
        GameDriver game;
        dropFile(game, writeFile(game.path("prova.txt"), createExam(40)));
        assignRoles(game);
        enterKeys(game, QString("bdac").repeated(10));
        QCOMPARE(describeRow(game, "Perguntas do arquivo", 37), "38. Question 38? Resposta certa: four");
        game.key(Qt::Key_Return);
        QVERIFY(game.shows("prova.txt · 40 perguntas"));
        game.restart();
        QVERIFY(game.shows("prova.txt · 40 perguntas"));
        game.press("Banco padrão");
        dropFile(game, game.path("prova.txt"));
        QVERIFY(game.find("Perguntas (40)"));
    }

    void linksSelectionBothWaysAndStepsThroughProblems()
    {
        GameDriver game;
        dropFile(game, writeFile(game.path("prova.txt"), createExam(3)));
        assignRoles(game);
        QCOMPARE(describeRow(game, "Linhas do arquivo", 6), "Linha 7, Alternativa: ~ one");
        game.key(Qt::Key_F8);
        QCOMPARE(getList(game, "Linhas do arquivo").currentIndex().row(), 5);
        QCOMPARE(getList(game, "Perguntas do arquivo").currentIndex().row(), 1);
        QVERIFY(game.shows("Problema 2 de 3"));
        game.control("Perguntas do arquivo").setFocus();
        game.key(Qt::Key_Down);
        QCOMPARE(getList(game, "Linhas do arquivo").currentIndex().row(), 10);
    }

    void acceptsTypedKeysForTable()
    {
        GameDriver game;
        dropFile(game, writeFile(game.path("prova.csv"), "pergunta,opção 1,opção 2,opção 3\nUm?,w,x,y\nDois?,p,q,r\n"));
        game.press("Arquivo");
        game.type("Sequência do gabarito", "bc");
        game.key(Qt::Key_Return);
        QCOMPARE(describeRow(game, "Perguntas do arquivo", 1), "2. Dois? Resposta certa: r");
        QVERIFY(!game.find("A primeira é a certa"));
    }

    void savesMappingThatReproducesTheCorrections()
    {
        GameDriver game;
        const QString path = writeFile(game.path("prova.txt"), createExam(2));
        dropFile(game, path);
        assignRoles(game);
        enterKeys(game, "bd");
        game.pressAll({"Como foi lido", "Salvar o mapeamento…"});
        chooseFile(game, game.path("mapa.json"));
        const QuestionBank bank = BankReader::read(path, MappingFile::parse(readFile(game.path("mapa.json"))));
        QCOMPARE(formatOutline(QuestionBank(bank.getQuestions())),
                 "Question 1?|one|*two|three|four // Question 2?|one|two|three|*four");
    }

    void readsDoubtfulColumnsOnlyAfterConfirmation()
    {
        GameDriver game;
        dropFile(game, writeFile(game.path("prova.csv"), "pergunta,a,b,c,d,resposta,gabarito\nQ?,w,x,y,z,A,B\n"));
        QVERIFY(game.find("Perguntas (0)"));
        game.pressAll({"Como foi lido", "Ler as colunas com estas funções"});
        QVERIFY(game.find("Perguntas (1)"));
    }

    void undoesAndRedoesEachCorrection()
    {
        GameDriver game;
        dropFile(game, writeFile(game.path("prova.txt"), createExam(3)));
        assignRoles(game);
        enterKeys(game, "abc");
        game.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(game.find("Perguntas (0)"));
        game.key(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(game.find("Perguntas (3)"));
    }

    void readsOptionsThatEarlierReleasesStoredInSettings()
    {
        GameDriver game;
        const QString path =
            writeFile(game.path("prova.csv"), "pergunta,opção 1,opção 2,opção 3\nUm?,w,x,y\nDois?,p,q,r\n");
        writeFile(game.dataDir() + "/settings.ini", "[bank]\nfirstIsRight=true\npath=" + path.toUtf8() + '\n');
        game.restart();
        QVERIFY(game.shows("prova.csv · 2 perguntas"));
    }

    void dropsTypedKeysOfEditedFile()
    {
        GameDriver game;
        dropFile(game, writeFile(game.path("prova.txt"), createExam(3)));
        assignRoles(game);
        enterKeys(game, "abc");
        game.press("Voltar");
        dropFile(game, writeFile(game.path("prova.txt"), createExam(3).replace("one", "zero")));
        QVERIFY(game.shows("O arquivo mudou"));
        QVERIFY(game.find("Perguntas (0)"));
        game.press("Arquivo");
        QCOMPARE(describeRow(game, "Linhas do arquivo", 6), "Linha 7, Alternativa: ~ zero");
    }

    void appliesCorrectionsMadeWhileReadingOnThread()
    {
        GameDriver game;
        dropFile(game, writeFile(game.path("prova.txt"), createExam(300)));
        assignRoles(game);
        game.control("Problemas (300)");
        enterKeys(game, QString("bda").repeated(100));
        game.press("Usar estas perguntas");
        QTRY_VERIFY(game.shows("prova.txt · 300 perguntas"));
    }
};

QTEST_MAIN(AssistedImportTest)
#include "assisted_import_test.moc"
