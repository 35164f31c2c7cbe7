#include "core/classroom/reports/report.h"
#include "core/storage/results/results_source_reader.h"
#include "core/storage/sql/database.h"
#include "tests/core/storage/class_fixture.h"

#include <QTest>

using namespace duelo;
using namespace duelo::test;

/** Damage to one page of a database file loses at most the rows of that page. */
class SalvageTest : public QObject {
    Q_OBJECT

    static constexpr int PageSize = 4096;

    static QByteArray readIntactFile() { return readFile(getReleaseFilePath("duelo.sqlite")); }

    static QString getClassFixturePath() { return getSourcePath("tests/fixtures/release-7a3ae8e/duelo.sqlite"); }

    static QByteArray zeroPage(int page)
    {
        return readIntactFile().replace((page - 1) * PageSize, PageSize, QByteArray(PageSize, 0));
    }

    /** Runs every query that a screen may make, and throws if one fails. */
    static void readEverything(Store &store)
    {
        for (const MatchSummary &match : store.getHistory().getPage(0, 99).value()) {
            store.getHistory().findReview(match.getId()).value();
            if (store.getMatches().canResume(match.getId()).value())
                store.getMatches().load(match.getId()).value();
        }
        for (const Standing &standing : store.getRanking().getStandings().value())
            store.getLearning().getProgress(standing.getPlayerId()).value();
        store.getTournaments().getAll().value();
    }

private slots:
    void survivesTheLossOfAnyPage_data()
    {
        QTest::addColumn<int>("page");
        QTest::addColumn<QString>("table");
        const Database database(getReleaseFilePath("duelo.sqlite"), Database::Access::ReadOnly);
        if (!database.queryValue("SELECT sqlite_compileoption_used('ENABLE_DBSTAT_VTAB')").toBool())
            QSKIP("This SQLite cannot tell what each page holds.");
        for (RowCursor row = database.execute("SELECT pageno, name FROM dbstat"); row.next();)
            QTest::addRow("%s %d", qPrintable(row.getText(1)), row.getInt(0)) << row.getInt(0) << row.getText(1);
    }

    void survivesTheLossOfAnyPage()
    {
        QFETCH(int, page);
        QFETCH(QString, table);
        const QTemporaryDir directory;
        writeFile(directory.filePath("duelo.sqlite"), zeroPage(page));
        Store store(directory.path());
        QVERIFY2(store.isPersistent(), qPrintable(store.getWarning()));
        readEverything(store);
        QVERIFY(!Database(directory.filePath("duelo.sqlite")).queryValue("PRAGMA foreign_key_check").isValid());

        const Report report(store.getResults().load().value());
        const bool isComplete = report.getScorecard().getOverall() == Tally(231, 417) && report.getMatchCount() == 39;
        const QStringList resultTables = {"matches", "seats", "questions"};
        QVERIFY(isComplete || resultTables.contains(table));
        if (!isComplete)
            QVERIFY2(store.getWarning().contains("Lost: "), qPrintable(store.getWarning()));
        if (table == "answers")
            QVERIFY2(store.getWarning().contains("No result was lost."), qPrintable(store.getWarning()));
        QCOMPARE(QDir(directory.path()).entryList({"duelo-damaged-*.sqlite"}).size(),
                 store.getWarning().isEmpty() ? 0 : 1);
        saveWin(store, "Novo", "Outro");
    }

