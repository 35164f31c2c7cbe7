#pragma once

#include "core/formats/questions/exam/exam_question.h"

namespace duelo {

/**
 * Decides the key of each question of a free-form exam. All explicit marks of a question must agree. A weaker mark,
 * or a key with two interpretations, is accepted only if the whole exam follows that convention.
 */
class KeyResolver {
    Q_DECLARE_TR_FUNCTIONS(KeyResolver)

public:
    /** Measures the conventions of `questions`. */
    explicit KeyResolver(const QList<ExamQuestion> &questions);

    /** Whether no question has any mark or answer. */
    bool hasNoKeys() const { return m_choiceCount > 0 && m_keyedCount == 0; }

    /** Passes `question`, or the reason for its rejection, and the roles of its lines to `builder`. */
    void addTo(const ExamQuestion &question, BankBuilder &builder) const;

private:
    /** The outcome for one question. `error` is a problem message, for a key that is invalid or contradictory. */
    struct Key {
        QList<int> indexes;
        KeyEvidence evidence = KeyEvidence::Explicit;
        ExamLine::Mark mark = ExamLine::Mark::None;
        QString remark;
        QString error;
        bool isBare = false;
    };

    void countConventions(const ExamQuestion &question);
    Key resolveExplicitKey(const ExamQuestion &question) const;
    Key interpretKeyText(const ExamQuestion &question, const QString &text) const;
    void guessKey(const ExamQuestion &question, Key &key) const;

    int m_choiceCount = 0;
    int m_keyedCount = 0;
    int m_labelKeyCount = 0;
    int m_textKeyCount = 0;
    int m_unmatchedNumberCount = 0;
    int m_emphasisCount = 0;
    int m_asteriskCount = 0;
    int m_bareKeyCount = 0;
    bool m_isEmphasisContradicted = false;
};

} // namespace duelo
