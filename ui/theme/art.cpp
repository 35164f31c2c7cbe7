#include "ui/theme/art.h"

#include <QCoreApplication>
#include <QDataStream>
#include <QFile>
#include <QPainter>
#include <QPicture>
#include <QPixmapCache>
#include <QThreadPool>

#include <array>
#include <future>

namespace duelo {
namespace {

/** Replays the recorded drawing `name` in a box of `size` at the painter's origin. */
void playArt(QPainter &painter, const QString &name, QSize size, bool covers, bool mirrored)
{
    QFile file(":/art/" + name + ".picture");
    if (!file.open(QIODevice::ReadOnly))
        return;
    QSizeF recorded;
    QPicture picture;
    QDataStream stream(&file);
    stream >> recorded >> picture;

    const QSizeF drawn = recorded.scaled(size, covers ? Qt::KeepAspectRatioByExpanding : Qt::KeepAspectRatio);
    const QSizeF margin = QSizeF(size) - drawn;
    if (mirrored)
        painter.setTransform(QTransform(-1, 0, 0, 1, size.width(), 0), true);
    painter.translate(margin.width() / 2, covers ? margin.height() : margin.height() / 2);
    // QPicture scales by the device's DPI over the screen's, which is 1 for a new QImage.
    painter.scale(drawn.width() / recorded.width(), drawn.height() / recorded.height());
    picture.play(&painter);
}

/** Renders the part `area` of the drawing as it would be at `size`; all of it if `area` is null. */
QImage renderArt(const QString &name, QSize size, bool covers, bool mirrored, const QRect &area)
{
    QImage image(area.isNull() ? size : area.size(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.translate(-area.topLeft());
    playArt(painter, name, size, covers, mirrored);
    return image;
}

QString artKey(const QString &name, QSize pixels, qreal pixelRatio, bool covers, bool mirrored)
{
    return QString::asprintf("%dx%d*%g%d%d", pixels.width(), pixels.height(), pixelRatio, static_cast<int>(covers),
                             static_cast<int>(mirrored)) +
           name;
}

/** A render that is done once, by whichever thread gets to it first; the other waits for it. */
using Drawing = std::shared_future<QImage>;

QHash<QString, std::shared_ptr<Drawing>> &preparedDrawings()
{
    static QHash<QString, std::shared_ptr<Drawing>> drawings;
    return drawings;
}

QThreadPool &drawingThread()
{
    static std::unique_ptr<QThreadPool> pool;
    if (!pool) {
        pool = std::make_unique<QThreadPool>();
        pool->setMaxThreadCount(1);
        pool->setExpiryTimeout(1000);
        // It must end before Qt Gui does.
        qAddPostRoutine([] { pool.reset(); });
    }
    return *pool;
}

} // namespace

QString Art::figure(const QString &artId, Pose pose)
{
    static constexpr std::array Names = {"idle", "attack", "hurt", "victory", "defeat"};
    return "characters/" + artId + '/' + Names.at(static_cast<size_t>(pose));
}

QPixmap Art::pixmap(const QString &name, QSize size, qreal pixelRatio, bool covers, bool mirrored)
{
    if (size.isEmpty())
        return {};
    const QSize pixels = size * pixelRatio;
    const QString key = artKey(name, pixels, pixelRatio, covers, mirrored);
    QPixmap pixmap;
    if (!QPixmapCache::find(key, &pixmap)) {
        QImage image = preparedDrawings().contains(key) ? preparedDrawings().take(key)->get()
                                                        : renderArt(name, pixels, covers, mirrored, {});
        pixmap = QPixmap::fromImage(std::move(image));
        pixmap.setDevicePixelRatio(pixelRatio);
        // Room for a few of the largest picture so far, whatever the screen's size.
        constexpr int ScenesKept = 4;
        const int kilobytes = pixels.width() * pixels.height() / 256;
        QPixmapCache::setCacheLimit(std::max(QPixmapCache::cacheLimit(), kilobytes * ScenesKept));
        QPixmapCache::insert(key, pixmap);
    }
    return pixmap;
}

void Art::prepare(const QString &name, QSize size, qreal pixelRatio, bool covers, bool mirrored)
{
    const QSize pixels = size * pixelRatio;
    const QString key = artKey(name, pixels, pixelRatio, covers, mirrored);
    if (QPixmap cached; size.isEmpty() || preparedDrawings().contains(key) || QPixmapCache::find(key, &cached))
        return;
    // Those that nobody came for, as after a resize, must not pile up.
    constexpr int MostPrepared = 48;
    if (preparedDrawings().size() >= MostPrepared)
        preparedDrawings().clear();
    const auto drawing = std::make_shared<Drawing>(
        std::async(std::launch::deferred, renderArt, name, pixels, covers, mirrored, QRect()));
    preparedDrawings().insert(key, drawing);
    drawingThread().start([wanted = std::weak_ptr(drawing)] {
        if (const std::shared_ptr<Drawing> still = wanted.lock())
            still->wait();
    });
}

QPixmap Art::shrunk(const QPixmap &full, QSize size)
{
    const QString key = QString("shrunk%1-%2").arg(full.cacheKey()).arg(size.height());
    QPixmap copy;
    if (!QPixmapCache::find(key, &copy)) {
        copy = full.scaled(size * full.devicePixelRatio(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        QPixmapCache::insert(key, copy);
    }
    return copy;
}

void Art::draw(QPainter &painter, const QString &name, const QRect &box, bool mirrored)
{
    painter.drawPixmap(box.topLeft(), pixmap(name, box.size(), painter.device()->devicePixelRatioF(), false, mirrored));
}

void Art::drawUncached(QPainter &painter, const QString &name, const QRect &box, const QRect &dirtyRect, bool covers,
                       bool mirrored)
{
    if (!box.intersects(dirtyRect))
        return;
    const qreal pixelRatio = painter.device()->devicePixelRatioF();
    const QSize pixels = box.size() * pixelRatio;
    const std::shared_ptr<Drawing> prepared =
        preparedDrawings().take(artKey(name, pixels, pixelRatio, covers, mirrored));
    const QRectF visible = (dirtyRect & box).translated(-box.topLeft());
    const QRect area =
        prepared ? QRect() : QRectF(visible.topLeft() * pixelRatio, visible.size() * pixelRatio).toAlignedRect();
    const QImage image = prepared ? prepared->get() : renderArt(name, pixels, covers, mirrored, area);
    painter.drawImage(QRectF(box.topLeft() + QPointF(area.topLeft()) / pixelRatio, QSizeF(image.size()) / pixelRatio),
                      image);
}

void Art::cover(QPainter &painter, const QString &name, const QRect &box)
{
    painter.drawPixmap(box.topLeft(), pixmap(name, box.size(), painter.device()->devicePixelRatioF(), true));
}

} // namespace duelo