    void keepsAllRowsWhenARootOrSchemaPageIsLost_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("page");
        for (const bool isVacuumed : {false, true}) {
            const QTemporaryDir directory;
            const QString path = writeFile(directory.filePath("duelo.sqlite"), readFile(getClassFixturePath()));
            const Database database(path);
            if (!database.queryValue("SELECT sqlite_compileoption_used('ENABLE_DBSTAT_VTAB')").toBool())
                QSKIP("This SQLite has no dbstat table.");
            if (isVacuumed)
                database.execute("VACUUM");
            RowCursor row = database.execute(R"(SELECT pageno, name FROM dbstat
                                       WHERE pagetype = 'internal' OR name IN ('players', 'sqlite_schema'))");
            while (row.next())
                QTest::addRow("%s %d%s", qPrintable(row.getText(1)), row.getInt(0), isVacuumed ? " vacuumed" : "")
                    << readFile(path) << row.getInt(0);
        }
    }

    void keepsAllRowsWhenARootOrSchemaPageIsLost()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(int, page);
        const QTemporaryDir directory;
        const QString path = directory.filePath("duelo.sqlite");
        writeFile(path, bytes.replace((page - 1) * PageSize, PageSize, QByteArray(PageSize, 0)));
        writeFile(Database::getDamageMarkerPath(path), {});
        QVERIFY(Store(directory.path()).getWarning().contains("Recovered: 5 players"));
        const Database original(getClassFixturePath(), Database::Access::ReadOnly);
        for (const char *query : {"SELECT group_concat(id || nickname) FROM players", "SELECT count(*) FROM members",
                                  "SELECT count(*) FROM practice", "SELECT count(*) FROM answers",
                                  "SELECT count(*) FROM actions", "SELECT count(*) FROM live_actions",
                                  "SELECT count(*) FROM live_questions", "SELECT sum(length(content)) FROM questions"})
            QCOMPARE(Database(path).queryValue(query), original.queryValue(query));
    }

    void opensAfterRandomCorruption()
    {
        Random random(1);
        for (int round = 0; round < 40; ++round) {
            QByteArray bytes = readIntactFile();
            // The first bytes of a page hold its type, its cell count and its pointers.
            for (int count = 0; count < 20; ++count) {
                const int pageStart = PageSize * random.generateInt(1, static_cast<int>(bytes.size()) / PageSize - 1);
                bytes[pageStart + random.generateInt(0, 30)] = static_cast<char>(random.generateInt(0, 255));
            }
            const QTemporaryDir directory;
            writeFile(Database::getDamageMarkerPath(writeFile(directory.filePath("duelo.sqlite"), bytes)), {});
            Store store(directory.path());
            QVERIFY2(store.isPersistent(), qPrintable(store.getWarning()));
            QCOMPARE(Database(directory.filePath("duelo.sqlite")).queryValue("PRAGMA integrity_check"), "ok");
        }
    }

    void deletesDamagedCopiesOnErasure()
    {
        const QTemporaryDir directory;
        writeFile(directory.filePath("duelo.sqlite"),
                  readFile(getClassFixturePath()).replace(2 * PageSize, PageSize, QByteArray(PageSize, 0)));
        writeFile(Database::getDamageMarkerPath(directory.filePath("duelo.sqlite")), {});
        Store store(directory.path());
        QCOMPARE(QDir(directory.path()).entryList({"duelo-damaged-*.sqlite"}).size(), 1);
        store.getPlayers().erase(store.getPlayers().findByNickname(Nickname("Caio")).value().value().getId()).value();
        for (const auto &[name, bytes] : readFiles(directory.path()).toStdMap())
            QVERIFY2(!bytes.contains("Caio Prado"), qPrintable(name));
    }

    void keepsTheRowsAroundACorruptPage()
    {
        const QTemporaryDir directory;
        const QString file = directory.filePath("duelo.sqlite");
        {
            Store store(directory.path());
            saveWin(store, "Bia", "Téo");
        }
        Database(file).execute(R"(WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 5000)
                              INSERT INTO practice SELECT i, 1, 1, 0, 1772366400000 + i, 0, NULL FROM n)");
        QByteArray bytes = readFile(file);
        if (!Database(file).queryValue("SELECT sqlite_compileoption_used('ENABLE_DBSTAT_VTAB')").toBool())
            QSKIP("This SQLite has no dbstat table.");
        for (const int offset : {4, 12}) {
            const QString query =
                "SELECT pageno FROM dbstat WHERE name = 'practice' AND pagetype = 'leaf' LIMIT 1 OFFSET ?";
            const int page = Database(file).queryValue(query, {offset}).toInt();
            bytes.replace((page - 1) * PageSize, PageSize, QByteArray(PageSize, 0));
        }
        writeFile(file, bytes);
        writeFile(Database::getDamageMarkerPath(file), {});
        QVERIFY(Store(directory.path()).getWarning().contains("some practice answers"));
        // A page holds fewer than 250 of these rows.
        QVERIFY(Database(file).queryValue("SELECT count(*) FROM practice").toInt() > 4500);
    }

    void keepsLessonsAndOverriddenMarks()
    {
        const QTemporaryDir directory;
        const QString path =
            writeFile(directory.filePath("duelo.sqlite"), readFile(getSourcePath("tests/fixtures/records-v6.sqlite")));
        Database(path).execute("INSERT INTO mark_adjustments VALUES (1, 'a', 0, 7.5, ''), (1, 'b', 0, 8, '')");
        const int page =
            Database(path).queryValue("SELECT rootpage FROM sqlite_master WHERE name = 'seats_by_player'").toInt();
        writeFile(path, readFile(path).replace((page - 1) * PageSize, PageSize, QByteArray(PageSize, 0)));
        writeFile(Database::getDamageMarkerPath(path), {});
        const Store store(directory.path());
        QVERIFY2(store.getWarning().contains("No result was lost."), qPrintable(store.getWarning()));
        QCOMPARE(store.getResults().load().value().getSubmissions().first().getAnswers().size(), 3);
        QCOMPARE(Database(path).queryValue("SELECT sum(mark) FROM mark_adjustments").toDouble(), 15.5);
    }

    void salvagesATruncatedFile()
    {
        const QTemporaryDir directory;
        writeFile(directory.filePath("duelo.sqlite"), readIntactFile().chopped(PageSize + 100));
        Store store(directory.path());
        QVERIFY2(store.getHistory().countMatches().value() > 20, qPrintable(store.getWarning()));
        readEverything(store);
    }

    void readsADamagedSourceWithoutModifyingIt()
    {
        const QTemporaryDir directory;
        const int page = Database(getReleaseFilePath("duelo.sqlite"), Database::Access::ReadOnly)
                             .queryValue("SELECT rootpage FROM sqlite_master WHERE name = 'answers'")
                             .toInt();
        writeFile(directory.filePath("duelo.sqlite"), zeroPage(page));
        const auto before = readFiles(directory.path());
        QStringList warnings;
        QCOMPARE(Report(ResultsSourceReader::read(directory.path(), warnings)).getScorecard().getOverall(),
                 Tally(231, 417));
        const QString warning = warnings.value(0);
        QVERIFY2(warning.contains(QDir::toNativeSeparators(directory.path())) && warning.contains("gave back"),
                 qPrintable(warning));
        QVERIFY_THROWS_EXCEPTION(StoreFailure, ResultsSourceReader::read(directory.path()));
        QVERIFY(readFiles(directory.path()) == before);
    }
};

QTEST_GUILESS_MAIN(SalvageTest)
#include "salvage_test.moc"
