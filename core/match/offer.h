#pragma once

#include "core/match/action.h"

#include <QList>

namespace duelo {

/** An Action as presented on a screen: its label, its role and, if it is disabled, the reason. */
class Offer {
public:
    /** Determines which widget displays it. */
    enum class Role {
        Answer, ///< An alternative of the open question. A multi-select kind combines several.
        Choice, ///< A pending decision that replaces the question; six at most.
        Side,   ///< A button beside the player, allowed out of turn; at most one per seat.
        Stop,   ///< A stop request; its hint states the cost of a refusal.
    };

    /** Creates an enabled offer. */
    Offer(Role role, Action action, QString label, QString hint = {})
        : m_role(role), m_action(std::move(action)), m_label(std::move(label)), m_hint(std::move(hint))
    {
    }

    /** Determines which widget displays it. */
    Role getRole() const { return m_role; }

    /** The action to play when it is selected. */
    const Action &getAction() const { return m_action; }

    /** The text of its button. */
    const QString &getLabel() const { return m_label; }

    /** A secondary description; may be empty. */
    const QString &getHint() const { return m_hint; }

    /** Whether the action is legal now. */
    bool isEnabled() const { return m_disabledReason.isEmpty(); }

    /** Why it is disabled, usable as a button label; empty if it is enabled. */
    const QString &getDisabledReason() const { return m_disabledReason; }

    /** Keeps the offer visible but makes it illegal. An empty `reason` leaves it enabled. */
    void disable(const QString &reason) { m_disabledReason = reason; }

    /** Whether it is a Side action that the rules recommend now; the screen highlights it. */
    bool isRecommended() const { return m_recommended; }

    /** Called by MatchView, from Rules::recommendAction(). */
    void setRecommended(bool recommended) { m_recommended = recommended; }

    /** Compares all members. */
    bool operator==(const Offer &other) const = default;

private:
    Role m_role;
    Action m_action;
    QString m_label;
    QString m_hint;
    QString m_disabledReason;
    bool m_recommended = false;
};

/** Offers in display order. */
using Offers = QList<Offer>;

} // namespace duelo
