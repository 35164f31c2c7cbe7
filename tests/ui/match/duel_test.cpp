#include "core/modes/mode_list.h"
#include "tests/support/paths.h"
#include "tests/ui/support/game_driver.h"
#include "ui/stages/stage.h"

#include <QLineEdit>
#include <QTest>

using namespace duelo;
using namespace duelo::test;

/** Whole matches through the real widgets, by the names that a screen reader says in pt-BR. */
class DuelTest : public QObject {
    Q_OBJECT

    static QString getActiveNickname(const GameDriver &game) { return game.shows("Sua vez, Bia!") ? "Bia" : "Téo"; }

    static QString getWaitingNickname(const GameDriver &game)
    {
        return getActiveNickname(game) == "Bia" ? "Téo" : "Bia";
    }

    static QString getFieldText(const GameDriver &game, const QString &field)
    {
        return game.control(field).property("text").toString();
    }

    static void startMatch(GameDriver &game, const QStringList &options = {})
    {
        game.registerPlayers();
        game.pickAndStart(options);
    }

private slots:
    void showsFieldErrorAndKeepsInput()
    {
        GameDriver game;
        game.press("Jogar");
        game.fillSeat(1, "Bia");
        game.fillSeat(2, " BIA ");
        game.type("Nascimento do jogador 1", "31/02/2000");
        game.type("Telefone do jogador 2", "+55 31 99876-5432");
        game.press("Continuar");
        QVERIFY(game.control("Nascimento do jogador 1").accessibleDescription().contains("29 dias"));
        QVERIFY(game.control("Nascimento do jogador 1").hasFocus());
        QCOMPARE(getFieldText(game, "Nascimento do jogador 1"), "31/02/2000");
        QCOMPARE(getFieldText(game, "Telefone do jogador 2"), "(31) 99876-5432");
        game.type("Nascimento do jogador 1", "01022000");
        game.press("Continuar");
        QVERIFY(game.control("Apelido do jogador 2").accessibleDescription().contains("já usa esse apelido"));
        game.type("Apelido do jogador 2", "Téo");
        game.press("Continuar");
        game.press("Voltar");
        QCOMPARE(getFieldText(game, "Nascimento do jogador 1"), "01/02/2000");
    }

    void registersPlayerOnceWithUniqueNickname()
    {
        GameDriver game;
        game.registerPlayers();
        game.restart();
        game.press("Jogar");
        game.press("Já cadastrado");
        game.type("Busca do jogador 1", "bia");
        QVERIFY(!game.find("E-mail do jogador 1"));
        game.fillSeat(2, "téo", "Outra Pessoa");
        game.press("Continuar");
        QVERIFY(game.shows("já tem dono"));
        game.fillSeat(2, "Téo");
        game.press("Continuar");
        QVERIFY(game.shows("Bia, escolha seu personagem"));
        QCOMPARE(Store(game.dataDir()).getPlayers().getAll().value().size(), 2);
    }

    void correctsTypoOnBackWithoutReplacingPlayer()
    {
        GameDriver game;
        game.registerPlayers();
        const auto registerAgain = [&game](const QString &nickname, const QString &name) {
            game.press("Voltar");
            game.fillSeat(1, nickname, name);
            game.press("Continuar");
            QStringList stored;
            for (const Player &player : Store(game.dataDir()).getPlayers().getAll().value())
                stored.append(player.getNickname().toString() + ' ' + player.getName()->toString().section(' ', 0, 0));
            return stored;
        };
        QCOMPARE(registerAgain("Bia", "Beatriz Lima").size(), 2);
        QCOMPARE(registerAgain("Bibi", "Beatriz Lima").first(), "Bibi Beatriz");
        QCOMPARE(registerAgain("Cadu", "Carlso Reis").first(2), QStringList({"Bibi Beatriz", "Cadu Carlso"}));
        QCOMPARE(registerAgain("Cadu", "Carlos Reis").first(2), QStringList({"Bibi Beatriz", "Cadu Carlos"}));
    }

