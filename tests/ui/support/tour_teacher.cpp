#include "tests/support/paths.h"
#include "tests/ui/support/bank_steps.h"
#include "tests/ui/support/sample_class.h"
#include "tests/ui/support/teacher_steps.h"
#include "tests/ui/support/tour.h"

#include <QDir>

namespace duelo::test {
namespace {

void visitClasses(GameDriver &game, const Stop &stop)
{
    game.pressAll({"Teacher", "Results"});
    stop("results-empty");
    game.pressAll({"Back", "Marks"});
    stop("marks-empty");
    game.pressAll({"Back", "Contested"});
    stop("flags-empty");
    game.pressAll({"Back", "Classes"});
    stop("classes-empty");
    game.pressAll({"New class"});
    game.pressAll({"Save"});
    stop("class-form");
    game.pressAll({"Cancel", "Import a class"});
    chooseFile(game, writeClassList(game));
    stop("class-import");
    Store store(game.dataDir());
    enrol(store, {"Pipoca", "Faísca"});
    game.pressAll({"Import"});
    stop("classes");
    game.pressAll({"See the students"});
    stop("class-students");
    game.pressAll({"Add players", "Tick all"});
    stop("class-assign");
    game.pressAll({"Add to the class", "Back", "Back"});
    stop("teacher");
}

void visitHandouts(GameDriver &game, const Stop &stop)
{
    game.pressAll({"Set a PIN"});
    stop("pin-new");
    game.type(GameDriver::say("New PIN"), "2468");
    game.type(GameDriver::say("The same PIN again"), "2468");
    game.pressAll({"Save"});
    stop("pin-code");
    game.pressAll({"I wrote it down", "Print tests", "Continue"});
    stop("test-versions");
    game.pressAll({"Cancel", "Back", "Lessons"});
    game.control(GameDriver::say("Questions to choose from")).setFocus();
    for (const int key : {Qt::Key_Space, Qt::Key_Down, Qt::Key_Space})
        game.key(key);
    stop("lesson-questions");
    game.pressAll({"Continue"});
    game.type(GameDriver::say("Title of the lesson"), "Herança e polimorfismo");
    stop("lesson-form");
    game.pressAll({"Save the lesson"});
    QDir().mkpath(game.path("pen"));
    chooseFile(game, game.path("pen/a.duelo"));
    stop("lesson-saved");
    game.pressAll({"OK", "Not now", "Back", "Back"});
    stop("start-classes");
}

void visitLesson(GameDriver &game, const Stop &stop)
{
    game.pressAll({"Play"});
    game.type(GameDriver::say("%1 of player %2").arg(GameDriver::say("Name")).arg(1), "João Fictício");
    game.pressAll({"Continue"});
    stop("registration-listed-name");
    game.press("João Fictício*");
    stop("registration-search");
    game.pressAll({"Back"});
    dropFile(game, game.path("pen/a.duelo"));
    stop("lesson");
    game.type(GameDriver::say("Search"), "ana clara");
    game.pressAll({"Start"});
    stop("lesson-confirm");
    game.pressAll({"That's me"});
    stop("lesson-question");
    game.play("RW");
    stop("lesson-played");
    game.pressAll({"Review", "Contest"});
    game.type(GameDriver::say("Reason"), "A alternativa B também parece certa.");
    stop("review-contest");
    game.pressAll({"Send", "Back", "Finish"});
    game.pressAll({"Back"});
}

} // namespace

void tourTeacher(GameDriver &game, const Stop &stop)
{
    visitClasses(game, stop);
    visitHandouts(game, stop);
    visitLesson(game, stop);
    dropFile(game, game.path("pen"));
    typePin(game, "0000");
    stop("pin");
    typePin(game, "2468");
    game.control("OK");
    stop("results-added");
    game.press("OK");
    stop("results");
    game.pressAll({"Back", "Contested"});
    stop("flags");
    game.pressAll({"Back", "Marks"});
    stop("marks");
    game.pressAll({"Back", "Back"});
    writeFile(game.path("perguntas.csv"), GameDriver::plainBank(3) + "Broken?,a-false\n");
    game.pressAll({"Play"});
    stop("bank-needs-teacher");
}

} // namespace duelo::test
