#pragma once

#include <QList>
#include <QString>

namespace duelo {

/** An effect of an action, used for animation and sound. */
class Event {
public:
    /** What happened to the subject. */
    enum class Kind {
        Toss,     ///< A coin toss chose the subject to start.
        Right,    ///< The subject answered right; the amount is the length of the streak.
        Wrong,    ///< The subject answered wrong.
        Damage,   ///< The subject lost the amount in life, to an attack by the source if there is one.
        Parry,    ///< The source's attack did no damage to the subject.
        Heal,     ///< The subject gained the amount in life.
        Transfer, ///< The amount in life left the source for the subject; Damage and Heal follow.
        Coins,    ///< The subject's coins changed by the amount.
        Notice,   ///< Carries only a text, such as a new level.
        Turn,     ///< It is now the subject's turn.
        Finished, ///< The match is over; it has no subject.
    };

    static constexpr int NoCombatant = -1; ///< The value of an absent subject or source.

    /** `subject` and `source` are indexes into MatchView::getCombatants(), where the two seats come first. */
    Event(Kind kind, int subject, int amount = 0, int source = NoCombatant)
        : m_kind(kind), m_subject(subject), m_amount(amount), m_source(source)
    {
    }

    /** The kind of effect. */
    Kind getKind() const { return m_kind; }

    /** The index of the affected combatant, or NoCombatant. */
    int getSubject() const { return m_subject; }

    /** The magnitude; see Kind. */
    int getAmount() const { return m_amount; }

    /** The index of the causing combatant, or NoCombatant. */
    int getSource() const { return m_source; }

    /** A short translated caption, the accessible equivalent of the animation; may be empty. */
    const QString &getText() const { return m_text; }

    /** A copy with `text` as its caption. */
    Event copyWithText(const QString &text) const
    {
        Event copy = *this;
        copy.m_text = text;
        return copy;
    }

    /** Compares all members. */
    bool operator==(const Event &other) const = default;

private:
    Kind m_kind;
    int m_subject;
    int m_amount;
    int m_source;
    QString m_text;
};

/** Events in chronological order. */
using Events = QList<Event>;

} // namespace duelo
