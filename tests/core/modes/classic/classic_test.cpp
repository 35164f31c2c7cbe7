#include "core/match/computer_opponent.h"
#include "core/match/match_terms.h"
#include "core/modes/classic/classic_rules.h"
#include "core/modes/mode_list.h"
#include "tests/support/sample_match.h"

#include <QTest>

using namespace duelo;

/** Each rule of Clássico, at its edges. Bia, in seat 0, starts. */
class ClassicTest : public QObject {
    Q_OBJECT

    static Match createClassic(int length = 40, int bankSize = 60)
    {
        return {ClassicRules::createMode(), test::createSampleSetup("classic", length, bankSize)};
    }

    /** A match in which every question is worth the same. */
    static Match createWithReward(int coins, int length = 40)
    {
        const Mode mode("classic", 1, [coins](const MatchSetup &setup) {
            return std::make_unique<ClassicRules>(setup, std::make_unique<LinearReward>(coins, 0));
        });
        return {mode, test::createSampleSetup("classic", length)};
    }

    static void playAnswers(Match &match, const QString &answers)
    {
        for (const QChar letter : answers)
            test::playAnswer(match, letter == 'R');
    }

    static void requestStop(Match &match, int asker, bool agreed)
    {
        match.playAction({actions::AskToStop, asker});
        match.playAction({agreed ? actions::AgreeToStop : actions::RefuseToStop, getOtherSeat(asker)});
    }

    static QList<int> getLives(const Match &match)
    {
        const Combatants all = match.createView().getCombatants();
        return {all[0].getLife(), all[1].getLife()};
    }

    static int getCoins(const Match &match, int seat) { return *match.createView().getCombatants()[seat].getCoins(); }

    static Offer getConvertOffer(const Match &match, int seat)
    {
        return match.createView().getOffers(Offer::Role::Side)[seat];
    }

private slots:
    void choosesStarterByCoinToss()
    {
        const MatchSetup sample = test::createSampleSetup("classic");
        int firsts = 0;
        for (quint32 seed = 0; seed < 200; ++seed) {
            const Match match(ClassicRules::createMode(),
                              {"classic", sample.getContestants(), sample.getQuestions(), seed});
            QCOMPARE(match.getOpeningEvents().first().getKind(), Event::Kind::Toss);
            QCOMPARE(match.getOpeningEvents().first().getSubject(), match.getTurn());
            firsts += 1 - match.getTurn();
        }
        QVERIFY(firsts > 75 && firsts < 125);
    }

    void rejectsSetupWithoutTwoCharactersAndQuestion()
    {
        const MatchSetup sample = test::createSampleSetup("classic");
        for (const QString second : {"", "onca"}) {
            Contestants who = sample.getContestants();
            who[1].setCharacterId(second);
            QVERIFY_THROWS_EXCEPTION(InvalidValue, MatchSetup("classic", who, sample.getQuestions(), 1));
        }
        QVERIFY_THROWS_EXCEPTION(InvalidValue, MatchSetup("classic", sample.getContestants(), {}, 1));
    }

    void paysNinePlusQuestionNumberAndKeepsTurnWhenRight()
    {
        Match match = createClassic();
        playAnswers(match, "RR");
        QCOMPARE(getCoins(match, 0), 10 + 11);
        QCOMPARE(match.getTurn(), 0);
        playAnswers(match, "WR");
        QCOMPARE(getCoins(match, 1), 13);
        QCOMPARE(match.createView().getStakeText(), "worth 14");
    }

    void deductsFiveLifeAndPassesTurnWhenWrong()
    {
        Match match = createClassic();
        playAnswers(match, "W");
        QCOMPARE(getLives(match), QList({95, 100}));
        QCOMPARE(match.getTurn(), 1);
        QCOMPARE(getCoins(match, 0), 0);
    }

    void endsMatchOnWrongAnswerAtFiveLife()
    {
        Match match = createClassic(MatchSetup::Unlimited);
        playAnswers(match, QString("W").repeated(38));
        QCOMPARE(getLives(match), QList({5, 5}));
        QVERIFY(!match.isOver());
        playAnswers(match, "W");
        QCOMPARE(getLives(match), QList({0, 5}));
        QCOMPARE(match.getOutcome()->getWinner(), 1);
        QCOMPARE(match.getOutcome()->getCause(), "knockout");
    }

