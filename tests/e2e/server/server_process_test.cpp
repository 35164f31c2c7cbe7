#include "tests/e2e/server/arena_process.h"

#include <QElapsedTimer>
#include <QSqlQuery>
#include <QTest>
#include <QThread>

#include <atomic>

using namespace duelo;
using namespace duelo::test;

/** The server as a process: invalid requests, settings, storage, concurrency, startup and shutdown. */
class ServerProcessTest : public QObject {
    Q_OBJECT

    static void verifyDoesNotStart(const QStringList &options, const QString &message, const QByteArray &envFile = {})
    {
        ArenaProcess arena(options, envFile);
        QCOMPARE(arena.terminate(), 2);
        const QString errorOutput = arena.readStandardError();
        QVERIFY2(errorOutput.contains(message), qPrintable(errorOutput));
    }

    static void runSqlOnStore(const QTemporaryDir &dataDirectory, const QString &sql)
    {
        {
            QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", "altered");
            database.setDatabaseName(dataDirectory.filePath("arena.sqlite"));
            QVERIFY(database.open() && QSqlQuery(database).exec(sql));
        }
        QSqlDatabase::removeDatabase("altered");
    }

private slots:
    void rejectsInvalidRequestInDialectFormatWithoutChanges_data()
    {
        QTest::addColumn<QString>("dialect");
        QTest::newRow("rounds") << "rounds";
        QTest::newRow("simple") << "simple";
    }

    void rejectsInvalidRequestInDialectFormatWithoutChanges()
    {
        QFETCH(QString, dialect);
        const ArenaProcess arena;
        const bool isSimple = dialect == "simple";
        const int unreadableStatus = isSimple ? 422 : 400;
        const QString path = " /" + dialect + "/character";
        const QString post = "POST" + path;
        const QByteArray validBody =
            R"({"name": "a", "profession": "mage", "character_name": "a", "class_name": "mage"})";
        const QByteArray padding = "X-Padding: " + QByteArray(6000, 'x') + "\r\n";
        const QList<std::pair<int, RawHttpResponse>> cases = {
            {unreadableStatus, arena.sendRequest(post)},
            {unreadableStatus, arena.sendRequest(post, "{'name': 1")},
            {unreadableStatus, arena.sendRequest(post, "[]")},
            {unreadableStatus, arena.sendRequest(post, "{\"name\": \"\xff\"}")},
            {unreadableStatus, arena.sendRequest(post, QByteArray(30000, '[') + QByteArray(30000, ']'))},
            {400,
             arena.sendRequest(post, R"({"name": 1, "profession": [], "character_name": null, "class_name": {}})")},
            {413, arena.sendRequest(post, validBody.leftJustified(64 * 1024 + 1, ' '))},
            {411, arena.sendRequest(post, {}, "Transfer-Encoding: chunked\r\n")},
            {415, arena.sendRequest(post, validBody, "Content-Encoding: gzip\r\n")},
            {400, arena.sendRequest(post, {}, "Content-Length: -1\r\n")},
            {400, arena.sendRequest(post, validBody, "X-Padding: " + QByteArray(9000, 'x') + "\r\n")},
            {431, arena.sendRequest(post, validBody, padding.repeated(3))},
            {403, arena.sendRequest(post, validBody, "Origin: http://elsewhere.invalid\r\n")},
            {403, arena.sendBytes("GET" + path.toUtf8() + " HTTP/1.1\r\nHost: localhost.invalid\r\n\r\n")},
            {404, arena.sendRequest(post + "s", validBody)},
            {405, arena.sendRequest("DELETE" + path)},
            {405, arena.sendRequest("PUT" + path, validBody)},
            {400, arena.sendRequest("BREW" + path)}};
        for (const auto &testCase : cases) {
            const RawHttpResponse &response = testCase.second;
            QVERIFY2(response.getStatus() == testCase.first && !response["message"].toString().isEmpty(),
                     response.getBytes());
            QCOMPARE(response["status"], isSimple ? QJsonValue(QJsonValue::Undefined) : testCase.first);
        }
        QCOMPARE(arena.sendRequest("GET /" + QString(9000, 'x'))["status"], 414);
        QCOMPARE(arena.sendRequest("GET" + path).getBody(), "[]");
        QCOMPARE(arena.sendRequest(post, validBody.leftJustified(64 * 1024, ' '), "Origin: http://localhost\r\n")
                     .getStatus(),
                 201);
    }

    void parsesBodyAsJsonForAnyContentType()
    {
        const ArenaProcess arena;
        QByteArray name;
        for (const QByteArray type : {"application/x-www-form-urlencoded", "multipart/form-data", "text/plain"}) {
            name += 'a';
            const QByteArray body = "{\"profession\": \"mage\", \"name\": \"" + name + "\"}" + QByteArray(9000, ' ');
            QCOMPARE(arena.sendRequest("POST /character", body, "Content-Type: " + type + "\r\n").getStatus(), 201);
        }
        QCOMPARE(arena.sendRequest("GET /health", {}, "Range: bytes=0-1\r\nAccept-Encoding: gzip\r\n")["Status"], true);
    }

