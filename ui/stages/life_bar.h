#pragma once

#include "core/match/combatant.h"

#include <QProgressBar>
#include <QVariantAnimation>

namespace duelo {

/** A combatant's life bar. The value changes immediately; a trailing segment animates the difference. */
class LifeBar : public QProgressBar {
    Q_OBJECT

public:
    /** `height` is in design units. A `mirrored` bar fills from the right. */
    explicit LifeBar(bool mirrored = false, int height = 28);

    /** Displays the life of `combatant`, animating the change. */
    void present(const Combatant &combatant);

    /** Sets whether the bar has the gold outline of the player on turn. */
    void setOnTurn(bool onTurn);

    /** Returns the displayed text, such as "90%". */
    QString text() const override { return m_text; }

    /** Returns a width of 240 design units, and a height that fits the text. */
    QSize sizeHint() const override;

    /** Returns the minimum size that fits the text. */
    QSize minimumSizeHint() const override;

protected:
    /** Paints the track, the trailing segment, the fill and the text. */
    void paintEvent(QPaintEvent *event) override;

private:
    QFont getTextFont() const;

    bool m_mirrored;
    int m_height;
    bool m_onTurn = false;
    bool m_hasLowLife = false;
    QString m_text;
    QVariantAnimation m_trailAnimation;
};

} // namespace duelo
