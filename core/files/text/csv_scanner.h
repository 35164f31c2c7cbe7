#pragma once

#include <QString>

#include <vector>

namespace duelo {

/** One field of a record, as a view into the scanned text. */
class CsvField {
public:
    /** An unquoted field. */
    explicit CsvField(QStringView rawText) : m_rawText(rawText), m_body(rawText) {}

    /** A quoted field: `rawText` is the whole field, `body` is between the quotes, and `tail` follows them. */
    CsvField(QStringView rawText, QStringView body, QStringView tail)
        : m_rawText(rawText), m_body(body), m_tail(tail), m_isQuoted(true)
    {
    }

    /** Everything between the delimiters. */
    QStringView getRawText() const { return m_rawText; }

    /** The text between the quotes, with inner quotes still doubled; getRawText() for an unquoted field. */
    QStringView getBody() const { return m_body; }

    /** The text after the closing quote. */
    QStringView getTail() const { return m_tail; }

    /** Whether quotes enclose getBody(). */
    bool isQuoted() const { return m_isQuoted; }

    /** Unescapes the doubled quotes in `part`, a substring of getBody(). */
    QString unescapeQuotes(QStringView part) const
    {
        return m_isQuoted ? part.toString().replace(QLatin1String("\"\""), QLatin1String("\"")) : part.toString();
    }

    /** The field's value. */
    QString getText() const { return unescapeQuotes(m_body); }

private:
    QStringView m_rawText;
    QStringView m_body;
    QStringView m_tail;
    bool m_isQuoted = false;
};

/**
 * A lenient RFC 4180 parser: a quote that does not enclose a whole field is literal text. Lines must end in a line
 * feed. The text must outlive the scanner and its fields.
 */
class CsvScanner {
public:
    /** Validates a quoted `body` and the `tail` up to the delimiter; if false, the quotes are literal text. */
    using QuoteRule = bool (*)(QStringView body, QStringView tail);

    /** Skips a leading "sep=" line. With a null `rule`, only whitespace may follow a closing quote. */
    explicit CsvScanner(QStringView text, QuoteRule rule = nullptr);

    /** The delimiter declared by a "sep=" line, or a null character. */
    QChar getDeclaredDelimiter() const { return m_declaredDelimiter; }

    /** Advances to the next record and splits it at `delimiter`; returns false at the end of the text. */
    bool readNextRecord(QChar delimiter);

    /** Splits the current record again, at `delimiter`. */
    void rescanRecord(QChar delimiter);

    /** The fields of the current record; at least one. */
    const std::vector<CsvField> &getFields() const { return m_fields; }

    /** The source text of the current record. */
    QStringView getRecord() const { return m_text.sliced(m_start, m_end - m_start); }

    /** The line on which the current record starts, from 1. */
    int getLine() const { return m_line; }

    /** The offset of the current record in the text. */
    qsizetype getOffset() const { return m_start; }

private:
    qsizetype findLineEnd(qsizetype from) const;
    qsizetype findFieldEnd(qsizetype from, qsizetype lineEnd, QChar delimiter) const;
    bool scanQuotedField(qsizetype &position, qsizetype &lineEnd, QChar delimiter);

    QStringView m_text;
    QuoteRule m_rule;
    QChar m_declaredDelimiter;
    std::vector<CsvField> m_fields;
    qsizetype m_start = 0;
    qsizetype m_end = -1;
    int m_line = 0;
    int m_embeddedLineBreakCount = 0;
};

/** Encodes `value` as a comma-separated field, quoted if it has special characters or if `forceQuotes`. */
QString encodeCsvField(const QString &value, bool forceQuotes = false);

} // namespace duelo
