#pragma once

#include "core/model/player/character.h"
#include "ui/widgets/button.h"

namespace duelo {

/** A character's portrait, name and line of personality, as one button. */
class CharacterCard : public Button {
    Q_OBJECT

public:
    /** The backdrop is the tone of the disc behind the portrait. */
    CharacterCard(Character character, Tone backdrop);

    /** Who is on the card. */
    const Character &character() const { return m_character; }

    /** Shows what the character is worth in the chosen mode; empty for nothing. */
    void setTraits(const QString &traits);

    /** An even share of a row of six. */
    QSize sizeHint() const override;

    /** Room for a small portrait. */
    QSize minimumSizeHint() const override { return sizeHint(); }

    /** The height of the portrait and the wrapped text. */
    int heightForWidth(int width) const override { return contentHeight(width); }

protected:
    /** Paints the portrait over the text. */
    void paintEvent(QPaintEvent *event) override;

    /** The height of the portrait and the wrapped text. */
    int contentHeight(int width) const override;

private:
    void retypeset();

    Character m_character;
    Tone m_backdrop;
    QString m_traits;
    TextBlock m_nameText;
    TextBlock m_traitsText;
    TextBlock m_mottoText;
};

} // namespace duelo