    void removesChosenCharacterFromOptions()
    {
        GameDriver game;
        game.registerPlayers();
        game.press("Mico Iterador");
        QVERIFY(!game.find("Mico Iterador") && !game.find("Começar"));
        game.key(Qt::Key_Escape);
        game.press("Tatu Encapsulado");
        game.press("Mico Iterador");
        QVERIFY(game.find("Começar"));
    }

    void ignoresCancelledAnswerAndShowsKeyWhenWrong()
    {
        GameDriver game({}, GameDriver::plainBank(30));
        startMatch(game);
        const QString first = getActiveNickname(game);
        const QString statement = game.statement();
        game.key(Qt::Key_1 + game.placeOf(false));
        QVERIFY(game.shows("Tem certeza?") && !game.find("Parar"));
        game.press("Não");
        QCOMPARE(game.statement(), statement);
        QCOMPARE(game.life(first), 100);
        const QString chosen = game.control(QString(QChar('A' + game.placeOf(false))) + ". *").accessibleName();
        game.answer(false);
        QVERIFY(game.shows(statement) && game.shows(". right") && game.shows("Resposta escolhida\n" + chosen));
        QCOMPARE(game.life(first), 95);
        game.press("Continuar");
        QCOMPARE(getWaitingNickname(game), first);
        game.answer(true);
        QVERIFY(game.shows("Parabéns") && game.shows("+11 moedas"));
    }

    void offersConversionAndEndsAfterLastQuestion()
    {
        GameDriver game;
        startMatch(game, {"20 perguntas"});
        const QString first = getActiveNickname(game);
        const QString second = getWaitingNickname(game);
        game.play("RRRRRWRRRRRW");
        game.press("Converter 50 moedas em 5% de vida (" + first + ")");
        QCOMPARE(game.life(first), 100);
        game.play("RRRRRRRR");
        QVERIFY(game.shows(second + ", esta é sua última chance"));
        game.press("Continuar");
        QVERIFY(game.shows(first + " venceu!") && game.shows("A vida decidiu: 100% contra 95%."));
        game.press("Revanche");
        QCOMPARE(getActiveNickname(game), second);
        QVERIFY(game.shows("Pergunta 1 de 20"));
    }

    void endsWhenALifeReachesZero()
    {
        GameDriver game({}, GameDriver::plainBank(5));
        startMatch(game, {"Até zerar"});
        const QString first = getActiveNickname(game);
        game.play(QString("W").repeated(39));
        QCOMPARE(game.life(first), 0);
        QVERIFY(game.shows("A vida de " + first + " chegou a zero."));
        game.press("Voltar ao início");
        QVERIFY(game.find("Jogar") && !game.find("Continuar partida"));
    }

    void endsByAnAgreedStop()
    {
        GameDriver game;
        startMatch(game);
        game.press("Parar");
        QVERIFY(game.shows("15% de vida passam de " + getActiveNickname(game)));
        game.press("Pedir para parar");
        game.press("Concordo");
        game.key(Qt::Key_Return);
        QVERIFY(game.shows("Empate!"));
        game.key(Qt::Key_Return);
        QVERIFY(game.hasQuestion());
    }

    void endsByARefusedStop()
    {
        GameDriver game;
        startMatch(game);
        const QString asker = getWaitingNickname(game);
        game.press("Parar");
        game.press(asker);
        game.press("Pedir para parar");
        game.press("Não concordo");
        game.control("Revanche");
        QCOMPARE(game.life(asker), 85);
    }

    void finishesEveryModeByKeyboardAgainstComputer_data()
    {
        QTest::addColumn<int>("mode");
        for (int n = 0; n < getAllModes().size(); ++n)
            QTest::newRow(qPrintable(getAllModes()[n].getId())) << n;
    }

    void finishesEveryModeByKeyboardAgainstComputer()
    {
        QFETCH(int, mode);
        GameDriver game({}, GameDriver::plainBank(20));
        game.press("Jogar");
        game.press("Visitante");
        game.type("Apelido do jogador 1", "Bia");
        game.press("Computador");
        game.press("Continuar");
        game.press(getAllModes()[mode].getName());
        for (const int key : {Qt::Key_1, Qt::Key_2, Qt::Key_Return, Qt::Key_Return})
            game.key(key);
        for (int step = 0; !game.find("Revanche"); ++step) {
            QVERIFY(step < 400);
            game.key(Qt::Key_1 + (game.hasQuestion() ? game.placeOf(step % 5 > 0) : 0));
            if (!game.find("Revanche"))
                game.key(Qt::Key_Return);
        }
        const MatchSummary stored = Store(game.dataDir()).getHistory().getPage(0, 1).value().first();
        QCOMPARE(stored.getModeId(), getAllModes()[mode].getId());
        QVERIFY(game.shows(stored.getOutcome()->getReasonText()));
    }

