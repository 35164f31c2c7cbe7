#include "core/render/pdf/printed_test.h"
#include "core/storage/store.h"
#include "tests/support/sample_match.h"
#include "tests/ui/support/bank_steps.h"
#include "tests/ui/support/teacher_steps.h"
#include "tests/ui/support/tour.h"

namespace duelo::test {
namespace {

/** Stores a lesson of each purpose for the only class, with work of every state but late. */
void storeMarkedLessons(const QString &dataDirectory)
{
    const Store store(dataDirectory);
    const QUuid classId = store.getClasses().getAll().value().first().getId();
    const QList<Student> students = store.getClasses().getStudents(classId).value();
    const PrintedTest test("Prova 1", createSampleQuestions(6), 2);
    Lesson paper(QUuid::createUuid(), test.getTitle(), Lesson::Purpose::Paper, test.getQuestions());
    paper.setPrintedVersions(test.getVersions());
    Lesson study(QUuid::createUuid(), "Herança e polimorfismo", Lesson::Purpose::Study, createSampleQuestions(4));
    study.setDeadline(QDateTime::currentDateTime().addDays(7));
    for (Lesson *lesson : {&paper, &study}) {
        lesson->setClassId(classId);
        store.getLessons().save(*lesson).value();
    }
    QList<Response> responses(6, Response::fromIndex(0));
    responses.last() = Response();
    store.getLessons().savePaperResponses(paper.getId(), students.first().getId(), responses).value();
    store.getMarks()
        .saveAdjustment(paper.getId(), students[2].getId(), MarkAdjustment::createExcuse("Atestado"))
        .value();
}

} // namespace

void tourMarks(GameDriver &game, const Stop &stop)
{
    game.pressAll({"Teacher"});
    importClass(game, writeClassList(game));
    storeMarkedLessons(game.dataDir());
    game.pressAll({"Marks"});
    stop("gradebook");
    game.key(Qt::Key_Return);
    stop("gradebook-cell");
    game.key(Qt::Key_Return);
    stop("gradebook-question");
    game.pressAll({"Close", "Excuse"});
    stop("gradebook-excuse");
    game.pressAll({"Cancel", "Change the mark"});
    game.type(GameDriver::say("New mark"), "7,5");
    game.pressAll({"Save"});
    stop("gradebook-override");
    game.type(GameDriver::say("Reason"), "Prova oral");
    game.pressAll({"Save", "Open the column"});
    stop("gradebook-column");
    game.pressAll({"Who is missing"});
    stop("gradebook-missing");
    game.pressAll({"Close", "Type the answers"});
    typeKeys(game, "34\nbabcd-a\nzelia\naabx");
    stop("paper-entry");
    game.pressAll({"Back", "Export"});
    stop("gradebook-export");
    game.pressAll({"Cancel"});
    game.control(GameDriver::say("Marks by student and lesson")).setFocus();
    game.key(Qt::Key_Home);
    game.key(Qt::Key_Return);
    stop("gradebook-mean");
    game.pressAll({"Close", "Duels and practice"});
    stop("activity-marks");
}

} // namespace duelo::test
