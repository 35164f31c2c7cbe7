#include "core/classroom/results/identity_decisions.h"

#include <algorithm>

namespace duelo {

void IdentityDecisions::setDecision(const QUuid &first, const QUuid &second, bool isSamePerson)
{
    const Pair pair = std::minmax(first, second);
    const bool isRevoked = !isSamePerson && m_decisions.value(pair);
    m_decisions.insert(pair, isSamePerson);
    if (isSamePerson)
        unite(pair);
    if (!isRevoked)
        return;
    m_parents.clear();
    for (const Pair &confirmed : m_decisions.keys(true))
        unite(confirmed);
}

void IdentityDecisions::unite(const Pair &pair)
{
    const Pair roots = std::minmax({getPersonId(pair.first), getPersonId(pair.second)});
    if (roots.first != roots.second)
        m_parents.insert(roots.second, roots.first);
}

QUuid IdentityDecisions::getPersonId(const QUuid &id) const
{
    QUuid person = id;
    for (auto parent = m_parents.constFind(person); parent != m_parents.constEnd();
         parent = m_parents.constFind(person))
        person = *parent;
    return person;
}

} // namespace duelo
