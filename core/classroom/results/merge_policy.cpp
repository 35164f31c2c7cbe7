#include "core/classroom/results/merge_policy.h"

#include "core/classroom/results/results_filter.h"

#include <QCryptographicHash>

namespace duelo {

QByteArray MergePolicy::hashId(const QUuid &id)
{
    return QCryptographicHash::hash(id.toRfc4122(), QCryptographicHash::Sha256);
}

MergePolicy::PracticeKey MergePolicy::getPracticeKey(const PracticeAnswer &practice, const Question &question)
{
    return {practice.getAnswer().getTime(), practice.getPlayerId(), question.getId()};
}

bool MergePolicy::isErased(const QUuid &id) const
{
    const QByteArray digest = hashId(id);
    return m_erasedDigests.contains(digest) || (m_sourceErasedDigests.contains(digest) && !m_protectedIds.contains(id));
}

Results MergePolicy::removeErased(const Results &results) const
{
    QSet<QUuid> erasedIds;
    for (const Student &student : results.getStudents())
        erasedIds.insert(student.getId());
    for (const SchoolClass &schoolClass : results.getClasses())
        erasedIds.insert(schoolClass.getId());
    erasedIds.removeIf([this](const QUuid &id) { return !isErased(id); });
    return erasedIds.isEmpty() ? results : ResultsFilter::excludeIds(results, erasedIds);
}

std::optional<PlayedMatch> MergePolicy::resolveMatch(const PlayedMatch &stored, qsizetype storedAnswerCount,
                                                     PlayedMatch incoming) const
{
    bool erasesSeat = false;
    for (int seat = 0; seat < SeatCount; ++seat) {
        if (stored.getPlayerId(seat).isNull() && !incoming.getPlayerId(seat).isNull()) {
            incoming.eraseSeat(seat);
        } else if (!stored.getPlayerId(seat).isNull() && incoming.getPlayerId(seat).isNull()) {
            if (m_protectedIds.contains(stored.getPlayerId(seat)))
                return std::nullopt;
            erasesSeat = true;
        }
    }
    const std::optional<Outcome> &outcome = incoming.getOutcome();
    const qsizetype answerCount = incoming.getAnswers().size();
    bool isMoreComplete =
        outcome || std::pair(answerCount, incoming.getTime()) > std::pair(storedAnswerCount, stored.getTime());
    if (stored.getOutcome()) {
        isMoreComplete = outcome && outcome->getResult(0) == stored.getOutcome()->getResult(0) &&
                         outcome->getResult(1) == stored.getOutcome()->getResult(1) && answerCount > storedAnswerCount;
    }
    return erasesSeat || isMoreComplete ? std::optional(std::move(incoming)) : std::nullopt;
}

bool MergePolicy::acceptsDecision(const IdentityDecisions &stored, const IdentityDecisions::Pair &pair) const
{
    const auto isLocal = [this](const QUuid &id) { return m_protectedIds.contains(id) && !m_importedIds.contains(id); };
    return !stored.getDecisions().contains(pair) && !isLocal(pair.first) && !isLocal(pair.second);
}

} // namespace duelo
