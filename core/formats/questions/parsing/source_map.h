#pragma once

#include "core/bank/source_line.h"
#include "core/formats/questions/parsing/parser_input.h"

#include <functional>
#include <vector>

namespace duelo {

/** The role and the question of each line or row of a ParserInput. Lines are LineRole::Unused until assigned. */
class SourceMap {
public:
    /** Receives a 1-based line number and the line's text, which is valid only during the call. */
    using LineVisitor = std::function<void(int, QStringView)>;

    /** Assigns `role` and `questionLine` to the lines `firstLine` to `lastLine` inclusive, replacing earlier values. */
    void assignLines(int firstLine, int lastLine, LineRole role, int questionLine);

    /** Whether assignLines() has covered `line`, even with LineRole::Unused. */
    bool isAssigned(int line) const { return getEntry(line).isAssigned; }

    /** Calls `visit` for each non-blank line of `source` that is not assigned, in order. */
    void visitUnassignedLines(const ParserInput &source, const LineVisitor &visit) const;

    /** Every line of a text, or every non-empty row of a sheet. */
    QList<SourceLine> buildLines(const ParserInput &source) const;

private:
    struct Entry {
        int questionLine = 0;
        LineRole role = LineRole::Unused;
        bool isAssigned = false;
    };

    Entry getEntry(int line) const { return std::cmp_less(line, m_entries.size()) ? m_entries[line] : Entry(); }

    std::vector<Entry> m_entries;
};

} // namespace duelo
