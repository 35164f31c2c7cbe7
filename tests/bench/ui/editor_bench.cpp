// How long the editor keeps the window busy on a bank of 100,000 questions, or of as many as the argument says.
// Each figure is from the input to the end of the repaint that it causes.

#include "core/formats/questions/bank_reader.h"
#include "core/formats/questions/parsing/question_format.h"
#include "tests/support/paths.h"
#include "tests/ui/support/game_driver.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTest>

#include <cstdio>

using namespace duelo;
using namespace duelo::test;

namespace {

/** The shipped questions over and over, each with a number of its own. */
QByteArray numberedBank(int count)
{
    const Questions shipped = BankReader::readBuiltIn(Language::getPortuguese()).getQuestions();
    Questions questions;
    for (int n = 0; n < count; ++n) {
        const Question &model = shipped[n % shipped.size()];
        questions.append({model.getStatement() + " #" + QString::number(n), model.getAlternatives()});
    }
    return getWritableFormats().first()->serialize(questions).toUtf8();
}

void timeSteps(const char *name, int count, const std::function<void(int)> &step)
{
    QList<double> times;
    for (int n = 0; n < count; ++n) {
        QElapsedTimer timer;
        timer.start();
        step(n);
        times.append(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    std::sort(times.begin(), times.end());
    std::printf("%-22s median %7.1f ms   worst %7.1f ms\n", name, times[times.size() / 2], times.last());
}

/** Times work that runs on a thread, and the longest that the window went without handling an event meanwhile. */
void timeJob(const char *name, const std::function<void()> &start, const std::function<bool()> &isDone)
{
    QElapsedTimer whole;
    QElapsedTimer gap;
    whole.start();
    gap.start();
    start();
    qint64 longest = gap.restart();
    while (!isDone() && whole.elapsed() < 120'000) {
        QTest::qWait(1);
        longest = std::max(longest, gap.restart());
    }
    std::printf("%-22s whole %8lld ms   longest pause %lld ms\n", name, whole.elapsed(), longest);
}

} // namespace

int main(int argc, char **argv)
{
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const int count = QApplication::arguments().value(1, "100000").toInt();
    GameDriver game({"--lang", "en"});
    game.resize({1920, 1080});
    const QByteArray bank = numberedBank(count);
    writeFile(game.path("perguntas.csv"), bank);
    std::printf("%d questions, %.1f MB, 1920x1080\n", count, static_cast<double>(bank.size()) / 1e6);

    timeJob("open", [&] { game.press("Edit the bank in use"); }, [&] { return game.find("Search") != nullptr; });
    game.control("List of questions").setFocus();
    timeSteps("next question", 100, [&](int) { game.key(Qt::Key_Down); });
    timeSteps("next page", 100, [&](int) { game.key(Qt::Key_PageDown); });
    timeSteps("first and last", 20, [&](int n) { game.key(n % 2 ? Qt::Key_Home : Qt::Key_End); });
    timeSteps("delete", 10, [&](int) { game.key(Qt::Key_Delete); });
    timeSteps("undo", 10, [&](int) { game.key(Qt::Key_Z, Qt::ControlModifier); });
    game.control("Statement").setFocus();
    timeSteps("key in the statement", 40, [&](int n) { game.key(Qt::Key_A + n % 26); });
    game.control("Search").setFocus();
    const QByteArray words = "CLASSE HERANCA";
    timeSteps("key in the search", 2 * words.size(),
              [&](int n) { game.key(n < words.size() ? words[n] : int(Qt::Key_Backspace)); });
    timeJob("review", [&] { game.press("Review"); }, [&] { return game.shows("right by always"); });
    timeJob("save", [&] { game.press("Save"); }, [&] { return game.shows("Saved"); });
    return game.shows("Saved") ? 0 : 1;
}
