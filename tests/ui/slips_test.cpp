#include "tests/ui/support/game_driver.h"

#include <QTest>
#include <QWindow>

using namespace duelo;
using namespace duelo::test;

/** What hurried hands do: a slip must cost nothing, and a change of mind must be taken. */
class SlipsTest : public QObject {
    Q_OBJECT

    static QString focused(const GameDriver &game) { return game.window().focusWidget()->accessibleName(); }

private slots:
    void leavingTheGuildAsksFirst()
    {
        GameDriver game;
        game.startGuestMatch("Guilda");
        game.key(Qt::Key_X);
        QVERIFY(game.shows("Téo: Trair a guilda?") && !game.shows("Rival ·"));
        game.key(Qt::Key_Return);
        QVERIFY(!game.shows("Rival ·"));
        game.key(Qt::Key_X);
        game.press("Sim");
        QVERIFY(game.shows("Rival ·"));
    }

    void aDoubleClickAnswersOnce()
    {
        GameDriver game({}, GameDriver::plainBank(30));
        game.registerPlayers();
        game.pickAndStart();
        const auto doubleClick = [&game](const QString &name) {
            const QWidget &button = game.control(name);
            QTest::mouseDClick(game.window().windowHandle(), Qt::LeftButton, {},
                               button.mapTo(&game.window(), button.rect().center()));
            GameDriver::settle();
        };
        for (const QString letter : {"A", "B", "C", "D"}) {
            doubleClick(letter + ". *");
            QVERIFY(game.shows("Tem certeza?"));
            doubleClick("Sim");
            doubleClick("Continuar");
            QVERIFY(game.hasQuestion());
            QVERIFY(game.window().focusWidget()->inherits("duelo::BlockView"));
        }
        QVERIFY(game.shows("Pergunta 5 de 30"));
    }

    void aHeldKeyDoesNotRunThroughDialogs()
    {
        GameDriver game;
        game.registerPlayers();
        game.pickAndStart();
        game.key(Qt::Key_Down);
        for (const bool repeat : {false, true, true, true}) {
            QKeyEvent press(QEvent::KeyPress, Qt::Key_Return, {}, "\r", repeat);
            QCoreApplication::sendEvent(QApplication::focusWidget(), &press);
        }
        QVERIFY(game.find("Sim"));
    }

    void theArrowsStayAmongTheAnswersOfARow()
    {
        GameDriver game;
        game.startGuestMatch("Clássico");
        game.control("C. *").setFocus();
        game.key(Qt::Key_Right);
        QVERIFY(focused(game).startsWith("D. "));
        game.key(Qt::Key_Left);
        QVERIFY(focused(game).startsWith("C. "));
    }

    void anotherLetterReplacesTheAnswerBeingConfirmed()
    {
        GameDriver game({}, GameDriver::plainBank(30));
        game.startGuestMatch("Clássico");
        const int right = game.placeOf(true);
        game.key(Qt::Key_A + game.placeOf(false));
        game.key(Qt::Key_A + right);
        game.key(Qt::Key_Return);
        QVERIFY(game.shows("10 moedas"));
    }

    void thePauseKeyAlsoEndsThePause()
    {
        GameDriver game;
        game.startGuestMatch("Clássico");
        game.key(Qt::Key_P);
        QVERIFY(!game.hasQuestion());
        game.key(Qt::Key_P);
        QVERIFY(game.hasQuestion());
    }

    void escapeAsksBeforeClearingARegistration()
    {
        GameDriver game;
        game.press("Jogar");
        game.key(Qt::Key_Escape);
        game.press("Jogar");
        game.type("Nome do jogador 1", "Ana");
        game.key(Qt::Key_Escape);
        game.key(Qt::Key_Escape);
        QCOMPARE(game.control("Nome do jogador 1").property("text").toString(), "Ana");
    }

    void aPairChangesModeWithoutRegisteringAgain()
    {
        GameDriver game;
        game.registerPlayers();
        game.pickAndStart({"Temas: todos", "Herança", "Usar estes"});
        for (const char *button : {"Parar", "Pedir para parar", "Não concordo"})
            game.press(button);
        QTRY_VERIFY(game.shows("não conta para o ranking"));
        for (const char *button : {"Trocar de modo", "Arena", "Começar", "Continuar"})
            game.press(button);
        QVERIFY(game.shows("Duelo 1") && game.shows("Herança") && game.shows("Coruja Abstrata"));
        QCOMPARE(game.life("Bia"), 20);
    }
};

QTEST_MAIN(SlipsTest)
#include "slips_test.moc"
