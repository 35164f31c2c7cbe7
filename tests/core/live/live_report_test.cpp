#include "core/live/live_report.h"
#include "core/live/live_summary.h"
#include "tests/core/classroom/results_fixture.h"
#include "tests/support/live_script.h"

#include <QTest>

using namespace duelo;
using namespace duelo::test;
using Type = LiveAction::Type;

class LiveReportTest : public QObject {
    Q_OBJECT

    std::optional<LiveLesson> m_lesson;

    void joinStudent(const QString &name) { m_lesson->playAction(LiveAction::createJoin(name, getPlayerId(name))); }

    void playForPlayer(Type type, int seat, const QString &name)
    {
        m_lesson->playAction(LiveAction::createForPlayer(type, seat, getPlayerId(name)));
    }

    void castVotes(const QString &script)
    {
        for (const LiveAction &action : createLiveVotes(*m_lesson, script))
            m_lesson->playAction(action);
    }

    void playRound(const QString &script)
    {
        castVotes(script);
        for (int count = 0; count < 3; ++count)
            m_lesson->playAction(NextAction);
    }

    /** "Ana Rw-" for each row with a vote, sorted; a row without a player starts with "?" and its name. */
    QString formatVotes() const
    {
        const LiveReport report({}, {}, *m_lesson);
        QStringList lines;
        for (const LiveReportRow &row : report.getRows()) {
            QString line = '?' + row.getName() + ' ';
            for (const QString name : {"Ana", "Bia", "Caio"}) {
                if (row.getPlayerId() == getPlayerId(name))
                    line = name + ' ';
            }
            for (qsizetype index = 0; index < row.getVotes().size(); ++index) {
                const ResponseCode &vote = row.getVotes()[index];
                line += vote == ResponseCode() ? '-' : QChar(report.getQuestions()[index].isRight(vote) ? 'R' : 'w');
            }
            if (row.countVotes() > 0)
                lines.append(line);
        }
        lines.sort();
        return lines.join(", ");
    }

private slots:
    /** The seats are Ana, Bia and the guest Zé. One question is completed, and the second of three is open. */
    void init()
    {
        m_lesson.emplace(LiveSetup(createQuestionsOfEveryKind(3), 5));
        joinStudent("Ana");
        joinStudent("Bia");
        m_lesson->playAction(LiveAction::createJoin("Zé"));
        m_lesson->playAction(NextAction);
        playRound("RwR");
    }

    void reportsFirstVotesOfCompletedQuestionsOnly()
    {
        m_lesson->playAction(LiveAction(Type::Void));
        castVotes("w-R");
        m_lesson->playAction(NextAction);
        m_lesson->playAction(LiveAction(Type::VoteAgain));
        playRound("RRw");
        QCOMPARE(formatVotes(), "?Zé RR, Ana Rw, Bia w-");
        QCOMPARE(m_lesson->getCompletedIndexes(), QList({0, 2}));
        const LiveReport report({}, {}, *m_lesson);
        QCOMPARE(report.computeScore(report.getRows()[1]), Tally(0, 2));
        QCOMPARE(report.computeQuestionTally(1), Tally(1, 2));
    }

    void assignsASeatWithItsVotesToAnotherStudent()
    {
        m_lesson->playAction(LiveAction::createAssign(1, "Caio", getPlayerId("Caio")));
        joinStudent("Bia");
        playRound("-R-w");
        QCOMPARE(formatVotes(), "?Zé R-, Ana R-, Bia -w, Caio wR");
    }

    void assignsAStudentWithASeatOnlyAfterItsRelease()
    {
        const LiveAction assign = LiveAction::createAssign(2, "Zé", getPlayerId("Bia"));
        QVERIFY_THROWS_EXCEPTION(InvalidValue, m_lesson->playAction(assign));
        m_lesson->playAction(LiveAction(Type::Release, 1));
        m_lesson->playAction(assign);
        playRound("--R");
        QCOMPARE(formatVotes(), "Ana R-, Bia wR");
        QCOMPARE(m_lesson->getAudience().countPresent(), 2);
    }

