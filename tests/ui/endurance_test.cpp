#include "core/modes/mode_list.h"
#include "tests/support/paths.h"
#include "tests/ui/support/bank_steps.h"
#include "tests/ui/support/monkey.h"
#include "tests/ui/support/sample_class.h"

#include <QTest>

using namespace duelo;
using namespace duelo::test;

/** Random input over the whole game. DUELO_STEPS and DUELO_SEED make the run longer or different. */
class EnduranceTest : public QObject {
    Q_OBJECT

    /** Opens the part of the game whose turn it is. Some are behind a file dialog, which the monkey always cancels. */
    static void enterFeature(GameDriver &game, int turn)
    {
        const QStringList features = {
            "&Edit the bank in use", "Tournament", "Play", "Players", "Ranking", "Teacher", "&Settings", "Practise",
            "&How to play",          "&Developers"};
        const qsizetype place = turn % (features.size() + 2);
        if (place < features.size()) {
            game.press(GameDriver::say(features[place]));
        } else if (place == features.size()) {
            dropFile(game,
                     writeFile(game.path("lista.csv"), "Pergunta;A;B;C;D;Correta\nUm?;w;x;y;z;B\nDois?;w;x;y;z;\n"));
        } else {
            game.press(GameDriver::say("Teacher"));
            game.press(GameDriver::say("Classes"));
            game.press(GameDriver::say("Import a class"));
            chooseFile(game, writeFile(game.path("turma.csv"), "Nome;Telefone\nAna Lima;123\nRui Paz;\n"));
        }
    }

private slots:
    void initTestCase()
    {
        // The offscreen platform complains at every menu, and Qt Test prints nothing more after 2,000 messages.
        static const QtMessageHandler usual =
            qInstallMessageHandler([](QtMsgType type, const QMessageLogContext &context, const QString &text) {
                if (!text.startsWith("This plugin does not support"))
                    usual(type, context, text);
            });
    }

    void survivesRandomInput()
    {
        const int steps = qEnvironmentVariable("DUELO_STEPS", "3000").toInt();
        const int round = std::clamp(steps / 24, 1, 250); // even a short run enters every feature
        GameDriver game({}, GameDriver::plainBank(12));
        {
            Store store(game.dataDir());
            enrol(store, {"Ana", "Caju", "Zeca", "Pipoca", "Jabuti"});
        }
        game.resize({1024, 600});
        Monkey monkey(game, qEnvironmentVariable("DUELO_SEED", "1").toUInt());
        for (int step = 0; step < steps; ++step) {
            if (step % round == 0) {
                monkey.returnHome();
                // rounds begin in each mode and each feature in turn, which chance alone would seldom reach.
                const int turn = step / round / 2;
                if (step / round % 2 == 0)
                    game.startGuestMatch(getAllModes()[turn % getAllModes().size()].getName());
                else
                    enterFeature(game, turn);
            }
            monkey.step();
        }
        monkey.returnHome();
        qInfo() << monkey.visits();

        // Replaying a stored match checks each of its actions against the rules again.
        Store store(game.dataDir());
        QVERIFY(store.getHistory().countMatches().value() > 0);
        for (const MatchSummary &summary :
             store.getHistory().getPage(0, store.getHistory().countMatches().value()).value()) {
            const Match match = store.getMatches().load(summary.getId()).value();
            QCOMPARE(match.isOver(), summary.getOutcome().has_value());
            QVERIFY(match.getAttempts() == store.getHistory().getAttempts(summary.getId()).value());
            for (int seat = 0; seat < SeatCount; ++seat) {
                QCOMPARE(match.createView().getCombatants()[seat].getLife(),
                         summary.getSeat(seat).getCombatant().getLife());
                QVERIFY(match.createView().getCombatants()[seat].getCoins() ==
                        summary.getSeat(seat).getCombatant().getCoins());
            }
        }
    }
};

QTEST_MAIN(EnduranceTest)
#include "endurance_test.moc"
