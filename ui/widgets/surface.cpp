#include "ui/widgets/surface.h"

#include "ui/theme/shapes.h"

#include <QApplication>
#include <QLabel>
#include <QPainter>

namespace duelo {

Surface::Surface(Tone tone, int padding, int spacing, BoxParts parts) : m_tone(tone), m_column(new VBox(spacing, parts))
{
    m_column->setPadding({padding, padding * 3 / 4, padding, padding * 3 / 4});
    setLayout(m_column);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget *, QWidget *now) {
        const bool ringed = qobject_cast<QLabel *>(now) && now->parentWidget() == this &&
                            window()->testAttribute(Qt::WA_KeyboardFocusChange);
        if (ringed != m_ringed)
            update();
        m_ringed = ringed;
    });
}

void Surface::setOutline(std::optional<Tone> outline)
{
    m_outline = outline;
    update();
}

void Surface::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const int radius = Theme::px(18);
    fillRounded(painter, rect(), radius, Theme::color(m_tone));
    if (m_ringed) {
        if (Theme::isLight(m_tone))
            strokeRounded(painter, rect(), radius, Tone::Ink, 5.5);
        strokeRounded(painter, rect(), radius, Tone::Text, 3);
    } else if (m_outline || Theme::looks().highContrast()) {
        strokeRounded(painter, rect(), radius, m_outline.value_or(Tone::Line), 2);
    }
}

} // namespace duelo
