#include "core/files/text/line_counter.h"

#include "core/files/file_error.h"

namespace duelo {

QStringView takeLineOrFence(QStringView &text)
{
    const QStringView first = takeLine(text);
    const QStringView opening = first.trimmed();
    qsizetype length = 0;
    while (length < opening.size() && opening[length] == u'`')
        ++length;
    if (length < 3 || opening.sliced(length).contains(u'`'))
        return first;

    const QStringView fence = opening.first(length);
    for (QStringView remaining = text;
         !remaining.isEmpty() && text.size() - remaining.size() < 4 * limits::StatementLength;) {
        const QStringView line = takeLine(remaining);
        if (line.trimmed().endsWith(fence)) {
            text = remaining;
            return {first.begin(), line.end()};
        }
        // Another fence opens, so this one is unclosed and must not consume the questions in between.
        if (line.trimmed().startsWith(fence))
            break;
    }
    return first;
}

} // namespace duelo
