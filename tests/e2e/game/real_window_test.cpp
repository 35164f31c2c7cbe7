#include "core/storage/results/results_source_reader.h"
#include "core/storage/store.h"
#include "tests/support/paths.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include <cmath>
#include <csignal>

using namespace duelo;
using namespace duelo::test;

/** Runs the real game on an X server and a sound server of its own, presses its keys, and listens. */
class RealWindowTest : public QObject {
    Q_OBJECT

    using Samples = std::vector<float>;
    static constexpr int Rate = 4000;
    static constexpr int Patience = 30000;
    static constexpr double Alike = 0.8;

    static Samples samplesOf(const QByteArray &bytes)
    {
        Samples samples(bytes.size() / sizeof(float));
        std::copy_n(bytes.constData(), samples.size() * sizeof(float), reinterpret_cast<char *>(samples.data()));
        return samples;
    }

    /** The best normalised correlation of a clip with any stretch of a recording. */
    static double likeness(const Samples &heard, const float *clip, size_t size)
    {
        const double clipEnergy = std::inner_product(clip, clip + size, clip, 0.0);
        double best = 0;
        for (size_t at = 0; at + size <= heard.size(); ++at) {
            const float *part = heard.data() + at;
            double product = 0;
            double energy = 1e-6;
            for (size_t n = 0; n < size; n += 2) {
                product += part[n] * clip[n];
                energy += part[n] * part[n];
            }
            best = std::max(best, product / std::sqrt(energy * clipEnergy / 2));
        }
        return best;
    }

    /** Whether a track's first moments are in what was recorded since listen(). */
    bool heard(const QString &track)
    {
        const QByteArray decoded = run("sox", {getSourcePath("resources/sound/" + track + ".mp3"), "-t", "f32", "-c",
                                               "1", "-r", QString::number(Rate), "-", "trim", "0", "1"});
        m_recording += m_recorder.readAllStandardOutput();
        const Samples clip = samplesOf(decoded);
        // Only the last ten seconds, or a track that never comes would make each look slower than the one before.
        constexpr qsizetype Width = sizeof(float);
        const Samples recording = samplesOf(m_recording.right(10 * Width * Rate + m_recording.size() % Width));
        // Any short stretch will do, since a busy machine drops samples. No other track comes nearer than 0.65 to one.
        constexpr size_t Stretch = Rate * 15 / 100;
        for (size_t from = Rate / 20; from + Stretch <= clip.size(); from += Stretch) {
            if (likeness(recording, clip.data() + from, Stretch) > Alike)
                return true;
        }
        return false;
    }

    /** Presses keys, and lets what they start play undisturbed: the search for a track takes a whole core. */
    void keysThenWait(const QString &names)
    {
        keys(names);
        QTest::qWait(1500);
    }

    void listen()
    {
        m_recording += m_recorder.readAllStandardOutput();
        m_recording = m_recording.right(m_recording.size() % static_cast<qsizetype>(sizeof(float)));
    }

    void start(QProcess &process, const QString &program, const QStringList &arguments)
    {
        process.setProcessEnvironment(m_environment);
        process.setWorkingDirectory(m_folder.path());
        process.start(program, arguments);
        if (!process.waitForStarted())
            throw std::runtime_error("cannot start " + program.toStdString());
    }

    QByteArray run(const QString &program, const QStringList &arguments)
    {
        QProcess process;
        start(process, program, arguments);
        process.waitForFinished(Patience);
        return process.readAllStandardOutput();
    }

    static void end(QProcess &process)
    {
        process.terminate();
        if (!process.waitForFinished(5000))
            process.kill();
    }

    void keys(const QString &names) { run("xdotool", QStringList{"key"} + names.split(' ')); }

    void openGame(const QString &dataDir, const QStringList &arguments = {})
    {
        start(m_game, getProgramPath("duelo"), QStringList{"--data-dir", dataDir} + arguments);
        run("xdotool", {"search", "--sync", "--onlyvisible", "--name", "^Duelo de Classes$", "windowfocus", "--sync"});
    }

