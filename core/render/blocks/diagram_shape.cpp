#include "core/render/blocks/diagram_shape.h"

#include "core/render/blocks/compute_cache.h"

#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace duelo {

namespace {

/** Replaces a dark style by a light one: in white on dark, a hollow diamond would look like a filled one. */
BlockStyle toLightStyle(const BlockStyle &style)
{
    if (style.getSurface() != BlockSurface::Dark)
        return style;
    BlockStyle light(style.getProseFont(), style.getCodeSize(), Qt::black, BlockSurface::Light);
    light.setMinFontSize(style.getMinFontSize());
    return light;
}

} // namespace

DiagramShape::DiagramShape(const Block &block, const BlockStyle &style, QSizeF available)
    : BlockShape(toLightStyle(style)), m_margin(style.getSurface() == BlockSurface::Dark ? style.getCodeSize() / 2 : 0),
      m_candidates(getCachedLayouts(block))
{
    available = QSizeF(std::floor(available.width()) - 2 * m_margin, std::floor(available.height()) - 2 * m_margin);
    m_layout = &m_candidates.selectBest(available / style.getCodeSize(), available.width() / style.getMinFontSize());
    // An integer font size keeps the text sharp.
    const double fittingSize =
        std::min(available.width() / m_layout->getSize().width(), available.height() / m_layout->getSize().height());
    m_fontSize = static_cast<int>(std::clamp<double>(fittingSize, style.getMinFontSize(), style.getCodeSize()));
}

LayoutCandidates DiagramShape::getCachedLayouts(const Block &block)
{
    constexpr qsizetype MaxCachedDiagrams = 100;
    static ComputeCache<LayoutCandidates> cache(MaxCachedDiagrams);
    return cache.getOrCompute(block.getLanguage() + u'\n' + block.getText(), 1,
                              [&block] { return LayoutCandidates(block.getDiagram()); });
}

QSizeF DiagramShape::getSize() const
{
    return {std::ceil(m_layout->getSize().width() * m_fontSize) + 2 * m_margin,
            std::ceil(m_layout->getSize().height() * m_fontSize) + 2 * m_margin};
}

double DiagramShape::getMinWidth() const
{
    double minWidth = m_layout->getSize().width();
    for (const DiagramLayout &layout : m_candidates.getLayouts())
        minWidth = std::min(minWidth, layout.getSize().width());
    return std::ceil(minWidth * getStyle().getMinFontSize()) + 2 * m_margin;
}

double DiagramShape::getStrokeWidth() const
{
    const double width = m_fontSize / 11.5;
    return getStyle().getSurface() == BlockSurface::Paper ? width : std::max(1.0, std::round(width));
}

/** Converts ems to device coordinates. On screen, snaps them so that a stroke covers whole pixels. */
QPointF DiagramShape::toDevice(QPointF point) const
{
    if (getStyle().getSurface() == BlockSurface::Paper)
        return point * m_fontSize;
    // The 0.0137 bias keeps coordinates that differ only by floating-point error on the same pixel.
    const double halfStroke = getStrokeWidth() / 2;
    return {std::round(point.x() * m_fontSize - halfStroke + 0.0137) + halfStroke,
            std::round(point.y() * m_fontSize - halfStroke + 0.0137) + halfStroke};
}

void DiagramShape::paint(QPainter &painter, QPointF topLeft, qsizetype, qsizetype) const
{
    if (m_margin > 0) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(getStyle().getColor(ColorRole::Panel));
        painter.drawRoundedRect(QRectF(topLeft, getSize()), m_margin, m_margin);
    }
    painter.translate(topLeft + QPointF(m_margin, m_margin));
    paintLines(painter);
    for (qsizetype i = 0; i < m_layout->getFrames().size(); ++i)
        paintBox(painter, m_layout->getBoxes()[i], m_layout->getFrames()[i]);
    for (const RelationLine &line : m_layout->getLines()) {
        paintTip(painter, line, true);
        paintTip(painter, line, false);
    }
    painter.setPen(getStyle().getForeground());
    for (const DiagramText &text : m_layout->getTexts())
        paintText(painter, text);
}

