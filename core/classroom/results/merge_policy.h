#pragma once

#include "core/classroom/results/identity_decisions.h"
#include "core/classroom/results/played_match.h"

#include <QSet>

namespace duelo {

class Results;

/**
 * The rules for merging a source into existing results, shared by ResultsMerger and the import into the database.
 *
 * The teacher's records take precedence: a source can neither erase nor identify their students. Otherwise an erasure
 * in any source applies to all of them. TeacherAnswerKey decides which key grades an answer.
 */
class MergePolicy {
public:
    /** Identifies a practice answer, which has no id: its time, its player and the id of its question. */
    using PracticeKey = std::tuple<qint64, QUuid, QUuid>;

    /** The policy for merging with no teacher's records. */
    MergePolicy() = default;

    /** Takes the ids of the students and classes in the teacher's records, and the hashId() of those erased there. */
    MergePolicy(QSet<QUuid> protectedIds, QSet<QByteArray> erasedDigests)
        : m_protectedIds(std::move(protectedIds)), m_erasedDigests(std::move(erasedDigests))
    {
    }

    /** The SHA-256 of `id`, which is all that is stored of an erased student or class. */
    static QByteArray hashId(const QUuid &id);

    /** The key of `practice`, whose question is `question`. */
    static PracticeKey getPracticeKey(const PracticeAnswer &practice, const Question &question);

    /** Adds the hashId() of the ids that were erased in a source. They do not apply to protected ids. */
    void addSourceErasures(const QSet<QByteArray> &digests) { m_sourceErasedDigests += digests; }

    /** Returns `results` without the erased students and classes. Their matches remain for the opponents. */
    Results removeErased(const Results &results) const;

    /**
     * Returns the copy of a match that replaces `stored`, or nothing to keep `stored`, whose answers need not be
     * loaded.
     *
     * A seat that is erased in either copy stays erased, except that `incoming` is ignored if it erases a protected
     * student. Then an unfinished copy is replaced by one that is finished, has more answers or is later. A finished
     * copy is replaced only by one with the same results and more answers, as when damage has dropped some.
     */
    std::optional<PlayedMatch> resolveMatch(const PlayedMatch &stored, qsizetype storedAnswerCount,
                                            PlayedMatch incoming) const;

    /** Whether a source's decision on `pair` is added to `stored`: only the first is, and none on a protected student.
     */
    bool acceptsDecision(const IdentityDecisions &stored, const IdentityDecisions::Pair &pair) const;

    /** Lets sources decide on the identity of these protected students, who themselves came from a source. */
    void setImportedIds(const QSet<QUuid> &ids) { m_importedIds = ids; }

private:
    bool isErased(const QUuid &id) const;

    QSet<QUuid> m_protectedIds;
    QSet<QUuid> m_importedIds;
    QSet<QByteArray> m_erasedDigests;
    QSet<QByteArray> m_sourceErasedDigests;
};

} // namespace duelo
