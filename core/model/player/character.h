#pragma once

#include <QCoreApplication>

namespace duelo {

/** Selects a character's combat statistics, in the modes that have them. */
enum class Profession { Warrior, Thief, Mage };

/** A playable character and its life (the assignment's Personagem). */
class Character {
    Q_DECLARE_TR_FUNCTIONS(Character)

public:
    static constexpr int FullLife = 100; ///< Life is a percentage.

    /** Initializes life to FullLife. `id` is also the name of the character's art directory. */
    Character(QString id, QString name, Profession profession, QString motto);

    /** Returns the stable, untranslated identifier, such as "onca". */
    const QString &getId() const { return m_id; }

    /** Returns the display name. */
    const QString &getName() const { return m_name; }

    /** Returns the profession, which the classic mode ignores. */
    Profession getProfession() const { return m_profession; }

    /** Returns the translated name of the profession. */
    QString getProfessionName() const;

    /** Returns the tagline shown on the character selection screen. */
    const QString &getMotto() const { return m_motto; }

    /** Returns the life, in [0, FullLife]. */
    int getLife() const { return m_life; }

    /** Subtracts `points` from the life, clamped at 0. @return the amount subtracted. */
    int takeDamage(int points);

    /** Adds `points` to the life, clamped at FullLife. @return the amount added. */
    int restoreLife(int points);

private:
    QString m_id;
    QString m_name;
    Profession m_profession;
    QString m_motto;
    int m_life = FullLife;
};

} // namespace duelo