/** The dash phase is relative to the diagram's origin, so that the dashes of overlapping segments coincide. */
void DiagramShape::addDashes(QPainterPath &path, const QLineF &segment) const
{
    const double period = std::round(0.65 * m_fontSize);
    const double dash = std::round(0.6 * period) - getStrokeWidth();
    const QRectF box = QRectF(segment.p1(), segment.p2()).normalized();
    const bool isVertical = box.height() > box.width();
    const double start = isVertical ? box.top() : box.left();
    const double end = isVertical ? box.bottom() : box.right();
    for (int i = static_cast<int>(start / period); i * period < end; ++i) {
        const double from = std::max(start, i * period + getStrokeWidth() / 2);
        const double to = std::min(end, i * period + getStrokeWidth() / 2 + dash);
        if (from < to) {
            path.moveTo(isVertical ? QPointF(box.left(), from) : QPointF(from, box.top()));
            path.lineTo(isVertical ? QPointF(box.left(), to) : QPointF(to, box.top()));
        }
    }
}

void DiagramShape::paintLines(QPainter &painter) const
{
    QPainterPath path;
    for (const RelationLine &line : m_layout->getLines()) {
        for (const QLineF &segment : line.getSegments()) {
            const QLineF deviceSegment(toDevice(segment.p1()), toDevice(segment.p2()));
            if (line.getRelation().isDashed()) {
                addDashes(path, deviceSegment);
            } else {
                path.moveTo(deviceSegment.p1());
                path.lineTo(deviceSegment.p2());
            }
        }
    }
    painter.strokePath(path, QPen(getStyle().getForeground(), getStrokeWidth(), Qt::SolidLine, Qt::SquareCap));
}

void DiagramShape::paintTip(QPainter &painter, const RelationLine &line, bool atFrom) const
{
    const LineTip tip = (atFrom ? line.getRelation().getFrom() : line.getRelation().getTo()).getTip();
    if (tip == LineTip::None)
        return;
    const QPointF end = atFrom ? line.getPoints().first() : line.getPoints().last();
    QPolygonF outline;
    for (const QPointF point : line.getTipOutline(atFrom))
        outline.append(toDevice(end) + (point - end) * m_fontSize);
    painter.setPen(
        QPen(getStyle().getForeground(), 1.15 * getStrokeWidth(), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(tip == LineTip::FilledDiamond ? getStyle().getForeground()
                                                   : getStyle().getColor(ColorRole::Panel));
    if (tip == LineTip::Arrow)
        painter.drawPolyline(outline);
    else
        painter.drawPolygon(outline);
}

void DiagramShape::paintBox(QPainter &painter, const ClassBox &box, const QRectF &frame) const
{
    const QRectF outline(toDevice(frame.topLeft()), toDevice(frame.bottomRight()));
    QList<QLineF> dividers;
    for (const double offset : box.getDividers()) {
        const double y = toDevice({0, frame.top() + offset}).y();
        dividers.append({outline.left(), y, outline.right(), y});
    }
    painter.fillRect(outline, getStyle().getColor(ColorRole::Panel));
    painter.fillRect(dividers.isEmpty() ? outline : QRectF(outline.topLeft(), dividers.first().p2()),
                     getStyle().getColor(ColorRole::Heading));
    painter.setPen(QPen(getStyle().getForeground(), getStrokeWidth(), Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(outline);
    painter.drawLines(dividers);
    painter.setPen(getStyle().getColor(ColorRole::Plain));
    for (const DiagramText &text : box.layOutTexts(frame))
        paintText(painter, text);
}

void DiagramShape::paintText(QPainter &painter, const DiagramText &text) const
{
    constexpr double Ascent = 0.97;
    QFont font = createCodeFont(m_fontSize);
    font.setBold(text.hasStyle(DiagramText::Bold));
    font.setItalic(text.hasStyle(DiagramText::Italic));
    font.setUnderline(text.hasStyle(DiagramText::Underlined));
    painter.setFont(font);
    painter.drawText(QPointF(text.getBox().left(), text.getBox().top() + Ascent) * m_fontSize, text.getText());
}

} // namespace duelo
