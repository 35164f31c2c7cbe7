#pragma once

#include "core/match/combatant.h"

#include <QWidget>

namespace duelo {

class Label;
class LifeBar;
class ArtView;

/** One player's heads-up display: nickname, character, life, coins and streak. */
class PlayerHud : public QWidget {
    Q_OBJECT

public:
    /** A `mirrored` HUD is laid out from right to left, for the right side of the stage. */
    explicit PlayerHud(bool mirrored);

    /** Displays the state of `combatant`. */
    void present(const Combatant &combatant);

    /** Returns the life bar. */
    LifeBar &getLifeBar() const { return *m_lifeBar; }

    /** Shows `symbol` and mode-specific `text` below the life bar. */
    void setNote(const QString &symbol, const QString &text);

    /** Shows `symbol` beside the nickname, with `description` for screen readers. */
    void setMedal(const QString &symbol, const QString &description);

    /** Returns the centre of the coin icon, in the parent's coordinates. */
    QPoint getCoinPosition() const;

private:
    Label *m_name;
    Label *m_title;
    LifeBar *m_lifeBar;
    ArtView *m_noteIcon;
    Label *m_note;
    ArtView *m_streakIcon;
    Label *m_streak;
    ArtView *m_medal;
};

} // namespace duelo
