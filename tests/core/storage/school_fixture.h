#pragma once

#include "core/classroom/reports/report.h"
#include "core/formats/results/results_json_file.h"
#include "core/storage/players/roster_importer.h"
#include "tests/core/storage/class_fixture.h"
#include "tests/support/lesson_steps.h"

namespace duelo::test {

/**
 * A teacher's Store with class 2A, a lesson for it in a shared directory, and two lab Stores that have the class
 * and hand in plain exports, as the machines of earlier releases did.
 */
class SchoolFixture {
public:
    SchoolFixture()
    {
        classId =
            importClass("2A", "Matrícula;Nome;E-mail;Celular\n0012;Beatriz Souza Lima;bia@example.org;31998765432\n"
                              "0034;Caio Prado;;\n0056;Débora Nunes;;\n");
        QDir(dir.path()).mkdir("shared");
        issueLesson();
        const Results roster = teacher.getResults().load().value();
        for (const QString name : {"lab1", "lab2"}) {
            Database database(getPath(name + "/duelo.sqlite"));
            RosterImporter importer(database);
            for (const Student &student : roster.getStudents())
                importer.addStudent(student);
            importer.addClass(roster.getClasses().first());
        }
        setDay(lab1, 2);
        setDay(lab2, 2);
    }

    void issueLesson() const
    {
        Lesson lesson(QUuid::createUuid(), "Herança 1", Lesson::Purpose::Study, bank);
        lesson.setClassId(classId);
        teacher.getLessons().issue(lesson, getLessonPath()).value();
    }

    QString getPath(const QString &name) const { return dir.filePath(name); }
    QString getLessonPath() const { return getPath("shared/aula.duelo"); }
    Handout readLesson() const { return LessonFile::read(getLessonPath()); }

    QUuid importClass(const QString &name, const QByteArray &list)
    {
        return teacher.getClasses()
            .importList(teacher.getClasses().previewFile(writeFile(getPath("list.csv"), list)).value(), name, "2026")
            .value();
    }

    /** The teacher's id for a nickname. */
    QUuid findPlayerId(const QString &nickname) const
    {
        return teacher.getPlayers().findByNickname(Nickname(nickname)).value().value().getId();
    }

    Contestant createContestant(const QString &nickname) const
    {
        return {Contestant::Kind::Registered, findPlayerId(nickname), nickname};
    }

    /** The loser misses one question, and the winner gets one right. */
    QUuid saveWin(Store &lab, const QString &winner, const QString &loser) const
    {
        return saveMatch(lab, playClassic({createContestant(loser), createContestant(winner)}, "wR", 2, bank));
    }

    void savePractice(Store &lab, const QString &nickname, int questionIndex, bool isRight) const
    {
        const Question &asked = bank[questionIndex];
        lab.getLearning()
            .savePracticeAnswer(findPlayerId(nickname), {0, asked, (isRight ? asked : shiftKey(asked)).getKey()})
            .value();
    }

    QString writeResultsFile(Store &lab) const
    {
        const QString origin = &lab == &lab1 ? "Herança 1 - lab1" : "Herança 1 - lab2";
        Results results = lab.getResults().load().value();
        results.setOrigin(origin);
        QString path = getPath("shared/" + origin + ".resultados.json");
        ResultsJsonFile::write(results, path);
        return path;
    }

    /** Both labs write their results files, and the teacher imports the shared directory. */
    ImportSummary importLabResults()
    {
        writeResultsFile(lab1);
        writeResultsFile(lab2);
        return teacher.getSources().importResults({getPath("shared")}, {}, {}).value();
    }

    Tally getAnswerTally() const { return Report(teacher.getResults().load().value()).getScorecard().getOverall(); }

    QTemporaryDir dir;
    Store teacher{getPath("teacher")};
    Store lab1{getPath("lab1")};
    Store lab2{getPath("lab2")};
    Questions bank = createSampleQuestions(12);
    QUuid classId;
};

} // namespace duelo::test
