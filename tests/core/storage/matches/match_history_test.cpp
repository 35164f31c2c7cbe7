#include "tests/core/storage/class_fixture.h"

#include <QTest>

using namespace duelo;
using namespace duelo::test;

/** The queries on past matches that screens make before and after a match. */
class MatchHistoryTest : public QObject {
    Q_OBJECT

    using Pair = std::array<int, SeatCount>;

    std::unique_ptr<QTemporaryDir> m_dir;
    std::unique_ptr<Store> m_store;

    static Contestant createGuest(const QString &nickname) { return {Contestant::Kind::Guest, {}, nickname}; }
    static Contestant createComputer() { return {Contestant::Kind::Computer, {}, "Robot", {}, 70}; }

    static QSet<QUuid> getQuestionIds(const Match &match)
    {
        QSet<QUuid> ids;
        for (const Attempt &attempt : match.getAttempts())
            ids << attempt.getQuestion().getId();
        return ids;
    }

private slots:
    void init()
    {
        m_store.reset();
        m_dir = std::make_unique<QTemporaryDir>();
        m_store = std::make_unique<Store>(m_dir->path());
    }

    void countsSeriesWinsInEitherSeat()
    {
        saveWin(*m_store, "Bia", "Téo");
        saveWin(*m_store, "Téo", "Bia");
        saveWin(*m_store, "Bia", "Caio");
        saveMatch(*m_store, playClassic({createRegistered("Bia"), createRegistered("Téo")}, "RR", 2));
        saveMatch(*m_store, playClassic({createRegistered("Téo"), createRegistered("Bia")}, "R", 2));
        saveMatch(*m_store, playClassic({createRegistered("Téo"), createRegistered("Bia")}, "ww", 2));
        QCOMPARE(m_store->getHistory().countSeriesWins({createRegistered("Bia"), createRegistered("Téo")}).value(),
                 Pair({2, 1}));
        QCOMPARE(m_store->getHistory().countSeriesWins({createRegistered("Téo"), createRegistered("Bia")}).value(),
                 Pair({1, 2}));
        QCOMPARE(m_store->getHistory().countSeriesWins({createGuest("Bia"), createRegistered("Téo")}).value(),
                 Pair({0, 0}));
    }

    void identifiesAGuestByNicknameIgnoringCase()
    {
        saveMatch(*m_store, playClassic({createGuest("JOÃO"), createComputer()}, "RR", 2));
        saveMatch(*m_store, playClassic({createComputer(), createGuest("joão")}, "RR", 2));
        QCOMPARE(m_store->getHistory().countSeriesWins({createGuest("João"), createComputer()}).value(), Pair({1, 1}));
        QVERIFY(m_store->getHistory().hasPlayed(createGuest("João"), "classic").value());
        QVERIFY(!m_store->getHistory().hasPlayed(createGuest("João"), "arena").value());
        for (const char *other : {"Robot", "", "x' OR '1'='1"})
            QVERIFY(!m_store->getHistory().hasPlayed(createGuest(other), "classic").value());
    }

    void reportsAModeAsPlayedByPlayerId()
    {
        saveMatch(*m_store, playClassic({createRegistered("Bia"), createRegistered("Téo")}, "R", 5));
        QVERIFY(
            m_store->getHistory().hasPlayed(createRegistered("Bia").copyWithNickname("Renamed"), "classic").value());
        QVERIFY(!m_store->getHistory().hasPlayed(createRegistered("Téo"), "arena").value());
    }

    void collectsSeenQuestionsFromMatchesAndPractice()
    {
        const Questions bank = createSampleQuestions(30);
        const Match first = playClassic({createRegistered("Téo"), createRegistered("Bia")}, "RRR", 5, bank.first(10));
        const Match second = playClassic({createGuest("Ana"), createComputer()}, "wR", 5, bank.mid(10, 10));
        saveMatch(*m_store, first);
        saveMatch(*m_store, second);
        m_store->getLearning()
            .savePracticeAnswer(getPlayerId("Bia"), Attempt(0, bank.last(), Response::fromIndex(0)))
            .value();
        const QSet<QUuid> seenByBia = getQuestionIds(first) << bank.last().getId();
        QCOMPARE(m_store->getHistory().getSeenQuestionIds({createRegistered("Bia"), createComputer()}).value(),
                 seenByBia);
        QCOMPARE(m_store->getHistory().getSeenQuestionIds({createRegistered("Bia"), createGuest("ana")}).value(),
                 seenByBia + getQuestionIds(second));
        QVERIFY(
            m_store->getHistory().getSeenQuestionIds({createRegistered("Caio"), createGuest("Rui")}).value().isEmpty());
    }

