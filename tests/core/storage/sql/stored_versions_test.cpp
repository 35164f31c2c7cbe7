#include "core/classroom/reports/report.h"
#include "core/classroom/results/stored_words.h"
#include "core/formats/lessons/lesson_file.h"
#include "core/formats/questions/bank_reader.h"
#include "core/match/computer_opponent.h"
#include "core/model/language.h"
#include "core/storage/live/live_session.h"
#include "core/storage/lock/teacher_lock.h"
#include "core/storage/results/results_source_reader.h"
#include "core/storage/sql/schema.h"
#include "tests/core/storage/class_fixture.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace duelo;
using namespace duelo::test;

/**
 * Every later version must read these files, which are never written again.
 *
 * Version 1.0 itself wrote release-1.0, in Portuguese: the records, the log that it left when killed in one more match,
 * and in matches.json how each match stood, how it was worded and how the computer played the open ones to the end.
 *
 * The programs of commit 7a3ae8e wrote release-7a3ae8e, with a matches.json of the same kind.
 */
class StoredVersionsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_dir;
    std::unique_ptr<Store> m_store;
    QTemporaryDir m_releaseDir;
    std::unique_ptr<Store> m_release;

    static QString formatState(const Match &match)
    {
        QStringList parts;
        for (const Combatant &combatant : match.getRules().getCombatants())
            parts << QString::number(combatant.getLife()) +
                         (combatant.getCoins() ? '/' + QString::number(*combatant.getCoins()) : "");
        parts << QString("actions=%1").arg(match.getActions().size());
        if (const std::optional<Outcome> &end = match.getOutcome())
            parts << toStoredId(end->getResult(0)) << toStoredId(end->getResult(1)) << end->getCause()
                  << toStoredId(end->getWeight());
        else if (const std::optional<Question> &open = match.getOpenQuestion())
            parts << open->getStatement() << QString("key=%1").arg(open->getRightIndexes().first());
        return parts.join(' ');
    }

    static QString getLatestReleasePath(const QString &name)
    {
        return getSourcePath("tests/fixtures/release-7a3ae8e/" + name);
    }

    static QStringList formatWinRecords(const Report &report)
    {
        QStringList lines;
        for (const StudentLine &line : report.getStudents()) {
            const WinRecord &record = line.getWinRecord();
            lines << QString("%1 %2-%3-%4")
                         .arg(line.getStudent().getNickname())
                         .arg(record.getWinCount())
                         .arg(record.getDrawCount())
                         .arg(record.getLossCount());
        }
        return lines;
    }

