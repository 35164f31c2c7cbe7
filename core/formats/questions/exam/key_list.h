#pragma once

#include "core/formats/questions/exam/exam_question.h"

#include <span>

namespace duelo {

/** A section of a free-form exam that maps question numbers to keys, and optionally explains them. */
class KeyList {
public:
    /** Whether the token at `index` is a title such as "Gabarito" that is followed by entries. */
    static bool isTitle(const ExamSource &source, int index);

    /** Whether the token at `index` is the first entry of a list without a title. */
    static bool isUntitledStart(const ExamSource &source, int index);

    /** Parses the tokens from `begin` to `end` of `source`, which must outlive the object. */
    KeyList(const ExamSource &source, int begin, int end);

    /**
     * Adds the keys to `questions`, and returns the indexes of the tokens that gave any. Repeated numbers are matched
     * in order, and only if they occur equally often in the list and in the exam. An untitled list applies only if it
     * ends at the last question's number, since it may be the answer to a matching question.
     */
    QList<int> assignKeys(std::span<ExamQuestion> questions) const;

private:
    /** The key of one question. A table row has several `texts` if several of its cells are keys. */
    struct Entry {
        int number;
        QStringList texts;
        QList<int> keyTokens;
        QList<int> explanationTokens;
    };

    void parseToken(int index);
    bool parseTableRow(const QString &line, int index);
    bool isMatchedByPosition(std::span<ExamQuestion> questions) const;

    const ExamSource &m_source;
    QList<Entry> m_entries;
    QList<int> m_headerNumbers;
    QList<int> m_headerTokens;
    int m_openEntry = -1; // The index of the entry that the following tokens continue.
    bool m_isTitled;
};

} // namespace duelo
