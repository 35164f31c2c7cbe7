#include "core/match/computer_opponent.h"
#include "core/match/match_terms.h"
#include "core/modes/mode_list.h"
#include "tests/support/clash_script.h"

#include <QTest>

using namespace duelo;
using namespace duelo::test;

class DealingTest : public QObject {
    Q_OBJECT

    /** Creates a bank in which every topic has every level, including level 0 (unset). */
    static Questions createBank(int topicCount, int questionsPerTopic)
    {
        Questions bank = createSampleQuestions(topicCount * questionsPerTopic);
        for (int n = 0; n < bank.size(); ++n) {
            bank[n].setTopic(QString("Topic %1").arg(n / questionsPerTopic));
            bank[n].setLevel(n % 4);
        }
        return bank;
    }

    static MatchSetup dealSetup(const QString &modeId, const Questions &bank, quint32 seed,
                                const QSet<QUuid> &seenIds = {})
    {
        const Mode mode = getMode(modeId);
        Random random(seed);
        return MatchTerms(modeId, mode.getDefaultLength())
            .dealSetup(mode, createSampleSetup(modeId).getContestants(), bank, random, seenIds);
    }

    /** Plays a match between two computers, and returns the questions asked. */
    static Questions collectAskedQuestions(const MatchSetup &setup)
    {
        Match match(getMode(setup.getModeId()), setup);
        std::array players{ComputerOpponent(0, 70, setup.getSeed()), ComputerOpponent(1, 70, setup.getSeed() + 1)};
        while (!match.isOver())
            match.playAction(players.at(match.getTurn()).chooseAction(match).value());
        Questions asked;
        for (const Attempt &attempt : match.getAttempts()) {
            if (!match.isSimultaneous() || attempt.getSeat() == 0)
                asked << attempt.getQuestion();
        }
        return asked;
    }

    static QList<int> getLevels(const Questions &questions)
    {
        QList<int> levels;
        for (const Question &question : questions)
            levels << (question.getLevel() == 0 ? 2 : question.getLevel());
        return levels;
    }

    static QSet<QUuid> getIds(const Questions &questions)
    {
        QSet<QUuid> ids;
        for (const Question &question : questions)
            ids << question.getId();
        return ids;
    }

private slots:
    void repeatsNoQuestionInRematch()
    {
        const Questions bank = createBank(10, 21);
        for (const Mode &mode : getAllModes()) {
            for (quint32 seed = 0; seed < 10; ++seed) {
                const QSet<QUuid> seenIds = getIds(collectAskedQuestions(dealSetup(mode.getId(), bank, seed)));
                const Questions rematchQuestions =
                    collectAskedQuestions(dealSetup(mode.getId(), bank, seed + 100, seenIds));
                QVERIFY2(!getIds(rematchQuestions).intersects(seenIds), qPrintable(mode.getId()));
                QCOMPARE(getIds(rematchQuestions).size(), rematchQuestions.size());
            }
        }
    }

    void reusesSeenQuestionsWhenUnseenRunOut()
    {
        const Questions bank = createBank(5, 10);
        const Questions dealtQuestions = dealSetup("classic", bank + bank, 1, getIds(bank.mid(3))).getQuestions();
        QCOMPARE(getIds(dealtQuestions).size(), 40);
        QVERIFY(getIds(dealtQuestions).contains(getIds(bank.first(3))));
        for (const Mode &mode : getAllModes()) {
            QCOMPARE(dealSetup(mode.getId(), bank.first(1), 1, getIds(bank)).getQuestions().size(), 1);
            QVERIFY_THROWS_EXCEPTION(InvalidValue, dealSetup(mode.getId(), {}, 1));
        }
    }

    void ordersQuestionsByIncreasingLevel()
    {
        for (const QString modeId : {"classic", "arena", "ninja", "guild"}) {
            int levelIncrease = 0;
            for (quint32 seed = 0; seed < 20; ++seed) {
                const QList<int> levels =
                    getLevels(collectAskedQuestions(dealSetup(modeId, createBank(10, 21), seed))).mid(0, 40);
                QVERIFY2(std::is_sorted(levels.begin(), levels.end()), qPrintable(modeId));
                levelIncrease += levels.last() - levels.first();
            }
            QVERIFY2(levelIncrease >= 20, qPrintable(modeId));
        }
    }

