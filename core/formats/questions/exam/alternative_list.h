#pragma once

#include "core/formats/questions/exam/exam_source.h"

namespace duelo {

/** A run of tokens that may be the alternatives of one question. The lists are the anchors of a free-form exam. */
class AlternativeList {
public:
    /** The labels of the items. */
    enum class Labels {
        Letters,    ///< "a)", with or without a checkbox.
        Checkboxes, ///< "- [ ]" or "( )".
        Numbers,    ///< "1."
        Bullets,    ///< "-"
        None,       ///< Plain lines.
    };

    /** Creates an empty list before the token at `index`, for a question without alternatives. */
    explicit AlternativeList(int index = 0) : m_begin(index), m_end(index) {}

    /** The lists of `source` in order, and an empty list before each true-or-false answer that follows no list. */
    static QList<AlternativeList> findAll(const ExamSource &source);

    /** Whether the text of `line` is `alternative`, or that text in bold followed by a comment. */
    static bool isRestatement(const ExamLine &line, const QString &alternative);

    /** The index of the first token. */
    int getBegin() const { return m_begin; }

    /** The index after the last token. */
    int getEnd() const { return m_end; }

    /** The first line of each alternative. */
    const QList<ExamLine> &getItems() const { return m_items; }

    /** The token index of each item. The tokens in between continue the preceding item, or are its feedback. */
    const QList<int> &getItemIndexes() const { return m_itemIndexes; }

    /** The kind of labels. */
    Labels getLabels() const { return m_labels; }

    /** Whether both lists have the same kind of labels and the same letter case. */
    bool hasSameLabels(const AlternativeList &other) const;

    /** The index of the first skipped or repeated letter, or -1. */
    int getMissingIndex() const { return m_missingIndex; }

    /** Whether some items, but not all, have `mark`. */
    bool isPartlyMarked(ExamLine::Mark mark) const;

private:
    void addItem(int index, const ExamLine &item);
    void readLetters(const ExamSource &source);
    void readUnlettered(const ExamSource &source);
    bool isNextUnletteredItem(const ExamSource &source, int index) const;
    void includeLastContinuation(const ExamSource &source);
    bool hasQuestionEvidence(const ExamSource &source) const;

    QList<ExamLine> m_items;
    QList<int> m_itemIndexes;
    int m_begin;
    int m_end;
    int m_missingIndex = -1;
    Labels m_labels = Labels::None;
};

} // namespace duelo
