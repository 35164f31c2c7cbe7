#pragma once

#include "core/classroom/classes/school_class.h"
#include "core/classroom/classes/student.h"
#include "core/storage/sql/database.h"

namespace duelo {

/** Inserts the students and classes of a file under their own ids. Create one per transaction. */
class RosterImporter {
public:
    /** `database` must outlive it. */
    explicit RosterImporter(Database &database);

    /** The row key of a player; 0 if `id` is not stored. */
    qint64 findKey(const QUuid &id) const { return m_keys.value(id); }

    /** Whether the player or class `id` was erased in this database. */
    bool wasErased(const QUuid &id) const;

    /**
     * Inserts `student` unless the id is stored or was erased. A nickname in use gets a suffix: "Bia (2)". @return
     * whether it was inserted.
     */
    bool addStudent(const Student &student);

    /** Inserts a class with those of its members who are stored. @return its row key. */
    qint64 addClass(const SchoolClass &schoolClass);

    /** Replaces the members of the class `classKey` with the stored members of `schoolClass`. */
    void setMembers(qint64 classKey, const SchoolClass &schoolClass);

private:
    Database &m_database;
    QHash<QUuid, qint64> m_keys;
    QHash<QString, int> m_nicknameCounts; // By Nickname::getKey().
    QSet<QByteArray> m_erasedDigests;
};

} // namespace duelo
