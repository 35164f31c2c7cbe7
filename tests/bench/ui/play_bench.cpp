// Times the real widgets at 1920x1080 with software painting, and watches memory over 1,000 matches.
// Run it on an X server of that size; see docs/figures.md.

#include "core/formats/questions/bank_writer.h"
#include "core/formats/questions/parsing/question_format.h"
#include "core/modes/mode_list.h"
#include "tests/bench/ui/timing.h"
#include "tests/ui/support/game_driver.h"
#include "ui/stages/stage.h"

#include <QTest>
#include <QWindow>

#include <QBuffer>
#include <QPainter>
#include <ctime>

using namespace duelo;
using namespace duelo::test;

namespace {

Question asking(int number, const QString &statement)
{
    return {QString("What does number %1 show?\n").arg(number) + statement,
            {{"a", true}, {"b", false}, {"c", false}, {"d", false}}};
}

// Each question differs with its number, so that none finds the work of another.

Question listing(int number)
{
    const QString line =
        QString("    public String name%1(int size) { return \"cat\" + size * 2; } // why\n").arg(number);
    return asking(number, "```java\n" + line.repeated(20) + "```");
}

Question diagram(int number)
{
    return asking(
        number,
        QString("```mermaid\nPerson <|-- Student\nPerson <|-- Teacher\nPerson \"1\" --> \"1\" Address : lives at\n"
                "School \"1\" o-- \"1..*\" Course\nCourse \"1\" *-- \"1..*\" Subject\nSubject \"1\" -- \"*\" Group\n"
                "Group \"*\" -- \"*\" Student\nGroup \"*\" -- \"1\" Teacher : teaches\nPerson : -name: String\n"
                "Student : -number%1: int\nGroup : +places() int\n```")
            .arg(number));
}

Question photograph(int number)
{
    QImage image(4000, 3000, QImage::Format_RGB32);
    for (int y = 0; y < image.height(); ++y) {
        auto *row = reinterpret_cast<QRgb *>(image.scanLine(y));
        for (int x = 0; x < image.width(); ++x)
            row[x] = qRgb(x / 16, y / 12, (x ^ y) % 64 + number);
    }
    QBuffer file;
    image.save(&file, "jpeg", 85);
    Question question = asking(number, "![A photograph](p.jpg)");
    question.setPictures({{"p.jpg", Picture(file.data())}});
    return question;
}

/** With `heavy`, over 20-line listings, 8-class diagrams and 12-megapixel photographs, and not the shipped bank. */
void timeKeysAndFrames(RepaintClock &application, bool heavy)
{
    constexpr int EachKind = 34;
    GameDriver game;
    if (heavy) {
        Questions questions;
        for (int number = 0; number < EachKind; ++number)
            questions << listing(number) << diagram(number) << photograph(number);
        BankWriter(QuestionBank(questions), *getWritableFormats().first())
            .createOutputFiles(game.path("perguntas.csv"))
            .write(Overwrite::Yes);
        game.restart();
    }
    game.resize({1920, 1080});
    game.registerPlayers();
    game.pickAndStart({"Até zerar"});
    spin(1000);
    QMap<QByteArray, QList<double>> keys;
    QList<double> frames;
    const auto press = [&](const char *what, int key) {
        application.takeFrames();
        const auto pressed = std::chrono::steady_clock::now();
        QTest::keyClick(game.window().windowHandle(), static_cast<Qt::Key>(key));
        while (!application.hasPainted())
            QCoreApplication::processEvents();
        keys[what].append(std::chrono::duration<double, std::milli>(application.firstFrameEnd() - pressed).count());
        keys["any key"].append(keys[what].last());
        GameDriver::settle();
        application.takeFrames();
    };
    for (int question = 0; question < (heavy ? 3 * EachKind : 200); ++question) {
        press("  choose", Qt::Key_A + game.placeOf(question % 7 != 0));
        press("  confirm", Qt::Key_Return);
        spin(heavy || question % 5 == 0 ? 620 : 80);
        frames += application.takeFrames();
        press("  continue", Qt::Key_Return);
    }
    for (auto each = keys.begin(); each != keys.end(); ++each)
        printTimes(each.key().constData(), each.value());
    printTimes("animation frame", frames);

    spin(1500);
    application.takeFrames();
    const std::clock_t before = std::clock();
    spin(5000);
    std::printf("at rest for 5 s          %.2f%% of a core, %lld repaints\n",
                100.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC / 5,
                static_cast<long long>(application.takeFrames().size()));
}

void watchMemory()
{
    GameDriver game;
    for (int match = 1; match <= 1000; ++match) {
        game.startGuestMatch(getAllModes()[match % getAllModes().size()].getName());
        for (int step = 0; step < 18; ++step)
            game.key(std::array{Qt::Key_1, game.find("Téo: Ousar") ? Qt::Key_7 : Qt::Key_Return, Qt::Key_Return}.at(
                step % 3));
        while (!game.find("Parar") && !game.find("Revanche"))
            game.key(Qt::Key_Return);
        if (game.find("Parar")) {
            for (const QString name : {"Parar", "Pedir para parar", "Concordo"})
                game.press(name);
        }
        game.press("Voltar ao início");
        if (match == 20 || match % 100 == 0)
            std::printf("after match %4d          %.1f MB resident\n", match, residentMegabytes());
    }
}

} // namespace

int main(int argc, char **argv)
{
    RepaintClock application(argc, argv);
    if (QCoreApplication::arguments().contains("--memory"))
        watchMemory();
    else
        timeKeysAndFrames(application, QCoreApplication::arguments().contains("--heavy"));
}
