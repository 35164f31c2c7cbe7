#include "tests/support/paths.h"
#include "tests/ui/support/game_driver.h"
#include "ui/match/simultaneous_screen.h"
#include "ui/stages/stage.h"

#include <QSignalSpy>
#include <QTest>

using namespace duelo;
using namespace duelo::test;

/** Confronto in the window, and what every mode shows around a match. */
class ClashScreenTest : public QObject {
    Q_OBJECT

    static void disableAnimations()
    {
        Looks still;
        still.setReducedMotion(true);
        Theme::instance().setLooks(still);
    }

private slots:
    void showsOnlyLockState()
    {
        QList<QImage> seen;
        for (const bool right : {true, false}) {
            GameDriver game({}, GameDriver::plainBank(30));
            disableAnimations();
            game.startGuestMatch("Confronto");
            game.window().findChild<AnnouncementBanner *>()->hide();
            const QImage before = game.window().grab().toImage();
            game.key(Qt::Key_U);
            QCOMPARE(game.window().grab().toImage(), before);
            game.lockIn(0, right, right);
            QVERIFY(game.shows("Respondeu!") && !game.shows("Tem certeza?") && !game.find("Bia: A. *") &&
                    game.find("Téo: A. *"));
            seen.append(game.window().grab().toImage());
        }
        QCOMPARE(seen[0], seen[1]);
    }

    void showsKeyHintOnInvalidLetterOrClick()
    {
        for (const int key : {int(Qt::Key_A), int(Qt::Key_B), 0}) {
            GameDriver game({}, GameDriver::plainBank(30));
            game.startGuestMatch("Confronto");
            const QWidget &first = game.control("Bia: A. *");
            const QPoint beside(2 * first.width(), first.height() / 2);
            if (key == 0)
                QTest::mouseClick(game.window().windowHandle(), Qt::LeftButton, {},
                                  first.mapTo(&game.window(), beside));
            else
                game.key(key);
            QVERIFY(game.shows("Bia responde com 1 2 3 4 · Téo responde com 7 8 9 0") && !game.shows("Respondeu!"));
        }
    }

    void appliesDaresEnteredByMouse()
    {
        GameDriver game({}, GameDriver::plainBank(30));
        game.startGuestMatch("Confronto");
        for (const char *button : {"Bia: Ousar", "Téo: Ousar", "Bia: *. right", "Téo: *. never"})
            game.press(button);
        QCOMPARE(QList({game.life("Bia"), game.life("Téo")}), QList({100, 55}));
        QVERIFY(game.shows("Só Bia acertou!") && game.shows("Téo ousou e errou"));
        for (const char *button : {"Continuar", "Téo: Ousar", "Téo: Limpar", "Téo: *. right", "Bia: *. never"})
            game.press(button);
        QCOMPARE(game.life("Bia"), 85);
    }

    void keepsLockedAnswerHiddenAfterCrash()
    {
        GameDriver game({}, GameDriver::plainBank(30));
        game.startGuestMatch("Confronto");
        game.lockIn(1, true, true);
        game.restart();
        game.press("Continuar partida");
        QVERIFY(game.shows("Respondeu!") && !game.find("Téo: Ousar"));
        game.lockIn(1, false);
        game.lockIn(0, false);
        QCOMPARE(game.life("Bia"), 75);
    }

    void keepsEachSeatsSelectionHiddenAndIndependent()
    {
        GameDriver game({}, "Quais?,a-true,b-true,c-false,d-false\n");
        writeFile(game.path("perguntas.notas.csv"), "pergunta,tipo\nQuais?,several\n");
        game.startGuestMatch("Confronto");
        for (const char *button : {"Bia: *. a", "Téo: *. a", "Téo: Enviar", "Bia: *. b", "Bia: *. b", "Bia: Enviar"})
            game.press(button);
        QVERIFY(game.shows("Só Bia acertou!"));
    }