    /** Starts PulseAudio with the default sink "quiz", and records it. */
    void startSoundServer()
    {
        start(m_soundServer, "pulseaudio",
              {"-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm=yes", "-L",
               "module-native-protocol-unix auth-anonymous=1 socket=" + m_folder.filePath("pulse.socket"), "-L",
               "module-null-sink sink_name=quiz norewinds=1 rate=48000"});
        QTRY_VERIFY_WITH_TIMEOUT(run("pactl", {"list", "short", "sinks"}).contains("quiz"), Patience);
        start(m_recorder, "parec",
              {"-d", "quiz.monitor", "--format=float32le", "--channels=1", "--latency-msec=50",
               "--rate=" + QString::number(Rate)});
    }

    void startMatch()
    {
        keys("Return");
        run("xdotool",
            {"type",
             "Ana\tBia\tb@example.com\t31998765432\t1/2/2008\t\tTeo\tTeo\tt@example.com\t31998765432\t1/2/2008"});
        keys("Return 1 2 Return Return");
    }

    static int answersIn(const QString &dataDir)
    {
        const Store store(dataDir);
        const QList<MatchSummary> matches = store.getHistory().getPage(0, 1).value();
        return matches.isEmpty()
                   ? -1
                   : static_cast<int>(store.getHistory().getAttempts(matches.first().getId()).value().size());
    }

