#include "core/classroom/marks/mark_sheet.h"
#include "core/formats/reports/json_report.h"
#include "core/formats/results/results_json.h"
#include "core/storage/live/live_session.h"
#include "core/storage/results/results_source_reader.h"
#include "core/storage/sql/database.h"
#include "tests/core/storage/class_fixture.h"
#include "tests/support/live_script.h"

#include <QJsonDocument>
#include <QSignalSpy>
#include <QTest>

using namespace duelo;
using namespace duelo::test;
using Type = LiveAction::Type;

class LiveSessionTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_dir;
    std::optional<Store> m_store;
    std::optional<LiveSession> m_session;

    void castVotes(const QString &script)
    {
        for (const LiveAction &action : createLiveVotes(m_session->getLesson(), script))
            m_session->play(action);
    }

    void advancePhases(int count)
    {
        for (int n = 0; n < count; ++n)
            m_session->play(NextAction);
    }

    bool isStored() const { return m_session->getStoredActionCount() == m_session->getLesson().getActions().size(); }

    Tally getReportedTally() const { return Report(m_store->getResults().load().value()).getScorecard().getOverall(); }

private slots:
    /** Ana and Bia are of the class, and seat 2 is a guest. The first question is open. */
    void init()
    {
        m_store.emplace(m_dir.emplace().path());
        const SchoolClass schoolClass(getPlayerId("2A"), "2A", "");
        m_store->getClasses().save(schoolClass).value();
        m_store->getPlayers().save(createCompletePlayer("Ana", "Ana Reis")).value();
        m_store->getPlayers().save(createCompletePlayer("Bia", "Beatriz Lima")).value();
        m_store->getClasses().addMembers(schoolClass.getId(), {getPlayerId("Ana"), getPlayerId("Bia")}).value();
        LiveSetup setup(createQuestionsOfEveryKind(3), 5);
        setup.setClassId(schoolClass.getId());
        m_session.emplace(m_store->getLiveLessons(), m_store->getLiveLessons().add(setup).value());
        QCOMPARE(m_session->joinFromRoster(0), 0);
        QCOMPARE(m_session->joinFromRoster(1), 1);
        QCOMPARE(m_session->joinAsGuest("Visita"), 2);
        advancePhases(1);
    }

    void cleanup()
    {
        m_session.reset();
        m_store.reset();
    }

    void rejectsAGuestWithAStudentsName()
    {
        m_session->play(LiveAction(Type::Remove, 0));
        for (const char *name : {"ANA", "Âna", "ana reis"})
            QVERIFY_THROWS_EXCEPTION(InvalidValue, m_session->joinAsGuest(name));
        QVERIFY_THROWS_EXCEPTION(InvalidValue, m_session->joinFromRoster(2));
    }

    void restoresStoredActionsAfterARestart()
    {
        castVotes("Rw-");
        m_session->setAddress("127.0.0.1", 8123);
        QVERIFY(!isStored());
        QTRY_VERIFY(isStored());
        const Store restarted(m_dir->path());
        const qint64 key = restarted.getLiveLessons().findUnfinished().value().value();
        QVERIFY(restarted.getLiveLessons().load(key).value().getActions() == m_session->getLesson().getActions());
        QVERIFY(restarted.getLiveLessons().load(key).value().getRound()->getQuestion() ==
                m_session->getLesson().getRound()->getQuestion());
        QVERIFY(restarted.getLiveLessons().getCredentials(key).value() == m_session->getCredentials());
    }

    void locksTheLessonAgainstASecondStore()
    {
        const Store other(m_dir->path());
        QCOMPARE(getErrorCategory(
                     other.getLiveLessons().openSession(other.getLiveLessons().findUnfinished().value().value())),
                 StoreError::Category::Conflict);
        QCOMPARE(getErrorCategory(other.getLiveLessons().add(LiveSetup(createSampleQuestions(2), 1))),
                 StoreError::Category::Conflict);
    }

    void resumesAVersion4LessonWithItsVotes()
    {
        const QTemporaryDir directory;
        writeFile(directory.filePath("duelo.sqlite"), readFile(getSourcePath("tests/fixtures/records-v4.sqlite")));
        const Store store(directory.path());
        const std::unique_ptr<LiveSession> session =
            store.getLiveLessons().openSession(store.getLiveLessons().findUnfinished().value().value()).value();
        QCOMPARE(session->getCredentials().getPort(), 8123);
        QCOMPARE(session->getView().getVoteCount(), 2);
        QCOMPARE(session->getView().getAudience().getSeats()[3].getName(), "Bits");
        QVERIFY(session->getView().getAudience().getSeats()[0].isReleased() &&
                !session->getView().getAudience().isPresent(2));
        session->play(NextAction);
        session->play(NextAction);
        QCOMPARE(session->getView().getSides()[0].getLife(), 250);
        QCOMPARE(session->getView().getSides()[1].getLife(), 300);
        for (const QString &source : {directory.path(), getSourcePath("tests/fixtures/votes-v2.json")})
            QCOMPARE(Report(ResultsSourceReader::read(source)).getScorecard().getOverall(), Tally(1, 2));
    }

    void retriesWithoutBlockingWhileTheDatabaseIsLocked()
    {
        QSignalSpy failures(&*m_session, &LiveSession::storeFailed);
        Database other(m_dir->filePath("duelo.sqlite"));
        other.execute("BEGIN IMMEDIATE");
        castVotes("RRR");
        QVERIFY(failures.wait(20'000));
        QVERIFY(!isStored());
        other.execute("ROLLBACK");
        QTRY_VERIFY_WITH_TIMEOUT(isStored(), 20'000);

        other.execute("BEGIN IMMEDIATE");
        advancePhases(3);
        m_session.reset();
        QVERIFY(!m_store->getWriteQueue().isEmpty());
        other.execute("ROLLBACK");
        m_store->getWriteQueue().retry().value();
        QCOMPARE(getReportedTally(), Tally(2, 2));
    }

    void countsFirstVotesOfRegisteredStudents()
    {
        castVotes("RwR");
        advancePhases(1);
        m_session->play(LiveAction(Type::VoteAgain));
        castVotes("wRR");
        advancePhases(3);
        castVotes("ww-");
        advancePhases(2);
        m_session->play(LiveAction(Type::Void));
        castVotes("R--");
        advancePhases(3);
        m_session.reset();
        QVERIFY(!m_store->getLiveLessons().findUnfinished().value());

        const Results results = m_store->getResults().load().value();
        QCOMPARE(getReportedTally(), Tally(2, 3));
        QCOMPARE(Report(results).getStudents().first().getScorecard().getOverall(), Tally(2, 2));
        QCOMPARE(MarkSheet(results).toTable().getRows().last().mid(2, 3), QVariantList({1, 1, 0}));
        QCOMPARE(m_store->getLearning().getProgress(getPlayerId("Bia")).value().getAccuracy().getOverall(),
                 Tally(0, 1));
        QCOMPARE(Report(ResultsJson::read(ResultsJson::write(results))).getScorecard().getOverall(), Tally(2, 3));
        const auto asSource = [&](const Period &period) {
            const QByteArray json = JsonReport().render(Report(results, period));
            return Report(ResultsJson::read(QJsonDocument::fromJson(json).object())).getScorecard().getOverall();
        };
        QCOMPARE(asSource(Period()), Tally(2, 3));
        QCOMPARE(asSource(Period(QDate(2020, 1, 1), QDate(2020, 1, 2))), Tally());
    }

    void endsTheUnfinishedLessonWhenAnotherIsAdded()
    {
        castVotes("Rw-");
        advancePhases(2);
        m_session.reset();
        const qint64 key = m_store->getLiveLessons().add(LiveSetup(createSampleQuestions(2), 1)).value();
        QCOMPARE(m_store->getLiveLessons().findUnfinished().value(), key);
        QCOMPARE(getReportedTally(), Tally(1, 2));
    }

    void keepsTheDateOfVotesThatSettleLater_data()
    {
        QTest::addColumn<bool>("isResumed");
        QTest::newRow("another class starts") << false;
        QTest::newRow("the class is resumed") << true;
    }

    void keepsTheDateOfVotesThatSettleLater()
    {
        QFETCH(bool, isResumed);
        setDay(*m_store, 2);
        castVotes("Rw-");
        advancePhases(2);
        m_session.reset();
        setDay(*m_store, 9);
        if (isResumed)
            m_store->getLiveLessons()
                .openSession(m_store->getLiveLessons().findUnfinished().value().value())
                .value()
                ->play(NextAction);
        else
            m_store->getLiveLessons().add(LiveSetup(createSampleQuestions(2), 1)).value();
        const QList<PracticeAnswer> votes = m_store->getResults().load().value().getPracticeAnswers();
        QCOMPARE(votes.size(), 2);
        for (const PracticeAnswer &storedVote : votes)
            QCOMPARE(storedVote.getAnswer().getTime(), QDateTime(QDate(2026, 3, 2), QTime(12, 0)).toMSecsSinceEpoch());
    }

    void movesAndDiscardsStoredVotes()
    {
        const auto getAccuracy = [this](const QString &name) {
            return m_store->getLearning().getProgress(getPlayerId(name)).value().getAccuracy().getOverall();
        };
        castVotes("RwR");
        advancePhases(3);
        QTRY_VERIFY(isStored());
        m_session->play(LiveAction(Type::DiscardVotes, 1));
        m_session->play(LiveAction::createForPlayer(Type::MoveVotes, 0, getPlayerId("Bia")));
        m_session->play(LiveAction(Type::End));
        m_session.reset();
        QCOMPARE(getAccuracy("Ana"), Tally());
        QCOMPARE(getAccuracy("Bia"), Tally(1, 1));

        LiveLessonRepository lessons = m_store->getLiveLessons();
        const QUuid reportId = lessons.getReports({}).value().first().getId();
        lessons.openSession(lessons.findByReportId(reportId).value().value())
            .value()
            ->play(LiveAction::createForPlayer(Type::MoveVotes, 2, getPlayerId("Ana")));
        QCOMPARE(getAccuracy("Ana"), Tally(1, 1));
        QCOMPARE(getReportedTally(), Tally(2, 2));
        QCOMPARE(lessons.getReports({}).value().first().getId(), reportId);
    }

    void cachesTheReportThatAReplayGives()
    {
        m_session->play(LiveAction(Type::AddTeam));
        m_session->play(LiveAction::createForPlayer(Type::AddMember, 3, getPlayerId("Bia")));
        m_session->play(LiveAction(Type::Void));
        for (const char *script : {"R-wR", "w-RR"}) {
            castVotes(script);
            advancePhases(3);
        }
        const LiveReport expected({}, {}, m_session->getLesson());
        m_session.reset();
        QVERIFY(m_store->getLiveLessons().getReports(getPlayerId("2B")).value().isEmpty());
        for (const char *cache : {"report", "'{'", "NULL"}) {
            Database(m_dir->filePath("duelo.sqlite")).execute(QString("UPDATE live_lessons SET report = ") + cache);
            const LiveReport report = m_store->getLiveLessons().getReports(getPlayerId("2A")).value().first();
            QVERIFY(report.getRows() == expected.getRows() && report.getQuestions() == expected.getQuestions());
        }
    }

    void discardsTheStoredVotesOfAVersion4Lesson()
    {
        const QTemporaryDir directory;
        writeFile(directory.filePath("duelo.sqlite"), readFile(getSourcePath("tests/fixtures/records-v4.sqlite")));
        const Store store(directory.path());
        const LiveReport report = store.getLiveLessons().getReports({}).value().first();
        QCOMPARE(Report(store.getResults().load().value()).getScorecard().getOverall(), Tally(1, 2));
        for (const LiveReportRow &row : report.getRows())
            store.getLiveLessons()
                .openSession(store.getLiveLessons().findByReportId(report.getId()).value().value())
                .value()
                ->play(LiveAction(Type::DiscardVotes, row.getSeat()));
        QCOMPARE(Report(store.getResults().load().value()).getScorecard().getOverall(), Tally());
    }

    void erasesAStudentFromCorrectionsTeamsAndTheCache()
    {
        castVotes("RwR");
        advancePhases(3);
        m_session->play(LiveAction(Type::Release, 0));
        m_session->play(LiveAction::createAssign(2, "Aninha", getPlayerId("Ana")));
        m_session->play(LiveAction(Type::AddTeam));
        m_session->play(LiveAction::createForPlayer(Type::AddMember, 3, getPlayerId("Ana")));
        m_session->play(LiveAction(Type::End));
        m_session.reset();
        m_store->getPlayers().erase(getPlayerId("Ana")).value();
        const QByteArray file = readFile(m_dir->filePath("duelo.sqlite"));
        QVERIFY(!file.contains("Aninha") && !file.contains("Ana") &&
                !file.contains(getPlayerId("Ana").toByteArray(QUuid::WithoutBraces)));
        const LiveReport report = m_store->getLiveLessons().getReports({}).value().first();
        QVERIFY(report.getRows().last().isTeam() && report.getRows().last().getMemberIds().isEmpty());
    }

    void resumesALessonAfterErasingAStudent()
    {
        castVotes("RwR");
        m_session->play(LiveAction::createRename(0, "Aninha"));
        advancePhases(3);
        m_session.reset();
        m_store->getPlayers().erase(getPlayerId("Ana")).value();
        const QByteArray file = readFile(m_dir->filePath("duelo.sqlite"));
        QVERIFY(!file.contains("Aninha") && !file.contains("Ana"));
        QCOMPARE(getReportedTally(), Tally(0, 1));
        QCOMPARE(m_store->getLiveLessons()
                     .load(m_store->getLiveLessons().findUnfinished().value().value())
                     .value()
                     .getAskedCount(),
                 2);
    }
};

QTEST_GUILESS_MAIN(LiveSessionTest)
#include "live_session_test.moc"
