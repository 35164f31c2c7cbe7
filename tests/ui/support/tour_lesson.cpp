#include "tests/ui/support/bank_steps.h"
#include "tests/ui/support/teacher_steps.h"
#include "tests/ui/support/tour.h"

#include <QDir>

namespace duelo::test {
namespace {

void visitAssessment(GameDriver &game, const Stop &stop)
{
    game.pressAll({"Lessons", "Back"});
    stop("lessons-empty");
    game.pressAll({"New lesson"});
    tickFirstQuestions(game, 2);
    game.pressAll({"Continue", "Assessment"});
    game.type(GameDriver::say("Title of the lesson"), "Avaliação de herança");
    game.type(GameDriver::say("Deadline"), "25/03/2099 18:00");
    stop("lesson-form-assessment");
    game.pressAll({"Save the lesson"});
    chooseFile(game, game.path("pen/b.duelo"));
    stop("lesson-saved-assessment");
    game.pressAll({"Print the codes"});
    chooseFile(game, game.path("codes.pdf"));
    game.pressAll({"OK", "Not now"});
    stop("lessons");
    game.pressAll({"Options…"});
    stop("lesson-options");
    game.pressAll({"Issue the correction"});
    stop("lesson-correction-warning");
    game.pressAll({"Issue the correction"});
    chooseFile(game, game.path("c.duelo"));
    game.pressAll({"OK", "Options…", "Duplicate", "Continue", "Study", "In a duel"});
    stop("lesson-form-duel");
    game.pressAll({"Save the lesson"});
    chooseFile(game, game.path("pen/d.duelo"));
    game.pressAll({"OK", "Back", "Back"});
}

} // namespace

void tourLesson(GameDriver &game, const Stop &stop)
{
    QDir().mkpath(game.path("pen"));
    game.pressAll({"Teacher"});
    importClass(game, writeClassList(game));
    visitAssessment(game, stop);

    dropFile(game, game.path("pen/b.duelo"));
    game.type(GameDriver::say("Search"), "zelia");
    game.pressAll({"Start", "That's me"});
    stop("lesson-code");
    game.type(GameDriver::say("Personal code"), getPersonalCode(game, "Zélia"));
    game.pressAll({"That's me"});
    stop("lesson-assessment");
    game.answer(true);
    game.answer(false);
    stop("lesson-assessment-done");
    game.pressAll({"Finish"});
    dropFile(game, game.path("c.duelo"));
    stop("lesson-correction");

    dropFile(game, game.path("pen/d.duelo"));
    identifyInLesson(game, "zelia");
    stop("lesson-duel-choice");
    game.pressAll({"Duel a classmate"});
    identifyInLesson(game, "ana clara");
    game.pickAndStart();
    game.passGoal();
    game.play("R");
    game.key(Qt::Key_Escape);
    game.pressAll({"Leave the match"});
    stop("lesson-duel-done");
}

} // namespace duelo::test