    void discardsBodyOfRejectedRequest()
    {
        const ArenaProcess arena;
        const QByteArray body = QByteArray("GET /health HTTP/1.1\r\n\r\n").repeated(500);
        const RawHttpResponse response = arena.sendBytes(
            "POST /character HTTP/1.1\r\nOrigin: null\r\nContent-Length: " + QByteArray::number(body.size()) +
            "\r\n\r\n" + body);
        QCOMPARE(response.getStatus(), 403);
        QCOMPARE(response.getBytes().count("HTTP/1.1 "), 1);
    }

    void prefersFlagsThenEnvironmentThenEnvFile()
    {
        const QByteArray envFile = "PORT=nonsense\nEXCEPTIONS_LOG='exceptions.log'\nREJECTIONS_LOG='rejections.log'\r\n"
                                   "AUTO_GENERATE_CHARACTER=1 # [0=desativado, 1=ativado]\n"
                                   "AUTO_GENERATE_QUANTITY=12 # Quantidade de personagens\n"
                                   "LOG_LEVEL='http' # [error, warn, info, http, verbose, debug, silly]\n";
        ArenaProcess arena({"--port", "0"}, envFile);
        QCOMPARE(arena.sendRequest("GET /character").toJson().toArray().size(), 12);
        arena.sendRequest("GET /no%0Awhere");
        QCOMPARE(arena.terminate(), 0);
        QVERIFY(arena.readStandardError().contains("200 GET /character\n"));
        const QByteArray rejections = readFile(arena.getFilePath("rejections.log"));
        QVERIFY(rejections.contains("404 GET /no?where: ") && rejections.count('\n') == 1);
        QCOMPARE(readFile(arena.getFilePath("exceptions.log")), "");

        ArenaProcess quiet({}, envFile, {{"PORT", "0"}, {"AUTO_GENERATE_CHARACTER", "0"}, {"LOG_LEVEL", "error"}});
        QCOMPARE(quiet.sendRequest("GET /character").getBody(), "[]");
        QCOMPARE(quiet.terminate(), 0);
        QCOMPARE(quiet.readStandardError(), "");
    }

    void reportsCauseOfStartupFailure()
    {
        const QTemporaryDir dataDirectory;
        const ArenaProcess first({"--data-dir", dataDirectory.path()});
        verifyDoesNotStart({"--port", QString::number(first.getPort())}, "is taken");
        verifyDoesNotStart({"--data-dir", dataDirectory.path()}, "Another program is using");
        verifyDoesNotStart({"--port", "65536"}, "PORT takes a whole number");
        verifyDoesNotStart({"--seed", "x"}, "--seed takes");
        verifyDoesNotStart({"--api", "soap"}, "rounds, simple");
        verifyDoesNotStart({}, "LOG_LEVEL takes", "LOG_LEVEL=loud");
        verifyDoesNotStart({}, "cannot be written", "REJECTIONS_LOG=missing/folder.log");
    }

    void leavesUnreadableStoreUnmodified()
    {
        const QTemporaryDir dataDirectory;
        const QStringList options = {"--data-dir", dataDirectory.path()};
        QCOMPARE(ArenaProcess(options).terminate(), 0);
        runSqlOnStore(dataDirectory, "INSERT INTO battles (id, record) VALUES ('1', '{}')");
        verifyDoesNotStart(options, "cannot be used");
        runSqlOnStore(dataDirectory, "PRAGMA user_version = 2");
        verifyDoesNotStart(options, "later version");
        const QByteArray text(2000, 'x');
        writeFile(dataDirectory.filePath("arena.sqlite"), text);
        verifyDoesNotStart(options, "cannot be used");
        QCOMPARE(readFile(dataDirectory.filePath("arena.sqlite")), text);
    }

    void recoversWriteAheadLogOfVersion1()
    {
        const QTemporaryDir dataDirectory;
        writeFile(dataDirectory.filePath("arena.sqlite"),
                  readFile(getSourcePath("tests/fixtures/release-1.0/arena.sqlite")));
        writeFile(dataDirectory.filePath("arena.sqlite-wal"),
                  readFile(getSourcePath("tests/fixtures/release-1.0/arena-killed.wal")));
        const ArenaProcess arena({"--data-dir", dataDirectory.path()});
        const QByteArray characters = arena.sendRequest("GET /character").getBody();
        QVERIFY2(characters.contains("Bia") && characters.contains("Teo"), characters);
        QVERIFY(!QFile::exists(dataDirectory.filePath("arena.sqlite-wal")));
    }

    void servesTheCharactersAndBattleOfTheLatestRelease()
    {
        const auto readFixture = [](const QString &name) {
            return readFile(getSourcePath("tests/fixtures/release-7a3ae8e/" + name));
        };
        const QTemporaryDir dataDirectory;
        writeFile(dataDirectory.filePath("arena.sqlite"), readFixture("arena.sqlite"));
        const ArenaProcess arena({"--data-dir", dataDirectory.path()});
        QCOMPARE(arena.sendRequest("GET /rounds/character").getBody(), readFixture("arena-characters.json"));
        QCOMPARE(arena.sendRequest("GET /rounds/battle/summary/3022285c-eb7b-480c-aab3-247ca966ed52").getBody(),
                 readFixture("arena-summary.json"));
    }

