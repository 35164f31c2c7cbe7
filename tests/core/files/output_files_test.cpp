#include "core/files/output_files.h"
#include "tests/support/paths.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>
#include <QThread>

using namespace duelo;

/** A group of files is written atomically: after any failure, a reader sees all old or all new contents. */
class OutputFilesTest : public QObject {
    Q_OBJECT

    QString getPath(const QString &name) const { return m_directory->filePath(name); }

    QStringList listFileNames() const
    {
        return QDir(m_directory->path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot);
    }

    QByteArray readPair() const
    {
        return test::readFile(getPath("a")) + ' ' +
               test::readFile(OutputFiles::recoverPath(getPath("b"), getPath("a")));
    }

    OutputFiles createPair(const QByteArray &content) const
    {
        OutputFiles files;
        files.add(getPath("a"), content);
        files.add(getPath("b"), content);
        return files;
    }

    std::optional<QTemporaryDir> m_directory;

private slots:
    void init()
    {
        m_directory.emplace();
        createPair("old").write(Overwrite::No);
    }

    void recoversConsistentPairAfterCrash_data()
    {
        QTest::addColumn<int>("stepCount");
        for (int stepCount = 1; stepCount <= 3; ++stepCount)
            QTest::addRow("after step %d", stepCount) << stepCount;
    }

    void recoversConsistentPairAfterCrash()
    {
        QFETCH(int, stepCount);
        test::writeFile(getPath("a.saving"), "new");
        if (stepCount >= 2)
            test::writeFile(getPath("b.saving"), "new");
        if (stepCount >= 3)
            QVERIFY(QFile::remove(getPath("a")) && QFile::rename(getPath("a.saving"), getPath("a")));
        QCOMPARE(readPair(), stepCount < 3 ? "old old" : "new new");
        createPair("next").write(Overwrite::Yes);
        QCOMPARE(readPair(), "next next");
        QCOMPARE(listFileNames(), QStringList({"a", "b"}));
    }

    void keepsFirstFileIfSecondIsUnwritable()
    {
        QVERIFY(QFile::remove(getPath("b")) && QDir().mkdir(getPath("b")));
        QVERIFY_THROWS_EXCEPTION(Failure, createPair("new").write(Overwrite::Yes));
        QCOMPARE(test::readFile(getPath("a")), "old");
    }

    void replacesNothingIfDirectoryIsMissing()
    {
        OutputFiles files = createPair("new");
        files.add(getPath("none/c"), "new");
        QVERIFY_THROWS_EXCEPTION(Failure, files.write(Overwrite::Yes));
        QCOMPARE(readPair(), "old old");
    }

    void writesNothingOnInterruptedThread()
    {
        const std::unique_ptr<QThread> thread(QThread::create([&] {
            QThread::currentThread()->requestInterruption();
            QVERIFY_THROWS_EXCEPTION(Failure, createPair("new").write(Overwrite::Yes));
        }));
        thread->start();
        QVERIFY(thread->wait());
        QCOMPARE(readPair(), "old old");
        QCOMPARE(listFileNames(), QStringList({"a", "b"}));
    }
};

QTEST_GUILESS_MAIN(OutputFilesTest)
#include "output_files_test.moc"
