#include "core/network/room/figure_cache.h"

#include "core/network/room/room_authenticator.h"
#include "core/render/blocks/block_layout.h"
#include "core/render/blocks/picture_shape.h"

#include <QBuffer>
#include <QPainter>

namespace duelo {
namespace {

QImage renderDiagram(const Block &diagram)
{
    constexpr int Em = FigureCache::DiagramEm;
    constexpr int Margin = Em / 4;
    BlockStyle style(createCodeFont(Em), Em, Qt::black, BlockSurface::Light);
    style.setMinFontSize(Em);
    const BlockLayout layout({diagram}, {}, style, 24 * Em, 40 * Em);
    QImage image(layout.getSize().toSize() + QSize(2 * Margin, 2 * Margin), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    layout.paint(painter, {Margin, Margin});
    return image;
}

/** Returns a copy of the pixels only, which strips the metadata of the original file. */
QImage downscalePicture(const Picture &picture)
{
    constexpr QSize MaxSize(FigureCache::MaxImageSide, FigureCache::MaxImageSide);
    QImage image = PictureShape::decodePicture(picture);
    if (image.size().boundedTo(MaxSize) != image.size())
        image = image.scaled(MaxSize, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    return QImage(image.constBits(), image.width(), image.height(), image.bytesPerLine(), image.format()).copy();
}

HttpResponse encodeImage(const QImage &image, const QByteArray &format)
{
    QBuffer file;
    if (!image.save(&file, format))
        return {404, "text/plain", {}};
    return {200, "image/" + format, file.data()};
}

HttpResponse encodeImage(const Block &block, const Pictures &pictures)
{
    if (block.getKind() == Block::Kind::Diagram)
        return encodeImage(renderDiagram(block), "png");
    const Picture picture = pictures.value(block.getPictureName());
    const QImage image = downscalePicture(picture);
    if (picture.getFormat() != "jpeg") {
        const HttpResponse lossless = encodeImage(image, "png");
        if (lossless.getBody().size() <= FigureCache::MaxPngBytes)
            return lossless;
    }
    return encodeImage(image, "jpeg");
}

Blocks collectBlocks(const Question &question)
{
    Blocks blocks = parseBlocks(question.getStatement());
    for (const Alternative &alternative : question.getAlternatives())
        blocks += parseBlocks(alternative.getText());
    return blocks + parseBlocks(question.getExplanation());
}

} // namespace

FigureCache::FigureCache(RoomCredentials keys) : m_keys(std::move(keys))
{
    m_renderPool.setMaxThreadCount(1);
    createCodeFont(DiagramEm); // Loads the font on the GUI thread.
}

FigureCache::~FigureCache()
{
    m_renderPool.clear();
    m_renderPool.waitForDone();
}

QString FigureCache::getPath(const Block &block, const Pictures &pictures) const
{
    if (block.getKind() == Block::Kind::Diagram)
        return "/figure/" +
               RoomAuthenticator::signText(m_keys, "diagram " + block.getLanguage() + ' ' + block.getText());
    const Picture picture = pictures.value(block.getPictureName());
    if (block.getKind() == Block::Kind::Picture && !picture.getBytes().isEmpty())
        return "/figure/" + RoomAuthenticator::signText(m_keys, "picture " + picture.getDigest());
    return {};
}

void FigureCache::prefetchQuestions(const Questions &questions)
{
    const std::lock_guard lock(m_mutex);
    const std::map<QString, HttpResponse> previous = std::exchange(m_files, {});
    for (const Question &question : questions) {
        for (const Block &block : collectBlocks(question)) {
            const QString path = getPath(block, question.getPictures());
            if (previous.contains(path))
                m_files.emplace(path, previous.at(path));
            else if (!path.isEmpty() && m_files.emplace(path, HttpResponse(503, "text/plain", {})).second)
                m_renderPool.start(
                    [this, path, block, pictures = question.getPictures()] { renderFile(path, block, pictures); });
        }
    }
}

void FigureCache::renderFile(const QString &path, const Block &block, const Pictures &pictures)
{
    if (!findFile(path)) // Evicted since it was queued.
        return;
    const HttpResponse file = encodeImage(block, pictures);
    const std::lock_guard lock(m_mutex);
    if (m_files.contains(path))
        m_files.at(path) = file;
}

std::optional<HttpResponse> FigureCache::findFile(const QString &path) const
{
    const std::lock_guard lock(m_mutex);
    return m_files.contains(path) ? std::optional(m_files.at(path)) : std::nullopt;
}

} // namespace duelo
