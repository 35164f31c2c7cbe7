#pragma once

#include "core/formats/questions/mapping/mapped_keys.h"
#include "core/formats/questions/parsing/bank_builder.h"

namespace duelo {

/**
 * Applies the line and shape roles of ReadOptions to the result of a parser. A question none of whose lines changed
 * its role is kept as parsed; every other is built from the roles of its lines, whatever the format.
 */
class MappedReader {
    Q_DECLARE_TR_FUNCTIONS(MappedReader)

public:
    /** `detected` was read without roles, and has source lines. `builder` has no questions yet. */
    MappedReader(const QuestionBank &detected, BankBuilder &builder);

    /** Passes every question and the role of every line to the builder. */
    void read();

private:
    using Lines = std::span<const MappedLine>;

    void markLines(Lines lines, int questionLine);
    void updateTopic(Lines lines);
    bool isUnchanged(Lines lines) const;
    bool copyDetected(Lines lines);
    void copyProblems(Lines lines, const std::function<bool(const Problem &)> &isRelevant);
    void rebuildQuestion(Lines lines, qsizetype index, const MappedKeys &keys);
    std::optional<QString> findDetectedStatement(Lines lines) const;
    QList<int> findDetectedKey(Lines lines, const QStringList &alternativeTexts) const;

    const QuestionBank &m_detected;
    BankBuilder &m_builder;
    QList<MappedLine> m_lines;
    QList<MappedQuestion> m_questions;
    QHash<int, qsizetype> m_detectedIndexes;
    QMultiHash<int, Problem> m_detectedProblems;
    QString m_topic;
    bool m_isTopicChanged = false;
    bool m_isKeyListChanged = false;
    bool m_hasAnyKey = false;
};

} // namespace duelo