    void treatsTimeoutAsWrongAndSuspendsCountdownOnPause()
    {
        GameDriver game({}, GameDriver::plainBank(30));
        game.registerPlayers();
        game.pickAndStart({"Confronto", "30 s"});
        game.lockIn(0, true);
        game.key(Qt::Key_P);
        game.passSeconds(60);
        game.key(Qt::Key_P);
        QVERIFY(game.hasQuestion());
        game.passSeconds(30);
        QVERIFY(game.shows("Sem resposta"));
        QCOMPARE(game.life("Téo"), 85);
    }

    void startsReturningPairInThreePressesAndContinuesSeries()
    {
        GameDriver game({}, GameDriver::plainBank(30));
        game.registerPlayers();
        game.pickAndStart({"Confronto"});
        for (const QString series : {"1 × 0", "2 × 0"}) {
            QSignalSpy sounds(game.window().findChild<Stage *>(), &Stage::soundRequested);
            while (!game.find("Revanche")) {
                if (game.hasQuestion()) {
                    game.lockIn(0, true, true);
                    game.lockIn(1, false, true);
                }
                game.key(game.find("Continuar") ? Qt::Key_Return : Qt::Key_1);
            }
            for (const QString effect : {"lock", "dare", "knockout", "round", "tension"})
                QVERIFY2(sounds.contains({effect}), qPrintable(effect));
            QVERIFY(game.shows(series) && game.shows("6 de 6") && game.shows("pontos no ranking"));
            game.restart();
            for (int press = 0; press < 3; ++press)
                game.key(Qt::Key_Return);
            QVERIFY(game.find("Bia: Ousar"));
        }
    }

    void showsGoalOnFirstPlayOfMode()
    {
        GameDriver game({}, GameDriver::plainBank(30));
        const auto opensWithTheGoal = [&game](const QString &second, const QString &mode) {
            game.restart();
            game.registerPlayers("Bia", second);
            for (const QString &button : QStringList{"Onça*", "Coruja*", mode, "Começar"})
                game.press(button);
            const bool shown = game.find("Continuar");
            game.passGoal();
            game.play("WW");
            return shown;
        };
        QVERIFY(opensWithTheGoal("Téo", "Clássico"));
        QVERIFY(!opensWithTheGoal("Téo", "Clássico"));
        QVERIFY(opensWithTheGoal("Téo", "Arena"));
        QVERIFY(opensWithTheGoal("Caju", "Arena"));
    }

    void opensRulesByKeyAndSuspendsMatch()
    {
        GameDriver game;
        game.startGuestMatch("Arena");
        const QString statement = game.statement();
        game.key(Qt::Key_F1);
        QVERIFY(game.shows("Três profissões"));
        game.key(Qt::Key_Escape);
        game.press("Pausar");
        game.press("Regras");
        game.press("Voltar");
        QCOMPARE(game.statement(), statement);
    }

    void requiresConfirmationOnlyInClassic()
    {
        GameDriver game({}, GameDriver::plainBank(30));
        game.registerPlayers();
        game.pickAndStart({"Arena", "Perguntar \"Tem certeza?\""});
        game.key(Qt::Key_A);
        QVERIFY(game.find("Continuar"));
        game.restart();
        game.startGuestMatch("Clássico");
        game.key(Qt::Key_A);
        QVERIFY(game.find("Sim"));
    }

    void remembersProgrammingLanguage()
    {
        GameDriver game({}, GameDriver::plainBank(3));
        writeFile(game.path("perguntas.notas.csv"), "pergunta,linguagem\nQuestion 1?,Java\nQuestion 2?,C++\n");
        game.registerPlayers();
        game.pickAndStart({"Temas: todos", "Java", "Usar estes"});
        game.restart();
        game.registerPlayers();
        game.pickAndStart();
        QStringList asked;
        for (; game.hasQuestion(); game.play("R"))
            asked.append(game.statement());
        asked.sort();
        QCOMPARE(asked, QStringList({"Question 1?", "Question 3?"}));
    }
};

QTEST_MAIN(ClashScreenTest)
#include "clash_screen_test.moc"
