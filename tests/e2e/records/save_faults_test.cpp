#include "core/classroom/marks/mark_sheet.h"
#include "core/files/ini_file.h"
#include "core/formats/gradebooks/mark_files.h"
#include "core/formats/questions/bank_document_file.h"
#include "core/formats/questions/bank_reader.h"
#include "core/formats/questions/bank_writer.h"
#include "core/formats/reports/csv_report.h"
#include "core/formats/results/results_json_file.h"
#include "core/storage/lock/teacher_lock.h"
#include "core/storage/results/results_source_reader.h"
#include "tests/core/storage/school_fixture.h"
#include "tests/e2e/records/fault_injector.h"
#include "tests/support/bank_outline.h"
#include "tests/support/file_size_limit.h"

#include <QProcess>
#include <QTest>

using namespace duelo;
using namespace duelo::test;

/** Runs each kind of save with each of its system calls failing in turn. */
class SaveFaultsTest : public QObject {
    Q_OBJECT

    using Files = QMap<QString, QByteArray>;

    struct SaveKind {
        std::function<void(const QDir &, int version)> save; // Throws Failure.
        std::function<QString(const QDir &)> load;           // Equal for two saves of the same version.
    };

    static Questions makeQuestions(int version)
    {
        const QString word = QString("v%1").arg(version);
        return {parseOutline(word + "?|*a|b|c|d", "topic " + word)};
    }

    /** A lab's results with `version` matches. */
    Results getResults(int version) const { return m_results.at(version - 1); }

    static SaveKind makeFileKind(const QString &name, const std::function<void(const QString &, int)> &save)
    {
        // An archive holds the time at which it was made, so its size stands for its content.
        const bool isArchive = name.endsWith(".xlsx") || name.endsWith(".duelo");
        return {[=](const QDir &directory, int version) { save(directory.filePath(name), version); },
                [=](const QDir &directory) {
                    const QByteArray bytes = readFile(directory.filePath(name));
                    return isArchive ? QString::number(bytes.size()) : QString(bytes);
                }};
    }

    QMap<QString, SaveKind> makeSaveKinds()
    {
        const auto loadBank = [](const QDir &directory) {
            const Question question =
                BankReader::read(directory.filePath("a.csv")).getQuestions().value(0, parseOutline("?|*a|b|c|d"));
            return question.getStatement() + question.getTopic();
        };
        const auto saveBank = [](const QDir &directory, int version) {
            BankDocumentFile(QuestionBank(makeQuestions(version))).saveAs(directory.filePath("a.csv"), Overwrite::Yes);
        };
        const auto exportBank = [](const QDir &directory, int version) {
            BankWriter(QuestionBank(makeQuestions(version)), *getWritableFormats().first())
                .createOutputFiles(directory.filePath("a.csv"))
                .write(Overwrite::Yes);
        };
        const auto saveSettings = [](const QString &path, int version) {
            if (const WriteResult result = writeIniFile(path, {{"sound/music", version}}); !result)
                throw Failure(path + ": " + result.error());
        };
        const auto saveLesson = [this](const QString &path, int version) {
            getOrThrow(m_school.teacher.getLessons().issue(
                {getPlayerId("Aula"), "Aula", Lesson::Purpose::Study, createSampleQuestions(version)}, path));
        };
        const auto saveMarks = [this](const QString &path, int version) {
            MarkFiles::save(MarkSheet(getResults(version)).toTable(), MarkFiles::detectFormat(path), path);
        };
        const auto saveReport = [this](const QString &path, int version) {
            CsvReport().save(Report(getResults(version)), path);
        };
        const auto saveResults = [this](const QString &path, int version) {
            ResultsJsonFile::write(getResults(version), path);
        };
        const auto savePin = [](const QDir &directory, int version) {
            TeacherLock(directory.path()).setPin(QString("pin%1").arg(version));
        };
        const auto loadPin = [](const QDir &directory) {
            return QString::number(TeacherLock(directory.path()).getPinHash().size());
        };
        return {{"bank, notes and backups", {saveBank, loadBank}},
                {"exported bank", {exportBank, loadBank}},
                {"settings", makeFileKind("settings.ini", saveSettings)},
                {"lesson", makeFileKind("a.duelo", saveLesson)},
                {"marks as CSV", makeFileKind("a.csv", saveMarks)},
                {"marks as a workbook", makeFileKind("a.xlsx", saveMarks)},
                {"report", makeFileKind("a.csv", saveReport)},
                {"results", makeFileKind("a.json", saveResults)},
                {"PIN", {savePin, loadPin}}};
    }

    /** Calls `attempt` with each call index, as a single and as a persistent fault, until one is past the last call. */
    static void injectEveryFault(const Files &files, const std::function<QString(const QDir &, int, bool)> &attempt)
    {
        QSet<QString> failedCalls;
        for (const bool isPersistent : {false, true}) {
            for (int callIndex = 0; !QTest::currentTestFailed(); ++callIndex) {
                const QTemporaryDir directory;
                for (const auto &[name, bytes] : files.asKeyValueRange())
                    writeFile(directory.filePath(name), bytes);
                const QString failedCall =
                    attempt(QFileInfo(directory.path()).canonicalFilePath(), callIndex, isPersistent);
                if (failedCall.isEmpty())
                    break;
                failedCalls.insert(failedCall);
            }
        }
        QVERIFY(QTest::currentTestFailed() || failedCalls.contains(QSet<QString>{"open", "write", "sync"}));
        QVERIFY(QTest::currentTestFailed() || failedCalls.contains("rename") || files.contains("duelo.sqlite"));
    }

