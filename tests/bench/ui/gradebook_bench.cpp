// Times "Marks", from the press to the painted window, for 200 students by 60 assessments of 42 questions each.
// Usage: gradebook_bench

#include "core/storage/store.h"
#include "tests/bench/ui/timing.h"
#include "tests/support/sample_match.h"
#include "tests/ui/support/game_driver.h"

using namespace duelo;
using namespace duelo::test;

namespace {

constexpr int StudentCount = 200;
constexpr int ColumnCount = 60;
constexpr int QuestionCount = 42;

/** Every column is graded and has its own questions, which is the slowest case. */
void storeTerm(const QString &dataDirectory)
{
    const Store store(dataDirectory);
    QString list = "Matrícula;Nome\n";
    for (int index = 0; index < StudentCount; ++index)
        list += QString("%1;Aluno %2%3 Exemplo\n")
                    .arg(2026000 + index)
                    .arg(QChar('A' + index / 26))
                    .arg(QChar('a' + index % 26));
    const QUuid classId =
        store.getClasses().importList(store.getClasses().previewText(list).value(), "2A", "2026").value();
    const QList<Student> students = store.getClasses().getStudents(classId).value();
    const Questions bank = createSampleQuestions(ColumnCount * QuestionCount);
    Database database(dataDirectory + "/duelo.sqlite");
    LessonRepository lessons(database);
    Random random(1);
    database.writeAtomically([&] {
        for (qsizetype column = 0; column < ColumnCount; ++column) {
            Lesson lesson(QUuid::createUuid(), QString("Test %1").arg(column + 1), Lesson::Purpose::Paper,
                          bank.mid(column * QuestionCount, QuestionCount));
            lesson.setPrintedVersions({lesson.getQuestions()});
            lesson.setClassId(classId);
            lessons.save(lesson).value();
            for (const Student &student : students) {
                QList<Response> responses;
                while (responses.size() < QuestionCount)
                    responses.append(Response::fromIndex(random.generateInt(0, 3)));
                lessons.savePaperResponses(lesson.getId(), student.getId(), responses).value();
            }
        }
    });
    std::printf("%d students, %d answers\n", static_cast<int>(students.size()),
                static_cast<int>(students.size()) * ColumnCount * QuestionCount);
}

} // namespace

int main(int argc, char **argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const QTemporaryDir dataDirectory;
    storeTerm(dataDirectory.path());
    GameDriver game({"--lang", "en", "--data-dir", dataDirectory.path()});
    game.resize({1920, 1080});
    game.press("Teacher");
    const Store store(dataDirectory.path());
    QMap<QString, QList<double>> times;
    const auto measure = [&](const QString &label, const std::function<void()> &work) {
        QElapsedTimer timer;
        timer.start();
        work();
        times[label].append(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    };
    for (int run = 0; run < 7; ++run) {
        measure("load the lessons", [&] { store.getResults().loadLessons({}).value(); });
        measure("load the gradebook", [&] { store.getMarks().loadGradebook({}).value(); });
        measure("open (target 200)", [&] {
            game.press("Marks");
            game.window().repaint();
        });
        measure("scroll to the last cell", [&] {
            game.key(Qt::Key_End, Qt::ControlModifier);
            game.window().repaint();
        });
        game.key(Qt::Key_Escape);
    }
    for (const auto &[label, values] : times.asKeyValueRange())
        printTimes(qPrintable(label), values);
    return 0;
}
