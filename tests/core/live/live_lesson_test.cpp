#include "core/live/live_summary.h"
#include "core/live/live_view.h"
#include "core/model/failure.h"
#include "core/model/random.h"
#include "tests/support/live_script.h"
#include "tests/support/sample_match.h"

#include <QTest>

using namespace duelo;
using namespace duelo::test;
using Phase = LiveLesson::Phase;
using Type = LiveAction::Type;

class LiveLessonTest : public QObject {
    Q_OBJECT

    /** At the first question. Even seats are on side 0. */
    static LiveLesson createStartedLesson(int questions, int students)
    {
        LiveLesson lesson(LiveSetup(createQuestionsOfEveryKind(questions), 7));
        for (int n = 0; n < students; ++n)
            lesson.playAction(LiveAction::createJoin(QString("S%1").arg(n)));
        lesson.playAction(NextAction);
        return lesson;
    }

    static void voteAndClose(LiveLesson &lesson, const QString &script)
    {
        for (const LiveAction &vote : createLiveVotes(lesson, script))
            lesson.playAction(vote);
        lesson.playAction(NextAction);
    }

    static void playRounds(LiveLesson &lesson, const QStringList &scripts)
    {
        for (const QString &script : scripts) {
            voteAndClose(lesson, script);
            lesson.playAction(NextAction);
            lesson.playAction(NextAction);
        }
    }

    static QList<int> getLives(const LiveLesson &lesson)
    {
        return {lesson.getSides()[0].getLife(), lesson.getSides()[1].getLife()};
    }

    static QString getPlayError(LiveLesson &lesson, const LiveAction &action)
    {
        try {
            lesson.playAction(action);
            return {};
        } catch (const InvalidValue &cause) {
            return cause.getMessage();
        }
    }

private slots:
    void computesDamageFromCorrectRatioRegardlessOfSideSize()
    {
        LiveLesson lesson = createStartedLesson(3, 8);
        QCOMPARE(getLives(lesson), QList({400, 400}));
        voteAndClose(lesson, "RRwwR-w-");
        QCOMPARE(getLives(lesson), QList({400, 400}));
        lesson.playAction(NextAction);
        QCOMPARE(getLives(lesson), QList({350, 350}));
    }

    void keepsBothSidesAliveUntilDoubleLastQuestion()
    {
        LiveLesson lesson = createStartedLesson(3, 2);
        playRounds(lesson, {"Rw", "Rw"});
        QCOMPARE(getLives(lesson), QList({400, 200}));
        QVERIFY(LiveView(lesson).isDouble());
        playRounds(lesson, {"Rw"});
        QCOMPARE(getLives(lesson), QList({400, 0}));
        QCOMPARE(lesson.getPhase(), Phase::Ended);
        QCOMPARE(LiveSummary(lesson).getWinner(), 0);
    }

    void hidesCountsWhileVotingAndKeyUntilReveal()
    {
        LiveLesson lesson = createStartedLesson(1, 3);
        lesson.playAction(LiveAction::createVote(0, createLiveCode(lesson, true)));
        QCOMPARE(LiveView(lesson).getVoteCount(), 1);
        QVERIFY(LiveView(lesson).getVoteCounts().isEmpty() && !LiveView(lesson).getRevealedRound());
        lesson.playAction(NextAction);
        QVERIFY(LiveView(lesson).getVoteCounts().size() == 1 && !LiveView(lesson).getRevealedRound());
        QCOMPARE(getPlayError(lesson, LiveAction::createVote(1, createLiveCode(lesson, true))), "The vote is closed.");
        lesson.playAction(NextAction);
        QVERIFY(LiveView(lesson).getRevealedRound().has_value());
    }

