#include "core/classroom/results/key_conflict.h"

#include "core/classroom/lessons/teacher_answer_key.h"

namespace duelo {

QString KeyConflict::getMessage() const
{
    constexpr int Excerpt = 80;
    QString statement = m_reference.getStatement().simplified();
    if (statement.size() > Excerpt)
        statement = statement.left(Excerpt) + QChar(0x2026);
    const bool isApplied = TeacherAnswerKey({m_reference}).applyTo(m_imported) != m_imported;
    return tr("%1 has another key for \"%2\": \"%3\" in place of \"%4\".")
               .arg(m_source, statement, TeacherAnswerKey::getRightTexts(m_imported).join(" + ").left(Excerpt),
                    TeacherAnswerKey::getRightTexts(m_reference).join(" + ").left(Excerpt)) +
           ' ' +
           (isApplied ? tr("Its answers were judged by the teacher's key.")
                      : tr("The question itself differs there, so its answers were judged by its own key."));
}

} // namespace duelo
