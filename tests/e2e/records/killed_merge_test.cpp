#include "core/formats/results/results_json_file.h"
#include "core/storage/sql/schema.h"
#include "tests/core/storage/school_fixture.h"

#include <QProcess>
#include <QTest>

#include <csignal>
#include <sys/resource.h>

using namespace duelo;
using namespace duelo::test;

namespace {

constexpr int FileCount = 6;
constexpr int MatchesPerFile = 40;
constexpr int AnswersPerMatch = 400;

/** The files together exceed SQLite's page cache, so that a kill leaves a partially written database. */
void writeLargeResults(const QString &path, const Student &student)
{
    Results results;
    results.addStudent(student);
    results.addQuestion(createSampleQuestions(1).first());
    for (int count = 0; count < MatchesPerFile; ++count) {
        PlayedMatch match(QUuid::createUuid(), "classic", 1772366400000, {student.getId(), QUuid()}, std::nullopt);
        match.setAnswers(QList<GivenAnswer>(AnswersPerMatch, {0, 0, 0, 1772366400000}));
        results.addMatch(match);
    }
    ResultsJsonFile::write(results, path);
}

void mergeUntilKilled(const QString &directory, const QString &source, int fileCount)
{
    Store(directory)
        .getSources()
        .importResults({source}, {},
                       [fileCount](int doneCount, int) { return doneCount != fileCount || raise(SIGKILL) != 0; })
        .value();
}

/** The process gets SIGKILL at its first write past `bytes`. */
void migrateUntilKilled(const QString &directory, rlim_t bytes)
{
    std::signal(SIGXFSZ, [](int) { raise(SIGKILL); });
    const rlimit limit{bytes, bytes};
    setrlimit(RLIMIT_FSIZE, &limit);
    const Store store(directory);
}

} // namespace

class KilledMergeTest : public QObject {
    Q_OBJECT

    static bool wasKilled(const QStringList &arguments)
    {
        QProcess child;
        child.start(QCoreApplication::applicationFilePath(), arguments);
        return child.waitForFinished(120'000) && child.exitStatus() == QProcess::CrashExit &&
               child.exitCode() == SIGKILL;
    }

private slots:
    void rollsBackAKilledImport()
    {
        const QTemporaryDir dir;
        QDir(dir.path()).mkdir("in");
        for (int file = 0; file < FileCount; ++file)
            writeLargeResults(dir.filePath(QString("in/%1.json").arg(file)), {QUuid::createUuid(), "Ana", ""});
        const QString directory = dir.filePath("data");
        {
            Store store(directory);
            saveWin(store, "Bia", "Téo");
        }
        const qint64 size = QFileInfo(directory + "/duelo.sqlite").size();
        for (const int fileCount : {1, FileCount}) {
            QVERIFY(wasKilled({"merge", directory, dir.filePath("in"), QString::number(fileCount)}));
            QVERIFY(fileCount < FileCount || QFileInfo(directory + "/duelo.sqlite").size() > size);
            const Store store(directory);
            QCOMPARE(store.getWarning(), "");
            QCOMPARE(store.getHistory().countMatches().value(), 1);
            QCOMPARE(store.getPlayers().getAll().value().size(), 2);
            QVERIFY(store.getSources().getAll().value().isEmpty());
        }
        QCOMPARE(Store(directory).getSources().importResults({dir.filePath("in")}, {}, {}).value().getMatchCount(),
                 FileCount * MatchesPerFile);
    }

    void rollsBackAKilledImportOfEncryptedFiles()
    {
        const QTemporaryDir dir;
        const QString directory = dir.filePath("data");
        {
            Store store(directory);
            writeAssessmentResults(store, dir.filePath("in"), 30, 2);
        }
        for (const int fileCount : {30, 60}) {
            QVERIFY(wasKilled({"merge", directory, dir.filePath("in"), QString::number(fileCount)}));
            const Store store(directory);
            QCOMPARE(store.getWarning(), "");
            QVERIFY(store.getResults().load().value().getSubmissions().isEmpty());
            QVERIFY(store.getSources().getAll().value().isEmpty());
        }
        QCOMPARE(
            Store(directory).getSources().importResults({dir.filePath("in")}, {}, {}).value().getLessonAnswerCount(),
            60 * 20);
    }

    void rollsBackAKilledMigration()
    {
        const QByteArray released = readFile(getSourcePath("tests/fixtures/records-v1.sqlite"));
        int killedHalfWritten = 0;
        bool killed = true;
        for (int bytes = 12288; killed; bytes += 12288) {
            const QTemporaryDir dir;
            const QString path = writeFile(dir.filePath("duelo.sqlite"), released);
            killed = wasKilled({"migrate", dir.path(), QString::number(bytes)});
            killedHalfWritten += killed && QFileInfo(path).size() > released.size() ? 1 : 0;
            {
                const Database database(path);
                QCOMPARE(Schema().readVersion(database), killed ? 1 : Schema().getVersion());
                QCOMPARE(database.queryValue("SELECT 1 FROM sqlite_master WHERE name = 'classes'").isValid(), !killed);
                QCOMPARE(database.queryValue("PRAGMA integrity_check").toString(), "ok");
            }
            const Store store(dir.path());
            QCOMPARE(store.getWarning(), "");
            QCOMPARE(Report(store.getResults().load().value()).getScorecard().getOverall(), Tally(3, 9));
        }
        QVERIFY(killedHalfWritten > 0);
    }
};

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.value(1) == "merge") {
        mergeUntilKilled(arguments[2], arguments[3], arguments[4].toInt());
        return 0;
    }
    if (arguments.value(1) == "migrate") {
        migrateUntilKilled(arguments[2], arguments[3].toUInt());
        return 0;
    }
    KilledMergeTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "killed_merge_test.moc"