private slots:
    void initTestCase()
    {
        writeFile(m_dir.filePath("duelo.sqlite"), readFile(getSourcePath("tests/fixtures/records-v1.sqlite")));
        m_store = std::make_unique<Store>(m_dir.path());
        QCOMPARE(m_store->getWarning(), "");
        writeFile(m_releaseDir.filePath("duelo.sqlite"), readFile(getReleaseFilePath("duelo.sqlite")));
        writeFile(m_releaseDir.filePath("duelo.sqlite-wal"), readFile(getReleaseFilePath("killed.wal")));
        QCOMPARE(Report(ResultsSourceReader::read(m_releaseDir.path())).getMatchCount(), 40);
        m_release = std::make_unique<Store>(m_releaseDir.path());
        QCOMPARE(m_release->getWarning(), "");
    }

    void convertsTheWalOfRelease1()
    {
        QCOMPARE(m_release->getHistory().countMatches().value(), 40);
        QVERIFY(!Database::isInWalMode(m_releaseDir.filePath("duelo.sqlite")));
        QCOMPARE(QDir(m_releaseDir.path()).entryList({"*-wal", "*-shm"}), QStringList());
    }

    void readsRankingPracticeAndTournamentOfRelease1()
    {
        QCOMPARE(m_release->getRanking().findStanding(getPlayerId("Téo")).value()->getRating(), 1032);
        QCOMPARE(m_release->getRanking().findStanding(getPlayerId("Bia")).value()->getRecord().getLossCount(), 8);
        const Progress progress = m_release->getLearning().getProgress(getPlayerId("Duda")).value();
        QCOMPARE(progress.getAccuracy().getOverall(), Tally(4, 25));
        QCOMPARE(progress.getRevision().countInBox(0), 20);
        const Tournament tournament = m_release->getTournaments().getAll().value().first();
        QCOMPARE(tournament.getBouts()[0].getState(), Bout::State::Won);
        QCOMPARE(tournament.getBouts()[1].getState(), Bout::State::Playing);
        QVERIFY(m_release->getMatches().canResume(tournament.getBouts()[1].getMatchId()).value());
    }

    void reportsTheRecordsAndExportOfRelease1()
    {
        for (const char *name : {"duelo.sqlite", "results.json"}) {
            const Report report(ResultsSourceReader::read(getReleaseFilePath(name)));
            QCOMPARE(report.getScorecard().getOverall(), Tally(231, 417));
            QCOMPARE(QList({report.getMatchCount(), report.getUnfinishedCount()}), QList({39, 10}));
            QCOMPARE(formatWinRecords(report), QStringList({"Bia 4-2-8", "Caio 0-0-0", "Duda 0-0-0", "Téo 8-2-4"}));
        }
    }

    void replaysAndResumesMatchesOfRelease1_data()
    {
        QTest::addColumn<QJsonObject>("recorded");
        for (const QJsonValue match : QJsonDocument::fromJson(readFile(getReleaseFilePath("matches.json"))).array())
            QTest::newRow(qPrintable(match["name"].toString())) << match.toObject();
    }

    void replaysAndResumesMatchesOfRelease1()
    {
        QFETCH(QJsonObject, recorded);
        if (recorded["name"] == "ninja first-ninja") {
            // The release's sentence gave two verdicts, a win and a draw.
            recorded["pt"] = "Iguais em 70 de chakra: vence o primeiro ninja, pela regra de desempate.";
            recorded["en"] = "Level at 70 chakra, so the first ninja wins by the tie rule.";
        }
        const QUuid id(recorded["id"].toString());
        Match match = m_release->getMatches().load(id).value();
        QCOMPARE(formatState(match), recorded["state"].toString());
        QVERIFY(m_release->getHistory().getAttempts(id).value() == match.getAttempts());
        QCOMPARE(m_release->getMatches().canResume(id).value(),
                 !match.isOver() && recorded["name"] != "classic discarded");
        if (match.isOver()) {
            Language::getPortuguese().install();
            const QString portuguese = m_release->getHistory().find(id).value()->getOutcome()->getReasonText();
            Language::getEnglish().install();
            QCOMPARE(portuguese, recorded["pt"].toString());
            QCOMPARE(m_release->getHistory().find(id).value()->getOutcome()->getReasonText(),
                     recorded["en"].toString());
            QCOMPARE(match.getOutcome()->getReasonText(), recorded["en"].toString());
            return;
        }
        while (!match.isOver())
            match.playAction(
                ComputerOpponent(match.getTurn(), 70, match.getActions().size()).chooseAction(match).value());
        QCOMPARE(formatState(match), recorded["end"].toString());
        m_release->getMatches().save(id, match).value();
        QVERIFY(m_release->getHistory().find(id).value()->getOutcome() == match.getOutcome());
        QVERIFY(m_release->getHistory().getAttempts(id).value() == match.getAttempts());
    }

    void resumesEveryModeOfTheLatestRelease()
    {
        const QTemporaryDir directory;
        writeFile(directory.filePath("duelo.sqlite"), readFile(getLatestReleasePath("duelo.sqlite")));
        Store store(directory.path());
        const QJsonArray matches = QJsonDocument::fromJson(readFile(getLatestReleasePath("matches.json"))).array();
        QCOMPARE(matches.size(), 5);
        for (const QJsonValue expected : matches) {
            const QUuid id(expected["id"].toString());
            QVERIFY(store.getMatches().canResume(id).value());
            Match match = store.getMatches().load(id).value();
            QCOMPARE(formatState(match), expected["state"].toString());
            while (!match.isOver())
                match.playAction(
                    ComputerOpponent(match.getTurn(), 70, match.getActions().size()).chooseAction(match).value());
            QCOMPARE(formatState(match), expected["end"].toString());
        }
    }

    void resumesALiveClassWithItsVoteDates_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("code");
        QTest::addColumn<int>("firstSideLife");
        QTest::newRow("latest release") << getLatestReleasePath("duelo.sqlite") << "57351" << 1000;
        QTest::newRow("version 5") << getSourcePath("tests/fixtures/records-v5.sqlite") << "25395" << 1100;
    }

    void resumesALiveClassWithItsVoteDates()
    {
        QFETCH(QString, path);
        QFETCH(QString, code);
        QFETCH(int, firstSideLife);
        const QTemporaryDir directory;
        writeFile(directory.filePath("duelo.sqlite"), readFile(path));
        Store store(directory.path());
        setDay(store, 1000);
        {
            const std::unique_ptr<LiveSession> session =
                store.getLiveLessons().openSession(store.getLiveLessons().findUnfinished().value().value()).value();
            QCOMPARE(session->getCredentials().getCode(), code);
            QCOMPARE(session->getLesson().getPhase(), LiveLesson::Phase::Revealed);
            QCOMPARE(session->getView().getQuestionNumber(), 2);
            QCOMPARE(session->getView().getSides()[0].getLife(), firstSideLife);
            QCOMPARE(session->getView().getSides()[1].getLife(), 1100);
            session->play(LiveAction(LiveAction::Type::End));
        }
        const QList<PracticeAnswer> votes = store.getResults().load().value().getPracticeAnswers();
        QCOMPARE(votes.size(), 6);
        for (const PracticeAnswer &vote : votes)
            QCOMPARE(QDateTime::fromMSecsSinceEpoch(vote.getAnswer().getTime(), Qt::UTC).date(), QDate(2027, 1, 7));
    }

    void opensLessonResultsPinAndBankOfTheLatestRelease()
    {
        const Handout lesson = LessonFile::read(getLatestReleasePath("lesson/objetos.duelo"));
        QCOMPARE(lesson.getQuestions().size(), 4);
        QCOMPARE(lesson.getStudents().size(), 3);
        const QTemporaryDir directory;
        Store store(directory.path());
        store.getSources().importResults({getLatestReleasePath("lesson")}, lesson.getKeyedQuestions(), {}).value();
        const Report report(store.getResults().load().value());
        QCOMPARE(report.getScorecard().getOverall(), Tally(4, 8));
        QCOMPARE(formatWinRecords(report), QStringList({"Beatriz 1-0-0", "Caio 1-0-1", "Débora 0-0-1"}));

        writeFile(directory.filePath("lock.ini"), readFile(getLatestReleasePath("lock.ini")));
        TeacherLock lock(directory.path());
        QVERIFY(!lock.verifyPin("1357") && lock.verifyPin("2468") && lock.verifyPin("6F57-DEF9-1F76"));

        const Questions bank = BankReader::read(getLatestReleasePath("bank/exemplo.csv")).getQuestions();
        QCOMPARE(bank.size(), 8);
        QCOMPARE(bank[4].getKind().getId(), "several");
        QCOMPARE(bank[7].getTopic(), "Banco de exemplo: código e diagramas");
    }

    void collectsAResultsFileIntoTheRecordsOfVersion6()
    {
        const QTemporaryDir directory;
        writeFile(directory.filePath("duelo.sqlite"), readFile(getSourcePath("tests/fixtures/records-v6.sqlite")));
        writeFile(directory.filePath("teacher.key"), readFile(getSourcePath("tests/fixtures/teacher-v1.key")));
        Store store(directory.path());
        setDay(store, 30);
        const Lesson lesson = store.getLessons().getAll().value().first();
        const Handout handout = LessonFile::read(getSourcePath("tests/fixtures/lesson-v2.duelo"));
        QCOMPARE(handout.getLessonId(), lesson.getId());
        QCOMPARE(handout.getPublicKey(), TeacherKey::load(directory.path())->getPublicKey());
        QCOMPARE(handout.getQuestions().first().getFingerprint(),
                 Handout::create(lesson).getQuestions().first().getFingerprint());
        QCOMPARE(Report(store.getResults().load().value()).getScorecard().getOverall(), Tally(3, 3));

        store.getSources()
            .importResults({getSourcePath("tests/fixtures/submission-v1.duelo-resultados")}, {}, {})
            .value();
        const Results results = store.getResults().load().value();
        QCOMPARE(Report(results).getScorecard().getOverall(), Tally(4, 5));
        for (const Submission &submission : results.getSubmissions())
            QVERIFY(!lesson.isLate(submission.getTime()));
    }

    void migratesVersion1ToTheCurrentSchema()
    {
        const QString tables = "SELECT group_concat(sql) FROM (SELECT sql FROM sqlite_master ORDER BY name)";
        Database fresh;
        Schema().upgrade(fresh);
        QCOMPARE(Database(m_dir.filePath("duelo.sqlite")).queryValue(tables).toString().simplified(),
                 fresh.queryValue(tables).toString().simplified());
    }

    void readsPlayersAndRankingOfVersion1()
    {
        QCOMPARE(m_store->getPlayers().getAll().value().size(), 3);
        QVERIFY(m_store->getPlayers().find(getPlayerId("Bia")).value()->isComplete());
        QCOMPARE(m_store->getRanking().getStandings().value().first().getNickname(), "Bia");
        QCOMPARE(m_store->getRanking().getStandings().value().first().getRating(), 1016);
    }

    void reviewsAndResumesMatchesOfVersion1()
    {
        QStringList descriptions;
        for (const MatchSummary &match : m_store->getHistory().getPage(0, 99).value()) {
            descriptions << match.getResultText() + ' ' +
                                QString::number(m_store->getHistory().getAttempts(match.getId()).value().size());
            QCOMPARE(m_store->getMatches().load(match.getId()).value().isOver(), match.getOutcome().has_value());
        }
        QCOMPARE(descriptions,
                 QStringList({"Unfinished 3", "Draw 2", "Anonymous 2 won 1", "Visita won 2", "Bia won 2"}));
        QCOMPARE(m_store->getMatches()
                     .load(m_store->getMatches().findResumable().value().value())
                     .value()
                     .createView()
                     .getProgressText(),
                 "Question 4 of 9");
    }

    void readsPracticeAndTournamentOfVersion1()
    {
        QCOMPARE(m_store->getLearning().getProgress(getPlayerId("Bia")).value().getAccuracy().getOverall(),
                 Tally(4, 5));
        const Tournament tournament = m_store->getTournaments().getAll().value().first();
        QCOMPARE(tournament.getBouts()[1].getState(), Bout::State::Awarded);
        QCOMPARE(tournament.findNextBout()->getEntrant(0)->getNickname(), "Bia");
    }

    void reportsVersion1AndItsExportAlike()
    {
        for (const char *name : {"records-v1.sqlite", "results-v1.json"}) {
            const Report report(ResultsSourceReader::read(getSourcePath(QString("tests/fixtures/") + name)));
            QCOMPARE(report.getScorecard().getOverall(), Tally(3, 9));
            QCOMPARE(report.getMatchCount(), 5);
            QCOMPARE(report.getResults().getIdentities().getDecisions().size(), 1);
        }
    }

    void readsMatchTopicsFromVersion2()
    {
        QVERIFY(m_store->getMatches()
                    .load(m_store->getMatches().findResumable().value().value())
                    .value()
                    .getSetup()
                    .getTopics()
                    .isEmpty());
        const QTemporaryDir directory;
        writeFile(directory.filePath("duelo.sqlite"), readFile(getSourcePath("tests/fixtures/records-v2.sqlite")));
        Store store(directory.path());
        const Match match = store.getMatches().load(store.getMatches().findResumable().value().value()).value();
        QCOMPARE(match.getSetup().getTopics(), QStringList{"Herança"});
        QCOMPARE(match.getAttempts().size(), 2);
        QCOMPARE(store.getPlayers().getAll().value().size(), 2);
    }

    void readsEveryKindAndPicturesOfVersion3()
    {
        const QTemporaryDir directory;
        writeFile(directory.filePath("duelo.sqlite"), readFile(getSourcePath("tests/fixtures/records-v3.sqlite")));
        Store store(directory.path());
        const Match match = store.getMatches().load(store.getMatches().findResumable().value().value()).value();
        QCOMPARE(match.getSetup().getLanguage(), "java");
        QCOMPARE(match.getOpenQuestion()->getStatement(), "Question 1?");
        QCOMPARE(match.getOpenQuestion()->getKind().getId(), "several");
        QCOMPARE(match.getOpenQuestion()->getPictures()["red.png"].getSize(), QSize(8, 8));
        QCOMPARE(store.getHistory().getPage(3, 1).value().first().getOutcome()->getReasonText(),
                 "Level in life, so coins decided: 39 against 12.");
        QCOMPARE(store.getLearning().getProgress(getPlayerId("Bia")).value().getAccuracy().getOverall(), Tally(9, 11));
        for (const QString &source : {directory.path(), getSourcePath("tests/fixtures/results-v2.json")})
            QCOMPARE(Report(ResultsSourceReader::read(source)).getScorecard().getOverall(), Tally(16, 27));
    }

    void readsDaresAndALockedAnswerOfVersion3()
    {
        const QTemporaryDir directory;
        writeFile(directory.filePath("duelo.sqlite"), readFile(getSourcePath("tests/fixtures/records-v3.sqlite")));
        Store store(directory.path());
        const QList<MatchSummary> latest = store.getHistory().getPage(0, 2).value();
        const Match finished = store.getMatches().load(latest[1].getId()).value();
        QCOMPARE(finished.getOutcome()->getReasonText(), "Rounds decided: 2 to 0.");
        QVERIFY(store.getHistory().getAttempts(latest[1].getId()).value() == finished.getAttempts());

        Match open = store.getMatches().load(latest[0].getId()).value();
        QVERIFY(open.isAwaitingAnswerFrom(0) && !open.isAwaitingAnswerFrom(1));
        QCOMPARE(open.getOpenQuestion()->getStatement(), "Clash 2?");
        open.playAction({actions::TimeUp, 0});
        QCOMPARE(open.getLifeHistory(0), QList({100, 100, 75}));
        for (const QString &source : {directory.path(), getSourcePath("tests/fixtures/results-v2.json")})
            QCOMPARE(Report(ResultsSourceReader::read(source)).getMisconceptions().first().getFailedDareCount(), 2);
    }
};

QTEST_GUILESS_MAIN(StoredVersionsTest)
#include "stored_versions_test.moc"
