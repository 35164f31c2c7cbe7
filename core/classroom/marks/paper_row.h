#pragma once

#include "core/model/question/question.h"

namespace duelo {

/** The letters that the teacher types from one answer grid, such as "AB-D (AC)". Case and spaces are ignored. */
class PaperRow {
    Q_DECLARE_TR_FUNCTIONS(PaperRow)

public:
    /** In `rawText`, "-" is a blank, and parentheses group the letters of one answer. */
    explicit PaperRow(const QString &rawText);

    /** The zero-based version that the letter `rawText` names. @throws InvalidValue unless below `versionCount`. */
    static int parseVersion(const QString &rawText, int versionCount);

    /** The number of answers, including blanks. */
    qsizetype getAnswerCount() const { return m_answers.size(); }

    /**
     * One Response per question of `printedQuestions`; the empty one for a blank.
     * @throws InvalidValue if the number of answers differs, or an answer does not fit its question.
     */
    QList<Response> toResponses(const Questions &printedQuestions) const;

private:
    static Response parseLetters(const Question &question, const QString &letters, qsizetype number);

    QStringList m_answers;
};

} // namespace duelo
