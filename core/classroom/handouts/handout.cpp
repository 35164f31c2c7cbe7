#include "core/classroom/handouts/handout.h"

#include "core/files/output_files.h"
#include "core/model/failure.h"
#include "core/model/player/names.h"

#include <QRegularExpression>

namespace duelo {

Handout::Handout(const QUuid &lessonId, const QString &title, Type type, QList<HandoutQuestion> questions)
    : m_lessonId(lessonId), m_title(Lesson::validateTitle(title)), m_type(type), m_questions(std::move(questions))
{
    if (m_questions.isEmpty() || m_questions.size() > Lesson::MaxQuestions)
        throw InvalidValue(Lesson::tr("A lesson has from 1 to %1 questions.").arg(Lesson::MaxQuestions));
}

Handout Handout::create(const Lesson &lesson)
{
    if (lesson.getPurpose() == Lesson::Purpose::Paper)
        throw InvalidValue(tr("A paper test has no file for students. Duplicate it as a lesson."));
    const bool isStudy = lesson.getPurpose() == Lesson::Purpose::Study;
    QList<HandoutQuestion> questions;
    for (const Question &question : lesson.getQuestions())
        questions.append(isStudy ? HandoutQuestion(question) : HandoutQuestion::createWithoutKey(question));
    Handout handout(lesson.getId(), lesson.getTitle(), isStudy ? Type::Study : Type::Assessment, questions);
    handout.setDeadline(lesson.getDeadline());
    handout.setDuelTerms(lesson.getDuelTerms());
    return handout;
}

Handout Handout::createCorrection(const Lesson &lesson)
{
    QList<HandoutQuestion> questions;
    for (const Question &question : lesson.getQuestions())
        questions.emplace_back(question);
    return {lesson.getId(), lesson.getTitle(), Type::Correction, questions};
}

Student Handout::createTypedStudent(const QString &name)
{
    // The id depends only on the name, so that one name is one student on every machine and in every lesson.
    static const QUuid namespaceId("b7c1f0a4-52de-4c6b-8f3a-19e6d27a90c3");
    const QString validName = PersonName(name).toString().normalized(QString::NormalizationForm_C);
    return {QUuid::createUuidV5(namespaceId, validName.toCaseFolded()),
            validName.section(' ', 0, 0).left(Nickname::MaxLength), validName};
}

QString Handout::createFileStem(const QString &title)
{
    static const QRegularExpression unsafe(R"([^\pL\pN-]+)");
    const QString stem = title.normalized(QString::NormalizationForm_C).left(50).replace(unsafe, " ").trimmed();
    return stem.isEmpty() || OutputFiles::isDeviceName(stem) ? ("duelo " + stem).trimmed() : stem;
}

Questions Handout::getKeyedQuestions() const
{
    Questions questions;
    for (const HandoutQuestion &question : m_questions) {
        if (const std::optional<Question> &keyed = question.getKeyed())
            questions.append(*keyed);
    }
    return questions;
}

QList<Student> Handout::getStudents() const
{
    QList<Student> students;
    for (const Student &student : m_roster.getStudents())
        students.emplace_back(student.getId(), student.getNickname(), student.getName());
    return students;
}

} // namespace duelo
