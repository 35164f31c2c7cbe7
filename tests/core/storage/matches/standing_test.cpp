#include "core/classroom/learning/practice.h"
#include "core/storage/sql/database.h"
#include "tests/core/storage/class_fixture.h"

#include <QTest>

using namespace duelo;
using namespace duelo::test;

/** Reviews, progress, rankings and tournaments, loaded from stored matches. */
class StandingTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_dir;
    std::unique_ptr<Store> m_store;

    void reopen()
    {
        m_store.reset();
        m_store = std::make_unique<Store>(m_dir->path());
    }

    Tournament createTournament(int size)
    {
        QList<Player> players;
        QList<QUuid> ids;
        for (int n = 1; n <= size; ++n) {
            players.append({getPlayerId(QString("P%1").arg(n)), Nickname(QString("P%1").arg(n))});
            ids.append(players.last().getId());
        }
        m_store->getPlayers().saveAll(players).value();
        return getOrThrow(m_store->getTournaments().create("Copa", getMode("classic"), 20, ids, 1));
    }

    /** Side 1 of `bout` takes seat 0. */
    static Match playBout(const Bout &bout, const QString &script)
    {
        return playClassic(
            {createRegistered(bout.getEntrant(1)->getNickname()), createRegistered(bout.getEntrant(0)->getNickname())},
            script, 2);
    }

