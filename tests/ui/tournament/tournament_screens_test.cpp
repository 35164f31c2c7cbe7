#include "core/modes/mode_list.h"
#include "tests/support/paths.h"
#include "tests/ui/support/sample_class.h"
#include "ui/tournament/bracket_view.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QTest>

using namespace duelo;
using namespace duelo::test;

/** Tournaments, through the real widgets. */
class TournamentScreensTest : public QObject {
    Q_OBJECT

    static QUuid createTournament(Store &store, int size)
    {
        QStringList nicknames;
        while (nicknames.size() < size)
            nicknames.append(QString("Aluno %1").arg(nicknames.size() + 1));
        QList<QUuid> ids;
        for (const Player &player : enrol(store, nicknames))
            ids.append(player.getId());
        return store.getTournaments().create("Copa", getMode("classic"), 10, ids, 1).value().getId();
    }

private slots:
    void completesThreePlayerTournamentAcrossCrash()
    {
        GameDriver game({}, GameDriver::plainBank(2));
        Store store(game.dataDir());
        enrol(store, {"Bia", "Caju", "Téo", "Zeca"});
        game.press("Torneio");
        game.key(Qt::Key_Return);
        game.type("Nome do torneio", "Copa <i>%1</i>");
        const auto &modes = dynamic_cast<QComboBox &>(game.control("Modo"));
        for (const Mode &mode : getAllModes())
            QCOMPARE(modes.findText(mode.getName()) < 0, mode.isCooperative());
        QCOMPARE(modes.currentText(), "Confronto");
        game.control("Modo").setProperty("currentText", "Clássico");
        game.control("Lista de jogadores").setFocus();
        for (int player = 0; player < 3; ++player) {
            QVERIFY(!game.find("Montar a chave"));
            game.key(Qt::Key_Space);
            game.key(Qt::Key_Down);
        }
        game.key(Qt::Key_Return);
        QVERIFY(game.shows("Copa <i>%1</i>"));
        QVERIFY(!game.find("*Zeca*"));

        game.key(Qt::Key_Return);
        game.pickAndStart();
        game.play("RW");
        QVERIFY(!game.find("Revanche"));
        game.press("Voltar ao torneio");
        QCOMPARE(store.getTournaments().getAll().value().first().findNextBout()->getRound(), 1);

        game.press("Jogar o próximo duelo");
        game.pickAndStart();
        game.play("R");
        game.restart();
        game.press("Continuar partida");
        game.play("W");
        game.press("Voltar ao torneio");
        QVERIFY(
            game.shows(store.getTournaments().getAll().value().first().getChampion()->getNickname() + " leva a taça!"));
        game.key(Qt::Key_Return);
        QVERIFY(game.find("Ver quem venceu"));
        game.key(Qt::Key_Escape);
        QVERIFY(formatRows(game, "Lista de torneios").first().contains("Venceu o torneio"));
    }

    void resumesBoutAndResolvesDrawByToss()
    {
        GameDriver game({}, GameDriver::plainBank(2));
        Store store(game.dataDir());
        const QUuid cup = createTournament(store, 4);
        for (const char *button : {"Torneio", "Abrir", "Jogar o próximo duelo"})
            game.press(button);
        game.pickAndStart();
        game.play("W");
        game.restart();
        for (const char *button : {"Torneio", "Abrir", "Continuar partida"})
            game.press(button);
        game.play("W");
        game.press("Voltar ao torneio");
        game.press("Desempatar");
        QVERIFY(game.find("Jogar de novo"));
        game.press("Cara ou coroa");
        const Bout bout = store.getTournaments().getById(cup).value().getBouts().first();
        QCOMPARE(bout.getState(), Bout::State::Tossed);
        QVERIFY(game.shows("A moeda escolheu " + bout.getWinner()->getNickname()));
    }

    void skipsRegistrationForBout()
    {
        GameDriver game;
        Store store(game.dataDir());
        const QUuid cup = createTournament(store, 4);
        const Bout bout = *store.getTournaments().getById(cup).value().findNextBout();
        store.getPlayers()
            .save(Player(bout.getEntrant(0)->getPlayerId(), Nickname(bout.getEntrant(0)->getNickname())))
            .value();
        game.pressAll({"Torneio", "Abrir", "Jogar o próximo duelo"});
        game.pickAndStart();
        QCOMPARE(store.getTournaments().getById(cup).value().findNextBout()->getState(), Bout::State::Playing);
    }

