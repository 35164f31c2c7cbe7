#include "core/render/blocks/block_layout.h"

#include "core/render/blocks/diagram_shape.h"
#include "core/render/blocks/listing_shape.h"
#include "core/render/blocks/picture_shape.h"
#include "core/render/blocks/prose_shape.h"

#include <QBuffer>
#include <QPainter>
#include <QThreadPool>

#include <cmath>

namespace duelo {
namespace {

/** Has one thread, to leave a core for the UI. It stops with the application, before the image plug-ins unload. */
class PreloadThreadPool : public QThreadPool {
public:
    static PreloadThreadPool &getInstance()
    {
        static PreloadThreadPool pool;
        return pool;
    }

private:
    PreloadThreadPool()
    {
        setMaxThreadCount(1);
        qAddPostRoutine([] {
            getInstance().clear();
            getInstance().waitForDone();
        });
    }
};

} // namespace

BlockLayout::BlockLayout(const Blocks &blocks, const Pictures &pictures, const BlockStyle &style, double width,
                         double height)
    : m_items(blocks.size())
{
    width = std::clamp(width, 1.0, Unbounded);
    const double gap = std::round(0.45 * style.getProseFont().pixelSize());
    double remainingHeight = height + gap;
    for (qsizetype i = 0; i < blocks.size(); ++i) {
        Item &item = m_items[i];
        if (blocks[i].getKind() == Block::Kind::Prose)
            item.shape = std::make_shared<ProseShape>(blocks[i].getText(), style, width);
        else if (blocks[i].getKind() == Block::Kind::Listing)
            item.shape = std::make_shared<ListingShape>(blocks[i], style, width);
        item.isFigure = !item.shape;
        remainingHeight -= gap + (item.isFigure ? 0 : std::ceil(item.shape->getSize().height()));
    }

    const QList<qsizetype> figureIndexes = getFigureIndexes();
    for (qsizetype figureNumber = 0; figureNumber < figureIndexes.size(); ++figureNumber) {
        const Block &block = blocks[figureIndexes[figureNumber]];
        std::shared_ptr<const BlockShape> &shape = m_items[figureIndexes[figureNumber]].shape;
        const QSizeF available(
            width, std::max(1.0, remainingHeight / static_cast<double>(figureIndexes.size() - figureNumber)));
        if (block.getKind() == Block::Kind::Diagram)
            shape = std::make_shared<DiagramShape>(block, style, available);
        else
            shape = std::make_shared<PictureShape>(pictures.value(block.getPictureName()), block.toSpokenText(), style,
                                                   available);
        remainingHeight -= shape->getSize().height();
    }

    for (Item &item : m_items)
        m_size.setWidth(std::max(m_size.width(), item.shape->getSize().width()));
    const double alignmentWidth = width == Unbounded ? m_size.width() : width;
    double top = 0;
    for (Item &item : m_items) {
        const QSizeF size = item.shape->getSize();
        const double left = getAlignmentFactor(style.getAlignment()) * std::max(0.0, alignmentWidth - size.width());
        item.rect = {QPointF(std::floor(left), top), size};
        m_size.setHeight(top + std::ceil(size.height()));
        top = m_size.height() + gap;
    }
}

void BlockLayout::preload(const Question &question)
{
    QStringList texts{question.getStatement(), question.getExplanation()};
    for (const Alternative &alternative : question.getAlternatives())
        texts.append(alternative.getText());
    for (const QString &text : std::as_const(texts)) {
        for (const Block &block : parseBlocks(text)) {
            if (block.getKind() == Block::Kind::Listing)
                ListingShape::preload(block, question.getLanguage());
            else if (block.getKind() == Block::Kind::Diagram)
                PreloadThreadPool::getInstance().start([block] { DiagramShape::preload(block); });
        }
    }
    for (const Picture &picture : question.getPictures())
        PreloadThreadPool::getInstance().start([picture] { PictureShape::preload(picture); });
}

bool BlockLayout::isPreloading()
{
    return PreloadThreadPool::getInstance().activeThreadCount() > 0;
}

double BlockLayout::getMinWidth() const
{
    double minWidth = 0;
    for (const Item &item : m_items)
        minWidth = std::max(minWidth, item.shape->getMinWidth());
    return minWidth;
}

QList<qsizetype> BlockLayout::getFigureIndexes() const
{
    QList<qsizetype> indexes;
    for (qsizetype i = 0; i < m_items.size(); ++i) {
        if (m_items[i].isFigure)
            indexes.append(i);
    }
    return indexes;
}

QList<double> BlockLayout::getLineTops() const
{
    QList<double> tops;
    for (const Item &item : m_items) {
        for (const double top : item.shape->getLineTops())
            tops.append(item.rect.top() + top);
    }
    return tops;
}

void BlockLayout::paint(QPainter &painter, QPointF topLeft, double top, double bottom) const
{
    for (const Item &item : m_items) {
        if (item.rect.bottom() < top || item.rect.top() >= bottom)
            continue;
        qsizetype first = 0;
        qsizetype end = 0;
        for (const double lineTop : item.shape->getLineTops()) {
            first += item.rect.top() + lineTop < top ? 1 : 0;
            end += item.rect.top() + lineTop < bottom ? 1 : 0;
        }
        if (first == end)
            continue;
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        item.shape->paint(painter, topLeft + item.rect.topLeft(), first, end);
        painter.restore();
    }
}

QByteArray renderDiagramPng(const Block &diagram)
{
    constexpr int TextSize = 16;
    constexpr int Margin = 8;
    constexpr QSizeF MaxSize(800, 600);
    BlockStyle style(createCodeFont(TextSize), TextSize, Qt::black, BlockSurface::Light);
    style.setMinFontSize(TextSize - 2);
    const BlockLayout layout({diagram}, {}, style, MaxSize.width(), MaxSize.height());
    QImage image(layout.getSize().toSize() + QSize(2 * Margin, 2 * Margin), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    layout.paint(painter, {Margin, Margin});
    painter.end();
    QBuffer buffer;
    image.save(&buffer, "png");
    return buffer.data();
}

} // namespace duelo