private slots:
    void init()
    {
        m_store.reset();
        m_dir = std::make_unique<QTemporaryDir>();
        reopen();
    }

    void loadsTheSameReviewAsTheMatchGives()
    {
        const Match match =
            playClassic({createRegistered("Bia"), createRegistered("Téo")}, "RRwwRw", 6, createSampleQuestions(6));
        for (const MatchReview &review :
             {MatchReview(match), m_store->getHistory().findReview(saveMatch(*m_store, match)).value().value()}) {
            QCOMPARE(review.getTopics(), QStringList({"Topic 0", "Topic 1", "Topic 2"}));
            QCOMPARE(review.getScorecard(0).getOverall(), Tally(3, 5));
            QCOMPARE(review.getScorecard(1).getTally(match.getAttempts()[3].getQuestion().getTopic()), Tally(0, 1));
            QVERIFY(review.getAttempts() == match.getAttempts());
        }
    }

    void asksDueQuestionsBeforeNewOnes()
    {
        setDay(*m_store, 1);
        const Match match = playClassic({createRegistered("Bia"), createRegistered("Téo")}, "Rw", 2);
        saveMatch(*m_store, match);
        QVERIFY(m_store->getLearning().getProgress(getPlayerId("Bia")).value().getDueQuestions().isEmpty());

        setDay(*m_store, 2);
        const Question missed = match.getAttempts()[1].getQuestion();
        Questions bank = createSampleQuestions(12);
        for (Question &question : bank)
            question.setExplanation("Corrected.");
        Practice practice(m_store->getLearning().getProgress(getPlayerId("Bia")).value(), bank, 1, 11);
        QVERIFY(practice.isRevision());
        QCOMPARE(practice.getOpenQuestion().getStatement(), missed.getStatement());
        QVERIFY_THROWS_EXCEPTION(InvalidValue, practice.submitResponse(Response::fromIndex(4)));
        while (!practice.isOver()) {
            QVERIFY(practice.getOpenQuestion().getStatement() != match.getAttempts()[0].getQuestion().getStatement());
            const Attempt attempt = practice.submitResponse(practice.getOpenQuestion().getKey());
            QCOMPARE(attempt.getQuestion().getExplanation(), "Corrected.");
            m_store->getLearning().savePracticeAnswer(getPlayerId("Bia"), attempt).value();
            m_store->getLearning().savePracticeAnswer({}, attempt).value();
        }

        const Progress progress = m_store->getLearning().getProgress(getPlayerId("Bia")).value();
        QCOMPARE(progress.getRevision().findNextDueDate(), QDate(2026, 3, 5));
        QCOMPARE(progress.getAccuracy().getOverall(), Tally(12, 13));
        QCOMPARE(progress.computeMastery().getTally(missed.getTopic()), Tally(4, 4));
        QCOMPARE(progress.getDailyTallies().values(), QList<Tally>({{1, 2}, {11, 11}}));
        QCOMPARE(m_store->getRanking().findStanding(getPlayerId("Bia")).value()->getAnswers(), Tally(1, 2));
        QCOMPARE(m_store->getLearning().getProgress({}).value().getAccuracy().getOverall(), Tally());
    }

    void ratesOnlyAnsweredMatchesOfRegisteredPlayers()
    {
        saveMatch(*m_store,
                  playClassic({Contestant(Contestant::Kind::Guest, {}, "Visita"), createRegistered("Bia")}, "wR", 2));
        saveMatch(*m_store,
                  playClassic({Contestant(Contestant::Kind::Computer, {}, "Robô", {}, 70), createRegistered("Bia")},
                              "wR", 2));
        saveMatch(*m_store, playClassic({createRegistered("Téo"), createRegistered("Bia")}, "wR", 9));
        Match unplayed = playClassic({createRegistered("Téo"), createRegistered("Bia")}, "", 9);
        unplayed.playAction({actions::AskToStop, 0});
        unplayed.playAction({actions::RefuseToStop, 1});
        saveMatch(*m_store, unplayed);
        QCOMPARE(m_store->getRanking().getStandings().value().size(), 2);
        QCOMPARE(m_store->getRanking().findStanding(getPlayerId("Bia")).value()->getRecord().getMatchCount(), 0);
        QCOMPARE(m_store->getRanking().findStanding(getPlayerId("Bia")).value()->getAnswers(), Tally(3, 3));
    }

    void countsMatchesAndPracticeForMedals()
    {
        Questions questions = createSampleQuestions(6);
        for (Question &question : questions)
            question.setTopic("Classes");
        setDay(*m_store, 1);
        saveMatch(*m_store,
                  playClassic({createRegistered("Bia"), createRegistered("Téo")}, "RRR", 3, questions.first(3)));
        QVERIFY(m_store->getLearning().getProgress(getPlayerId("Bia")).value().getMedals().isEmpty());
        setDay(*m_store, 2);
        for (const int number : {3, 4, 5})
            m_store->getLearning()
                .savePracticeAnswer(getPlayerId("Bia"), Attempt(0, questions[number], Response::fromIndex(0)))
                .value();
        QCOMPARE(m_store->getLearning().getProgress(getPlayerId("Bia")).value().getMedals(),
                 (QMap<QString, Medal>{{"Classes", Medal::Bronze}}));
    }

    void rejectsAnInvalidTournament()
    {
        QVERIFY_THROWS_EXCEPTION(InvalidValue, createTournament(2));
        QVERIFY_THROWS_EXCEPTION(InvalidValue, createTournament(65));
        Mode allies = getMode("classic");
        allies.setCooperative(true);
        TournamentRepository tournaments = m_store->getTournaments();
        QCOMPARE(getErrorCategory(
                     tournaments.create({}, allies, 20, {getPlayerId("P1"), getPlayerId("P2"), getPlayerId("P3")}, 1)),
                 StoreError::Category::InvalidInput);
        QCOMPARE(getErrorCategory(tournaments.create({}, getMode("classic"), 20,
                                                     {getPlayerId("P1"), getPlayerId("P2"), getPlayerId("P2")}, 1)),
                 StoreError::Category::InvalidInput);
        QVERIFY(tournaments.getAll().value().isEmpty());
        QCOMPARE(getErrorCategory(tournaments.awardBout(createTournament(3).getId(), 2, 0)),
                 StoreError::Category::InvalidInput);
    }

    void resumesATournamentAcrossRestarts()
    {
        saveWin(*m_store, "P3", "P1");
        const QUuid id = createTournament(3).getId();
        const auto loadTournament = [&] { return m_store->getTournaments().getById(id).value(); };
        QCOMPARE(loadTournament().getBouts()[0].getWinner()->getNickname(), "P3");
        const Bout semi = loadTournament().findNextBout().value();
        QCOMPARE(loadTournament().getRoundName(semi.getRound()), "Semi-finals");

        m_store->getTournaments()
            .beginMatch(id, semi.getNumber())
            .value(); // As if the process exited before saving the match.
        QCOMPARE(loadTournament().findNextBout()->getState(), Bout::State::Ready);
        const QUuid first = m_store->getTournaments().beginMatch(id, semi.getNumber()).value();
        m_store->getMatches().save(first, playBout(semi, "w")).value();
        reopen();
        QCOMPARE(loadTournament().findNextBout()->getState(), Bout::State::Playing);
        QCOMPARE(m_store->getTournaments()
                     .findByMatch(m_store->getMatches().findResumable().value().value())
                     .value()
                     ->getId(),
                 id);
        Match resumed = m_store->getMatches().load(loadTournament().findNextBout()->getMatchId()).value();
        playAnswer(resumed, false);
        m_store->getMatches().save(first, resumed).value();
        QCOMPARE(loadTournament().findNextBout()->getState(), Bout::State::Drawn);

        m_store->getMatches()
            .save(m_store->getTournaments().beginMatch(id, semi.getNumber()).value(), playBout(semi, "RR"))
            .value();
        reopen();
        QCOMPARE(loadTournament().getBouts()[1].getState(), Bout::State::Won);
        QCOMPARE(loadTournament().findNextBout()->getEntrant(1)->getNickname(), semi.getEntrant(1)->getNickname());
        QVERIFY(!loadTournament().canUndo(1));

        QCOMPARE(m_store->getTournaments().awardBout(id, 2, 0).value().getChampion()->getNickname(), "P3");
        QVERIFY(!m_store->getTournaments().undoDecision(id, 2).value().getChampion());
        QCOMPARE(m_store->getTournaments().tossBout(id, 2, 5).value().getBouts()[2].getState(), Bout::State::Tossed);
        QVERIFY(loadTournament().getChampion() && !loadTournament().findNextBout());
    }

    void leavesABoutDrawnAfterATieRuleWin()
    {
        const Tournament tournament = createTournament(4);
        m_store->getMatches()
            .save(m_store->getTournaments().beginMatch(tournament.getId(), 0).value(),
                  playBout(tournament.getBouts()[0], "RR"))
            .value();
        Database(m_dir->filePath("duelo.sqlite")).execute("UPDATE matches SET weight = 'as-draw'");
        QCOMPARE(m_store->getTournaments().getById(tournament.getId()).value().getBouts()[0].getState(),
                 Bout::State::Drawn);
    }

    void keepsTheBracketAfterErasure()
    {
        const Tournament tournament = createTournament(4);
        const Bout first = tournament.getBouts()[0];
        m_store->getMatches()
            .save(m_store->getTournaments().beginMatch(tournament.getId(), 0).value(), playBout(first, "RR"))
            .value();
        m_store->getPlayers().erase(first.getEntrant(1)->getPlayerId()).value();
        const Tournament after = m_store->getTournaments().awardBout(tournament.getId(), 1, 0).value();
        QCOMPARE(after.getBouts()[0].getWinner()->getNickname(), "Anonymous 4");
        QCOMPARE(after.getBouts()[2].getState(), Bout::State::Withdrawn);
        QCOMPARE(after.getChampion()->getSeed(), 2);
    }
};

QTEST_GUILESS_MAIN(StandingTest)
#include "standing_test.moc"
