#include "core/render/pdf/answer_cards.h"

#include "core/model/question/alternative.h"
#include "core/render/pdf/paged_pdf.h"

#include <QtMath>

namespace duelo {
namespace {

/** A polygon whose vertices alternate between an outer and an inner circle. */
struct CardShape {
    int vertexCount;
    double innerRadiusRatio;
    double rotation; // In degrees.
};

// A circle, a triangle, a square, a star, a diamond, a hexagon, and four more for long questions.
constexpr std::array<CardShape, Question::MaxAlternatives> CardShapes = {{
    {90, 1, 0},
    {3, 1, 0},
    {4, 1, 45},
    {10, 0.58, 0},
    {4, 0.8, 0},
    {6, 1, 30},
    {3, 1, 180},
    {8, 0.58, 0},
    {5, 1, 0},
    {24, 0.8, 0},
}};

QPolygonF createCardOutline(const CardShape &shape, QPointF centre, double radius)
{
    QPolygonF outline;
    for (int vertex = 0; vertex < shape.vertexCount; ++vertex) {
        const double angle = qDegreesToRadians(shape.rotation + 360.0 * vertex / shape.vertexCount);
        outline << centre +
                       QPointF(qSin(angle), -qCos(angle)) * radius * (vertex % 2 == 0 ? 1 : shape.innerRadiusRatio);
    }
    return outline;
}

void paintCard(QPainter &painter, const QRectF &card, int index, const QColor &colour, const QString &team)
{
    painter.save();
    painter.setPen(QPen(Qt::black, 2));
    painter.setBrush(colour);
    painter.drawRoundedRect(card, 18, 18);
    const QRectF left(card.topLeft(), QSizeF(card.width() / 2, card.height()));
    painter.setBrush(Qt::black);
    painter.drawPolygon(
        createCardOutline(CardShapes.at(index), left.center() + QPointF(left.width() - 8, 0), left.width() * 0.44));
    QFont font = PagedPdf::getFont(TextStyle::Title);
    painter.setFont(font);
    painter.drawText(card.adjusted(18, 12, -18, -12), Qt::AlignRight | Qt::AlignBottom, team);
    font.setPixelSize(270);
    painter.setFont(font);
    painter.drawText(left.translated(8, 0), Qt::AlignCenter, getAlternativeLetter(index));
    painter.restore();
}

} // namespace

QByteArray AnswerCards::renderPdf(int teams, const QList<QColor> &colours)
{
    constexpr double CardHeight = 360;
    PagedPdf pdf(tr("Answer cards"));
    for (int team = 1; team <= teams; ++team) {
        for (int index = 0; index < colours.size(); ++index) {
            const QRectF card = pdf.reserve(CardHeight).adjusted(0, 10, 0, -10);
            paintCard(pdf.getPainter(), card, index, colours[index], tr("Team %1").arg(team));
        }
    }
    return pdf.finish();
}

} // namespace duelo
