#include "core/match/computer_opponent.h"
#include "core/storage/sql/database.h"
#include "tests/core/storage/class_fixture.h"
#include "tests/support/file_size_limit.h"

#include <QProcess>
#include <QScopeGuard>
#include <QTest>
#include <QThread>

#include <csignal>
#include <fcntl.h>
#include <unistd.h>

using namespace duelo;
using namespace duelo::test;

namespace {

void printLine(const QString &line)
{
    QTextStream(stdout) << line << '\n';
}

/**
 * Plays like the game: resumes an open match, saves each action, then confirms it by printing the match id, the action
 * count and the last option. A negative `matchCount` plays until killed.
 */
int playInChild(const QString &directory, quint32 seed, int matchCount)
{
    printLine("opening");
    Store store(directory);
    if (!store.getWarning().isEmpty())
        throw Failure(store.getWarning());
    const QList<Mode> modes = getAllModes();
    for (Random random(seed); matchCount != 0; --matchCount) {
        const Mode &mode = modes[random.generateInt(0, static_cast<int>(modes.size()) - 1)];
        const std::optional<QUuid> resumed = matchCount < 0 ? store.getMatches().findResumable().value() : std::nullopt;
        const QUuid id = resumed.value_or(QUuid::createUuid());
        Match match = resumed ? store.getMatches().load(id).value()
                              : Match(mode, createSampleSetup(mode.getId(), 10, 12, random.generateUInt32()));
        store.getMatches().save(id, match).value();
        while (!match.isOver()) {
            match.playAction(
                ComputerOpponent(match.getTurn(), 70, random.generateUInt32()).chooseAction(match).value());
            // Without a pause between actions, one process would starve the other of the write lock.
            if (matchCount > 0)
                QThread::msleep(25);
            store.getMatches().save(id, match).value();
            printLine(QString("%1 %2 %3")
                          .arg(id.toString())
                          .arg(match.getActions().size())
                          .arg(match.getActions().last().getOption()));
        }
    }
    return 0;
}

int playWithoutPermissions(const QString &directory)
{
    // Permissions mean nothing to root.
    constexpr int Nobody = 65534;
    if (geteuid() == 0 && (setgid(Nobody) != 0 || setuid(Nobody) != 0))
        return 1;
    Store store(directory);
    printLine(store.getWarning());
    return !store.isPersistent() && store.getMatches().load(saveWin(store, "Bia", "Téo")).value().isOver() ? 0 : 1;
}

} // namespace

class StoreFaultsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_dir;

    QString getDataDirectory() const { return m_dir->filePath("data"); }
    QString getDatabasePath() const { return getDataDirectory() + "/duelo.sqlite"; }

    void startChild(QProcess &child, const QStringList &arguments) const
    {
        child.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        child.start(QCoreApplication::applicationFilePath(), QStringList{"child", getDataDirectory()} + arguments);
    }

    /** Appends to `lost` each line of `output` whose action is not stored. @return the number of lines checked. */
    static int checkConfirmedActions(const QByteArray &output, Store &store, QStringList &lost)
    {
        int confirmed = 0;
        std::map<QString, Match> loaded;
        for (const QString &line : QString::fromUtf8(output).split('\n')) {
            const QStringList parts = line.split(' ');
            if (parts.size() != 3)
                continue;
            const QUuid id(parts[0]);
            if (!loaded.contains(parts[0]))
                loaded.emplace(parts[0], store.getMatches().load(id).value());
            const Match &match = loaded.at(parts[0]);
            const int count = parts[1].toInt();
            if (match.getActions().size() < count || match.getActions()[count - 1].getOption() != parts[2].toInt() ||
                store.getHistory().getAttempts(id).value() != match.getAttempts())
                lost.append(line);
            ++confirmed;
        }
        return confirmed;
    }

