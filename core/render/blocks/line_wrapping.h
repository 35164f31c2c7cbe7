#pragma once

#include <QTextLayout>

namespace duelo {

/**
 * Breaks the text of `layout` into lines of at most `width`, in time linear in its length, and stacks them
 * `lineSpacing` line heights apart. The other options of `layout` are kept. @return the size that the lines take.
 */
QSizeF wrapLines(QTextLayout &layout, double width, double lineSpacing = 1);

} // namespace duelo
