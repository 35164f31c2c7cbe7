#pragma once

#include "ui/widgets/text_block.h"

#include <QLabel>

#include <optional>

namespace duelo {

/** Wrapped text that scales with the window and never takes what a user typed for markup. */
class Label : public QLabel {
    Q_OBJECT

public:
    /** The size is in design units. */
    explicit Label(const QString &text = {}, qreal size = 18, QFont::Weight weight = QFont::Medium,
                   Tone tone = Tone::Text);

    /** Changes the size, in design units. */
    void setTextSize(qreal size);

    /** Changes the colour of the text. */
    void setTone(Tone tone);

    /** The colour of the text. */
    Tone tone() const { return m_tone; }

    /** Puts the text on a rounded tag of the given tone. */
    void setTag(Tone background);

    /** The tone of the tag behind the text, if it has one. */
    std::optional<Tone> tag() const { return m_tag; }

    /** Keeps one line, and shrinks the text where it would not fit. For nicknames. */
    void setShrinks(bool shrinks);

    /** Centres the text, and returns this label for use in an expression. */
    Label *centred();

    /** Sets the text, and hides the label when there is none. Needs a parent. */
    void setTextOrHide(const QString &text);

    /** The text as painted. */
    QString shownText() const { return block().shownText(); }

    /** Whether some of the text has no room. */
    bool isClipped() const;

    /** The size of the text unwrapped, up to a comfortable line. */
    QSize sizeHint() const override;

    /** As wide as the longest word. */
    QSize minimumSizeHint() const override;

    /** The height of the wrapped text. */
    int heightForWidth(int width) const override;

protected:
    /** Paints the tag and the text. */
    void paintEvent(QPaintEvent *event) override;

private:
    const TextBlock &block() const;
    const TextBlock &fittedBlock() const;
    QSize padding() const;
    void remeasure();

    qreal m_size;
    QFont::Weight m_weight;
    Tone m_tone;
    std::optional<Tone> m_tag;
    bool m_shrinks = false;
    QFont m_font;
    mutable TextBlock m_block;
    mutable TextBlock m_shrunk;
};

/** A Label that shrinks from the start. */
class OneLineLabel : public Label {
public:
    /** The size is the largest, in design units. */
    OneLineLabel(const QString &text, qreal size, QFont::Weight weight, Tone tone = Tone::Text)
        : Label(text, size, weight, tone)
    {
        setShrinks(true);
    }
};

} // namespace duelo
