#include "core/match/computer_opponent.h"
#include "core/modes/clash/clash_rules.h"
#include "tests/support/clash_script.h"
#include "tests/support/duo_setup.h"

#include <QTest>

using namespace duelo;
using namespace duelo::test;

class ClashModeTest : public QObject {
    Q_OBJECT

    static Match createClash(const QString &script = {}, const Questions &hand = createSampleQuestions(60),
                             int clock = 0)
    {
        MatchSetup setup("clash", createSampleSetup("clash").getContestants(), hand, 1);
        setup.setTimeLimit(clock);
        Match match(ClashRules::createMode(), setup);
        playClash(match, script);
        return match;
    }

    static ClashDetail getDetail(const Match &match) { return *match.createView().getDetail<ClashDetail>(); }

    static QList<int> getLives(const Match &match)
    {
        return {match.createView().getCombatants()[0].getLife(), match.createView().getCombatants()[1].getLife()};
    }

    static Questions createTopicQuestions(const QStringList &topics, int count)
    {
        Questions hand = createSampleQuestions(count);
        for (int n = 0; n < count; ++n)
            hand[n].setTopic(topics[n % topics.size()]);
        return hand;
    }

private slots:
    void appliesBothMovesOnReveal_data()
    {
        QTest::addColumn<QList<int>>("lives");
        QTest::newRow("ww") << QList{100, 100};
        QTest::newRow("rw") << QList{100, 85};
        QTest::newRow("rr") << QList{85, 85};
        QTest::newRow("rR") << QList{75, 85};
        QTest::newRow("Ww") << QList{80, 100};
        QTest::newRow("WW") << QList{80, 80};
        QTest::newRow("WR") << QList{55, 100};
    }

    void appliesBothMovesOnReveal() { QTEST(getLives(createClash(QTest::currentDataTag())), "lives"); }

    void revealsSeatZeroFirstRegardlessOfLockOrder()
    {
        Match match = createClash();
        lockInAnswer(match, 1, 'R');
        const Events told = {Event(Event::Kind::Wrong, 0).copyWithText("Bia missed."),
                             Event(Event::Kind::Right, 1, 1).copyWithText("Téo got it right."),
                             Event(Event::Kind::Damage, 0, 20).copyWithText("Bia dared, and lost 20!"),
                             Event(Event::Kind::Damage, 0, 25, 1).copyWithText("Téo dared, and struck for 25!")};
        QVERIFY(lockInAnswer(match, 0, 'W') == told);
        QCOMPARE(match.getAttempts().size(), 2);
        QVERIFY(match.getAttempts()[0].getSeat() == 0 && match.getAttempts()[0].isDared() &&
                !match.getAttempts()[0].isRight());
        const ClashDetail detail = getDetail(match);
        QVERIFY(detail.hasDared(0) && detail.hasDared(1) && !detail.isCorrect(0) && detail.isCorrect(1));
        QCOMPARE(match.getLifeHistory(0), QList({100, 55}));
    }

    void exposesOnlyLockStateInView()
    {
        for (const int seat : {0, 1}) {
            Match bold = createClash("Rw");
            const MatchView before = bold.createView();
            QVERIFY(bold.playAction({actions::Dare, seat}).isEmpty());
            QVERIFY(bold.createView() == before);
            QVERIFY(lockInAnswer(bold, seat, 'r').isEmpty());
            Match timid = createClash("Rw");
            lockInAnswer(timid, seat, 'w');
            const MatchView after = bold.createView();
            QVERIFY(after == timid.createView());
            QVERIFY(!after.isAwaitingAnswerFrom(seat) && after.isAwaitingAnswerFrom(getOtherSeat(seat)));
            QVERIFY(after.getTurn() == before.getTurn() && after.getOffers() == before.getOffers() &&
                    after.getCombatants() == before.getCombatants());
            QCOMPARE(bold.getAttempts().size(), 2);
            QVERIFY(!timid.isLegal({actions::Dare, seat}) && !timid.isLegal({actions::Answer, seat}));
        }
    }

    void treatsTimeoutAsWrongAnswerWithoutDare()
    {
        QVERIFY(!createClash().isLegal({actions::TimeUp, 0}));
        Match match = createClash({}, createSampleQuestions(9), 30);
        match.playAction({actions::Dare, 0});
        lockInAnswer(match, 1, 'R');
        QCOMPARE(match.playAction({actions::TimeUp, 0}).first().getText(), "Bia ran out of time.");
        QCOMPARE(getLives(match), QList({75, 100}));
        const Attempt silence = match.getAttempts().first();
        QVERIFY(silence.getResponse().isEmpty() && !silence.isRight() && !silence.isDared());
        QVERIFY(silence.getResponse().isEmpty());
        playClash(match, "ww");
        QCOMPARE(getLives(match), QList({75, 100}));
    }

    void keepsKnockoutInViewUntilLoserPicksTopic()
    {
        Match match = createClash("RW RW RW");
        QVERIFY(getDetail(match).isKnockout() && getDetail(match).getRoundWinner() == 0 &&
                getDetail(match).getRoundNumber() == 1);
        QCOMPARE(getLives(match), QList({100, 0}));
        const Offers topics = match.createView().getOffers(Offer::Role::Choice);
        QCOMPARE(topics.size(), 3);
        QCOMPARE(topics[2].getAction().getSeat(), 1);
        match.playAction(topics[2].getAction());
        QCOMPARE(getLives(match), QList({100, 100}));
        QVERIFY(getDetail(match).isRoundStart() && !getDetail(match).getRoundWinner() &&
                getDetail(match).getRoundNumber() == 2);
        for (int asked = 0; asked < ClashRound::Length; ++asked) {
            QCOMPARE(match.createView().getTopic(), topics[2].getLabel());
            playClash(match, "ww");
        }
    }