    void awardsBoutForAbsenceAndUndoesIt()
    {
        GameDriver game;
        Store store(game.dataDir());
        const QUuid cup = createTournament(store, 4);
        const Bout bout = *store.getTournaments().getById(cup).value().findNextBout();
        for (const char *button : {"Torneio", "Abrir", "Decidir sem jogar"})
            game.press(button);
        game.press("Classificar " + bout.getEntrant(1)->getNickname());
        QCOMPARE(store.getTournaments().getById(cup).value().getBouts().first().getWinningSide(), 1);
        QVERIFY(game.find("Final: " + bout.getEntrant(1)->getNickname() + " × a definir"));
        game.press("*: " + bout.getEntrant(0)->getNickname() + " × " + bout.getEntrant(1)->getNickname());
        game.press("Desfazer a decisão");
        QVERIFY(store.getTournaments().getById(cup).value().getBouts().first().isOpen());

        game.key(Qt::Key_Escape);
        game.press("Excluir");
        game.press("Excluir");
        QVERIFY(store.getTournaments().getAll().value().isEmpty());
    }

    void paintsEveryBoutInItsBracketSection()
    {
        GameDriver game;
        for (const int size : {3, 4, 5, 8, 9, 16, 17, 33, 64}) {
            Store store(game.path(QString::number(size)));
            const Tournament cup = store.getTournaments().getById(createTournament(store, size)).value();
            QSet<int> found;
            for (int part = 0; part < BracketView::partCount(cup); ++part) {
                BracketView view(cup, part);
                connect(&view, &BracketView::pressed, this, [&](int bout) {
                    if (BracketView::partOf(cup, cup.getBouts().at(bout)) == part)
                        found.insert(bout);
                });
                for (QAbstractButton *card : view.findChildren<QAbstractButton *>())
                    card->click();
            }
            QCOMPARE(found.size(), cup.getBouts().size());
        }
    }

    void reachesLastBoutOf64ByKeyboard()
    {
        GameDriver game;
        Store store(game.dataDir());
        const Bout last = store.getTournaments().getById(createTournament(store, 64)).value().getRoundBouts(0).last();
        game.resize({1024, 600});
        game.press("Torneio");
        game.key(Qt::Key_Return);
        const auto reach = [&](const QString &name, int key) {
            for (int step = 0; step < 20 && !game.control(name).hasFocus(); ++step)
                game.key(key);
            game.key(Qt::Key_Space);
        };
        reach("Chave A", Qt::Key_Tab);
        reach("Chave H", Qt::Key_Right);
        reach("*: " + last.getEntrant(0)->getNickname() + " × *", Qt::Key_Tab);
        QVERIFY(game.find("Classificar " + last.getEntrant(1)->getNickname()));
    }

    void updatesBoutOnlyWhenMatchStartsOrIsDiscarded()
    {
        GameDriver game({}, GameDriver::plainBank(2));
        Store store(game.dataDir());
        const QUuid cup = createTournament(store, 4);
        const auto state = [&] { return store.getTournaments().getById(cup).value().getBouts().first().getState(); };
        for (const char *button : {"Torneio", "Abrir", "Jogar o próximo duelo"})
            game.press(button);
        game.pickAndStart();
        game.play("WW");
        for (const char *button : {"Voltar ao torneio", "Desempatar", "Jogar de novo", "Voltar"})
            game.press(button);
        QCOMPARE(state(), Bout::State::Drawn);

        game.press("Desempatar");
        game.press("Jogar de novo");
        game.pickAndStart();
        QCOMPARE(state(), Bout::State::Playing);
        game.restart();
        game.press("Descartar");
        game.press("Descartar");
        QCOMPARE(state(), Bout::State::Ready);
    }

    void warnsOfDifferentBankBeforeBout()
    {
        GameDriver game;
        game.restart({writeFile(game.path("aula.csv"), GameDriver::plainBank(30))});
        Store store(game.dataDir());
        enrol(store, {"Bia", "Caju", "Téo"});
        for (const char *button :
             {"Torneio", "Novo torneio", "Marcar todos", "Montar a chave", "Jogar o próximo duelo"})
            game.press(button);
        QVERIFY(game.shows("escolha seu personagem"));
        game.restart();
        for (const char *button : {"Torneio", "Abrir", "Jogar o próximo duelo"})
            game.press(button);
        QVERIFY(game.shows("aula.csv") && game.shows("perguntas.csv"));
        game.press("Jogar assim mesmo");
        QVERIFY(game.shows("escolha seu personagem"));
    }
};

QTEST_MAIN(TournamentScreensTest)
#include "tournament_screens_test.moc"
