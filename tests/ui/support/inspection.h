#pragma once

#include <QStringList>

class QWidget;

namespace duelo::test {

/** The WCAG contrast ratio of two colours, from 1 to 21. */
double contrast(const QColor &a, const QColor &b);

/** What is wrong with a window as it stands: clipped text, a control out of reach or with no name, weak contrast. */
QStringList inspect(const QWidget &window);

} // namespace duelo::test
