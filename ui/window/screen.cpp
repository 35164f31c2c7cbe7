#include "ui/window/screen.h"

#include "ui/theme/art.h"
#include "ui/widgets/button.h"
#include "ui/widgets/scroll_pane.h"

#include <QKeyEvent>
#include <QPainter>

namespace duelo {
namespace {

void collectLaidOut(const QLayout *layout, QWidgetList &widgets)
{
    for (int n = 0; layout && n < layout->count(); ++n) {
        if (QWidget *widget = layout->itemAt(n)->widget())
            widgets.append(widget);
        else
            collectLaidOut(layout->itemAt(n)->layout(), widgets);
    }
}

/** Everything under a widget that can be seen and used, in the order of its layouts. */
void collectInReadingOrder(const QWidget &parent, QWidgetList &all)
{
    QWidgetList children;
    collectLaidOut(parent.layout(), children);
    for (QWidget *child : parent.findChildren<QWidget *>(Qt::FindDirectChildrenOnly)) {
        if (!children.contains(child))
            children.append(child);
    }
    for (QWidget *child : std::as_const(children)) {
        if (child->isVisible() && child->isEnabled() && !child->isWindow()) {
            all.append(child);
            collectInReadingOrder(*child, all);
        }
    }
}

} // namespace

Screen::Screen(const QString &name, QString scene) : m_scene(std::move(scene))
{
    setAccessibleName(name);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::ClickFocus);
}

void Screen::setMainButton(Button *button)
{
    m_mainButton = button;
}

void Screen::takeFocus()
{
    for (QWidget *widget : std::initializer_list<QWidget *>{focusWidget(), m_firstFocus, m_mainButton, this}) {
        if (widget && widget->isEnabled() && widget->isVisibleTo(this)) {
            widget->setFocus();
            return;
        }
    }
}

bool Screen::focusNextPrevChild(bool next)
{
    QWidgetList all;
    collectInReadingOrder(*this, all);
    if (!next)
        std::reverse(all.begin(), all.end());
    const qsizetype from = all.indexOf(focusWidget());
    for (qsizetype step = 1; step <= all.size(); ++step) {
        QWidget *widget = all[(from + step) % all.size()];
        if (widget->focusPolicy() & Qt::TabFocus && !widget->focusProxy()) {
            widget->setFocus(next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
            return true;
        }
    }
    return false;
}

void Screen::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    if (m_scene.isEmpty() || Theme::looks().highContrast())
        painter.fillRect(rect(), Theme::color(Tone::Ground));
    else
        Art::cover(painter, m_scene, rect());
}

void Screen::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape) {
        emit backRequested();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        if (m_mainButton && m_guarded)
            m_mainButton->setFocus();
        else if (m_mainButton && m_mainButton->isVisible())
            m_mainButton->click();
    } else {
        event->setAccepted(scrollByKey(event->key()));
    }
}

bool Screen::scrollByKey(int key)
{
    return std::ranges::any_of(findChildren<ScrollPane *>(),
                               [key](ScrollPane *pane) { return pane->isVisible() && pane->scrollByKey(key); });
}

} // namespace duelo
