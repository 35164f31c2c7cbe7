// Plays a live class in the real window at 1920x1080, while a second process is the students, on loopback. Each of them
// fetches the page and the figures, and answers within a second of each question.
// Usage: room_bench [STUDENTS]   (default 400; 1 gives the window's own times). Run it on an X server of that size.

#include "core/model/random.h"
#include "core/storage/store.h"
#include "tests/bench/ui/timing.h"
#include "tests/core/network/sample_lesson.h"
#include "tests/core/network/socket_client.h"
#include "tests/support/lesson_steps.h"
#include "tests/ui/support/bank_steps.h"

#include <QProcess>
#include <QWindow>

#include <ctime>

using namespace duelo;
using namespace duelo::test;

namespace {

constexpr int BenchQuestions = 21;

/** The same clock in both processes. */
double millisecondsNow()
{
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

/** Prints a line whenever something has happened to every student: its name, and the 99th percentile of its times. */
class Students : public QObject {
public:
    Students(int port, const QString &code, int count) : m_port(port), m_count(count)
    {
        for (int number = 0; number < count; ++number) {
            for (const char *file : {"/", "/room.css", "/main.js", "/screens.js", "/art/logo.svg"})
                httpGet(port, file);
            SocketClient &client = m_clients.emplace_back(port);
            client.setListener([this, &client](const QJsonObject &message) { hear(client, message); });
        }
        int number = 0;
        for (SocketClient &client : m_clients) {
            client.send({{"type", "code"}, {"code", code}});
            client.send({{"type", "join"}, {"name", QString("Student %1").arg(++number)}});
        }
    }

private:
    void hear(SocketClient &client, const QJsonValue &message)
    {
        const QJsonValue lesson = message["lesson"];
        if (message["type"] == "you" && message["you"]["stored"].toBool())
            count("stored", millisecondsNow() - m_answeredAt.take(&client));
        if (message["type"] != "lesson")
            return;
        count(lesson["phase"].toString(), millisecondsNow());
        if (lesson["phase"] != "voting")
            return;
        QTimer::singleShot(m_random.generateInt(0, 999), Qt::PreciseTimer, this, [this, &client, lesson] {
            if (const QString figure = lesson["question"]["statement"][1]["path"].toString(); !figure.isEmpty())
                m_downloads.emplace_back(m_port, "GET " + figure.toUtf8() + " HTTP/1.0\r\n\r\n");
            m_answeredAt[&client] = millisecondsNow();
            const QJsonArray answer = {m_random.generateInt(0, 1)};
            client.send({{"type", "vote"}, {"number", lesson["number"]}, {"vote", 1}, {"answer", answer}});
        });
    }

    void count(const QString &event, double time)
    {
        QList<double> &times = m_times[event];
        times.append(time);
        if (times.size() < m_count)
            return;
        std::sort(times.begin(), times.end());
        std::printf("%s %f\n", qPrintable(event), times[(99 * m_count + 99) / 100 - 1]);
        std::fflush(stdout);
        times.clear();
        if (event == "revealed")
            m_downloads.clear();
    }

    int m_port;
    int m_count;
    Random m_random{1};
    std::list<SocketClient> m_clients;
    std::list<RawClient> m_downloads;
    QHash<SocketClient *, double> m_answeredAt;
    QHash<QString, QList<double>> m_times;
};

/** Runs the window until the students report an event, and gives its time. */
double awaitReport(QProcess &students, const QByteArray &event)
{
    QEventLoop loop;
    QObject::connect(&students, &QProcess::readyRead, &loop, &QEventLoop::quit);
    QTimer::singleShot(120'000, &loop, &QEventLoop::quit);
    if (!students.canReadLine())
        loop.exec();
    const QByteArrayList words = students.readLine().simplified().split(' ');
    if (words.first() != event)
        throw std::runtime_error("not every student got: " + event.toStdString());
    return words.last().toDouble();
}

void chooseBenchLesson(GameDriver &game)
{
    const Questions samples = sampleLesson();
    Questions questions;
    for (int number = 0; number < BenchQuestions; ++number) {
        const Question &sample = samples[number % samples.size()];
        Question &question = questions.emplace_back(QString("%1. ").arg(number) + sample.getStatement(),
                                                    sample.getAlternatives(), sample.getKind());
        question.setExplanation(sample.getExplanation());
        question.setPictures(sample.getPictures());
    }
    writeFile(game.path("a.duelo"), packStudyLesson("Bench", questions));
    game.pressAll({"Teacher", "Live class", "From a lesson…"});
    chooseFile(game, game.path("a.duelo"));
    spin(1000);
}

void teachBenchClass(RepaintClock &application, int count)
{
    GameDriver game({"--lang", "en", "--listen", "127.0.0.1"});
    game.resize({1920, 1080});
    chooseBenchLesson(game);
    const double memoryBefore = residentMegabytes();
    game.pressAll({"Open the room"});
    spin(1000);
    const Store store(game.dataDir());
    const qint64 key = 1; // The first live class of empty records.
    const RoomCredentials keys = store.getLiveLessons().getCredentials(key).value();
    QProcess students;
    students.start(QCoreApplication::applicationFilePath(),
                   {QString::number(count), QString::number(keys.getPort()), keys.getCode()});
    awaitReport(students, "gathering");

    QMap<QByteArray, QList<double>> times;
    const auto moveOn = [&](const QByteArray &phase) {
        const double pressed = millisecondsNow();
        const std::clock_t spent = std::clock();
        QTest::keyClick(game.window().windowHandle(), Qt::Key_PageDown);
        const double reached = awaitReport(students, phase);
        times["game's CPU for a move"].append(1000.0 * static_cast<double>(std::clock() - spent) / CLOCKS_PER_SEC);
        return reached - pressed;
    };
    double lastTick = 0;
    QTimer ticks;
    ticks.setTimerType(Qt::PreciseTimer);
    ticks.callOnTimeout([&] { times["window busy in a vote"].append(millisecondsNow() - lastTick); });
    ticks.callOnTimeout([&] { lastTick = millisecondsNow(); });
    for (int number = 0; number < BenchQuestions; ++number) {
        times["question reaches 99%"].append(moveOn("voting"));
        application.processEvents();
        application.takeFrames();
        lastTick = millisecondsNow();
        ticks.start(1);
        times["99% of answers stored"].append(awaitReport(students, "stored"));
        spin(200);
        ticks.stop();
        times["frame in a vote"] += application.takeFrames();
        moveOn("closed");
        spin(500);
        times["reveal reaches 99%"].append(moveOn("revealed"));
        application.processEvents();
        application.takeFrames();
        spin(1000);
        times["frame of a strike"] += application.takeFrames();
    }
    const double growth = residentMegabytes() - memoryBefore;
    moveOn("ended");
    students.kill();
    students.waitForFinished();

    const QList<LiveAction> stored = store.getLiveLessons().load(key).value().getActions();
    const auto votes = std::ranges::count(stored, LiveAction::Type::Vote, &LiveAction::getType);
    std::printf("%d students, %d questions: %d answers lost, %.1f MB more than before the room opened\n", count,
                BenchQuestions, count * BenchQuestions - static_cast<int>(votes), growth);
    for (auto each = times.begin(); each != times.end(); ++each)
        printTimes(each.key().constData(), each.value());
}

} // namespace

int main(int argc, char **argv)
{
    if (argc == 4) {
        const QCoreApplication application(argc, argv);
        const QStringList given = QCoreApplication::arguments();
        const Students students(given[2].toInt(), given[3], given[1].toInt());
        return QCoreApplication::exec();
    }
    RepaintClock application(argc, argv);
    teachBenchClass(application, std::clamp(QCoreApplication::arguments().value(1, "400").toInt(), 1, 500));
}