    void rejectsConversionAt49Coins()
    {
        Match match = createWithReward(49);
        playAnswers(match, "RW");
        QCOMPARE(getConvertOffer(match, 0).getDisabledReason(), "Convert: 1 coin short");
        QVERIFY_THROWS_EXCEPTION(IllegalAction, match.playAction({ClassicRules::Convert, 0}));
    }

    void converts50CoinsToFiveLifeOutOfTurn()
    {
        Match match = createWithReward(50);
        playAnswers(match, "RW");
        QCOMPARE(getLives(match), QList({95, 100}));
        const QString open = match.getPrompt();
        match.playAction({ClassicRules::Convert, 0});
        QCOMPARE(getLives(match), QList({100, 100}));
        QCOMPARE(getCoins(match, 0), 0);
        QCOMPARE(match.getTurn(), 1);
        QCOMPARE(match.getPrompt(), open);
    }

    void rejectsConversionAtFullLife()
    {
        Match match = createWithReward(50);
        playAnswers(match, "R");
        QCOMPARE(getConvertOffer(match, 0).getDisabledReason(), "Convert: life is already full");
    }

    void keepsLifeOnAgreedStop()
    {
        Match match = createClassic();
        playAnswers(match, "W");
        requestStop(match, 0, true);
        QCOMPARE(getLives(match), QList({95, 100}));
        QCOMPARE(match.getOutcome()->getCause(), "life");
    }

    void transfersLifeOnRefusedStop_data()
    {
        QTest::addColumn<int>("wrongAnswers");
        QTest::addColumn<int>("asker");
        QTest::addColumn<QList<int>>("expected");
        QTest::newRow("fifteen") << 8 << 0 << QList{65, 95};
        QTest::newRow("the other at 95 stops at 100") << 2 << 0 << QList{80, 100};
        QTest::newRow("ten left gives ten") << 36 << 0 << QList{0, 20};
        QTest::newRow("the leader loses the lead") << 9 << 1 << QList{90, 65};
    }

    void transfersLifeOnRefusedStop()
    {
        QFETCH(int, wrongAnswers);
        QFETCH(int, asker);
        QFETCH(QList<int>, expected);
        Match match = createClassic();
        playAnswers(match, QString("W").repeated(wrongAnswers));
        requestStop(match, asker, false);
        QCOMPARE(getLives(match), expected);
        QCOMPARE(match.getOutcome()->getWinner(), getOtherSeat(asker));
    }

    void reportsReceivedLifeOnRefusedStop()
    {
        const QMap<QString, QString> sentences = {
            {"", "Téo did not agree: Bia lost 15% of life. With full life, Téo gained nothing."},
            {"WW", "Téo did not agree: Bia lost 15% of life, and Téo had room for 5%."},
            {"WWWWWW", "Téo did not agree, so Bia handed over 15% of life."}};
        for (const auto &[answers, sentence] : sentences.asKeyValueRange()) {
            Match match = createClassic();
            playAnswers(match, answers);
            match.playAction({actions::AskToStop, 0});
            QCOMPARE(match.playAction({actions::RefuseToStop, 1}).first().getText(), sentence);
        }
    }

    void allowsOnlyReplyAndConversionWhileStopIsPending()
    {
        Match match = createWithReward(50);
        playAnswers(match, "RW");
        match.playAction({actions::AskToStop, 1});
        QVERIFY(!match.isLegal(test::createAnswerAction(match, true)));
        QVERIFY(!match.isLegal({actions::AgreeToStop, 1}));
        QVERIFY(match.isLegal({ClassicRules::Convert, 0}));
    }

    void appliesTieBreakersInOrder_data()
    {
        QTest::addColumn<int>("reward");
        QTest::addColumn<QString>("answers");
        QTest::addColumn<QString>("cause");
        QTest::addColumn<int>("winner");
        QTest::newRow("life before coins") << 10 << "RRW" << "life" << 1;
        QTest::newRow("coins") << 10 << "WRW" << "coins" << 1;
        QTest::newRow("right answers") << 0 << "RRWRW" << "right-answers" << 0;
        QTest::newRow("a draw") << 10 << "RWRW" << "level" << -1;
    }

