#include "core/model/failure.h"
#include "core/storage/lock/teacher_lock.h"
#include "tests/support/paths.h"

#include <QTemporaryDir>
#include <QTest>

using namespace duelo;
using namespace duelo::test;

class TeacherLockTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_dir;
    QDateTime m_now;

    /** A new object each time, as after a restart. */
    TeacherLock createLock()
    {
        TeacherLock result(m_dir->filePath("data"));
        result.setClock([this] { return m_now; });
        return result;
    }

private slots:
    void init()
    {
        m_dir = std::make_unique<QTemporaryDir>();
        m_now = QDateTime(QDate(2026, 3, 1), QTime(12, 0));
    }

    void acceptsAnyInputAndWritesNothingWithoutAPin()
    {
        QVERIFY(!createLock().isSet() && createLock().verifyPin(""));
        QVERIFY_THROWS_EXCEPTION(InvalidValue, createLock().setPin(" 123 "));
        QVERIFY(QDir(m_dir->path()).isEmpty());
    }

    void acceptsThePinAndTheCodeAndStoresOnlyHashes()
    {
        const QString code = createLock().setPin("giz azul");
        QVERIFY(createLock().verifyPin("giz azul"));
        QVERIFY(!createLock().verifyPin("giz"));
        QVERIFY(createLock().verifyPin(code.toLower().replace('0', 'o').replace('-', ' ')));
        const QByteArray stored = readFile(m_dir->filePath("data/lock.ini")).toUpper();
        QVERIFY(!stored.contains("GIZ") && !stored.contains(QString(code).remove('-').toUtf8()));

        const QString first = createLock().getPinHash();
        createLock().setPin("giz azul");
        QVERIFY(createLock().getPinHash().section('.', 2, 2) != first.section('.', 2, 2));
        QVERIFY(!createLock().verifyPin(code));
    }

    void doublesTheLockoutAcrossRestarts()
    {
        createLock().setPin("2468");
        QList<int> lockouts;
        for (int attempt = 0; attempt < 5; ++attempt) {
            m_now = m_now.addSecs(createLock().getLockoutSeconds());
            QVERIFY(!createLock().verifyPin("0000"));
            lockouts << createLock().getLockoutSeconds();
        }
        QCOMPARE(lockouts, QList({0, 0, 5, 10, 20}));
        QVERIFY(!createLock().verifyPin("2468"));
        m_now = m_now.addYears(-10); // As after a reset of the system clock.
        QVERIFY(createLock().verifyPin("2468"));
        QVERIFY(!createLock().verifyPin("0000"));
        QCOMPARE(createLock().getLockoutSeconds(), 0);
    }

    void removesThePinWithItsFile()
    {
        createLock().setPin("2468");
        QVERIFY(
            createLock().getResetInstructions().contains(QDir::toNativeSeparators(m_dir->filePath("data/lock.ini"))));
        QVERIFY(QFile::remove(m_dir->filePath("data/lock.ini")));
        QVERIFY(!createLock().isSet());
        createLock().setPin("2468");
        createLock().removePin();
        QVERIFY(!createLock().isSet());
    }

    void failsToSetAPinInAnUnwritableDirectory()
    {
        writeFile(m_dir->filePath("data"), "a file");
        QVERIFY_THROWS_EXCEPTION(Failure, createLock().setPin("2468"));
        QVERIFY(!createLock().isSet());
    }

    /** Its hashes come from Python's hashlib, so that every platform's library must agree with them. */
    void verifiesAVersion1PinHash()
    {
        writeFile(m_dir->filePath("data/lock.ini"), readFile(getSourcePath("tests/fixtures/lock-v1.ini")));
        QVERIFY(createLock().verifyPin("2468") && createLock().verifyPin("0123-4567-89AB") &&
                !createLock().verifyPin("2469"));
    }
};

QTEST_GUILESS_MAIN(TeacherLockTest)
#include "teacher_lock_test.moc"
