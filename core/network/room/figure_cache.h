#pragma once

#include "core/content/blocks.h"
#include "core/model/question/question.h"
#include "core/network/http/http_response.h"
#include "core/storage/live/room_credentials.h"

#include <QThreadPool>

#include <map>
#include <mutex>
#include <optional>

namespace duelo {

/**
 * The diagrams and pictures of questions, as image files for a phone. A worker thread renders them in advance.
 *
 * A file's path is signed with the room's secret, so only a browser that was sent the block can ask for it.
 */
class FigureCache {
public:
    static constexpr int DiagramEm = 28;        ///< Diagram font size in pixels: 2x, for high-density screens.
    static constexpr int MaxImageSide = 1280;   ///< Maximum width or height of a picture, in pixels.
    static constexpr int MaxPngBytes = 200'000; ///< A larger PNG is sent as JPEG, to save Wi-Fi bandwidth.

    /** `keys` supplies the secret that signs the paths. */
    explicit FigureCache(RoomCredentials keys);

    /** Cancels queued renders and waits for the running one. */
    ~FigureCache();

    /** Where a diagram or a picture is served; empty for other blocks, and for a picture with no file. */
    QString getPath(const Block &block, const Pictures &pictures) const;

    /** Starts rendering the files of `questions`, in order, and evicts all others. */
    void prefetchQuestions(const Questions &questions);

    /** The file at `path`, or a 503 while it is rendering; nullopt for an unknown path. Thread-safe. */
    std::optional<HttpResponse> findFile(const QString &path) const;

private:
    void renderFile(const QString &path, const Block &block, const Pictures &pictures);

    RoomCredentials m_keys;
    mutable std::mutex m_mutex;
    std::map<QString, HttpResponse> m_files;
    QThreadPool m_renderPool;
};

} // namespace duelo