    void swapsTheVotesOfTwoStudentsWithoutChangingTheLives()
    {
        const int life = m_lesson->getSides()[1].getLife();
        playForPlayer(Type::MoveVotes, 0, "Bia");
        playForPlayer(Type::MoveVotes, 1, "Ana");
        QCOMPARE(m_lesson->getSides()[1].getLife(), life);
        playRound("RR-");
        QCOMPARE(formatVotes(), "?Zé R-, Ana wR, Bia RR");
        QCOMPARE(LiveSummary(*m_lesson).getScore(1), Tally(2, 2));
    }

    void discardsPastAndOpenVotes()
    {
        castVotes("R");
        m_lesson->playAction(LiveAction(Type::DiscardVotes, 0));
        playRound("-R-");
        QCOMPARE(formatVotes(), "?Zé R-, Bia wR");
    }

    void disowningFreesTheNameAndUnlinksItsVotes()
    {
        castVotes("-R");
        m_lesson->playAction(LiveAction(Type::Disown, 1));
        QCOMPARE(m_lesson->getAudience().countPresent(), 2);
        joinStudent("Bia");
        playRound("");
        QCOMPARE(formatVotes(), "?Bia w-, ?Zé R-, Ana R-");
    }

    void disowningKeepsTheVotesOfAnEarlierDevice()
    {
        m_lesson->playAction(LiveAction(Type::Release, 0));
        joinStudent("Ana");
        playRound("w");
        m_lesson->playAction(LiveAction(Type::Disown, 0));
        QCOMPARE(formatVotes(), "?Ana -w, ?Zé R-, Ana R-, Bia w-");
        QVERIFY(m_lesson->getAudience().getSeats()[0].isReleased());
    }

    void limitsHowOftenNamesAreGivenBack()
    {
        const auto joinAndDisown = [this] {
            joinStudent("Caio");
            m_lesson->playAction(
                LiveAction(Type::Disown, static_cast<int>(m_lesson->getAudience().getSeats().size() - 1)));
        };
        while (m_lesson->getAudience().getSeats().size() < Audience::MaxTotalSeats - 1)
            joinAndDisown();
        QVERIFY_THROWS_EXCEPTION(InvalidValue, joinAndDisown());
    }

    void linksANicknameAfterTheEndReversibly()
    {
        m_lesson->playAction(LiveAction(Type::End));
        playForPlayer(Type::MoveVotes, 2, "Bia");
        QCOMPARE(formatVotes(), "Ana R, Bia w");
        playForPlayer(Type::MoveVotes, 2, "Caio");
        QCOMPARE(formatVotes(), "Ana R, Bia w, Caio R");
        QVERIFY_THROWS_EXCEPTION(InvalidValue, playForPlayer(Type::MoveVotes, 9, "Caio"));
    }

    void keepsAStudentInOneTeam()
    {
        m_lesson->playAction(LiveAction(Type::AddTeam));
        m_lesson->playAction(LiveAction(Type::AddTeam));
        for (const char *name : {"Ana", "Bia", "Caio"})
            playForPlayer(Type::AddMember, 3, name);
        playForPlayer(Type::AddMember, 4, "Caio");
        playForPlayer(Type::RemoveMember, 3, "Ana");
        const LiveReport report({}, {}, *m_lesson);
        QCOMPARE(report.getRows()[3].getMemberIds(), QList{getPlayerId("Bia")});
        QCOMPARE(report.getRows()[4].getMemberIds(), QList{getPlayerId("Caio")});
        QVERIFY_THROWS_EXCEPTION(InvalidValue, playForPlayer(Type::AddMember, 0, "Caio"));
        QVERIFY_THROWS_EXCEPTION(InvalidValue, playForPlayer(Type::MoveVotes, 3, "Caio"));
    }
};

QTEST_GUILESS_MAIN(LiveReportTest)
#include "live_report_test.moc"
