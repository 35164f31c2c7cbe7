#include "core/match/computer_opponent.h"
#include "core/model/language.h"
#include "core/storage/sql/schema.h"
#include "tests/core/storage/class_fixture.h"

#include <QTest>

using namespace duelo;
using namespace duelo::test;

class StoreTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_dir;

#ifdef Q_OS_WIN
    QString folder() const { return m_dir->filePath("dados #1 %41"); }
#else
    QString getDataDirectory() const { return m_dir->filePath("dados #1 ?%41"); }
#endif
    QString getDatabasePath() const { return getDataDirectory() + "/duelo.sqlite"; }

private slots:
    void init() { m_dir = std::make_unique<QTemporaryDir>(); }

    void keepsPlayersSortedAndUnique()
    {
        {
            Store store(getDataDirectory());
            QCOMPARE(store.getWarning(), "");
            store.getPlayers().save(createCompletePlayer("Zeca", "José D'Ávila")).value();
            store.getPlayers()
                .saveAll({{getPlayerId("Ágata"), Nickname("Ágata")}, {getPlayerId("bia"), Nickname("bia")}})
                .value();
            QCOMPARE(getErrorCategory(store.getPlayers().saveAll(
                         {{getPlayerId("x"), Nickname("Novo")}, {getPlayerId("y"), Nickname("ÁGATA")}})),
                     StoreError::Category::InvalidInput);
        }
        const Store store(getDataDirectory());
        QStringList nicknames;
        for (const Player &player : store.getPlayers().getAll().value())
            nicknames.append(player.getNickname().toString());
        QCOMPARE(nicknames, QStringList({"Ágata", "bia", "Zeca"}));
        const Player zeca = store.getPlayers().findByNickname(Nickname("ZECA")).value().value();
        QCOMPARE(zeca.getName()->toString(), "José D'Ávila");
        QCOMPARE(zeca.getBirthDate()->toString(), "25/03/2008");
        QVERIFY(zeca.isComplete());
        QVERIFY(!store.getPlayers().find(getPlayerId("bia")).value()->isComplete());
    }

    void createsNoFileInInteractiveModeUntilOneIsNeeded()
    {
        Store store(getDataDirectory(), Store::Mode::Interactive);
        QVERIFY(!store.getMatches().findResumable().value() && !store.getLiveLessons().findUnfinished().value());
        QVERIFY(store.getClasses().getAll().value().isEmpty() && store.getFlags().getOpenFlags().value().isEmpty());
        QVERIFY(store.getWriteQueue().retry());
        QVERIFY(!store.isPersistent() && !QFileInfo::exists(getDataDirectory()));
        const QUuid id = saveMatch(store, playClassic({createRegistered("Bia"), createRegistered("Téo")}, "R", 5));
        QVERIFY(store.isPersistent());
        store.getMatches().releaseLock();
        QCOMPARE(Store(getDataDirectory(), Store::Mode::Interactive).getMatches().findResumable().value(), id);
    }

    void restrictsFilesToTheOwner()
    {
#ifdef Q_OS_WIN
        QSKIP("Windows has no file modes: the user's profile keeps others out.");
#endif
        Store store(getDataDirectory());
        saveMatch(store, playClassic({createRegistered("Bia"), createRegistered("Téo")}, "R", 5));
        const QFileInfoList entries = QDir(getDataDirectory()).entryInfoList(QDir::AllEntries | QDir::NoDotDot);
        QCOMPARE(entries.size(), 4); // The directory, the file, its journal and the match lock.
        for (const QFileInfo &entry : entries)
            QVERIFY2(!(entry.permissions() & (QFile::ReadGroup | QFile::ReadOther)), qPrintable(entry.fileName()));
    }

    void resumesEveryModeAfterEveryAction()
    {
        Store store(getDataDirectory());
        for (const Mode &mode : getAllModes()) {
            const QUuid id = QUuid::createUuid();
            Match match(mode, createSampleSetup(mode.getId(), mode.getLengths().isEmpty() ? 0 : 12, 20, 0xfffffff0));
            std::array players{ComputerOpponent(0, 70, 1), ComputerOpponent(1, 50, 2)};
            for (store.getMatches().save(id, match).value(); !match.isOver();
                 store.getMatches().save(id, match).value()) {
                QCOMPARE(store.getMatches().findResumable().value(), id);
                if (match.getActions().size() < 15)
                    QVERIFY(store.getMatches().load(id).value().createView() == match.createView());
                match.playAction(players.at(match.getTurn()).chooseAction(match).value());
            }
            store.getMatches().save(id, match).value();
            QVERIFY(!store.getMatches().findResumable().value());
            QVERIFY(store.getMatches().load(id).value().createView() == match.createView());
            QVERIFY(store.getHistory().getAttempts(id).value() == match.getAttempts());
            QVERIFY(store.getHistory().find(id).value()->getOutcome() == match.getOutcome());
            QCOMPARE(store.getHistory().find(id).value()->getSeat(1).getCombatant().getLifeText(),
                     match.createView().getCombatants()[1].getLifeText());
        }
        QCOMPARE(Database(getDatabasePath()).queryValue("SELECT count(*) FROM questions").toInt(), 20);
        QCOMPARE(Database(getDatabasePath()).queryValue("SELECT count(life_text) FROM seats").toInt(), 0);
    }

    void formatsLifeInTheCurrentLanguage()
    {
        Store store(getDataDirectory());
        const QUuid id = saveMatch(store, Match(getMode("ninja"), createSampleSetup("ninja", 0, 20, 1)));
        const auto life = [&] { return store.getHistory().find(id).value()->getSeat(0).getCombatant().getLifeText(); };
        Language::getPortuguese().install();
        const QString portuguese = life();
        Language::getEnglish().install();
        QCOMPARE(portuguese, "100 de chakra");
        // As version 1.0 stored it.
        Database(getDatabasePath()).execute("UPDATE seats SET life_text = '100 de chakra'");
        QCOMPARE(life(), "100 chakra");
    }

    void keepsTheAnswersOfAnAbandonedMatch()
    {
        Store store(getDataDirectory());
        const QUuid older =
            saveMatch(store, playClassic({createRegistered("Bia"), {Contestant::Kind::Guest, {}, "Visita"}}, "R", 5));
        const QUuid newer = saveMatch(store, playClassic({createRegistered("Bia"), createRegistered("Téo")}, "Rw", 5));
        QCOMPARE(store.getMatches().findResumable().value(), newer);
        store.getMatches().abandon(newer).value();
        QCOMPARE(store.getMatches().findResumable().value(), older);
        QCOMPARE(store.getMatches().load(older).value().getSetup().getContestants()[1].getKind(),
                 Contestant::Kind::Guest);
        QCOMPARE(store.getHistory().getAttempts(newer).value().size(), 2);
        QCOMPARE(store.getHistory().find(newer).value()->getResultText(), "Unfinished");
    }

    void resumesAnyOpenMatch()
    {
        Store store(getDataDirectory());
        const QUuid first = saveMatch(store, playClassic({createRegistered("Bia"), createRegistered("Téo")}, "R", 5));
        const QUuid second = saveMatch(store, playClassic({createRegistered("Bia"), createRegistered("Téo")}, "Rw", 5));
        QVERIFY(store.getMatches().canResume(first).value() && store.getMatches().canResume(second).value());
        QCOMPARE(store.getMatches().load(first).value().getAttempts().size(), 1);
        QVERIFY(!Store(getDataDirectory()).getMatches().canResume(first).value());
        QVERIFY(!store.getMatches().canResume(saveWin(store, "Bia", "Téo")).value());
        QVERIFY(!store.getMatches().canResume(QUuid::createUuid()).value());
    }

    void storesAnEndingAsFacts()
    {
        Store store(getDataDirectory());
        const QUuid id = saveWin(store, "100", "Life");
        QCOMPARE(Database(getDatabasePath()).queryValue("SELECT cause || ' ' || reason FROM matches").toString(),
                 "life 100 95");
        QCOMPARE(store.getHistory().find(id).value()->getOutcome()->getReasonText(), "Life decided: 100% against 95%.");
    }

    void keepsAnUpgradeBackupUntilAnErasure()
    {
        writeFile(getDatabasePath(), readFile(getReleaseFilePath("duelo.sqlite")));
        Store store(getDataDirectory());
        const QString backup = Database::getBackupPath(getDatabasePath());
        QCOMPARE(Schema().readVersion(Database(backup, Database::Access::ReadOnly)), 2);
        QCOMPARE(Database(backup, Database::Access::ReadOnly).queryValue("SELECT count(*) FROM matches").toInt(), 39);
#ifndef Q_OS_WIN
        QVERIFY(!(QFile::permissions(backup) & (QFile::ReadGroup | QFile::ReadOther)));
#endif
        store.getPlayers().erase(getPlayerId("Bia")).value();
        QVERIFY(!readFiles(getDataDirectory()).values().join().contains("Beatriz"));
    }

    void namesTheAllyWhoGaveUpInEitherSeat()
    {
        Store store(getDataDirectory());
        for (int asker = 0; asker < SeatCount; ++asker) {
            const Match match(getMode("guild"), createSampleSetup("guild"),
                              {{actions::AskToStop, asker}, {actions::RefuseToStop, getOtherSeat(asker)}});
            QCOMPARE(store.getHistory().find(saveMatch(store, match)).value()->getResultText(),
                     match.getSetup().getNickname(asker) + " gave up");
        }
    }

    void paginatesTheHistory()
    {
        Store store(getDataDirectory());
        const QList<QUuid> ids = {saveWin(store, "Bia", "Téo"), saveWin(store, "Caio", "Téo"),
                                  saveWin(store, "Caio", "Bia")};
        QCOMPARE(store.getHistory().countMatches().value(), 3);
        QCOMPARE(store.getHistory().countMatches(getPlayerId("Téo")).value(), 2);
        QCOMPARE(store.getHistory().getPage(0, 2).value().size(), 2);
        QCOMPARE(store.getHistory().getPage(2, 2).value().first().getId(), ids[0]);
        QCOMPARE(store.getHistory().getPage(0, 9, getPlayerId("Téo")).value().first().getId(), ids[1]);
        QCOMPARE(store.getHistory().find(ids[2]).value()->getResultText(), "Caio won");
    }

    void readsAMatchOfAnotherRulesVersion()
    {
        Store store(getDataDirectory());
        const QUuid finished = saveWin(store, "Bia", "Téo");
        saveMatch(store, playClassic({createRegistered("Bia"), createRegistered("Téo")}, "R", 5));
        Database(getDatabasePath()).execute("UPDATE matches SET rules_version = 0");
        QVERIFY(!store.getMatches().load(finished));
        QVERIFY(!store.getMatches().findResumable().value());
        QCOMPARE(store.getHistory().find(finished).value()->getOutcome()->getWinner(), 1);
        QCOMPARE(store.getHistory().getAttempts(finished).value().size(), 2);
    }

    void appliesARenameOnlyToNicknames()
    {
        Store store(getDataDirectory());
        const QUuid id = saveWin(store, "Life", "Téo");
        store.getPlayers().save({getPlayerId("Life"), Nickname("Bia")}).value();
        QCOMPARE(store.getMatches().load(id).value().getSetup().getNickname(1), "Bia");
        QCOMPARE(store.getHistory().find(id).value()->getResultText(), "Bia won");
        QCOMPARE(store.getHistory().find(id).value()->getOutcome()->getReasonText(), "Life decided: 100% against 95%.");
    }

    void loadsAMatchAfterANicknameCollision()
    {
        Store store(getDataDirectory());
        const QUuid id =
            saveMatch(store, playClassic({createRegistered("Bia"), {Contestant::Kind::Guest, {}, "Lua"}}, "R", 5));
        store.getPlayers().save({getPlayerId("Bia"), Nickname("Lua")}).value();
        QCOMPARE(store.getMatches().load(id).value().getAttempts().size(), 1);
    }

    void replaysANicknameRuleAfterARename()
    {
        Store store(getDataDirectory());
        Contestants seats = createSampleSetup("ninja").getContestants();
        seats[1] = seats[1].copyWithNickname("Itachi");
        Match match(getMode("ninja"), MatchSetup("ninja", seats, createSampleQuestions(60), 1));
        std::array players{ComputerOpponent(0, 100, 1), ComputerOpponent(1, 0, 2)};
        while (!match.isOver())
            match.playAction(players.at(match.getTurn()).chooseAction(match).value());
        const QUuid id = saveMatch(store, match);
        store.getPlayers().save({getPlayerId("Téo"), Nickname("Téo")}).value();
        QCOMPARE(store.getMatches().load(id).value().getOutcome()->getWinner(), 1);
        QCOMPARE(store.getHistory().find(id).value()->getResultText(), "Téo won");
        QCOMPARE(store.getRanking().findStanding(getPlayerId("Téo")).value()->getRecord().getMatchCount(), 0);
    }

    void erasesEveryByteOfAPlayer()
    {
        Store store(getDataDirectory());
        store.getPlayers().save(createCompletePlayer("Xandinha", "Alexandra Quintanilha")).value();
        const QUuid id = saveWin(store, "Téo", "Xandinha");
        Match open = playClassic({createRegistered("Xandinha"), createRegistered("Téo")}, "R", 5);
        const QUuid openId = saveMatch(store, open);
        store.getPlayers().save({getPlayerId("Xandinha"), Nickname("Xuxuzinha")}).value();
        store.getPlayers().erase(getPlayerId("Xandinha")).value();
        playAnswer(open, true);
        store.getMatches().save(openId, open).value();

        QVERIFY(!store.getMatches().findResumable().value());
        QVERIFY(store.getHistory().getAttempts(openId).value().isEmpty());
        QCOMPARE(store.getHistory().getAttempts(id).value().size(), 1);
        QCOMPARE(store.getHistory().find(id).value()->getSeat(0).getContestant().getNickname(), "Anonymous 1");
        QCOMPARE(store.getMatches().load(id).value().getOutcome()->getWinner(), 1);
        const QByteArray bytes = readFiles(getDataDirectory()).values().join().toLower();
        QVERIFY(bytes.contains("téo"));
        for (const char *trace : {"xandinha", "xuxuzinha", "quintanilha", "sigilo", "99876", "2008-03-25"})
            QVERIFY2(!bytes.contains(trace), trace);
        QVERIFY(!bytes.contains(getPlayerId("Xandinha").toByteArray(QUuid::WithoutBraces)));
    }

    void locksAMatchToOneStore()
    {
        Store first(getDataDirectory());
        Store second(getDataDirectory());
        Match localMatch = playClassic({createRegistered("Bia"), createRegistered("Téo")}, "R", 9);
        const QUuid id = saveMatch(first, localMatch);
        QTest::qSleep(5);
        QVERIFY(!second.getMatches().findResumable().value());
        QVERIFY(!second.getMatches().load(id));

        first.getMatches().releaseLock();
        QCOMPARE(second.getMatches().findResumable().value(), id);
        Match remoteMatch = second.getMatches().load(id).value();
        playAnswer(remoteMatch, false);
        second.getMatches().save(id, remoteMatch).value();
        second.getMatches().releaseLock();
        playAnswer(localMatch, true);
        playAnswer(localMatch, true);
        QVERIFY(!first.getMatches().save(id, localMatch));
        QVERIFY(first.getHistory().getAttempts(id).value() == remoteMatch.getAttempts());
    }

    void ignoresEmptyStaleLockFiles()
    {
        Store store(getDataDirectory());
        const QUuid id = saveMatch(store, playClassic({createRegistered("Bia"), createRegistered("Téo")}, "R", 9));
        store.getMatches().releaseLock();
        for (const char *suffix : {".lock", ".lock.rmlock"})
            writeFile(getDataDirectory() + "/duelo-" + id.toString(QUuid::WithoutBraces) + suffix, {});
        QTest::qSleep(5);
        QCOMPARE(store.getMatches().findResumable().value(), id);
    }

    void appliesMigrationsOnceAndAtomically()
    {
        const Schema::Migration one = {"CREATE TABLE t (a)", "INSERT INTO t VALUES (1)"};
        const Schema::Migration two = {"ALTER TABLE t ADD b", "UPDATE t SET b = a + 1"};
        Database database;
        Schema({one}).upgrade(database);
        QVERIFY_THROWS_EXCEPTION(StoreFailure, Schema({one, two, {"NOT SQL"}}).upgrade(database));
        QCOMPARE(Schema({one}).readVersion(database), 1);
        const Schema later({one, two});
        later.upgrade(database);
        later.upgrade(database);
        QCOMPARE(database.queryValue("SELECT sum(b) FROM t").toInt(), 2);
        QVERIFY_THROWS_EXCEPTION(NewerStore, Schema({one}).upgrade(database));
    }

    void leavesANewerFileUnmodified()
    {
        QVERIFY(Store(getDataDirectory()).isPersistent());
        const QString crashed = m_dir->filePath("crashed");
        Database(getDatabasePath()).execute("PRAGMA user_version = 99");
        writeFile(crashed + "/duelo.sqlite", readFile(getReleaseFilePath("duelo.sqlite")));
        const Database newer(crashed + "/duelo.sqlite");
        newer.execute("PRAGMA user_version = 99"); // Here the new version number is only in the write-ahead log.
        for (const QString &path : {getDataDirectory(), crashed}) {
            const auto before = readFiles(path);
            {
                Store store(path);
                QVERIFY(store.getWarning().contains("newer version"));
                QVERIFY(store.getMatches().load(saveWin(store, "Bia", "Téo")).value().isOver());
            }
            QVERIFY(readFiles(path).value("duelo.sqlite") == before.value("duelo.sqlite"));
            QCOMPARE(readFiles(path).keys(), before.keys());
        }
    }

    void movesADamagedFileAndWarns_data()
    {
        QTest::addColumn<int>("from");
        QTest::addColumn<int>("size");
        QTest::addColumn<QByteArray>("garbage");
        QTest::newRow("header") << 0 << 100 << QByteArray(100, 'x');
        QTest::newRow("schema") << 100 << 3000 << QByteArray(3000, 'x');
        QTest::newRow("table") << 4096 << 4096 << QByteArray(4096, 'x');
        QTest::newRow("cut short") << 9000 << 9000000 << QByteArray();
    }

    void movesADamagedFileAndWarns()
    {
        QFETCH(int, from);
        QFETCH(int, size);
        QFETCH(QByteArray, garbage);
        Store(getDataDirectory()).getPlayers().save(createCompletePlayer("Bia", "Beatriz")).value();
        const QByteArray damaged =
            readFile(getDatabasePath())
                .replace(from, std::min<qsizetype>(size, QFileInfo(getDatabasePath()).size() - from), garbage);
        writeFile(getDatabasePath(), damaged);
        {
            Store store(getDataDirectory());
            const QStringList damagedCopies = QDir(getDataDirectory()).entryList({"duelo-damaged-*.sqlite"});
            QCOMPARE(damagedCopies.size(), 1);
            QVERIFY(store.getWarning().contains(damagedCopies.first()));
            QVERIFY(readFile(getDataDirectory() + '/' + damagedCopies.first()) == damaged);
            saveWin(store, "Bia", "Téo");
        }
        const Store reopened(getDataDirectory());
        QCOMPARE(reopened.getWarning(), "");
        QCOMPARE(reopened.getHistory().countMatches().value(), 1);
    }

    void salvagesLateDamageAtTheNextOpening()
    {
        Store(getDataDirectory()).getPlayers().save(createCompletePlayer("Bia", "Beatriz")).value();
        const int page = Database(getDatabasePath())
                             .queryValue("SELECT rootpage FROM sqlite_master WHERE name = 'open_matches'")
                             .toInt();
        writeFile(getDatabasePath(),
                  readFile(getDatabasePath()).replace((page - 1) * 4096, 4096, QByteArray(4096, 'x')));
        {
            Store store(getDataDirectory());
            QCOMPARE(store.getWarning(), "");
            QVERIFY_THROWS_EXCEPTION(DamagedStore, saveWin(store, "Bia", "Téo"));
        }
        QVERIFY(Store(getDataDirectory()).getWarning().contains("duelo-damaged-"));
    }
};

QTEST_GUILESS_MAIN(StoreTest)
#include "store_test.moc"
