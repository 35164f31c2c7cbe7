#pragma once

#include <QList>
#include <QString>

#include <optional>

namespace duelo {

/** A snapshot of anything on the stage that has a life bar: a player's character, a monster or a prop. */
class Combatant {
public:
    /** `name` is a player's nickname, `title` the character's name and `artId` the id of the artwork. */
    Combatant(QString name, QString title, QString artId, int life, int maxLife)
        : m_name(std::move(name)), m_title(std::move(title)), m_artId(std::move(artId)), m_life(life),
          m_maxLife(maxLife), m_lifeText(QString("%1/%2").arg(life).arg(maxLife))
    {
    }

    /** A player's nickname, or the name of a monster or a prop. */
    const QString &getName() const { return m_name; }

    /** The character's name; may be empty. */
    const QString &getTitle() const { return m_title; }

    /** The id of the artwork, such as "onca". */
    const QString &getArtId() const { return m_artId; }

    /** From 0 to getMaxLife(). */
    int getLife() const { return m_life; }

    /** The life of a full bar. */
    int getMaxLife() const { return m_maxLife; }

    /** Whether the life is at most a quarter of the maximum. */
    bool isLifeLow() const { return m_life * 4 <= m_maxLife; }

    /** The label of the life bar: "12/20" by default. */
    const QString &getLifeText() const { return m_lifeText; }

    /** Overrides the label of the life bar. */
    void setLifeText(const QString &text) { m_lifeText = text; }

    /** The coin count; nullopt in a mode without coins. */
    std::optional<int> getCoins() const { return m_coins; }

    /** Sets the coin count shown beside the life bar. */
    void setCoins(int coins) { m_coins = coins; }

    /** Right answers since this player's last wrong one. */
    int getStreak() const { return m_streak; }

    /** Called by MatchView with Match::getStreak(). */
    void setStreak(int streak) { m_streak = streak; }

    /** Compares all members. */
    bool operator==(const Combatant &other) const = default;

private:
    QString m_name;
    QString m_title;
    QString m_artId;
    int m_life;
    int m_maxLife;
    QString m_lifeText;
    std::optional<int> m_coins;
    int m_streak = 0;
};

/** The two players by seat, followed by the mode's other combatants. */
using Combatants = QList<Combatant>;

} // namespace duelo
