#pragma once

#include <QHash>
#include <QMap>
#include <QUuid>

namespace duelo {

/** The teacher's decisions on whether pairs of player ids are the same person, as a union-find structure. */
class IdentityDecisions {
public:
    /** Two ids, the lesser first. */
    using Pair = std::pair<QUuid, QUuid>;

    /** Records a decision, replacing any earlier one on the same pair. */
    void setDecision(const QUuid &first, const QUuid &second, bool isSamePerson);

    /** Every decision; true for the same person. */
    const QMap<Pair, bool> &getDecisions() const { return m_decisions; }

    /** The representative of all ids that are transitively confirmed as the same person as `id`. */
    QUuid getPersonId(const QUuid &id) const;

private:
    void unite(const Pair &pair);

    QMap<Pair, bool> m_decisions;
    QHash<QUuid, QUuid> m_parents;
};

} // namespace duelo
