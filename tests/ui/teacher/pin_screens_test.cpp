#include "core/modes/mode_list.h"
#include "tests/support/paths.h"
#include "tests/support/sample_match.h"
#include "tests/ui/support/bank_steps.h"
#include "tests/ui/support/sample_class.h"
#include "tests/ui/support/teacher_steps.h"

#include <QFileDialog>
#include <QTest>

using namespace duelo;
using namespace duelo::test;

/** What the PIN guards, by each way in that the game has. */
class PinScreensTest : public QObject {
    Q_OBJECT

    static QString lock(GameDriver &game)
    {
        game.press("Professor");
        const QString code = setPin(game, "2468");
        game.press("Voltar");
        return code;
    }

    /** Whether the PIN is asked for, and giving up leaves the same screen. */
    static bool asksForPin(GameDriver &game)
    {
        const Screen *before = game.window().current();
        if (!game.find("PIN") || game.window().findChild<QFileDialog *>())
            return false;
        game.press("Cancelar");
        return game.window().current() == before;
    }

private slots:
    void itOpensByPinOrCodeAndLocksOnLeaving()
    {
        GameDriver game;
        const QString code = lock(game);
        for (const QString &secret : {QString("2468"), code}) {
            game.press("Professor");
            typePin(game, "1111");
            QVERIFY(!game.find("Turmas"));
            typePin(game, secret);
            game.pressAll({"Perguntas", "Voltar", "Voltar"});
        }
        game.press("Professor");
        typePin(game, "2468");
        game.pressAll({"Mudar o PIN", "Tirar o PIN", "Voltar", "Professor"});
        QVERIFY(game.find("Turmas"));
    }

    void wrongTriesEarnAWait()
    {
        GameDriver game;
        lock(game);
        game.press("Professor");
        for (const char *pin : {"0000", "0001", "0002", "2468"})
            typePin(game, pin);
        QVERIFY(game.shows("Espere") && !game.find("Turmas"));
    }

    void noWayToTheBankGoesAroundIt()
    {
        GameDriver game({}, GameDriver::plainBank(3) + "Broken?,a-false\n");
        const QString other = writeFile(game.path("outro.csv"), GameDriver::plainBank(7));
        lock(game);
        for (const char *way : {"&Import a file…", "Import &pasted text", "&Edit the bank in use", "&New bank",
                                "E&xample bank", "&Check the bank in use", "Ver * erro*"}) {
            game.pressAll({way});
            QVERIFY2(asksForPin(game), way);
        }
        for (const int key : {Qt::Key_O, Qt::Key_V}) {
            game.key(key, Qt::ControlModifier);
            QVERIFY(asksForPin(game));
        }
        for (const QString &path : {other, game.dataDir()}) {
            dropFile(game, path);
            QVERIFY(asksForPin(game));
        }
        game.restart({other});
        game.control("PIN");
        QVERIFY(asksForPin(game) && game.shows("3 perguntas"));
        game.pressAll({"Jogar", "Sou o professor"});
        QVERIFY(asksForPin(game));
        game.pressAll({"Jogar", "Usar as outras"});
        QVERIFY(game.find("Nome do jogador 1"));
    }

    void itGuardsBoutsPastMatchesAndDetails()
    {
        GameDriver game;
        Store store(game.dataDir());
        const QList<Player> players = enrol(store, {"Bia", "Téo", "Zeca"});
        storeWin(store, players[0], players[1], createSampleQuestions(2));
        store.getTournaments()
            .create("Copa", getMode("classic"), 10, {players[0].getId(), players[1].getId(), players[2].getId()}, 1)
            .value();
        lock(game);
        game.press("Jogadores");
        QVERIFY(!game.find("Editar") && !game.find("Apagar"));
        const QList<QStringList> ways = {{"Back", "Ranking", "Match history", "Review"},
                                         {"Back", "Back", "Tournament", "Delete", "Delete"},
                                         {"Open", "Settle without playing", "Toss a coin"},
                                         {"Settle without playing", GameDriver::say("Send %1 on").arg('*')}};
        for (const QStringList &way : ways) {
            game.pressAll(way);
            QVERIFY2(asksForPin(game), qPrintable(way.last()));
        }
        QCOMPARE(store.getTournaments().getAll().value().first().findNextBout()->getRound(), 0);
        game.pressAll({"Settle without playing", "Toss a coin"});
        typePin(game, "2468");
        QCOMPARE(store.getTournaments().getAll().value().first().findNextBout()->getRound(), 1);
    }

    void aLessonCarriesNoLockAndLeavesTheMachineAlone()
    {
        GameDriver game({}, GameDriver::plainBank(2));
        game.press("Professor");
        setPin(game, "2468");
        saveLesson(game, "Aula", game.path("a.duelo"));
        writeFile(game.path("perguntas.csv"), GameDriver::plainBank(9));
        game.restart({"--data-dir", game.path("lab"), game.path("a.duelo")});
        QVERIFY(game.find("Seu nome completo") && !game.find("Gabarito"));
        game.press("Voltar");
        QVERIFY(game.shows("9 perguntas"));
        game.press("Professor");
        QVERIFY(game.find("Criar um PIN"));
    }
};

QTEST_MAIN(PinScreensTest)
#include "pin_screens_test.moc"
