#pragma once

#include "core/classroom/classes/school_class.h"
#include "core/classroom/classes/student.h"
#include "core/formats/class_lists/class_list.h"
#include "core/storage/sql/store_error.h"

#include <QVariant>

namespace duelo {

class Database;

/** Stores classes and their members. Player ids that are confirmed as one person yield one Student. */
class ClassRepository {
    Q_DECLARE_TR_FUNCTIONS(ClassRepository)

public:
    /** `database` must outlive it. */
    explicit ClassRepository(Database &database) : m_database(database) {}

    /** Every class sorted by label, the archived ones last. Does not create the database. */
    StoreResult<QList<SchoolClass>> getAll() const;

    /** One class by id. */
    StoreResult<std::optional<SchoolClass>> find(const QUuid &classId) const;

    /**
     * Inserts a class, or updates its name, term and archived flag, but not its members. Fails with InvalidInput if
     * another class has the same name and term.
     */
    StoreResult<void> save(const SchoolClass &schoolClass);

    /** Erases a class and, as PlayerRepository::erase() does, its students who are in no other class. */
    StoreResult<void> erase(const QUuid &classId);

    /** Parses the class list at `path` and matches it against the registered players. Stores nothing. */
    StoreResult<ClassList> previewFile(const QString &path) const;

    /** The same for pasted `text`. */
    StoreResult<ClassList> previewText(const QString &text) const;

    /**
     * Adds the included entries of `list` to the class with `name` and `term`, creating it if needed. Removes only
     * the members whom the list marks as inactive. @return the id of the class.
     */
    StoreResult<QUuid> importList(const ClassList &list, const QString &name, const QString &term);

    /** Adds players to a class, and marks them as listed. */
    StoreResult<void> addMembers(const QUuid &classId, const QList<QUuid> &playerIds);

    /** Removes players from a class, and keeps their results. */
    StoreResult<void> removeMembers(const QUuid &classId, const QList<QUuid> &playerIds);

    /**
     * The students of a class, sorted by label. A null `classId` selects everyone except those whose classes are all
     * archived.
     */
    StoreResult<QList<Student>> getStudents(const QUuid &classId) const;

    /** The students who are in no class. */
    StoreResult<QList<Student>> getUnassignedStudents() const;

    /** The listed students whose name equals `typedName`, possibly with middle names omitted. */
    StoreResult<QList<Student>> findListedByName(const QString &typedName) const;

    /** Sets or clears an enrolment number. Fails with InvalidInput if Student::setEnrolment() rejects it. */
    StoreResult<void> setEnrolment(const QUuid &playerId, const QString &enrolment);

private:
    QHash<QUuid, QString> getEnrolments() const;
    QVariant markAsLocal(const QUuid &classId);

    Database &m_database;
};

} // namespace duelo
