#pragma once

#include "core/network/room/figure_cache.h"

#include <QJsonArray>

namespace duelo {

/**
 * Serialises the texts of one question as JSON blocks for the page. Prose and listings stay text, so that a phone can
 * wrap them and a screen reader can read them. The output contains no markup.
 */
class BlockSerializer {
public:
    /** `pictures` and `language` are those of the question. `figures` must outlive it. */
    BlockSerializer(const FigureCache &figures, Pictures pictures, QString language)
        : m_figures(figures), m_pictures(std::move(pictures)), m_language(std::move(language))
    {
    }

    /** Serialises a statement, an alternative or an explanation. */
    QJsonArray serializeText(const QString &rawText) const;

private:
    QJsonObject serializeListing(const Block &block) const;
    QJsonObject serializeFigure(const Block &block) const;

    const FigureCache &m_figures;
    Pictures m_pictures;
    QString m_language;
};

} // namespace duelo
