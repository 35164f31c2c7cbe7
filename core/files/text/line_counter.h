#pragma once

#include <QStringView>

namespace duelo {

/** Maps positions in a text to line numbers, in linear total time if they are queried in ascending order. */
class LineCounter {
public:
    /** `text` must outlive the counter. */
    explicit LineCounter(QStringView text) : m_start(text.begin()), m_position(text.begin()) {}

    /** The 1-based line on which `part`, a view into the text, starts. */
    int getLineNumber(QStringView part)
    {
        if (part.begin() < m_position) {
            m_position = m_start;
            m_line = 1;
        }
        m_line += static_cast<int>(QStringView(m_position, part.begin()).count(u'\n'));
        m_position = part.begin();
        return m_line;
    }

private:
    const QChar *m_start;
    const QChar *m_position;
    int m_line = 1;
};

/** Removes the first line from `text` and returns it without its line feed. */
inline QStringView takeLine(QStringView &text)
{
    const qsizetype end = text.indexOf(u'\n');
    const QStringView line = end < 0 ? text : text.first(end);
    text = text.sliced(end < 0 ? text.size() : end + 1);
    return line;
}

/** Like takeLine(), but if the line opens a code fence that is closed later, takes the whole fenced block. */
QStringView takeLineOrFence(QStringView &text);

} // namespace duelo
