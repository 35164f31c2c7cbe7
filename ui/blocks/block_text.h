#pragma once

#include "core/match/question_view.h"
#include "core/render/blocks/block_layout.h"
#include "ui/theme/theme.h"

namespace duelo {

/** A statement, alternative or explanation in the Theme's sizes and colours, for a widget to measure and paint. */
class BlockText {
public:
    /** Parses `rawText`. `pictures` and `language` are those of its question. */
    void setText(const QString &rawText, const Pictures &pictures = {}, const QString &language = {});

    /** Sets the prose font; `size` is in design units. The code size derives from it. */
    void setSize(qreal size, QFont::Weight weight);

    /** The prose size, in design units. */
    qreal getSize() const { return m_size; }

    /** The code size, in design units. */
    qreal getCodeSize() const;

    /** Enables line numbers in listings. */
    void setLineNumbers(bool shown) { m_lineNumbers = shown; }

    /** Sets the target `height` in pixels; diagrams and pictures shrink to meet it. */
    void setMaxHeight(int height) { m_maxHeight = height; }

    /** The text passed to setText(). */
    const QString &getRawText() const { return m_rawText; }

    /** The text for screen readers: plain prose verbatim, other blocks as descriptions. */
    QString getAccessibleText() const { return isProse() ? m_rawText : formatSpokenText(m_rawText); }

    /** Whether it has no listing, diagram or picture. */
    bool isProse() const;

    /** One BlockText for each of its diagrams and pictures. */
    QList<BlockText> getFigures() const;

    /** The layout for `width` in pixels and the `foreground` tone. Results are cached. */
    BlockLayout getLayout(int width, Tone foreground) const;

private:
    struct CachedLayout {
        QList<qint64> key;
        int width;
        BlockLayout layout;
    };

    QString m_rawText;
    Blocks m_blocks;
    Pictures m_pictures;
    QString m_language;
    qreal m_size = 18;
    QFont::Weight m_weight = QFont::Medium;
    bool m_lineNumbers = false;
    int m_maxHeight = 1 << 16;
    mutable QList<CachedLayout> m_layoutCache;
};

/** The alternatives that `response` selects, one per line, each prefixed by its letter. */
QString formatLetteredResponse(const QuestionView &question, const Response &response);

} // namespace duelo