    void offersOnlyTopicsThatFillRound()
    {
        Questions hand = createTopicQuestions({"A", "B", ""}, 36);
        hand[2].setTopic("Rare");
        QStringList labels;
        for (const Offer &offer : createClash("RW RW RW", hand).createView().getOffers(Offer::Role::Choice))
            labels << offer.getLabel();
        labels.sort();
        QCOMPARE(labels, QStringList({"A", "B"}));
    }

    void offersOnlyNextRoundWithFewerThanTwoTopics()
    {
        for (const Questions &hand :
             {createTopicQuestions({""}, 30), createTopicQuestions({"A"}, 30), createSampleQuestions(1)}) {
            Match match = createClash("RW RW RW", hand);
            QCOMPARE(match.createView().getOffers(Offer::Role::Choice).size(), 1);
            QCOMPARE(match.createView().getOffers(Offer::Role::Choice).first().getLabel(), "Next round");
            playClash(match, "> RW RW RW");
            QVERIFY(*match.getOutcome() == Outcome({Result::Win, Result::Loss}, "rounds", "Rounds decided: 2 to 0."));
        }
    }

    void awardsRoundByLifeAfterSevenQuestions()
    {
        Match match = createClash("wr ww ww ww ww");
        QVERIFY(!match.createView().isLastQuestion());
        playClash(match, "ww");
        QVERIFY(match.createView().isLastQuestion());
        playClash(match, "ww");
        QVERIFY(getDetail(match).getRoundWinner() == 1 && !getDetail(match).isKnockout() &&
                !match.createView().isLastQuestion());
    }

    void comparesNegativeLife()
    {
        const Match match = createClash("rr RR RR RR rR");
        QCOMPARE(getLives(match), QList({0, 0}));
        QCOMPARE(getDetail(match).getRoundWinner(), 1);
    }

    void continuesRoundWhileTied()
    {
        for (const QString &script : {QString("RR ").repeated(4), QString("ww ").repeated(7)}) {
            Match match = createClash(script);
            QVERIFY(getDetail(match).isTieBreak() && match.isAwaitingAnswer());
            playClash(match, "rw");
            QCOMPARE(getDetail(match).getRoundWinner(), 0);
        }
    }

    void terminatesWhenAnswersAreAlwaysEqual()
    {
        for (const QString step : {"RR ", "rr ", "ww ", "WW "}) {
            const QString level = step.repeated(ClashRound::MaxLength);
            QVERIFY(*createClash(level).getOutcome() ==
                    Outcome({Result::Draw, Result::Draw}, "deadlock", "Still level after 14 questions in one round."));
            QCOMPARE(createClash("WR WR WR > " + level).getOutcome()->getWinner(), 1);
        }
    }

    void flagsMatchPointWhenQuestionCanEndMatch()
    {
        const QStringList pairs = {"rr", "rR", "rw", "rW", "Rr", "RR", "Rw", "RW",
                                   "wr", "wR", "ww", "wW", "Wr", "WR", "Ww", "WW"};
        Random random(1);
        int points = 0;
        for (int run = 0; run < 20; ++run) {
            for (Match match = createClash(); !match.isOver();
                 playClash(match, match.isAwaitingAnswer() ? pairs[random.generateInt(0, 15)] : ">")) {
                bool couldEnd = false;
                for (const QString &pair : match.isAwaitingAnswer() ? pairs : QStringList()) {
                    Match tried(ClashRules::createMode(), match.getSetup(), match.getActions());
                    playClash(tried, pair);
                    couldEnd |= tried.isOver();
                }
                QCOMPARE(getDetail(match).isMatchPoint(), couldEnd);
                points += couldEnd ? 1 : 0;
            }
        }
        QVERIFY(points >= 20);
    }

    void hidesLockedAnswerOnStop()
    {
        Match match = createClash("rw");
        lockInAnswer(match, 0, 'R');
        QCOMPARE(playStopRequest(match, 0, false).getWinner(), 1);
        QCOMPARE(match.getAttempts().size(), 2);
        QVERIFY(!match.createView().isAwaitingAnswerFrom(1) && !getDetail(match).isMatchPoint());
    }

    void choosesComputerAnswerIndependentlyOfOpponent()
    {
        Contestants seats = createSampleSetup("clash").getContestants();
        seats[1] = Contestant(Contestant::Kind::Computer, {}, "Robot", "coruja", 70);
        std::array<int, 2> dares{};
        for (quint32 seed = 0; seed < 200; ++seed) {
            QList<Attempt> answers;
            for (const QChar mine : QString("-Rw")) {
                Match match(ClashRules::createMode(), MatchSetup("clash", seats, createSampleQuestions(5), seed));
                if (mine != '-')
                    lockInAnswer(match, 0, mine);
                while (match.getAttempts().isEmpty() && match.isAwaitingAnswerFrom(1))
                    match.playAction(ComputerOpponent::findNextAction(match).value());
                if (mine == '-') {
                    QVERIFY(!ComputerOpponent::findNextAction(match));
                    lockInAnswer(match, 0, 'r');
                }
                answers << match.getAttempts().last();
            }
            QCOMPARE(answers.count(answers.first()), 3);
            dares.at(answers.first().isRight() ? 1 : 0) += answers.first().isDared() ? 1 : 0;
        }
        QVERIFY(dares[0] > 0 && dares[1] > 5 * dares[0]);
    }
};

QTEST_GUILESS_MAIN(ClashModeTest)
#include "clash_mode_test.moc"