    QTemporaryDir m_folder;
    QProcessEnvironment m_environment = QProcessEnvironment::systemEnvironment();
    QProcess m_display;
    QProcess m_soundServer;
    QProcess m_recorder;
    QProcess m_game;
    QByteArray m_recording;

private slots:
    void initTestCase()
    {
        // "todas as anteriores" keeps the written order, so A is always right.
        QByteArray bank;
        for (int n = 0; n < 20; ++n)
            bank +=
                "Pergunta " + QByteArray::number(n) + "?,sim-true,não-false,nunca-false,todas as anteriores-false\n";
        writeFile(m_folder.filePath("perguntas.csv"), bank);
        for (const QString name : {"HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"})
            m_environment.insert(name, m_folder.path());
        m_environment.insert("QT_QPA_PLATFORM", "xcb");
        m_environment.insert("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        m_environment.insert("DBUS_SYSTEM_BUS_ADDRESS", "disabled:");
        m_environment.insert("PULSE_SERVER", "unix:" + m_folder.filePath("pulse.socket"));
        start(m_display, "Xvfb", {"-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"});
        QTRY_VERIFY_WITH_TIMEOUT(m_display.canReadLine(), Patience);
        m_environment.insert("DISPLAY", ':' + m_display.readLine().trimmed());
    }

    void cleanup()
    {
        for (QProcess *process : {&m_game, &m_recorder, &m_soundServer})
            end(*process);
    }

    void cleanupTestCase() { end(m_display); }

    void eachTrackSoundsAtItsMoment()
    {
        startSoundServer();
        openGame(m_folder.filePath("loud"));
        QTest::qWait(1500);
        QTRY_VERIFY_WITH_TIMEOUT(heard("opening"), Patience);
        // A killed player comes back: all that follows is heard from its successor.
        const auto child = [this] {
            return run("pgrep", {"-P", QString::number(m_game.processId())}).trimmed().toInt();
        };
        const int player = child();
        QVERIFY(player > 0);
        QCOMPARE(::kill(player, SIGKILL), 0);
        QTRY_VERIFY_WITH_TIMEOUT(!QList({player, 0}).contains(child()), Patience);

        startMatch();
        QTRY_COMPARE_WITH_TIMEOUT(answersIn(m_folder.filePath("loud")), 0, Patience);
        QTest::qWait(1000);
        QVERIFY(!heard("right") && !heard("wrong"));

        listen();
        keysThenWait("a Return");
        QTRY_VERIFY_WITH_TIMEOUT(heard("right"), Patience);
        QVERIFY(!heard("wrong") && !heard("opening"));

        listen();
        keysThenWait("Return b Return");
        QTRY_VERIFY_WITH_TIMEOUT(heard("wrong"), Patience);
        QVERIFY(!heard("right") && !heard("opening"));

        keys("m");
        QTest::qWait(2500);
        listen();
        keys("Return a Return");
        QTRY_COMPARE_WITH_TIMEOUT(answersIn(m_folder.filePath("loud")), 3, Patience);
        QTest::qWait(1500);
        QVERIFY(!heard("right"));
        const Samples muted = samplesOf(m_recording);
        QVERIFY(!muted.empty() && *std::max_element(muted.begin(), muted.end()) < 0.001);
    }

    void soundFollowsTheDefaultOutput()
    {
        startSoundServer();
        run("pactl", {"load-module", "module-null-sink", "sink_name=laptop"});
        run("pactl", {"set-default-sink", "laptop"});
        openGame(m_folder.filePath("projector"));
        QTRY_VERIFY_WITH_TIMEOUT(!run("pactl", {"list", "short", "sink-inputs"}).isEmpty(), Patience);
        run("pactl", {"set-default-sink", "quiz"});
        startMatch();
        QTRY_COMPARE_WITH_TIMEOUT(answersIn(m_folder.filePath("projector")), 0, Patience);
        listen();
        keysThenWait("a Return");
        QTRY_VERIFY_WITH_TIMEOUT(heard("right"), Patience);
    }

    void sigtermWritesTheResultsFileOfAnOpenLesson()
    {
        const QString data = m_folder.filePath("logout");
        const QString lesson =
            writeFile(m_folder.filePath("drive/a.duelo"),
                      readFile(getSourcePath("tests/fixtures/release-7a3ae8e/lesson/objetos.duelo")));
        openGame(data, {"--mute", lesson});
        for (const char *text : {"Caio\r", "\r", "\t\t\r", "a"})
            run("xdotool", {"sleep", "1", "type", text});
        const auto countLogs = [&] {
            return Database(data + "/duelo.sqlite", Database::Access::ReadOnly)
                .queryValue("SELECT count(*) FROM answer_logs")
                .toInt();
        };
        QTRY_COMPARE_WITH_TIMEOUT(countLogs(), 1, Patience);
        m_game.terminate();
        QVERIFY(m_game.waitForFinished(Patience));
        QCOMPARE(m_game.exitStatus(), QProcess::NormalExit);
        const QStringList files = ResultsSourceReader::findSources({m_folder.filePath("drive")});
        QCOMPARE(ResultsSourceReader::read(files.first()).getPracticeAnswers().size(), 1);
    }

    void withNoSoundServerAndNoPlugInsItPlaysOnAndAKillLosesNothing()
    {
        for (const QString name : {"GST_PLUGIN_SYSTEM_PATH_1_0", "GST_PLUGIN_SYSTEM_PATH", "GST_REGISTRY"})
            m_environment.insert(name, m_folder.filePath("nothing"));
        const QString data = m_folder.filePath("silent");
        openGame(data);
        QTest::qWait(1000);
        startMatch();
        keys("a Return Return b Return");
        QTRY_COMPARE_WITH_TIMEOUT(answersIn(data), 2, Patience);
        QCOMPARE(m_game.state(), QProcess::Running);
        m_game.kill();
        m_game.waitForFinished();
        openGame(data);
        QTest::qWait(2000);
        keys("Tab Return a Return");
        QTRY_COMPARE_WITH_TIMEOUT(answersIn(data), 3, Patience);
    }

    void aHeldEnterConfirmsOnceAndLeavesTheResultInView()
    {
        const QString data = m_folder.filePath("held");
        openGame(data);
        startMatch();
        keys("a");
        run("xdotool", {"keydown", "Return", "sleep", "1.5", "keyup", "Return"});
        // With the result still in view B does nothing, so the second answer is the A that follows.
        keys("b Return a Return");
        QTRY_COMPARE_WITH_TIMEOUT(answersIn(data), 2, Patience);
        const Store store(data);
        QVERIFY(store.getHistory()
                    .getAttempts(store.getHistory().getPage(0, 1).value().first().getId())
                    .value()
                    .last()
                    .isRight());
    }

    void helpAndVersionNeedNoDisplay()
    {
        m_environment.remove("DISPLAY");
        QVERIFY(run(getProgramPath("duelo"), {"--help"}).contains("--data-dir"));
        QVERIFY(run(getProgramPath("duelo"), {"--version"}).startsWith("duelo 1."));
        start(m_game, getProgramPath("duelo"), {"--seed", "abc"});
        QVERIFY(m_game.waitForFinished(Patience));
        QCOMPARE(m_game.exitCode(), 2);
        QVERIFY(m_game.readAllStandardError().contains("número inteiro"));
        start(m_game, getProgramPath("duelo"), {"--lang", "en", "--seed", "x"});
        QVERIFY(m_game.waitForFinished(Patience));
        QVERIFY(m_game.readAllStandardError().contains("whole number"));
    }
};

QTEST_GUILESS_MAIN(RealWindowTest)
#include "real_window_test.moc"
