#pragma once

#include "core/render/blocks/block_style.h"

namespace duelo {

/** A line of code as runs of one colour, from left to right. An empty line has no runs. */
using HighlightedLine = QList<std::pair<QString, ColorRole>>;

/**
 * Highlights Java, C++, C# and Python; any other language stays plain. `language` may be an alias, such as "C#" or
 * "py".
 */
QList<HighlightedLine> highlightCode(const QString &code, const QString &language);

} // namespace duelo
