#pragma once

#include "core/classroom/results/duplicate_candidate.h"
#include "core/classroom/results/results.h"
#include "ui/window/page.h"

namespace duelo {

class RowTable;

/** Where the teacher says which players are the same person. Past decisions are listed too, and can be changed. */
class IdentitiesScreen : public Page {
    Q_OBJECT

public:
    /** Starts empty. */
    IdentitiesScreen();

    /** Lists the pairs in doubt, and after them those already decided. */
    void present(const Results &results, const QList<DuplicateCandidate> &doubts);

signals:
    /** The teacher has said the same of each of these pairs. */
    void decided(const QList<duelo::DuplicateCandidate> &pairs, bool same);

private:
    void pairByHand();

    QList<Student> m_students;
    QList<DuplicateCandidate> m_pairs;
    QList<DuplicateCandidate> m_likely;
    RowTable *m_table;
    QWidget *m_empty;
    Button *m_byHand;
    Button *m_allLikely;
    Button *m_different;
    Button *m_same;
};

} // namespace duelo
