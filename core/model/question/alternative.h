#pragma once

#include <QStringList>

namespace duelo {

/** One of the answers that a question offers (the assignment's Alternativa). */
class Alternative {
public:
    /** Stores `text` verbatim. */
    Alternative(QString text, bool right) : m_text(std::move(text)), m_right(right) {}

    /** The raw text, which may contain code and pictures. */
    const QString &getText() const { return m_text; }

    /** The status: true if it is part of the key. */
    bool isRight() const { return m_right; }

    /** Equal in text and status. */
    bool operator==(const Alternative &other) const = default;

private:
    QString m_text;
    bool m_right;
};

/** The display letter of the alternative at `index`: "A" for 0. */
inline QString getAlternativeLetter(qsizetype index)
{
    return QChar(static_cast<char16_t>(u'A' + index));
}

/** The letters of `indexes`, comma-separated: "A, C". */
inline QString formatLetters(const QList<int> &indexes)
{
    QStringList letters;
    for (const int index : indexes)
        letters.append(getAlternativeLetter(index));
    return letters.join(", ");
}

} // namespace duelo
