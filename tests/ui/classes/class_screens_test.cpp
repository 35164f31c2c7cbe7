#include "tests/support/paths.h"
#include "tests/support/sample_match.h"
#include "tests/ui/support/bank_steps.h"
#include "tests/ui/support/sample_class.h"
#include "tests/ui/support/teacher_steps.h"

#include <QHeaderView>
#include <QTableView>
#include <QTest>

using namespace duelo;
using namespace duelo::test;

/** Classes, finding oneself in a list, and sorting, through the real widgets. */
class ClassScreensTest : public QObject {
    Q_OBJECT

    static void startWithClass(GameDriver &game)
    {
        game.press("Professor");
        importClass(game, writeClassList(game));
        game.press("Voltar");
    }

private slots:
    void selectsStudentOnlyOnUnambiguousSearch()
    {
        GameDriver game;
        startWithClass(game);
        chooseEntry(game, "Turma", "2A (2026)");
        game.press("Jogar");
        typeKeys(game, "Ana");
        game.key(Qt::Key_Tab);
        QVERIFY(!game.shows("Jogando como"));
        game.control("Busca do jogador 1").setFocus();
        game.key(Qt::Key_End);
        typeKeys(game, " Modelo");
        QVERIFY(game.shows("Jogando como Ana Paula Modelo"));
        game.type("Busca do jogador 2", "joao ficticio");
        QCOMPARE(formatRows(game, "Jogador 2, da lista").size(), 2);
        game.press("Continuar");
        QVERIFY(!game.find("Regras"));
        game.type("Busca do jogador 2", "0078");
        game.press("Continuar");
        QVERIFY(game.find("Regras"));
    }

    void detectsListedNameInForm()
    {
        GameDriver game;
        startWithClass(game);
        game.press("Jogar");
        game.type("Nome do jogador 1", "ana exemplo");
        game.fillSeat(2, "Outra", "Zélia Amostra");
        QVERIFY(game.shows("Este nome está na lista"));
        game.pressAll({"Continuar", "Ana Clara Exemplo*", "Sou outra pessoa"});
        QVERIFY(game.find("Regras"));
        QCOMPARE(Store(game.dataDir()).getPlayers().getAll().value().size(), 6);
    }

    void addsExistingPlayersToClassAndFiltersRanking()
    {
        GameDriver game;
        Store store(game.dataDir());
        const QList<Player> players = enrol(store, {"Bia", "Téo"});
        storeWin(store, players[0], players[1], createSampleQuestions(2));
        startWithClass(game);
        game.pressAll({"Professor", "Turmas", "Nova turma"});
        game.type("Nome da turma", "3C");
        game.type("Período letivo", "");
        game.pressAll({"Salvar", "Ver os alunos", "Incluir jogadores", "Marcar todos", "Incluir na turma", "Voltar",
                       "Voltar", "Voltar"});
        chooseEntry(game, "Turma", "3C");
        game.restart();
        game.press("Ranking");
        QCOMPARE(formatRows(game, "Classificação").size(), 2);

        game.pressAll({"Voltar", "Professor", "Turmas"});
        game.key(Qt::Key_Down);
        game.pressAll({"Apagar", "Apagar para sempre", "Voltar", "Voltar", "Jogadores"});
        QCOMPARE(formatRows(game, "Lista de jogadores").size(), 5);
    }

    void actsOnDisplayedRowAfterSorting()
    {
        GameDriver game;
        Store store(game.dataDir());
        const QList<Player> players = enrol(store, {"Zeca", "Érica", "bia", "Téo"});
        storeWin(store, players[0], players[1], createSampleQuestions(2));
        game.press("Ranking");
        const auto nicknames = [&game] {
            QStringList column;
            for (const QString &row : formatRows(game, "Classificação"))
                column.append(row.section(" | ", 1, 1));
            return column.join(' ');
        };
        QHeaderView *header = dynamic_cast<QTableView &>(game.control("Classificação")).horizontalHeader();
        const auto click = [header](int column) {
            QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                              {header->sectionViewportPosition(column) + 20, 10});
        };
        click(2);
        QVERIFY2(nicknames().startsWith("Érica Zeca"), "984 comes before 1016");
        click(1);
        QCOMPARE(nicknames(), "bia Érica Téo Zeca");
        game.key(Qt::Key_Right);
        QCOMPARE(nicknames(), "Zeca Téo Érica bia");
        for (const int key : {Qt::Key_Home, Qt::Key_Down, Qt::Key_Return})
            game.key(key);
        QVERIFY(game.shows("Progresso de Téo"));
    }
};

QTEST_MAIN(ClassScreensTest)
#include "class_screens_test.moc"