    void closesVoteOnTimeoutOnlyWithoutTeams()
    {
        QVERIFY(!LiveView(createStartedLesson(1, 2)).isVoteClosedOnTimeout());

        LiveSetup setup(createQuestionsOfEveryKind(2), 7);
        setup.setTimeLimit(20);
        LiveLesson lesson(setup);
        lesson.playAction(LiveAction::createJoin("Ana"));
        QVERIFY(!LiveView(lesson).isVoteClosedOnTimeout());
        lesson.playAction(NextAction);
        QVERIFY(LiveView(lesson).isVoteClosedOnTimeout());

        lesson.playAction(LiveAction(Type::AddTeam));
        QCOMPARE(LiveView(lesson).getTimeLimit(), 20);
        QVERIFY(!LiveView(lesson).isVoteClosedOnTimeout());
        lesson.playAction(LiveAction(Type::Remove, lesson.getAudience().getTeamSeats().first()));
        QVERIFY(LiveView(lesson).isVoteClosedOnTimeout());

        lesson.playAction(NextAction);
        QCOMPARE(LiveView(lesson).getTimeLimit(), 0);
        QVERIFY(!LiveView(lesson).isVoteClosedOnTimeout());
    }

    void suggestsDiscussionFrom30To70Percent()
    {
        for (int right = 0; right <= 10; ++right) {
            LiveLesson lesson = createStartedLesson(1, 10);
            voteAndClose(lesson, QString(right, 'R') + QString(10 - right, 'w'));
            QCOMPARE(LiveView(lesson).isDiscussionSuggested(), right >= 3 && right <= 7);
        }
    }

    void usesSecondVoteForDamageAndFirstForRanking()
    {
        LiveLesson lesson = createStartedLesson(2, 4);
        voteAndClose(lesson, "wRwR");
        lesson.playAction(LiveAction(Type::VoteAgain));
        QCOMPARE(LiveView(lesson).getVoteCount(), 0);
        voteAndClose(lesson, "RwR-");
        QVERIFY(!getPlayError(lesson, LiveAction(Type::VoteAgain)).isEmpty());
        QCOMPARE(LiveView(lesson).getVoteCounts().size(), 2);
        lesson.playAction(NextAction);
        QCOMPARE(getLives(lesson), QList({250, 200}));
        lesson.playAction(LiveAction(Type::End));
        QList<int> best = LiveSummary(lesson).getTopSeats();
        std::sort(best.begin(), best.end());
        QCOMPARE(best, QList({1, 3}));
    }

    void ignoresVoidedQuestion()
    {
        LiveLesson lesson = createStartedLesson(3, 2);
        voteAndClose(lesson, "Rw");
        lesson.playAction(NextAction);
        QCOMPARE(getLives(lesson), QList({400, 300}));
        lesson.playAction(LiveAction(Type::Void));
        QCOMPARE(getLives(lesson), QList({400, 400}));
        QCOMPARE(LiveView(lesson).getQuestionNumber(), 2);
        voteAndClose(lesson, "Rw");
        lesson.playAction(LiveAction(Type::End));
        QVERIFY(lesson.getCompletedRounds().isEmpty() && !LiveSummary(lesson).getWinner());
    }

    void summarizesTopSeatsAndHardestQuestionsWithoutLowestScores()
    {
        LiveLesson lesson = createStartedLesson(5, 12);
        playRounds(lesson, {"RRRRRRRRRRRR", "RRRRRRRwwwww", "Rwwwwwwwwwww", "RRRRRRRRRRRw", "RRwwwwwwwwww"});
        const LiveSummary summary(lesson);
        QCOMPARE(summary.getTopSeats().size(), 5);
        QCOMPARE(summary.getTopSeats().first(2), QList({0, 1}));
        QCOMPARE(summary.getScore(1), Tally(4, 5));
        QCOMPARE(summary.getTiedCount(), 2);
        QStringList hardest;
        for (const LiveRound &round : summary.getHardestRounds())
            hardest << round.getQuestion().getStatement();
        QCOMPARE(hardest,
                 QStringList({lesson.getShownQuestion(2).getStatement(), lesson.getShownQuestion(4).getStatement(),
                              lesson.getShownQuestion(1).getStatement()}));

        LiveLesson small = createStartedLesson(2, 4);
        playRounds(small, {"RRRw", "RRww"});
        QCOMPARE(LiveSummary(small).getTopSeats().size(), 2);
    }

