#include "ui/widgets/button.h"

#include "ui/theme/art.h"
#include "ui/theme/shapes.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>

#include <limits>

namespace duelo {

Button::Button(const QString &label, Look look, QString symbol) : Button(label, look, 17, std::move(symbol)) {}

Button::Button(const QString &label, Look look, qreal textSize, QString symbol)
    : m_symbol(std::move(symbol)), m_look(look), m_size(textSize)
{
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setAttribute(Qt::WA_Hover);
    setAttribute(Qt::WA_LayoutUsesWidgetRect);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    setLabel(label);
    connect(&Theme::instance(), &Theme::changed, this, &Button::remeasure);
}

void Button::remeasure()
{
    m_text.set(m_label, Theme::font(m_size, m_look == Look::Tile ? QFont::DemiBold : QFont::Bold));
    m_hintText.set(m_hint, Theme::font(std::min<qreal>(m_size - 3, 15)));
    updateGeometry();
    update();
}

void Button::setLabel(const QString &label)
{
    m_label = label;
    setText(QString(label).replace('&', "&&"));
    setAccessibleName(label);
    remeasure();
}

void Button::setHint(const QString &hint)
{
    m_hint = hint;
    setAccessibleDescription(hint);
    remeasure();
}

void Button::setSymbol(const QString &symbol)
{
    m_symbol = symbol;
    remeasure();
}

void Button::setBadge(const QString &key, int place)
{
    m_badge = key;
    m_place = place;
    remeasure();
}

void Button::setLook(Look look)
{
    m_look = look;
    remeasure();
}

void Button::setTextSize(qreal size)
{
    if (size == m_size)
        return;
    m_size = size;
    remeasure();
}

void Button::takeEvenShare()
{
    QSizePolicy policy = sizePolicy();
    policy.setHorizontalPolicy(QSizePolicy::Ignored);
    policy.setRetainSizeWhenHidden(true);
    setSizePolicy(policy);
}

int Button::markSize() const
{
    if (m_badge.isEmpty() && m_symbol.isEmpty())
        return 0;
    return Theme::px(m_size * (m_look == Look::Tile ? 2.1 : 1.7));
}

int Button::sidePadding() const
{
    return Theme::px(m_size * 0.6);
}

int Button::textIndent() const
{
    return markSize() == 0 || m_label.isEmpty() ? markSize() : markSize() + Theme::px(m_size * 0.6);
}

int Button::contentHeight(int width) const
{
    const int room = width - 2 * sidePadding() - textIndent();
    return m_text.sizeFor(room).height() + m_hintText.sizeFor(room).height();
}

QSize Button::sizeHint() const
{
    if (m_look == Look::Key)
        return minimumSizeHint();
    const int text = std::max(m_text.naturalSize().width(), m_hintText.naturalSize().width());
    // A pill likes more air than it needs, and gives it up first when space is short.
    const int air = m_look == Look::Tile || m_label.isEmpty() ? 0 : Theme::px(m_size * (markSize() > 0 ? 0.7 : 1.4));
    const int width = std::min(text, Theme::px(560)) + textIndent() + 2 * sidePadding() + air;
    return {width, heightForWidth(width)};
}

QSize Button::minimumSizeHint() const
{
    if (m_look == Look::Key)
        return {Theme::font(m_size).pixelSize() + 2 * sidePadding(), heightForWidth(QWIDGETSIZE_MAX)};
    return {std::max(m_text.minimumWidth(), m_hintText.minimumWidth()) + textIndent() + 2 * sidePadding(),
            heightForWidth(QWIDGETSIZE_MAX)};
}

int Button::heightForWidth(int width) const
{
    const int least = Theme::px(m_size * (m_look == Look::Tile ? 3 : m_look == Look::Key ? 2.2 : 2.7));
    return std::max(least, contentHeight(width) +
                               Theme::px(m_size * (m_look == Look::Tile && !m_hint.isEmpty() ? 1.2 : 0.7) + 4));
}

Tone Button::paintFace(QPainter &painter) const
{
    // A button under a dialog is disabled too, but should not look it.
    const bool off = testAttribute(Qt::WA_ForceDisabled);
    const bool lit = isEnabled() && (hasFocus() || underMouse());
    const int depth = Theme::px(4);
    const QRectF face = QRectF(rect()).adjusted(0, 0, 0, -depth).translated(0, isDown() ? depth : 0);
    const qreal radius = Theme::px(m_look == Look::Tile || m_look == Look::Key ? 16 : m_size * 1.3);

    Tone fill = lit ? Tone::Focus : m_look == Look::Quiet ? Tone::Ground : Tone::Panel;
    if (isChecked())
        fill = Tone::Card;
    else if (off)
        fill = Tone::Sunken;
    else if (m_look == Look::Main)
        fill = Tone::Gold;
    if (!off && m_look != Look::Quiet)
        fillRounded(painter, QRectF(rect()).adjusted(0, height() - depth - 2 * radius, 0, 0), radius,
                    Theme::color(Tone::Shade));
    fillRounded(painter, face, radius, Theme::color(fill).lighter(lit && fill == Tone::Gold ? 112 : 100));
    if (hasFocus()) {
        // A dark line inside the white ring keeps it visible on a light face.
        if (Theme::isLight(fill))
            strokeRounded(painter, face, radius, Tone::Ink, 5.5);
        strokeRounded(painter, face, radius, Tone::Text, 3);
    } else if (!off && m_outline) {
        strokeRounded(painter, face, radius, *m_outline, 2.5);
    } else if (!off && !Theme::isLight(fill) && (m_look == Look::Quiet || Theme::looks().highContrast())) {
        strokeRounded(painter, face, radius, Tone::Line, 2);
    }
    return Theme::isLight(fill) ? Tone::Ink : off ? Tone::Muted : Tone::Text;
}

void Button::paintMark(QPainter &painter, const QRect &box) const
{
    if (m_badge.isEmpty()) {
        Art::draw(painter, Art::symbol(m_symbol), box);
        return;
    }
    fillRounded(painter, box, box.height() * 0.28, Theme::color(Theme::badge(m_place)));
    drawText(painter, box, Qt::AlignCenter, m_badge, Theme::font(m_size, QFont::ExtraBold), Tone::Ink);
}

void Button::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const Tone tone = paintFace(painter);
    const int depth = Theme::px(4);
    QRect inside = rect().adjusted(sidePadding(), 0, -sidePadding(), -depth).translated(0, isDown() ? depth : 0);
    const int room = inside.width() - textIndent();
    const QSize text = m_text.sizeFor(room);
    const QSize hint = m_hintText.sizeFor(room);
    const bool centred = m_look != Look::Tile;
    const int slack = centred ? (room - std::max(text.width(), hint.width())) / 2 : 0;
    if (const int mark = markSize(); mark > 0)
        paintMark(painter, {inside.left() + slack, inside.top() + (inside.height() - mark) / 2, mark, mark});
    const Qt::Alignment alignment = centred ? Qt::AlignHCenter : Qt::AlignLeft;
    const int top = inside.top() + (inside.height() - text.height() - hint.height()) / 2;
    const int left = inside.left() + textIndent();
    m_text.draw(painter, {left, top, room, text.height()}, alignment, tone);
    m_hintText.draw(painter, {left, top + text.height(), room, hint.height()}, alignment,
                    tone == Tone::Text ? Tone::Muted : tone);
}

