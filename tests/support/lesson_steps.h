#pragma once

#include "core/formats/lessons/lesson_file.h"
#include "core/formats/lessons/submission_file.h"
#include "core/storage/store.h"
#include "tests/support/paths.h"
#include "tests/support/sample_match.h"

#include <QDir>

namespace duelo::test {

/** The file of a study lesson on `questions`, with no class and a key that nobody holds. */
inline QByteArray packStudyLesson(const QString &title, const Questions &questions)
{
    Handout handout = Handout::create({QUuid::createUuid(), title, Lesson::Purpose::Study, questions});
    handout.setPublicKey(QByteArray(TeacherKey::PublicKeySize, '\x09'));
    return LessonFile::pack(handout);
}

/** Starts or resumes the session of `student` on the machine of `lab`. */
inline LessonSession startSession(const Store &lab, const Handout &handout, const Student &student,
                                  const QString &personalCode = {})
{
    const AnswerLog log(QUuid::createUuid(), handout.getLessonId(), student, personalCode,
                        lab.getAnswerLogs().getCurrentTime());
    return {handout, log, lab.getAnswerLogs().getAnsweredIds(log).value()};
}

/** Answers and saves one question per letter of `answers`: right by the keys of `bank` for R, and wrong otherwise. */
inline void answerQuestions(const Store &lab, LessonSession &session, const Questions &bank, const QString &answers)
{
    for (const QChar letter : answers) {
        const QuestionView view = session.getQuestion();
        const QStringList keyTexts =
            std::ranges::find(bank, view.getStatement(), &Question::getStatement)->getKeyTexts();
        QList<int> indexes;
        for (int index = 0; index < view.getAlternatives().size(); ++index) {
            if (keyTexts.contains(view.getAlternatives()[index]) == (letter == 'R'))
                indexes.append(index);
        }
        session.submitResponse(Response::fromIndexes(letter == 'R' ? indexes : indexes.first(1)),
                               lab.getAnswerLogs().getCurrentTime());
        lab.getAnswerLogs().save(session).value();
    }
}

/** Issues `lessonCount` assessments of 20 questions to a new class, and writes each student's file in `directory`. */
inline void writeAssessmentResults(Store &teacher, const QString &directory, int studentCount, int lessonCount)
{
    QByteArray list = "Matrícula;Nome\n";
    for (int number = 0; number < studentCount; ++number)
        list += QString("%1;Aluno %2%3\n")
                    .arg(number + 1)
                    .arg(QChar('A' + number / 26))
                    .arg(QChar('a' + number % 26))
                    .toUtf8();
    ClassRepository classes = teacher.getClasses();
    const QUuid classId =
        classes.importList(classes.previewFile(writeFile(directory + "/list.csv", list)).value(), "3A", "2026").value();
    for (int number = 0; number < lessonCount; ++number) {
        Lesson lesson(QUuid::createUuid(), QString("Lesson %1").arg(number), Lesson::Purpose::Assessment,
                      createSampleQuestions(20));
        lesson.setClassId(classId);
        teacher.getLessons().issue(lesson, directory + "/a.duelo").value();
        const Handout handout = LessonFile::read(directory + "/a.duelo");
        const QDateTime now = QDateTime::currentDateTime();
        for (const auto &[student, code] : teacher.getLessons().getPersonalCodes(lesson).value()) {
            AnswerLog log(QUuid::createUuid(), lesson.getId(), student, code, now.toMSecsSinceEpoch());
            for (const HandoutQuestion &question : handout.getQuestions())
                log.addAnswer({question.getFingerprint(), 0, log.getStartTime()});
            writeFile(QDir(directory).filePath(SubmissionFile::createFileStem(handout, now) + '.' +
                                               SubmissionFile::Extension),
                      SubmissionFile::pack({SubmissionFile::sealLog(log, handout)}, handout));
        }
    }
}

} // namespace duelo::test
