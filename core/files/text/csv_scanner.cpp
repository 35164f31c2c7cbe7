#include "core/files/text/csv_scanner.h"

#include <algorithm>

namespace duelo {
namespace {

// The column limit of a spreadsheet. The last field holds the remainder of a longer line.
constexpr size_t MaxFields = 16'384;

} // namespace

CsvScanner::CsvScanner(QStringView text, QuoteRule rule) : m_text(text), m_rule(rule)
{
    const QStringView firstLine = text.first(findLineEnd(0));
    const QStringView unquotedLine =
        firstLine.startsWith(u'"') && firstLine.count(u'"') == 2 ? firstLine.sliced(1) : firstLine;
    if (unquotedLine.size() > 4 && unquotedLine.startsWith(u"sep=", Qt::CaseInsensitive) &&
        QStringView(u",;\t|").contains(unquotedLine[4]) &&
        std::none_of(unquotedLine.begin() + 4, unquotedLine.end(), [](QChar c) { return c.isLetterOrNumber(); })) {
        m_declaredDelimiter = unquotedLine[4];
        m_end = firstLine.size();
        m_line = 1;
    }
}

bool CsvScanner::readNextRecord(QChar delimiter)
{
    if (m_end + 1 >= m_text.size())
        return false;
    m_start = m_end + 1;
    m_line += 1 + m_embeddedLineBreakCount;
    rescanRecord(delimiter);
    return true;
}

void CsvScanner::rescanRecord(QChar delimiter)
{
    m_fields.clear();
    m_embeddedLineBreakCount = 0;
    qsizetype lineEnd = findLineEnd(m_start);
    for (qsizetype position = m_start; position <= lineEnd; ++position) {
        if (!scanQuotedField(position, lineEnd, delimiter)) {
            const qsizetype end = findFieldEnd(position, lineEnd, delimiter);
            m_fields.emplace_back(m_text.sliced(position, end - position));
            position = end;
        }
    }
    m_end = lineEnd;
}

qsizetype CsvScanner::findLineEnd(qsizetype from) const
{
    const qsizetype found = m_text.indexOf(u'\n', from);
    return found < 0 ? m_text.size() : found;
}

qsizetype CsvScanner::findFieldEnd(qsizetype from, qsizetype lineEnd, QChar delimiter) const
{
    const qsizetype found = m_fields.size() < MaxFields ? m_text.first(lineEnd).indexOf(delimiter, from) : -1;
    return found < 0 ? lineEnd : found;
}

bool CsvScanner::scanQuotedField(qsizetype &position, qsizetype &lineEnd, QChar delimiter)
{
    qsizetype open = position;
    while (open < lineEnd && m_text[open] != delimiter && m_text[open].isSpace())
        ++open;
    if (open == lineEnd || m_text[open] != u'"')
        return false;

    qsizetype close = m_text.indexOf(u'"', open + 1);
    while (close >= 0 && close + 1 < m_text.size() && m_text[close + 1] == u'"')
        close = m_text.indexOf(u'"', close + 2);
    if (close < 0)
        return false;

    const qsizetype lastLineEnd = close < lineEnd ? lineEnd : findLineEnd(close);
    const qsizetype end = findFieldEnd(close + 1, lastLineEnd, delimiter);
    const QStringView body = m_text.sliced(open + 1, close - open - 1);
    const QStringView tail = m_text.sliced(close + 1, end - close - 1).trimmed();
    if (m_rule ? !m_rule(body, tail) : !tail.isEmpty())
        return false;

    m_fields.emplace_back(m_text.sliced(position, end - position), body, tail);
    if (lastLineEnd != lineEnd)
        m_embeddedLineBreakCount += static_cast<int>(body.count(u'\n'));
    position = end;
    lineEnd = lastLineEnd;
    return true;
}

QString encodeCsvField(const QString &value, bool forceQuotes)
{
    const auto needsQuotes = [](QChar c) { return c == u',' || c == u'"' || c == u'\n' || c == u'\r'; };
    if (!forceQuotes && std::none_of(value.begin(), value.end(), needsQuotes))
        return value;
    return u'"' + QString(value).replace(u'"', QLatin1String("\"\"")) + u'"';
}

} // namespace duelo
