#include "core/classroom/lessons/teacher_answer_key.h"

#include "core/model/failure.h"

namespace duelo {

TeacherAnswerKey::TeacherAnswerKey(const Questions &questions) : m_questions(questions)
{
    for (qsizetype index = 0; index < questions.size(); ++index) {
        m_byContent.insert(questions[index].copyWithoutLetters().getContentId(), index);
        m_byId.insert(questions[index].getId(), index);
    }
}

QStringList TeacherAnswerKey::getRightTexts(const Question &question)
{
    QStringList texts = question.copyWithoutLetters().summarize(question.getKey());
    for (QString &text : texts)
        text = text.simplified();
    texts.sort();
    return texts;
}

std::optional<Question> TeacherAnswerKey::findConflicting(const Question &question) const
{
    const qsizetype index =
        m_byContent.value(question.copyWithoutLetters().getContentId(), m_byId.value(question.getId(), -1));
    if (index < 0 || getRightTexts(m_questions[index]) == getRightTexts(question))
        return std::nullopt;
    return m_questions[index];
}

Question TeacherAnswerKey::applyTo(const Question &question) const
{
    const std::optional<Question> reference = findConflicting(question);
    if (!reference || &reference->getKind() != &question.getKind())
        return question;
    const QStringList expectedTexts = getRightTexts(*reference);
    const Question unlabelled = question.copyWithoutLetters();
    QList<Alternative> alternatives;
    for (qsizetype index = 0; index < unlabelled.getAlternatives().size(); ++index) {
        alternatives.append({question.getAlternatives()[index].getText(),
                             expectedTexts.contains(unlabelled.getAlternatives()[index].getText().simplified())});
    }
    try {
        Question regraded = question.copyWithAlternatives(alternatives);
        return getRightTexts(regraded) == expectedTexts ? regraded : question;
    } catch (const InvalidValue &) {
        return question;
    }
}

} // namespace duelo
