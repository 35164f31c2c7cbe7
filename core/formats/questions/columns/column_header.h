#pragma once

#include "core/bank/column.h"

namespace duelo {

/** Classifies a column by its header text, in Portuguese or English. */
class ColumnHeader {
public:
    /** Ignores case, accents, punctuation and a bracketed remark in `text`. */
    explicit ColumnHeader(const QString &text);

    /** Never ColumnRole::RightAnswer, which only the cell contents distinguish from ColumnRole::Key. */
    ColumnRole getRole() const { return m_role; }

    /** 1 for "A" or "Option 1", 2 for "B"; -1 if the header has no letter or number. */
    int getOrdinal() const { return m_ordinal; }

    /** Whether the header marks its alternative as wrong, as "Incorrect Answer 1" does. */
    bool isWrongAnswer() const { return m_isWrongAnswer; }

    /** Whether the header belongs to the Kahoot, Blooket or Quizizz template, whose keys are 1-based. */
    bool isTemplateHeader() const { return m_isTemplateHeader; }

private:
    ColumnRole m_role = ColumnRole::Ignored;
    int m_ordinal = -1;
    bool m_isWrongAnswer = false;
    bool m_isTemplateHeader = false;
};

} // namespace duelo
