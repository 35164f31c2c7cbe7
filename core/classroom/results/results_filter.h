#pragma once

#include "core/classroom/results/results.h"

namespace duelo {

/** Copies a subset of Results, with only the students and questions that the subset references. */
class ResultsFilter {
public:
    /** The results of a class's students. Their opponents and possible duplicates are included as outsiders. */
    static Results selectClass(const Results &source, const QUuid &classId);

    /** Only the students, matches, votes and identity decisions. */
    static Results selectMatches(const Results &source);

    /** Everything except the players and classes in `erased`. Their matches remain for the opponents. */
    static Results excludeIds(const Results &source, const QSet<QUuid> &erased);

private:
    explicit ResultsFilter(const Results &source);

    void copyStudent(const QUuid &id);
    void copyMatch(PlayedMatch match);
    void copyPractice(PracticeAnswer practice);
    void copySubmission(Submission submission);
    void copyDecisions();
    GivenAnswer reindexAnswer(GivenAnswer answer);

    const Results &m_source;
    Results m_subset;
    QList<int> m_questionIndexes; // By question index in m_source: the index in m_subset, or -1 until it is copied.
};

} // namespace duelo
