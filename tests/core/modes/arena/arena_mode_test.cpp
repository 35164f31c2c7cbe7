#include "core/modes/arena/arena_rules.h"
#include "tests/support/duo_setup.h"

#include <QTest>

using namespace duelo;

/** Tests the Arena rules through Match. */
class ArenaModeTest : public QObject {
    Q_OBJECT

    static Match createMatch(quint32 seed = 1)
    {
        return {ArenaRules::createMode(), test::createGuestSetup("arena", "onca", "coruja", seed)};
    }
    static ArenaDetail getDetail(const Match &match) { return *match.createView().getDetail<ArenaDetail>(); }

    static Events playStep(Match &match, bool correct)
    {
        return match.isAwaitingAnswer() ? test::playAnswer(match, correct)
                                        : match.playAction({ArenaRules::NextDuel, match.getTurn()});
    }

private slots:
    void startsWithHigherSpeedRoll()
    {
        QSet<int> starters;
        for (quint32 seed = 0; seed < 20; ++seed) {
            const Match match = createMatch(seed);
            const ArenaDetail detail = getDetail(match);
            QVERIFY(detail.getSpeedRoll(match.getTurn()) > detail.getSpeedRoll(getOtherSeat(match.getTurn())));
            QCOMPARE(detail.getLog().size(), 1);
            starters << match.getStarter();
        }
        QCOMPARE(starters.size(), 2);
    }

    void passesTurnWithoutDamageOnWrongAnswer()
    {
        Match match = createMatch();
        test::playAnswer(match, false);
        QCOMPARE(match.getTurn(), getOtherSeat(match.getStarter()));
        QCOMPARE(match.createView().getCombatants()[0].getLife(), 20);
        QCOMPARE(match.createView().getCombatants()[1].getLife(), 12);
    }

    void updatesLogAndLastRollAfterEachAnswer()
    {
        Match match = createMatch();
        const QString starterName = match.getSetup().getNickname(match.getTurn());
        test::playAnswer(match, false);
        QCOMPARE(getDetail(match).getLog().last(), starterName + " missed the question and did not attack");
        QVERIFY(!getDetail(match).getLastRoll());
        test::playAnswer(match, true);
        const int roll = getDetail(match).getLastRoll().value();
        QVERIFY(
            getDetail(match).getLog().last().contains(QString("attacked %1 for %2 damage").arg(starterName).arg(roll)));
        test::playAnswer(match, false);
        QVERIFY(!getDetail(match).getLastRoll());
        QCOMPARE(getDetail(match).getLog().mid(3), getDetail(match).getLog().mid(1, 1));
    }

    void emitsEventForEveryLifeChange()
    {
        int parryCount = 0;
        for (quint32 seed = 0; seed < 30; ++seed) {
            Match match = createMatch(seed);
            std::array life{20, 12};
            while (!match.isOver()) {
                const int attackerSeat = match.getTurn();
                for (const Event &event : playStep(match, true)) {
                    if (event.getKind() == Event::Kind::Damage) {
                        QCOMPARE(event.getSource(), attackerSeat);
                        life.at(event.getSubject()) -= event.getAmount();
                    }
                    if (event.getKind() == Event::Kind::Heal)
                        life.at(event.getSubject()) += event.getAmount();
                    parryCount += event.getKind() == Event::Kind::Parry ? 1 : 0;
                }
                QCOMPARE(match.createView().getCombatants()[0].getLife(), life[0]);
                QCOMPARE(match.createView().getCombatants()[1].getLife(), life[1]);
            }
        }
        QVERIFY(parryCount > 0);
    }

    void restoresLifeBetweenDuelsAndEndsAfterTwoWins()
    {
        Match match = createMatch();
        while (getDetail(match).getDuelsWon(0) == 0)
            playStep(match, match.getTurn() == 0);
        QCOMPARE(match.getLifeHistory(1).last(), 0);
        QVERIFY(getDetail(match).getDuelWinner() == 0 && getDetail(match).getDuelNumber() == 1);
        playStep(match, true);
        QCOMPARE(match.createView().getCombatants()[1].getLife(), 12);
        QCOMPARE(match.createView().getProgressText(), "Duel 2");
        QVERIFY(!getDetail(match).getDuelWinner() && getDetail(match).getDuelNumber() == 2 &&
                !getDetail(match).getLastRoll());
        QVERIFY(!match.getRules().isStopRecommended(0) && match.getRules().isStopRecommended(1));
        while (!match.isOver())
            playStep(match, match.getTurn() == 0);
        QVERIFY(*match.getOutcome() == Outcome({Result::Win, Result::Loss}, "duels", "Duels decided: 2 to 0."));
        QCOMPARE(getDetail(match).getLog().filter("Bia won the battle!").size(), 1);
    }

    void treatsRefusedStopAsForfeit()
    {
        Match match = createMatch();
        QCOMPARE(test::playStopRequest(match, 0, false).getWinner(), 1);
    }
};

QTEST_GUILESS_MAIN(ArenaModeTest)
#include "arena_mode_test.moc"
