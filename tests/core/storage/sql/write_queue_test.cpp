#include "core/storage/sql/database.h"
#include "tests/core/storage/class_fixture.h"

#include <QSignalSpy>
#include <QTest>

using namespace duelo;
using namespace duelo::test;

/** Failed writes are queued, and committed later with their original order and timestamps. */
class WriteQueueTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_dir;
    std::unique_ptr<Store> m_store;

    QString getDatabasePath() const { return m_dir->filePath("duelo.sqlite"); }

    std::unique_ptr<Database> lockDatabase() const
    {
        auto other = std::make_unique<Database>(getDatabasePath());
        other->execute("BEGIN IMMEDIATE");
        return other;
    }

private slots:
    void init()
    {
        m_store.reset();
        m_dir = std::make_unique<QTemporaryDir>();
        m_store = std::make_unique<Store>(m_dir->path());
    }

    void commitsInOrderWithTheOriginalTimestamps()
    {
        setDay(*m_store, 1);
        Match first = playClassic({createRegistered("Bia"), createRegistered("Téo")}, "R", 3);
        const QUuid firstId = saveMatch(*m_store, first);
        const QUuid secondId = QUuid::createUuid();
        auto other = lockDatabase();
        for (const int day : {2, 3}) {
            setDay(*m_store, day);
            playAnswer(first, true);
            QVERIFY(!m_store->getMatches().save(firstId, first));
        }
        QVERIFY(first.isOver());
        m_store->getMatches().releaseLock();
        setDay(*m_store, 4);
        QVERIFY(!m_store->getPlayers().registerPlayer(createCompletePlayer("Caio", "Caio Reis")));
        QVERIFY(!m_store->getLearning().savePracticeAnswer(getPlayerId("Caio"), first.getAttempts()[0]));
        setDay(*m_store, 5);
        QVERIFY(!m_store->getMatches().save(secondId,
                                            playClassic({createRegistered("Caio"), createRegistered("Bia")}, "w", 5)));

        QVERIFY(!m_store->getWriteQueue().retry());
        QVERIFY(!m_store->getWriteQueue().isEmpty());
        QVERIFY(!m_store->getMatches().findResumable().value());
        QVERIFY(!m_store->getMatches().load(firstId));
        QVERIFY(!Store(m_dir->path()).getMatches().findResumable().value());

        other.reset();
        setDay(*m_store, 9);
        m_store->getWriteQueue().retry().value();
        QVERIFY(m_store->getWriteQueue().isEmpty());
        const Store reopened(m_dir->path());
        QVERIFY(reopened.getHistory().find(firstId).value()->getOutcome() == first.getOutcome());
        QCOMPARE(reopened.getHistory().find(firstId).value()->getPlayedAt().date(), QDate(2026, 3, 3));
        QCOMPARE(reopened.getLearning().getProgress(getPlayerId("Bia")).value().getDailyTallies().keys(),
                 QList({QDate(2026, 3, 1), QDate(2026, 3, 2), QDate(2026, 3, 3)}));
        QCOMPARE(reopened.getLearning().getProgress(getPlayerId("Caio")).value().getDailyTallies().keys(),
                 QList({QDate(2026, 3, 4), QDate(2026, 3, 5)}));
        QVERIFY(reopened.getPlayers().find(getPlayerId("Caio")).value()->isComplete());
        QCOMPARE(m_store->getMatches().findResumable().value(), secondId);
    }

    void retriesOnATimerUntilTheLockIsReleased()
    {
        WriteQueue &queue = m_store->getWriteQueue();
        QSignalSpy retries(&queue, &WriteQueue::retried);
        QSignalSpy drains(&queue, &WriteQueue::drained);
        auto other = lockDatabase();
        QCOMPARE(getErrorCategory(m_store->getPlayers().registerPlayer(createCompletePlayer("Bia", "Beatriz Lima"))),
                 StoreError::Category::Locked);
        QVERIFY(retries.wait(20'000) && !retries.last().first().toBool());
        other.reset();
        QVERIFY(drains.wait(20'000) && queue.isEmpty());
        QVERIFY(m_store->getPlayers().find(getPlayerId("Bia")).value());
    }

    void flushesBeforeAnyOtherWrite()
    {
        const QList<QUuid> ids = {getPlayerId("Bia"), getPlayerId("Téo"), getPlayerId("Caio")};
        saveWin(*m_store, "Bia", "Téo");
        saveWin(*m_store, "Caio", "Téo");
        const Tournament tournament = m_store->getTournaments().create("Copa", getMode("classic"), 2, ids, 1).value();
        const Bout bout = tournament.findNextBout().value();
        const QUuid id = m_store->getTournaments().beginMatch(tournament.getId(), bout.getNumber()).value();
        const Match match = playClassic(
            {createRegistered(bout.getEntrant(0)->getNickname()), createRegistered(bout.getEntrant(1)->getNickname())},
            "wR", 2);
        auto other = lockDatabase();
        QVERIFY(!m_store->getMatches().save(id, match));
        other.reset();
        QCOMPARE(getErrorCategory(m_store->getTournaments().beginMatch(tournament.getId(), bout.getNumber())),
                 StoreError::Category::InvalidInput);
        QCOMPARE(m_store->getTournaments().getById(tournament.getId()).value().getBouts()[bout.getNumber()].getState(),
                 Bout::State::Won);
    }

    void dropsAConflictingWrite()
    {
        auto other = lockDatabase();
        QVERIFY(!m_store->getPlayers().registerPlayer(createCompletePlayer("Bia", "Beatriz Lima")));
        QVERIFY_THROWS_EXCEPTION(StoreFailure, saveWin(*m_store, "Caio", "Téo"));
        other.reset();
        Store(m_dir->path()).getPlayers().save({getPlayerId("another"), Nickname("Bia")}).value();
        m_store->getWriteQueue().retry().value();
        QCOMPARE(m_store->getHistory().countMatches().value(), 1);
    }

    void flushesBeforeErasingAPlayer()
    {
        saveWin(*m_store, "Bia", "Téo");
        auto other = lockDatabase();
        QVERIFY_THROWS_EXCEPTION(StoreFailure, saveWin(*m_store, "Bia", "Téo"));
        other.reset();
        m_store->getPlayers().erase(getPlayerId("Bia")).value();
        m_store->getWriteQueue().retry().value();
        QCOMPARE(m_store->getHistory().countMatches().value(), 2);
        QVERIFY(!m_store->getPlayers().find(getPlayerId("Bia")).value());
    }

    void keepsQueuedWritesThroughASalvage()
    {
        saveWin(*m_store, "Bia", "Téo");
        const int page =
            Database(getDatabasePath()).queryValue("SELECT rootpage FROM sqlite_master WHERE name = 'answers'").toInt();
        writeFile(getDatabasePath(), readFile(getDatabasePath()).replace((page - 1) * 4096, 4096, QByteArray(4096, 0)));
        m_store.reset();
        m_store = std::make_unique<Store>(m_dir->path());
        QVERIFY(m_store->getWarning().contains("No result was lost."));
#ifdef Q_OS_WIN
        QSKIP("Windows sets a damaged file aside only when no other copy of the game has it open.");
#endif

        const int index = Database(getDatabasePath())
                              .queryValue("SELECT rootpage FROM sqlite_master WHERE name = 'open_matches'")
                              .toInt();
        writeFile(getDatabasePath(),
                  readFile(getDatabasePath()).replace((index - 1) * 4096, 4096, QByteArray(4096, 0)));
        m_store = std::make_unique<Store>(m_dir->path(), Store::Mode::Interactive);
        Store second(m_dir->path(), Store::Mode::Interactive);
        QVERIFY(m_store->getPlayers().getAll() && second.getPlayers().getAll());
        for (Store *store : {m_store.get(), &second}) {
            QVERIFY_THROWS_EXCEPTION(DamagedStore, saveWin(*store, "Caio", "Téo"));
            store->getWriteQueue().retry().value();
        }
        QVERIFY(m_store->getWarning().contains("duelo-damaged-"));
        QCOMPARE(Store(m_dir->path()).getHistory().countMatches().value(), 3);
    }
};

QTEST_GUILESS_MAIN(WriteQueueTest)
#include "write_queue_test.moc"
