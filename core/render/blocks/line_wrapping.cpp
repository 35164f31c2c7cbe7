#include "core/render/blocks/line_wrapping.h"

#include <QTextBoundaryFinder>

namespace duelo {
namespace {

/** In characters. More than a line holds, so a longer word has to be broken in any case. */
constexpr int MaxWordLength = 500;

} // namespace

QSizeF wrapLines(QTextLayout &layout, double width, double lineSpacing)
{
    const QString text = layout.text();
    QTextBoundaryFinder breaks(QTextBoundaryFinder::Line, text.size() > MaxWordLength ? text : QString());
    QTextOption option = layout.textOption();
    const QTextOption::WrapMode wordMode = option.wrapMode();
    QSizeF size(0, 0);
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        // To wrap at words, Qt measures up to the next break for each line, which is quadratic in a very long word.
        while (breaks.isValid() && breaks.position() >= 0 && breaks.position() <= line.textStart())
            breaks.toNextBoundary();
        option.setWrapMode(breaks.position() - line.textStart() > MaxWordLength ? QTextOption::WrapAnywhere : wordMode);
        layout.setTextOption(option);
        line.setLineWidth(width);
        line.setPosition({0, size.height()});
        size = {std::max(size.width(), line.naturalTextWidth()), size.height() + lineSpacing * line.height()};
    }
    layout.endLayout();
    return size;
}

} // namespace duelo
