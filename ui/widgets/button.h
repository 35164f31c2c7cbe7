#pragma once

#include "ui/widgets/text_block.h"

#include <QPushButton>

namespace duelo {

/** A button whose text wraps and shows as typed. Enter presses it, arrows leave it, and a double click counts once. */
class Button : public QPushButton {
    Q_OBJECT

public:
    /** How much it asks to be pressed. */
    enum class Look {
        Main,  ///< Gold: the main action of the screen.
        Plain, ///< Filled.
        Quiet, ///< An outline only.
        Tile,  ///< A large box with its text on the left: answers and choices.
        Key,   ///< The cap of a key.
    };

    /** The symbol names a picture in resources/art/symbols; it may be empty. */
    explicit Button(const QString &label, Look look = Look::Plain, QString symbol = {});

    /** The same with another size of text, in design units. */
    Button(const QString &label, Look look, qreal textSize, QString symbol = {});

    /** The text, with no escapes. */
    const QString &label() const { return m_label; }

    /** Sets the text, and the name that a screen reader says. */
    void setLabel(const QString &label);

    /** Sets a smaller second line. */
    void setHint(const QString &hint);

    /** Changes the picture before the text. */
    void setSymbol(const QString &symbol);

    /** Puts a letter or digit before the text, on the badge of the given place. */
    void setBadge(const QString &key, int place);

    /** Changes how it is painted. */
    void setLook(Look look);

    /** Outlines it in a tone while it can be pressed, to say whose it is. */
    void setOutline(Tone tone) { m_outline = tone; }

    /** Changes the size of the text, in design units; the button grows with it. */
    void setTextSize(qreal size);

    /** Makes its width come from its share of the row alone, whatever its text. */
    void takeEvenShare();

    /** Lets each half of a double click count, for an action that is meant to be repeated. */
    void setRepeatable(bool repeatable) { m_repeatable = repeatable; }

    /** The text as painted. */
    QString shownText() const { return m_text.shownText(); }

    /** Whether some of the text has no room. */
    bool isClipped() const { return contentHeight(width()) > height() || minimumSizeHint().width() > width(); }

    /** Room for the text on one line, up to a comfortable width. */
    QSize sizeHint() const override;

    /** Room for the longest word. */
    QSize minimumSizeHint() const override;

    /** The height with the text wrapped. */
    int heightForWidth(int width) const override;

protected:
    /** Paints the face, the picture or badge, and the text. */
    void paintEvent(QPaintEvent *event) override;

    /** Adds Enter and the arrows to what QPushButton does. */
    void keyPressEvent(QKeyEvent *event) override;

    /** Drops the second click, which may have been meant for a button that is gone. */
    void mouseDoubleClickEvent(QMouseEvent *event) override;

    /** Notes which button a double click began on. */
    void mousePressEvent(QMouseEvent *event) override;

    /** The height that the text needs in a button of the given width. */
    virtual int contentHeight(int width) const;

    /** Paints the background for the current state, and returns the tone for text on it. */
    Tone paintFace(QPainter &painter) const;

    /** The side of the badge or the picture, in pixels; 0 if it has neither. */
    int markSize() const;

    /** The air at each side, in pixels. */
    int sidePadding() const;

private:
    void remeasure();
    int textIndent() const;
    void paintMark(QPainter &painter, const QRect &box) const;
    void focusToward(QPoint direction);

    QString m_label;
    QString m_hint;
    QString m_symbol;
    QString m_badge;
    int m_place = 0;
    Look m_look;
    std::optional<Tone> m_outline;
    qreal m_size;
    bool m_repeatable = false;
    quint64 m_pressedAt = 0;
    TextBlock m_text;
    TextBlock m_hintText;
};

} // namespace duelo