void Button::keyPressEvent(QKeyEvent *event)
{
    switch (event->key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter:
        // On an option that is already chosen, Enter is for the screen's main button.
        if (autoExclusive() && isChecked())
            event->ignore();
        else
            click();
        break;
    case Qt::Key_Left:
    case Qt::Key_Right:
        focusToward({event->key() == Qt::Key_Left ? -1 : 1, 0});
        break;
    case Qt::Key_Up:
    case Qt::Key_Down:
        focusToward({0, event->key() == Qt::Key_Up ? -1 : 1});
        break;
    default:
        QPushButton::keyPressEvent(event);
    }
}

void Button::focusToward(QPoint direction)
{
    const auto centre = [this](const QWidget *widget) { return widget->mapTo(window(), widget->rect().center()); };
    const int reach = std::abs(QPoint::dotProduct({width(), height()}, direction)) / 2;
    QWidget *nearest = nullptr;
    std::pair shortest(true, std::numeric_limits<int>::max());
    for (Button *other : window()->findChildren<Button *>()) {
        const QPoint step = centre(other) - centre(this);
        const int along = QPoint::dotProduct(step, direction);
        const int aside = step.manhattanLength() - along;
        // Sideways, a wide neighbour in the same row comes before a nearer button in another.
        const std::pair distance(direction.x() != 0 && aside > height() / 2, along + 3 * aside);
        const bool takesFocus = other->isVisible() && other->isEnabled() && other->focusPolicy() != Qt::NoFocus;
        if (takesFocus && along > reach && distance < shortest) {
            nearest = other;
            shortest = distance;
        }
    }
    if (nearest)
        nearest->setFocus(Qt::TabFocusReason);
}

void Button::mousePressEvent(QMouseEvent *event)
{
    m_pressedAt = event->timestamp();
    QPushButton::mousePressEvent(event);
}

void Button::mouseDoubleClickEvent(QMouseEvent *event)
{
    const bool beganHere =
        event->timestamp() - m_pressedAt <= static_cast<quint64>(QApplication::doubleClickInterval());
    if (m_repeatable && beganHere)
        mousePressEvent(event);
}

} // namespace duelo
