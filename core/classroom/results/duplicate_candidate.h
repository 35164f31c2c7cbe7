#pragma once

#include "core/classroom/results/results.h"

namespace duelo {

/** Two player ids that may be one person. They are merged only if the teacher confirms it. */
class DuplicateCandidate {
public:
    /**
     * Finds the undecided pairs that share a full name or a nickname, or in which one name abbreviates the other.
     * Players who faced each other, share a class or have different enrolment numbers are excluded. A person with n ids
     * yields n - 1 pairs.
     */
    static QList<DuplicateCandidate> findAll(const Results &results);

    /** Stores both students and the confidence. */
    DuplicateCandidate(Student first, Student second, bool isLikelyMatch)
        : m_first(std::move(first)), m_second(std::move(second)), m_isLikely(isLikelyMatch)
    {
    }

    /** The student with the longer name. */
    const Student &getFirst() const { return m_first; }

    /** The other student. */
    const Student &getSecond() const { return m_second; }

    /**
     * True if the full names or the nicknames are equal, and neither a name nor a third player contradicts the match.
     */
    bool isLikely() const { return m_isLikely; }

private:
    Student m_first;
    Student m_second;
    bool m_isLikely;
};

} // namespace duelo
