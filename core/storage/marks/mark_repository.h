#pragma once

#include "core/classroom/marks/gradebook_builder.h"
#include "core/storage/sql/database.h"

namespace duelo {

/** Loads the Gradebook, and stores the teacher's weights, voids and adjustments. Importing results changes none. */
class MarkRepository {
public:
    /** `database` must outlive it. */
    explicit MarkRepository(Database &database) : m_database(database) {}

    /** The lessons and live classes of `classId`, or of every class if it is null. Reads no match or practice. */
    StoreResult<Gradebook> loadGradebook(const QUuid &classId) const;

    /** Adds the live classes of `classId`, or all if it is null, and the teacher's decisions to `builder`. */
    StoreResult<void> loadInto(GradebookBuilder &builder, const QUuid &classId) const;

    /** Stores the weight of `column` and its voided questions. */
    StoreResult<void> saveColumnSettings(const MarkColumn &column);

    /** Replaces the adjustment of a student in a column. A default-constructed `adjustment` deletes it. */
    StoreResult<void> saveAdjustment(const QUuid &columnId, const QUuid &studentId, const MarkAdjustment &adjustment);

private:
    void readDecisions(GradebookBuilder &builder) const;

    Database &m_database;
};

} // namespace duelo
