#include "ui/widgets/scene_view.h"

#include "ui/theme/shapes.h"

#include <QPainter>

namespace duelo {

SceneView::SceneView(QString scene, QString figure, int radius)
    : m_scene(std::move(scene)), m_figure(std::move(figure)), m_radius(radius), m_column(new VBox(0))
{
    setLayout(m_column);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    m_column->addGap(80);
}

void SceneView::setFigure(const QString &artName, const QString &rival)
{
    m_figure = artName;
    m_rival = rival;
    update();
}

void SceneView::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const int radius = Theme::px(m_radius);
    if (!Theme::looks().highContrast()) {
        QLinearGradient sky(0, 0, 0, height());
        sky.setColorAt(0, Theme::color(Tone::SkyHigh));
        sky.setColorAt(0.5, Theme::color(Tone::SkyMiddle));
        sky.setColorAt(0.9, Theme::color(Tone::SkyLow));
        fillRounded(painter, rect(), radius, sky);
        fillRounded(painter, rect(), radius, Art::pixmap(m_scene, size(), devicePixelRatioF(), true));
    }
    if (m_figure.isEmpty())
        return;
    const int tall = std::min({height() * 9 / 10, qRound(width() / Art::FigureAspect), Theme::px(320)});
    const int wide = qRound(tall * Art::FigureAspect);
    const QRect middle((width() - wide) / 2, height() - tall - height() / 40, wide, tall);
    const int aside = m_rival.isEmpty() ? 0 : width() / 5;
    Art::draw(painter, m_figure, middle.translated(-aside, 0), m_mirrored);
    if (!m_rival.isEmpty())
        Art::draw(painter, m_rival, middle.translated(aside, 0), true);
}

} // namespace duelo