    void appliesTieBreakersInOrder()
    {
        QFETCH(int, reward);
        QFETCH(QString, answers);
        QFETCH(QString, cause);
        QFETCH(int, winner);
        Match match = createWithReward(reward, static_cast<int>(answers.size()));
        playAnswers(match, answers);
        QCOMPARE(match.getOutcome()->getCause(), cause);
        QCOMPARE(match.getOutcome()->getWinner().value_or(-1), winner);
    }

    void offersConversionAfterLastQuestion()
    {
        Match match = createWithReward(100, 4);
        playAnswers(match, "RWRW");
        QVERIFY(!match.isOver() && !match.isAwaitingAnswer());
        QCOMPARE(match.getTurn(), 1);
        match.playAction({ClassicRules::KeepCoins, 1});
        QCOMPARE(match.getTurn(), 0);
        match.playAction({ClassicRules::Convert, 0});
        QCOMPARE(getLives(match), QList({100, 95}));
        QCOMPARE(match.getOutcome()->getWinner(), 0);
    }

    void limitsLengthToDistinctQuestionCount()
    {
        Random random(1);
        const Questions bank = test::createSampleQuestions(7) + test::createSampleQuestions(3);
        const MatchSetup setup = MatchTerms("classic", 40)
                                     .dealSetup(ClassicRules::createMode(),
                                                test::createSampleSetup("classic").getContestants(), bank, random, {});
        QCOMPARE(setup.getLength(), 7);
    }

    void repeatsNoQuestionUntilDeckIsExhausted()
    {
        Match match = createClassic(MatchSetup::Unlimited, 5);
        QString last;
        QSet<int> keyPlaces;
        for (int pass = 0; pass < 20; ++pass) {
            QSet<QString> asked;
            for (int n = 0; n < 5; ++n) {
                QVERIFY(match.getPrompt() != last);
                asked.insert(last = match.getPrompt());
                keyPlaces.insert(match.getOpenQuestion()->getRightIndexes().first());
                playAnswers(match, "R");
            }
            QCOMPARE(asked.size(), 5);
        }
        QCOMPARE(keyPlaces.size(), 4);
    }

    void makesComputerConvertAndAgreeToStopOnlyWhenAhead()
    {
        Match match = createWithReward(50);
        ComputerOpponent computer(1, 70, 1);
        playAnswers(match, "WRW");
        QVERIFY(computer.chooseAction(match) == Action(ClassicRules::Convert, 1));
        match.playAction({ClassicRules::Convert, 1});
        QVERIFY(!computer.chooseAction(match));
        match.playAction({actions::AskToStop, 0});
        QVERIFY(computer.chooseAction(match) == Action(actions::AgreeToStop, 1));

        Match behind = createClassic();
        playAnswers(behind, "R");
        behind.playAction({actions::AskToStop, 0});
        QVERIFY(computer.chooseAction(behind) == Action(actions::RefuseToStop, 1));
    }

    void validatesMatchPartsOnConstruction()
    {
        QVERIFY_THROWS_EXCEPTION(InvalidValue, Match(getMode("ninja"), test::createSampleSetup("classic")));
        QVERIFY_THROWS_EXCEPTION(InvalidValue,
                                 Attempt(0, test::createSampleQuestions(1).first(), Response::fromIndex(4)));
        QVERIFY_THROWS_EXCEPTION(InvalidValue, Deck(Questions(), false));
    }

    void keepsComputerAnswerStablePerQuestion()
    {
        for (quint32 seed = 1; seed <= 20; ++seed) {
            const Contestants seats = {Contestant(Contestant::Kind::Computer, {}, "Robô", "onca", 50),
                                       Contestant(Contestant::Kind::Guest, {}, "Bia", "tatu")};
            MatchSetup setup("classic", seats, test::createSampleQuestions(5), seed);
            setup.setStarter(0);
            const Match match(getMode("classic"), setup);
            const Match resumed(getMode("classic"), setup, match.getActions());
            QVERIFY(ComputerOpponent::findNextAction(match).value() ==
                    ComputerOpponent::findNextAction(resumed).value());
        }
    }
};

QTEST_GUILESS_MAIN(ClassicTest)
#include "classic_test.moc"
