#include "ui/widgets/art_view.h"

#include "ui/theme/theme.h"

#include <QPainter>

namespace duelo {

ArtView::ArtView(QString name, QSize size, bool mirrored) : m_name(std::move(name)), m_size(size), m_mirrored(mirrored)
{
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(&Theme::instance(), &Theme::changed, this, &QWidget::updateGeometry);
}

ArtView *ArtView::symbol(const QString &name, int size)
{
    return new ArtView(Art::symbol(name), {size, size});
}

ArtView *ArtView::figure(const QString &characterId, Pose pose, int height, bool mirrored)
{
    return new ArtView(Art::figure(characterId, pose), {static_cast<int>(height * Art::FigureAspect), height},
                       mirrored);
}

void ArtView::setName(const QString &name)
{
    m_name = name;
    update();
}

ArtView *ArtView::flexible()
{
    m_flexible = true;
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    return this;
}

QSize ArtView::sizeHint() const
{
    return m_size * Theme::scale() / (m_flexible ? 3 : 1);
}

void ArtView::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const QSize drawn = size().boundedTo(m_size * Theme::scale());
    Art::draw(painter, m_name, {{(width() - drawn.width()) / 2, (height() - drawn.height()) / 2}, drawn}, m_mirrored);
}

} // namespace duelo
