#include "core/formats/questions/parsing/source_map.h"

#include <QStringTokenizer>

namespace duelo {
namespace {

void visitSourceLines(const ParserInput &source, const SourceMap::LineVisitor &visit)
{
    if (source.getSheet()) {
        for (const auto &row : source.getSheet()->getRows())
            visit(row.getLine(), row.getCells().join(u'\t'));
        return;
    }
    const QStringView text = source.getText();
    int number = 0;
    for (const QStringView line : qTokenize(text.endsWith(u'\n') ? text.chopped(1) : text, u'\n'))
        visit(++number, line);
}

} // namespace

void SourceMap::assignLines(int firstLine, int lastLine, LineRole role, int questionLine)
{
    if (std::cmp_greater_equal(lastLine, m_entries.size()))
        m_entries.resize(lastLine + 1);
    for (int line = std::max(firstLine, 1); line <= lastLine; ++line)
        m_entries[line] = {questionLine, role, true};
}

void SourceMap::visitUnassignedLines(const ParserInput &source, const LineVisitor &visit) const
{
    visitSourceLines(source, [&](int number, QStringView text) {
        if (!isAssigned(number) && !text.trimmed().isEmpty())
            visit(number, text);
    });
}

QList<SourceLine> SourceMap::buildLines(const ParserInput &source) const
{
    QList<SourceLine> lines;
    visitSourceLines(source, [&](int number, QStringView text) {
        const Entry entry = getEntry(number);
        lines.emplaceBack(number, text.toString(), entry.role, entry.questionLine);
    });
    return lines;
}

} // namespace duelo
