#pragma once

#include <QList>
#include <QString>

namespace duelo {

/** Parses code markup in a question: a backtick pair or a triple-backtick fence. An unpaired backtick is literal. */
class MarkedText {
public:
    /** The offset and length of a code span in getPlainText(). */
    using Span = std::pair<int, int>;

    /** Parses `rawText`, which includes the delimiters. */
    explicit MarkedText(const QString &rawText);

    /** Returns the text without delimiters or a fence's language name. Long or multiline code starts a new line. */
    const QString &getPlainText() const { return m_plainText; }

    /** Returns the code spans in order of offset. */
    const QList<Span> &getCodeSpans() const { return m_codeSpans; }

private:
    QString m_plainText;
    QList<Span> m_codeSpans;
};

} // namespace duelo