    void keepsOnlyStopRequesterSelectedAgainstComputer()
    {
        GameDriver game;
        game.press("Jogar");
        game.fillSeat(1, "Bia");
        game.press("Computador");
        game.press("Continuar");
        game.pickAndStart();
        game.press("Parar");
        game.press("Bia");
        QVERIFY(game.control("Bia").property("checked").toBool());
        game.press("Pedir para parar");
        QVERIFY(game.shows("Bia pediu para parar."));
    }

    void showsTextVerbatim()
    {
        const QString statement = "Vale a < b && c em <b>%1</b>?";
        GameDriver game({}, (statement + ",a < b && c-true,<b>-false,%1-false,`&amp;`-false\n").toUtf8());
        game.registerPlayers("<b>%1 && c", "%2 `a < b`");
        game.pickAndStart();
        for (const QString &text :
             QStringList{statement, "a < b && c\n", "<b>\n", "%1\n", "&amp;\n", "<b>%1 && c\n", "%2 `a < b`\n"})
            QVERIFY2(game.shows(text), qPrintable(text));
        QVERIFY(game.find("Vida de <b>%1 && c") && game.find("*. a < b && c"));
        game.press("Parar");
        game.press("<b>%1 && c");
        QVERIFY(game.shows("passam de <b>%1 && c para %2 `a < b`."));
        game.press("Pedir para parar");
        QVERIFY(game.shows("<b>%1 && c pediu para parar. Você concorda, %2 `a < b`?"));
    }

    void reloadsBankFileForNextMatch()
    {
        GameDriver game({}, GameDriver::plainBank(1));
        startMatch(game);
        game.play("R");
        writeFile(game.path("perguntas.csv"), GameDriver::plainBank(2));
        game.press("Revanche");
        QVERIFY(game.shows("Pergunta 1 de 2"));
    }

    void filtersMatchByTopic()
    {
        GameDriver game({}, readFile(getSourcePath("tests/fixtures/release-1.0/perguntas.csv")));
        game.registerPlayers();
        QVERIFY(!game.shows("mais curta"));
        for (const char *button : {"Temas: todos", "Herança", "Usar estes"})
            game.press(button);
        QVERIFY(game.shows("mais curta"));
        game.pickAndStart();
        QVERIFY(game.shows("Pergunta 1 de 21"));
        for (int n = 0; n < 5; ++n) {
            QVERIFY(game.text().split('\n').contains("Herança"));
            game.play("R");
        }
    }

    void hidesQuestionOnPauseWithoutPenalty()
    {
        GameDriver game;
        startMatch(game);
        const QString before = game.text();
        game.key(Qt::Key_P);
        const QImage paused = game.window().grab().toImage();
        QVERIFY(qGray(paused.pixel(60, 400)) < 150);
        QVERIFY(!game.hasQuestion());
        game.key(Qt::Key_Escape);
        QCOMPARE(game.text(), before);
        QVERIFY(qGray(game.window().grab().toImage().pixel(45, 410)) > 240);
    }

    void focusesEachQuestionAndResultAndStopsAnimations()
    {
        GameDriver game({}, GameDriver::plainBank(40));
        startMatch(game);
        QCOMPARE(QApplication::focusWidget()->property("text").toString(), game.statement());
        game.answer(true);
        QVERIFY(QApplication::focusWidget()->property("text").toString().startsWith("Parabéns"));
        const auto *stage = game.window().findChild<Stage *>();
        game.key(Qt::Key_Return);
        QCOMPARE(QApplication::focusWidget()->property("text").toString(), game.statement());
        QTRY_VERIFY(!stage->isAnimating());
    }
};

QTEST_MAIN(DuelTest)
#include "duel_test.moc"