    void findsMostCommonMistakeByWholeResponse()
    {
        const Question question = createSampleQuestions(1).first();
        const QList<Response> wrong = question.getKind().getWrongResponses(question);
        Ballot ballot;
        ballot.castVote(0, question.getKey());
        QVERIFY(ballot.findMostCommonMistake(question).isEmpty());
        ballot.castVote(1, wrong[0]);
        ballot.castVote(2, wrong[2]);
        ballot.castVote(3, wrong[2]);
        QCOMPARE(ballot.findMostCommonMistake(question), wrong[2]);
    }

    void rejectsNameInUseUntilSeatIsReleased()
    {
        LiveLesson lesson = createStartedLesson(1, 2);
        lesson.playAction(LiveAction::createVote(1, createLiveCode(lesson, true)));
        QVERIFY(getPlayError(lesson, LiveAction::createJoin(" s1 ")).contains("in use"));
        lesson.playAction(LiveAction(Type::DisallowJoin));
        QVERIFY(getPlayError(lesson, LiveAction::createJoin("Late")).contains("door"));
        lesson.playAction(LiveAction(Type::Release, 1));
        lesson.playAction(LiveAction::createJoin("S1"));
        QCOMPARE(lesson.getAudience().countPresent(), 2);
        QCOMPARE(lesson.getAudience().getSeats()[1].getDeviceGeneration(), 1);
        QCOMPARE(LiveView(lesson).getResponse(1), lesson.getRound()->getQuestion().getKey());
        QVERIFY(!getPlayError(lesson, LiveAction::createRename(1, "S0")).isEmpty());
        lesson.playAction(LiveAction(Type::Remove, 1));
        QCOMPARE(LiveView(lesson).getVoteCount(), 0);
    }

    void limitsSeatsTeamsAndVoteChanges()
    {
        LiveLesson lesson = createStartedLesson(1, Audience::MaxSeats - Audience::MaxTeams);
        for (int team = 0; team < Audience::MaxTeams; ++team)
            lesson.playAction(LiveAction(Type::AddTeam));
        QCOMPARE(lesson.getAudience().countPresentOnSide(0), lesson.getAudience().countPresentOnSide(1));
        QVERIFY(getPlayError(lesson, LiveAction(Type::AddTeam)).contains("8 teams"));
        QVERIFY(getPlayError(lesson, LiveAction::createJoin("One more")).contains("500 seats"));
        for (int change = 0; change <= Ballot::MaxChanges; ++change)
            lesson.playAction(LiveAction::createVote(0, createLiveCode(lesson, change % 2 == 0)));
        QVERIFY(
            getPlayError(lesson, LiveAction::createVote(0, createLiveCode(lesson, false))).contains("too many times"));
    }

    void appliesRandomActionsAtomicallyAndReplaysThem()
    {
        for (quint32 seed = 1; seed <= 200; ++seed) {
            Random random(seed);
            LiveLesson lesson(LiveSetup(createQuestionsOfEveryKind(6), seed));
            for (int step = 0; step < 300 && lesson.getPhase() != Phase::Ended; ++step) {
                const Type type = random.generateBool(60) ? Type::Vote : static_cast<Type>(random.generateInt(0, 10));
                getPlayError(lesson, {type,
                                      random.generateInt(-1, 6),
                                      random.generateInt(-1, 4),
                                      QString(random.generateInt(0, 6), 'x'),
                                      {}});
                if (lesson.getAskedCount() < 6)
                    QVERIFY(getLives(lesson)[0] > 0 && getLives(lesson)[1] > 0);
            }
            LiveLesson replayed(lesson.getSetup());
            for (const LiveAction &action : lesson.getActions())
                replayed.playAction(action);
            QCOMPARE(getLives(replayed), getLives(lesson));
            QCOMPARE(LiveView(replayed).getVoteCounts(), LiveView(lesson).getVoteCounts());
            QCOMPARE(LiveSummary(replayed).getTopSeats(), LiveSummary(lesson).getTopSeats());
        }
    }
};

QTEST_GUILESS_MAIN(LiveLessonTest)
#include "live_lesson_test.moc"