    static void verifyOldFilesRemain(const QDir &directory, const Files &oldFiles)
    {
        Files files = readFiles(directory.path());
        for (const QString &name : directory.entryList({"*.bak", "*.bak.saving"}))
            QCOMPARE(files.take(name), oldFiles.value(name.left(name.indexOf(".bak"))));
        QCOMPARE(files, oldFiles);
    }

    SchoolFixture m_school;
    QList<Results> m_results;

private slots:
    void initTestCase()
    {
        for (const char *winner : {"Beatriz", "Débora"}) {
            m_school.saveWin(m_school.lab1, winner, "Caio");
            m_results.append(m_school.lab1.getResults().load().value());
        }
    }

    void leavesOldOrNewContentAndReportsWhich_data()
    {
        QTest::addColumn<QString>("kindName");
        for (const QString &name : makeSaveKinds().keys())
            QTest::newRow(qPrintable(name)) << name;
    }

    void leavesOldOrNewContentAndReportsWhich()
    {
        QFETCH(QString, kindName);
        const SaveKind kind = makeSaveKinds().value(kindName);
        const QTemporaryDir reference;
        kind.save(reference.path(), 1);
        const Files oldFiles = readFiles(reference.path());
        kind.save(reference.path(), 2);
        const QString expected = kind.load(reference.path());

        injectEveryFault(oldFiles, [&](const QDir &directory, int callIndex, bool isPersistent) {
            QString message;
            std::optional<FaultInjector> injector(std::in_place, directory.path(), callIndex, isPersistent, callIndex);
            try {
                kind.save(directory, 2);
            } catch (const Failure &failure) {
                message = failure.getMessage();
            }
            QString failedCall = injector->getFailedCall();
            injector.reset();
            [&] {
                if (message.isEmpty()) {
                    QCOMPARE(kind.load(directory), expected);
                    QVERIFY(readFiles(directory.path()) != oldFiles);
                } else {
                    QVERIFY2(message.contains(directory.path()) && message.contains("No space left"),
                             qPrintable(message));
                    verifyOldFilesRemain(directory, oldFiles);
                }
            }();
            return failedCall;
        });
    }

    void writesAResultsFileCompletelyOrNotAtAll()
    {
        const Handout handout = m_school.readLesson();
        LessonSession session = startSession(m_school.lab1, handout, handout.getStudents().first());
        answerQuestions(m_school.lab1, session, m_school.bank, "Rw");
        const TeacherKey key = TeacherKey::load(m_school.getPath("teacher")).value();
        injectEveryFault({}, [&](const QDir &directory, int callIndex, bool isPersistent) {
            std::optional<FaultInjector> injector(std::in_place, directory.path(), callIndex, isPersistent, callIndex);
            const bool isWritten = m_school.lab1.getAnswerLogs().handIn(session, directory.path()).has_value();
            QString failedCall = injector->getFailedCall();
            injector.reset();
            [&] {
                QCOMPARE(readFiles(directory.path()).size(), isWritten ? 1 : 0);
                for (const QByteArray &bytes : readFiles(directory.path()))
                    QCOMPARE(SubmissionFile::unpack(bytes, key).first().getAnswers().size(), 2);
            }();
            return failedCall;
        });
    }

    void storesAMatchOnceAfterAFailedWrite()
    {
        injectEveryFault(readFiles(m_school.getPath("lab2")), [&](const QDir &directory, int callIndex,
                                                                  bool isPersistent) {
            Store store(directory.path());
            std::optional<FaultInjector> injector(std::in_place, directory.path(), callIndex, isPersistent, callIndex);
            bool hasFailed = false;
            try {
                m_school.saveWin(store, "Beatriz", "Caio");
            } catch (const StoreFailure &) {
                hasFailed = true;
            }
            QString failedCall = injector->getFailedCall();
            injector.reset();
            [&] {
                QCOMPARE(!store.getWriteQueue().isEmpty(), hasFailed);
                store.getWriteQueue().retry().value();
                const Store reopened(directory.path());
                QCOMPARE(reopened.getWarning(), "");
                QCOMPARE(Report(reopened.getResults().load().value()).getScorecard().getOverall(), Tally(1, 2));
            }();
            return failedCall;
        });
    }

    void exitsWith2OnAFullDisk()
    {
        const QTemporaryDir directory;
        const QString output = writeFile(directory.filePath("old.md"), "old");
        const QString bank = writeFile(directory.filePath("a.csv"), "Q?,a-true,b-false,c-false,d-false\n");
        for (const QStringList &arguments :
             {QStringList{"convert", "--force", bank, output}, {"check", "--json", bank}}) {
            QProcess process;
            process.setStandardOutputFile(directory.filePath("stdout"));
            {
                const auto limit = limitFileSize(10);
                process.start(getProgramPath("duelo-cli"), arguments + QStringList{"--lang", "en"});
            }
            QVERIFY(process.waitForFinished());
            QCOMPARE(process.exitCode(), 2);
            QVERIFY(process.readAllStandardError().contains("Free some disk space"));
        }
        QCOMPARE(readFile(output), "old");
    }
};

QTEST_GUILESS_MAIN(SaveFaultsTest)
#include "save_faults_test.moc"
