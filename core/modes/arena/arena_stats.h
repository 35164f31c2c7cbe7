#pragma once

#include "core/model/player/character.h"

#include <QList>

#include <array>

namespace duelo {

/** A base attribute, from which attack and speed are computed. */
enum class Attribute { Strength, Skill, Intelligence };

/** One term of a formula, such as 80% of strength. */
class FormulaTerm {
public:
    /** `percent` may exceed 100. */
    FormulaTerm(int percent, Attribute attribute) : m_percent(percent), m_attribute(attribute) {}

    /** Returns the weight of the attribute, as a percentage. */
    int getPercent() const { return m_percent; }

    /** Returns the weighted attribute. */
    Attribute getAttribute() const { return m_attribute; }

private:
    int m_percent;
    Attribute m_attribute;
};

/** The Arena statistics of one profession. */
class ArenaStats {
public:
    /** A weighted sum of attributes, rounded down. */
    using Formula = QList<FormulaTerm>;

    /** Returns the statistics of `profession`. */
    static const ArenaStats &fromProfession(Profession profession);

    /** Returns a fighter's initial life. */
    int getLife() const { return m_life; }

    /** Returns the value of `attribute`. */
    int getAttribute(Attribute attribute) const { return m_attributes.at(static_cast<size_t>(attribute)); }

    /** Returns the maximum damage of one attack. */
    int getAttack() const { return evaluateFormula(m_attack); }

    /** Returns the maximum speed roll. */
    int getSpeed() const { return evaluateFormula(m_speed); }

    /** Returns the terms of getAttack(). */
    const Formula &getAttackFormula() const { return m_attack; }

    /** Returns the terms of getSpeed(). */
    const Formula &getSpeedFormula() const { return m_speed; }

private:
    ArenaStats(int life, std::array<int, 3> attributes, Formula attack, Formula speed);
    int evaluateFormula(const Formula &formula) const;

    int m_life;
    std::array<int, 3> m_attributes;
    Formula m_attack;
    Formula m_speed;
};

} // namespace duelo
