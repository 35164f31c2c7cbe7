#include "core/modes/ninja/ninja_rules.h"
#include "tests/support/duo_setup.h"

#include <QTest>

using namespace duelo;

/** Tests the Ninja rules through Match. */
class NinjaModeTest : public QObject {
    Q_OBJECT

    static Match createMatchWithJutsus(int firstJutsuIndex, int secondJutsuIndex, const QString &secondNickname = "Téo",
                                       int firstSeat = 0)
    {
        MatchSetup setup = test::createGuestSetup("ninja", "onca", "mico", 1, secondNickname);
        setup.setStarter(firstSeat);
        return {NinjaRules::createMode(),
                setup,
                {{NinjaRules::PickJutsu, firstSeat, firstJutsuIndex},
                 {NinjaRules::PickJutsu, getOtherSeat(firstSeat), secondJutsuIndex}}};
    }

    static void playAnswers(Match &match, const QByteArray &answers)
    {
        for (const char answer : answers)
            test::playAnswer(match, answer == 'R');
    }

private slots:
    void comparesDetailInViewEquality()
    {
        const auto getViewAfterSelection = [](int jutsuIndex) {
            return Match(NinjaRules::createMode(), test::createSampleSetup("ninja"),
                         {{NinjaRules::PickJutsu, 0, jutsuIndex}})
                .createView();
        };
        QVERIFY(getViewAfterSelection(0) == getViewAfterSelection(0));
        QVERIFY(getViewAfterSelection(0) != getViewAfterSelection(1));
    }

    void requiresJutsuSelectionInTurnOrder()
    {
        const Match match(NinjaRules::createMode(), test::createGuestSetup("ninja", "onca", "mico"));
        QVERIFY(!match.isAwaitingAnswer());
        QVERIFY(!match.isLegal({NinjaRules::PickJutsu, 1, 0}));
        QStringList hints;
        for (const Offer &offer : match.createView().getOffers(Offer::Role::Choice))
            hints << offer.getHint();
        QCOMPARE(hints, QStringList({"Costs 5, deals 10", "Costs 3, deals 7", "Costs 1, deals 4"}));
        QCOMPARE(match.getOpeningEvents().last().getText(), "Bia picks first and wins a tie.");
    }

    void chargesEveryAttackAndHitsOnlyIfCorrect()
    {
        Match match = createMatchWithJutsus(0, 2);
        playAnswers(match, "RWW");
        const MatchView view = match.createView();
        QCOMPARE(view.getCombatants()[0].getLife(), 100 - 2 * 5);
        QCOMPARE(view.getCombatants()[1].getLife(), 100 - 10 - 1);
        QCOMPARE(view.getDetail<NinjaDetail>()->getSeatDetail(0).getHits(), QList({true, false}));
        QCOMPARE(view.getDetail<NinjaDetail>()->getSeatDetail(1).getRemainingAttackCount(), 2);
        playAnswers(match, "RWR");
        QVERIFY(*match.getOutcome() ==
                Outcome({Result::Loss, Result::Win}, "chakra", "Chakra decided: 87 against 77."));
    }

    void awardsTieToFirstSeatWeightedAsDraw()
    {
        for (const int firstSeat : {0, 1}) {
            Match match = createMatchWithJutsus(0, 2, "Téo", firstSeat);
            const NinjaDetail detail = *match.createView().getDetail<NinjaDetail>();
            QCOMPARE(QSet({detail.getSeatDetail(0).getJutsuIndex(), detail.getSeatDetail(1).getJutsuIndex()}),
                     QSet({0, 2}));
            playAnswers(match, "RRRRWW");
            QCOMPARE(match.getOutcome()->getWinner(), firstSeat);
            QCOMPARE(match.getOutcome()->getWeight(), Outcome::Weight::AsDraw);
        }
    }

    void awardsUnrankedWinToItachi()
    {
        Match completedMatch = createMatchWithJutsus(0, 0, "itachi");
        playAnswers(completedMatch, "RWRWRW");
        Match stoppedMatch = createMatchWithJutsus(0, 0, "Itachi");
        for (const Outcome &outcome :
             {completedMatch.getOutcome().value(), test::playStopRequest(stoppedMatch, 1, false)}) {
            QCOMPARE(outcome.getWinner(), 1);
            QCOMPARE(outcome.getWeight(), Outcome::Weight::None);
        }
    }

    void advisesJutsuByAccuracy()
    {
        QList<int> jutsuIndexes;
        for (const int accuracy : {50, 70, 90}) {
            MatchSetup setup("ninja",
                             {Contestant(Contestant::Kind::Computer, {}, "Robô", "onca", accuracy),
                              Contestant(Contestant::Kind::Guest, {}, "Bia", "mico")},
                             test::createSampleQuestions(6), 1);
            setup.setStarter(0);
            jutsuIndexes << Match(NinjaRules::createMode(), setup).getRules().recommendAction(0).value().getOption();
        }
        QCOMPARE(jutsuIndexes, QList({2, 1, 0}));
    }
};

QTEST_GUILESS_MAIN(NinjaModeTest)
#include "ninja_mode_test.moc"
