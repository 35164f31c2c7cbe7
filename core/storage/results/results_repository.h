#pragma once

#include "core/classroom/results/duplicate_candidate.h"
#include "core/storage/sql/store_error.h"

namespace duelo {

class Database;

/** Loads the Results that reports, marks and exports are computed from. */
class ResultsRepository {
    Q_DECLARE_TR_FUNCTIONS(ResultsRepository)

public:
    /** `database` must outlive it. */
    explicit ResultsRepository(Database &database) : m_database(database) {}

    /** Loads every player, class, match, practice answer, open flag and identity decision, from one snapshot. */
    StoreResult<Results> load() const;

    /** Loads the subset for one class; everything if `classId` is null. */
    StoreResult<Results> loadClass(const QUuid &classId) const;

    /**
     * Loads only the players, classes and identity decisions, and the lessons of a class with their submissions; every
     * lesson if `classId` is null.
     */
    StoreResult<Results> loadLessons(const QUuid &classId) const;

    /** Stores for each of `pairs` whether it is one person, replacing any earlier decision. */
    StoreResult<void> saveDecisions(const QList<DuplicateCandidate> &pairs, bool isSamePerson);

private:
    void loadRoster(Results &results) const;
    void loadInto(Results &results) const;

    Database &m_database;
};

} // namespace duelo
