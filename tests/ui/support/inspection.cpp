#include "tests/ui/support/inspection.h"

#include "ui/blocks/block_view.h"
#include "ui/widgets/button.h"
#include "ui/widgets/label.h"
#include "ui/widgets/scroll_pane.h"
#include "ui/widgets/surface.h"

#include <QAccessible>
#include <QScrollBar>

#include <cmath>

namespace duelo::test {
namespace {

double luminance(const QColor &color)
{
    const auto linear = [](double value) {
        return value <= 0.03928 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) + 0.0722 * linear(color.blueF());
}

/** The tone behind a label. On scenery that is the lightest tone that the sky has where text goes. */
Tone toneBehind(const Label &label)
{
    for (const QWidget *parent = &label; parent && !label.tag(); parent = parent->parentWidget()) {
        if (const auto *panel = qobject_cast<const Surface *>(parent))
            return panel->tone();
    }
    return label.tag().value_or(Tone::SkyMiddle);
}

/** Whether Qt made the widget as a part of one of its own controls. */
bool isInnerPart(const QWidget &widget)
{
    for (const QWidget *parent = widget.parentWidget(); parent; parent = parent->parentWidget()) {
        if (parent->inherits("QAbstractItemView") || parent->inherits("QComboBox") || parent->inherits("QLineEdit") ||
            parent->inherits("QPlainTextEdit"))
            return true;
    }
    return false;
}

QString faultOf(QWidget &widget)
{
    const auto *label = qobject_cast<const Label *>(&widget);
    const auto *button = qobject_cast<const Button *>(&widget);
    const bool isControl = widget.focusPolicy() & Qt::TabFocus || widget.inherits("QProgressBar");
    if (label && label->text().isEmpty())
        return {};
    if ((label && label->isClipped()) || (button && button->isClipped()))
        return "clipped text";
    if (label && contrast(Theme::color(label->tone()), Theme::color(toneBehind(*label))) < 4.5)
        return "weak contrast";
    if (const auto *view = qobject_cast<const BlockView *>(&widget))
        return view->heightForWidth(view->width()) > view->height() || view->minimumSizeHint().width() > view->width()
                   ? "clipped text"
                   : "";
    if (!label && widget.inherits("QLabel"))
        return "a QLabel, which would take text for markup";
    if (isControl && widget.accessibleName().isEmpty() &&
        QAccessible::queryAccessibleInterface(&widget)->text(QAccessible::Name).isEmpty())
        return "no accessible name";
    if (!label && !button && isControl && !widget.inherits("QAbstractScrollArea") &&
        widget.height() < widget.minimumSizeHint().height())
        return "squeezed";
    if (!button && widget.inherits("QAbstractButton") && widget.width() < widget.minimumSizeHint().width())
        return "clipped text";
    if (const auto *pane = qobject_cast<const ScrollPane *>(&widget);
        pane && pane->horizontalScrollBar()->isVisible() && !pane->property("wide").toBool())
        return "wider than the window";
    const bool scrolls =
        widget.parentWidget()->parentWidget() && widget.parentWidget()->parentWidget()->inherits("QScrollArea");
    if (!scrolls && !widget.rect().isEmpty() && !widget.parentWidget()->rect().contains(widget.geometry()))
        return "outside its parent";
    return {};
}

} // namespace

double contrast(const QColor &a, const QColor &b)
{
    return (std::max(luminance(a), luminance(b)) + 0.05) / (std::min(luminance(a), luminance(b)) + 0.05);
}

QStringList inspect(const QWidget &window)
{
    QStringList faults;
    for (QWidget *widget : window.findChildren<QWidget *>()) {
        if (!widget->isVisible() || widget->isWindow() || isInnerPart(*widget))
            continue;
        if (const QString fault = faultOf(*widget); !fault.isEmpty()) {
            const QString name = widget->property("text").toString() + widget->accessibleName();
            faults.append(QString("%1: %2 \"%3\"").arg(fault, widget->metaObject()->className(), name.left(60)));
        }
    }
    const QWidget *focus = window.focusWidget();
    if (!focus || !focus->isVisible() || !focus->isEnabled())
        faults.append("nothing has the keyboard's focus");
    return faults;
}

} // namespace duelo::test