private slots:
    void init() { m_dir = std::make_unique<QTemporaryDir>(); }

    void losesNoConfirmedActionIn200Kills()
    {
        Random random(5);
        int confirmed = 0;
        for (int kill = 0; kill < 200; ++kill) {
            QProcess child;
            startChild(child, {QString::number(random.generateUInt32()), "-1"});
            // Counting lines rather than time keeps the kills within play on a slow machine. One in ten comes while
            // the store opens or the match is resumed.
            QByteArray output;
            const int lines = kill % 10 == 0 ? 1 : random.generateInt(2, 8);
            while (output.count('\n') < lines) {
                QVERIFY(child.waitForReadyRead());
                output += child.readAllStandardOutput();
            }
            QThread::usleep(random.generateInt(0, lines == 1 ? 15000 : 3000));
            child.kill();
            QVERIFY(child.waitForFinished());
            QCOMPARE(child.exitCode(), SIGKILL);

            // The checks run on a copy, so that the next child has to recover the journal and the lock by itself.
            const QTemporaryDir copy;
            for (const auto &[name, bytes] : readFiles(getDataDirectory()).toStdMap())
                writeFile(copy.filePath(name), bytes);
            Store store(copy.path());
            QCOMPARE(store.getWarning(), "");
            const Database database(copy.filePath("duelo.sqlite"));
            QCOMPARE(database.queryValue("PRAGMA integrity_check").toString(), "ok");
            QVERIFY(!database.queryValue("PRAGMA foreign_key_check").isValid());
            QVERIFY(database.queryValue("SELECT count(*) FROM matches WHERE state = 'open'").toInt() <= 1);
            QStringList lost;
            confirmed += checkConfirmedActions(output + child.readAllStandardOutput(), store, lost);
            QCOMPARE(lost, QStringList());
        }
        QVERIFY(confirmed >= 180);
    }

    void supportsTwoConcurrentProcesses()
    {
        std::array<QProcess, 2> processes;
        startChild(processes[0], {"1", "6"});
        startChild(processes[1], {"2", "6"});
        for (QProcess &copy : processes) {
            QVERIFY(copy.waitForFinished(120000));
            QCOMPARE(copy.exitCode(), 0);
        }
        Store store(getDataDirectory());
        QStringList lost;
        for (QProcess &copy : processes)
            QVERIFY(checkConfirmedActions(copy.readAllStandardOutput(), store, lost) >= 6);
        QCOMPARE(lost, QStringList());
        QCOMPARE(store.getHistory().countMatches().value(), 12);
        QCOMPARE(store.getPlayers().getAll().value().size(), 2);
        QCOMPARE(Database(getDatabasePath()).queryValue("PRAGMA integrity_check").toString(), "ok");
    }

    void reportsALockedFileAndSavesLater()
    {
        Store store(getDataDirectory());
        Match match = playClassic({createRegistered("Bia"), createRegistered("Téo")}, "R", 5);
        const QUuid id = saveMatch(store, match);
        playAnswer(match, true);
        Database(getDatabasePath()).writeAtomically([&] { QVERIFY(!store.getMatches().save(id, match)); });
        store.getMatches().save(id, match).value();
        QCOMPARE(store.getHistory().getAttempts(id).value().size(), 2);
    }

    void keepsPosixLocksWhenAnotherConnectionOpens()
    {
        const Store store(getDataDirectory());
        QFile probe(getDatabasePath());
        QVERIFY(probe.open(QIODevice::ReadWrite));
        Database(getDatabasePath()).writeAtomically([&] {
            const Database second(getDatabasePath());
            const Database reader(getDatabasePath(), Database::Access::ReadOnly);
            QVERIFY(!Database::isInWalMode(getDatabasePath()));
            // An open-file-description lock conflicts with the POSIX locks of its own process too.
            struct flock request{};
            request.l_type = F_WRLCK;
            QCOMPARE(fcntl(probe.handle(), F_OFD_GETLK, &request), 0);
            QVERIFY(request.l_type != F_UNLCK);
        });
    }

    void reportsAFullDiskAndSavesLater()
    {
        Store store(getDataDirectory());
        Match match = playClassic({createRegistered("Bia"), createRegistered("Téo")}, "R", 9);
        const QUuid id = saveMatch(store, match);
        QStringList warnings;
        {
            const auto sizeLimit = limitFileSize(5000);
            for (int n = 0; n < 3; ++n) {
                playAnswer(match, false);
                if (const StoreResult<void> result = store.getMatches().save(id, match); !result)
                    warnings.append(result.error().getMessage());
            }
        }
        QCOMPARE(warnings.filter("is full").size(), 3);
        QCOMPARE(store.getHistory().getAttempts(id).value().size(), 1);
        playAnswer(match, true);
        store.getMatches().save(id, match).value();
        QVERIFY(store.getHistory().getAttempts(id).value() == match.getAttempts());
        QCOMPARE(Database(getDatabasePath()).queryValue("PRAGMA integrity_check").toString(), "ok");
    }

    void queuesWritesOnADiskThatIsFullAtOpening()
    {
        Store(getDataDirectory()).getPlayers().save(createCompletePlayer("Bia", "Beatriz")).value();
        std::unique_ptr<Store> store;
        {
            const auto sizeLimit = limitFileSize(0);
            store = std::make_unique<Store>(getDataDirectory());
            QVERIFY_THROWS_EXCEPTION(StoreFailure, saveWin(*store, "Caio", "Téo"));
            QVERIFY(!store->getWriteQueue().retry());
        }
        store->getWriteQueue().retry().value();
        QCOMPARE(Store(getDataDirectory()).getHistory().countMatches().value(), 1);
    }

    void fallsBackToMemoryWhenAnUpgradeHasNoSpace()
    {
        writeFile(getDatabasePath(), readFile(getReleaseFilePath("duelo.sqlite")));
        std::unique_ptr<Store> store;
        {
            const auto sizeLimit = limitFileSize(50000);
            store = std::make_unique<Store>(getDataDirectory());
            saveWin(*store, "Caio", "Téo");
        }
        QVERIFY2(store->getWarning().contains("is full"), qPrintable(store->getWarning()));
        QCOMPARE(store->getHistory().countMatches().value(), 1);
        QCOMPARE(Store(getDataDirectory()).getHistory().countMatches().value(), 39);
    }

    void fallsBackToMemoryInAReadOnlyDirectory()
    {
        Store(getDataDirectory()).getPlayers().save(createCompletePlayer("Bia", "Beatriz")).value();
        const auto before = readFiles(getDataDirectory());
        const auto readOnly = QFile::ReadOwner | QFile::ExeOwner | QFile::ReadOther | QFile::ExeOther;
        QFile::setPermissions(m_dir->path(), readOnly | QFile::WriteOwner);
        QFile::setPermissions(getDatabasePath(), readOnly | QFile::WriteOwner | QFile::WriteOther);
        QFile::setPermissions(getDataDirectory(), readOnly);
        const auto restore =
            qScopeGuard([&] { QFile::setPermissions(getDataDirectory(), readOnly | QFile::WriteOwner); });

        QProcess child;
        startChild(child, {});
        QVERIFY(child.waitForFinished());
        QCOMPARE(child.exitCode(), 0);
        QVERIFY(child.readAllStandardOutput().contains("cannot write in the folder"));
        QVERIFY(readFiles(getDataDirectory()) == before);
    }
};

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.value(1) == "child") {
        return arguments.size() == 3 ? playWithoutPermissions(arguments[2])
                                     : playInChild(arguments[2], arguments[3].toUInt(), arguments[4].toInt());
    }
    StoreFaultsTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "store_faults_test.moc"