    void storesTheTermsAndTheQuestionOrder()
    {
        for (const Mode &mode : getAllModes()) {
            MatchTerms terms(mode.getId(), mode.getDefaultLength(), {"Topic 1", "Topic 2"}, "java");
            terms.setTimeLimit(60);
            Random random(1);
            const Match match(mode, terms.dealSetup(mode, createSampleSetup(mode.getId()).getContestants(),
                                                    createSampleQuestions(50), random, {}));
            const QUuid id = saveMatch(*m_store, match);
            QVERIFY(m_store->getMatches().load(id).value().peekNextQuestion() == match.peekNextQuestion());
            const MatchTerms stored = m_store->getHistory().findTerms(id).value().value();
            QVERIFY(stored.getModeId() == mode.getId() && stored.getLength() == terms.getLength());
            QVERIFY(stored.getTopics() == terms.getTopics() && stored.getLanguage() == "java");
            QCOMPARE(stored.getTimeLimit(), match.getSetup().getTimeLimit());
        }
        QVERIFY(!m_store->getHistory().findTerms(QUuid::createUuid()).value());
    }

    void findsTheRatingChangeOfEachMatch()
    {
        const QUuid first = saveWin(*m_store, "Bia", "Téo");
        const QUuid second = saveWin(*m_store, "Bia", "Téo");
        QCOMPARE(m_store->getRanking().findRatingChange(first).value(), Pair({-16, 16}));
        QCOMPARE(m_store->getRanking().findRatingChange(second).value(), Pair({-15, 15}));
        QCOMPARE(m_store->getRanking().findStanding(getPlayerId("Bia")).value()->getRating(), 1031);
        QVERIFY(!m_store->getRanking()
                     .findRatingChange(
                         saveMatch(*m_store, playClassic({createRegistered("Bia"), createGuest("Ana")}, "RR", 2)))
                     .value());
        QVERIFY(!m_store->getRanking().findRatingChange(QUuid::createUuid()).value());
    }

    void omitsTheLifeHistoryAfterErasure()
    {
        const QUuid id =
            saveMatch(*m_store, playClassic({createRegistered("Bia"), createRegistered("Téo")}, "RRwRwR", 9));
        const MatchReview review = m_store->getHistory().findReview(id).value().value();
        QCOMPARE(review.getLifeHistory(0), QList({100, 100, 100, 95, 95, 95, 95}));
        QCOMPARE(QList({review.getSeatCount(), review.getBestStreak(0), review.getBestStreak(1)}), QList({2, 2, 1}));
        m_store->getPlayers().erase(getPlayerId("Bia")).value();
        QVERIFY(m_store->getHistory().findReview(id).value()->getLifeHistory(0).isEmpty());
    }

    void storesANinjaTieAsAWinByTheTieRule()
    {
        Match match(getMode("ninja"), createSampleSetup("ninja"));
        while (!match.isOver())
            match.playAction(match.isAwaitingAnswer() ? createAnswerAction(match, true)
                                                      : match.getOffers().first().getAction());
        const MatchSummary stored = m_store->getHistory().find(saveMatch(*m_store, match)).value().value();
        QCOMPARE(stored.getResultText(), "Bia won by the tie rule");
        QCOMPARE(stored.getOutcome()->getReasonText(), "Level at 55 chakra, so the first ninja wins by the tie rule.");
        QCOMPARE(m_store->getHistory().countSeriesWins(stored.getContestants()).value(), Pair({1, 0}));
    }
};

QTEST_GUILESS_MAIN(MatchHistoryTest)
#include "match_history_test.moc"
