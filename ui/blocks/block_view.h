#pragma once

#include "ui/blocks/block_text.h"

#include <QLabel>

namespace duelo {

/** Shows a BlockText. A click on a diagram or a picture enlarges it. */
class BlockView : public QLabel {
    Q_OBJECT

public:
    /** Starts empty. The size is in design units. */
    explicit BlockView(qreal size, QFont::Weight weight = QFont::DemiBold, Tone tone = Tone::Text);

    /** Opens a dialog that shows `figures` one at a time, from index `first`, as large as the window allows. */
    static void showEnlarged(QWidget *owner, const QList<BlockText> &figures, qsizetype first = 0);

    /** Shows `rawText`. `pictures` and `language` are those of its question. */
    void setContent(const QString &rawText, const Pictures &pictures = {}, const QString &language = {});

    /** The displayed text. */
    const BlockText &getContent() const { return m_content; }

    /** Changes the size, in design units. */
    void setTextSize(qreal size);

    /** Enables line numbers in listings, as used for statements. */
    void showLineNumbers() { m_content.setLineNumbers(true); }

    /** Sets the target `height` in pixels; diagrams and pictures shrink to meet it. */
    void setMaxContentHeight(int height);

    /** The total area of its diagrams and pictures at `width`, in square pixels. */
    qreal getFigureArea(int width) const;

    /** Equals minimumSizeHint(): it accepts any width, and measuring at another would need an extra layout. */
    QSize sizeHint() const override;

    /** As wide as its longest line of code. */
    QSize minimumSizeHint() const override;

    /** The height with the prose wrapped. */
    int heightForWidth(int width) const override;

protected:
    /** Paints the blocks, and a zoom icon beside each figure. */
    void paintEvent(QPaintEvent *event) override;

    /** Enlarges the figure under the pointer. */
    void mousePressEvent(QMouseEvent *event) override;

    /** Only repaints. QLabel's handler would lay out the whole text in its own QTextDocument. */
    void focusInEvent(QFocusEvent *event) override;

    /** Ignores `event`, to bypass QLabel's QTextDocument too. */
    void keyPressEvent(QKeyEvent *event) override;

private:
    QPoint getContentOrigin() const;

    BlockText m_content;
    QFont::Weight m_weight;
    Tone m_tone;
    bool m_isEnlarged = false;
};

} // namespace duelo