    void dealsEqualLevelsToAlternatingSeats()
    {
        for (quint32 seed = 0; seed < 20; ++seed) {
            const QList<int> levels = getLevels(collectAskedQuestions(dealSetup("ninja", createBank(10, 21), seed)));
            QCOMPARE(QList({levels[0], levels[2], levels[4]}), QList({levels[1], levels[3], levels[5]}));
        }
    }

    void offersThreeFullTopicsAndRaisesLevelInClash()
    {
        for (const int topicCount : {4, 10, 100}) {
            const Questions bank = createBank(topicCount, 15);
            int levelIncrease = 0;
            for (quint32 seed = 0; seed < 10; ++seed) {
                Match match(getMode("clash"), dealSetup("clash", bank, seed));
                QVERIFY(match.getSetup().getQuestions().size() <= 140);
                playClash(match, "rw ww ww ww ww ww ww");
                const Offers offers = match.createView().getOffers(Offer::Role::Choice);
                QCOMPARE(offers.size(), 3);
                playClash(match, "> rw ww ww ww ww ww ww");
                Questions asked;
                for (int index = 0; index < match.getAttempts().size(); index += SeatCount)
                    asked << match.getAttempts()[index].getQuestion();
                for (const Question &question : asked.mid(7))
                    QCOMPARE(question.getTopic(), offers.first().getLabel());
                const QList<int> levels = getLevels(asked);
                QVERIFY(std::is_sorted(levels.begin(), levels.begin() + 7));
                for (int index = 0; index < 7; ++index)
                    levelIncrease += levels[7 + index] - levels[index];
            }
            QVERIFY(levelIncrease > 30);
        }
    }

    void dealsDeterministicallyFromSeed()
    {
        const Questions bank = createBank(10, 21);
        for (const Mode &mode : getAllModes()) {
            QVERIFY(collectAskedQuestions(dealSetup(mode.getId(), bank, 5)) ==
                    collectAskedQuestions(dealSetup(mode.getId(), bank, 5)));
            QVERIFY(collectAskedQuestions(dealSetup(mode.getId(), bank, 5)) !=
                    collectAskedQuestions(dealSetup(mode.getId(), bank, 6)));
        }
    }

    void appliesTimeLimitOnlyToClash()
    {
        for (const Mode &mode : getAllModes()) {
            MatchTerms terms(mode.getId(), mode.getDefaultLength());
            terms.setTimeLimit(45);
            QCOMPARE(terms.getTimeLimit(), 0);
            terms.setTimeLimit(60);
            Random random(1);
            const MatchSetup setup =
                terms.dealSetup(mode, createSampleSetup(mode.getId()).getContestants(), createBank(2, 9), random, {});
            QCOMPARE(MatchTerms(setup).getTimeLimit(), mode.getId() == "clash" ? 60 : 0);
        }
    }

    void flagsLastQuestion()
    {
        for (const auto &[modeId, length] : {std::pair("classic", 40), std::pair("ninja", 6), std::pair("guild", 30)}) {
            Match match(getMode(modeId), dealSetup(modeId, createBank(5, 10), 1));
            while (!match.isOver()) {
                QCOMPARE(match.createView().isLastQuestion(),
                         match.isAwaitingAnswer() && match.getAttempts().size() + 1 == length);
                // In Guilda the last offered choice is Heal or Advance, so the serpent survives until the last
                // question.
                Offers choices = match.createView().getOffers(Offer::Role::Choice);
                choices.removeIf([](const Offer &offer) { return !offer.isEnabled(); });
                match.playAction(choices.isEmpty() ? createAnswerAction(match, match.getAttempts().size() % 3 != 0)
                                                   : choices.last().getAction());
            }
            QCOMPARE(match.getAttempts().size(), length);
        }
    }
};

QTEST_GUILESS_MAIN(DealingTest)
#include "dealing_test.moc"