    void logsFailedWriteAndChangesNothing()
    {
        const QTemporaryDir dataDirectory;
        QCOMPARE(ArenaProcess({"--data-dir", dataDirectory.path()}).terminate(), 0);
        runSqlOnStore(dataDirectory, "CREATE TRIGGER broken BEFORE INSERT ON characters WHEN NEW.name = 'a' "
                                     "BEGIN SELECT RAISE(ABORT, 'disk trouble'); END");
        const ArenaProcess arena({"--data-dir", dataDirectory.path()}, "EXCEPTIONS_LOG=exceptions.log");
        QCOMPARE(arena.postJson("/character", {{"name", "a"}, {"profession", "mage"}})["status"], 500);
        QCOMPARE(arena.sendRequest("GET /character").getBody(), "[]");
        QVERIFY(readFile(arena.getFilePath("exceptions.log")).contains("disk trouble"));
        QVERIFY(!arena.createCharacter("b").isEmpty());
    }

    void reproducesSeededBattleAcrossRestart()
    {
        const ArenaProcess referenceArena({"--seed", "7"});
        BattleClient expected(referenceArena, "a", "b");
        expected.playToEnd(referenceArena);

        const QTemporaryDir dataDirectory;
        const QStringList options = {"--seed", "7", "--data-dir", dataDirectory.path()};
        std::optional<ArenaProcess> arena(std::in_place, options);
        BattleClient battle(*arena, "a", "b");
        QCOMPARE(battle.playRound(*arena).getStatus(), 201);
        arena->createCharacter("c");
        arena->createCharacter("d");
        QCOMPARE(arena->playBattle("c", "d").getStatus(), 200);
        const QByteArray before =
            arena->sendRequest("GET /character").getBody() + battle.requestSummary(*arena).getBody();
        arena.emplace(options, "AUTO_GENERATE_CHARACTER=1\nAUTO_GENERATE_QUANTITY=4");
        QCOMPARE(arena->sendRequest("GET /character").getBody() + battle.requestSummary(*arena).getBody(), before);
        QCOMPARE(arena->createBattle(battle.getAttacker(), arena->createCharacter("e")).getStatus(), 400);
        QCOMPARE(battle.playToEnd(*arena)["battle"]["status"], "finished");
        QCOMPARE(battle.requestSummary(*arena)["text"], expected.requestSummary(referenceArena)["text"]);
    }

    void enforcesCharacterLimit()
    {
        const ArenaProcess arena({}, "AUTO_GENERATE_CHARACTER=1\nAUTO_GENERATE_QUANTITY=99999");
        QVERIFY(!arena.createCharacter("last").isEmpty());
        QCOMPARE(arena.postJson("/character", {{"name", "more"}, {"profession", "mage"}})["status"], 507);
    }

    void delaysResponsesWithDelayOption()
    {
        const ArenaProcess arena({"--delay-ms", "40"});
        QElapsedTimer timer;
        timer.start();
        for (int request = 0; request < 30; ++request)
            QCOMPARE(arena.sendRequest("GET /health").getStatus(), 200);
        QVERIFY(timer.elapsed() > 200); // Six standard deviations below the mean of 600 ms.
    }

    void acceptsOnlyOneOfConcurrentRoundRequests()
    {
        const QTemporaryDir dataDirectory;
        ArenaProcess arena({"--data-dir", dataDirectory.path()}, "REJECTIONS_LOG=rejections.log");
        for (QString name = "a"; name.size() <= 3; name += 'a') {
            BattleClient battle(arena, name, name + '_');
            for (bool isFinished = false; !isFinished;) {
                std::atomic<int> acceptedCount = 0;
                std::atomic<int> rejectedCount = 0;
                std::vector<std::unique_ptr<QThread>> clients(16);
                for (auto &client : clients) {
                    client.reset(QThread::create([&] {
                        const int status =
                            arena.playRound(battle.getId(), battle.getAttacker(), battle.getDefender()).getStatus();
                        acceptedCount += status == 201 ? 1 : 0;
                        rejectedCount += status == 422 ? 1 : 0;
                        arena.sendRequest("GET /metrics");
                    }));
                    client->start();
                }
                for (const auto &client : clients)
                    client->wait();
                QCOMPARE(acceptedCount.load(), 1);
                QCOMPARE(rejectedCount.load(), 15);
                arena.playRound(battle.getId(), battle.getDefender(), battle.getAttacker());
                isFinished = battle.requestSummary(arena)["winner"].isString();
            }
        }
        const int exitCode = arena.terminate();
        QVERIFY2(exitCode == 0, qPrintable(arena.readStandardError()));
    }
};

QTEST_GUILESS_MAIN(ServerProcessTest)
#include "server_process_test.moc"
