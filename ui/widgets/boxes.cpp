#include "ui/widgets/boxes.h"

#include "ui/theme/theme.h"

#include <QWidget>

namespace duelo {

void BoxPart::addTo(QBoxLayout &box) const
{
    if (m_widget)
        box.addWidget(m_widget, m_share, m_alignment);
    else if (m_layout)
        box.addLayout(m_layout, m_share);
    else
        box.addStretch(m_share);
}

Box::Box(Direction direction, int spacing, BoxParts parts) : QBoxLayout(direction), m_spacing(spacing)
{
    for (const BoxPart &part : parts)
        part.addTo(*this);
    rescale();
    connect(&Theme::instance(), &Theme::changed, this, [this] { rescale(); });
}

void Box::setPadding(QMargins padding)
{
    m_padding = padding;
    rescale();
}

void Box::addGap(int units)
{
    m_gaps.append({new QSpacerItem(0, 0), units});
    addSpacerItem(m_gaps.last().first);
    rescale();
}

void Box::rescale()
{
    m_gaps.removeIf([this](const auto &gap) { return indexOf(gap.first) < 0; });
    const bool across = direction() == LeftToRight;
    for (const auto &[spacer, units] : std::as_const(m_gaps)) {
        spacer->changeSize(across ? Theme::px(units) : 0, across ? 0 : Theme::px(units),
                           across ? QSizePolicy::Fixed : QSizePolicy::Minimum,
                           across ? QSizePolicy::Minimum : QSizePolicy::Fixed);
    }
    setSpacing(Theme::px(m_spacing));
    setContentsMargins(m_padding * Theme::scale());
}

Grid::Grid(int across, int down)
{
    setContentsMargins({});
    const auto rescale = [this, across, down] {
        setHorizontalSpacing(Theme::px(across));
        setVerticalSpacing(Theme::px(down));
    };
    rescale();
    connect(&Theme::instance(), &Theme::changed, this, rescale);
}

QWidget *grouped(QLayout *layout)
{
    auto *widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

QWidget *filling(QWidget *widget)
{
    widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    return widget;
}

QWidget *evenShare(QWidget *widget)
{
    widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return widget;
}

void forgetSizes(const QWidget &widget)
{
    for (QLayout *layout : widget.findChildren<QLayout *>()) {
        layout->invalidate();
        layout->parentWidget()->updateGeometry();
    }
}

void clearLayout(QLayout *layout)
{
    while (QLayoutItem *item = layout->takeAt(0)) {
        if (QWidget *widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        } else if (item->layout()) {
            clearLayout(item->layout());
        }
        delete item;
    }
}

} // namespace duelo
