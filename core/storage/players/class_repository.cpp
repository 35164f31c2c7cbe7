#include "core/storage/players/class_repository.h"

#include "core/files/text/decoded_text.h"
#include "core/formats/table/table.h"
#include "core/model/collation.h"
#include "core/storage/players/player_eraser.h"
#include "core/storage/players/player_repository.h"

namespace duelo {
namespace {

bool isSameLabel(const SchoolClass &a, const SchoolClass &b)
{
    return a.getLabel().compare(b.getLabel(), Qt::CaseInsensitive) == 0;
}

} // namespace

StoreResult<QList<SchoolClass>> ClassRepository::getAll() const
{
    return m_database.tryRunIfExists([&] {
        QHash<qint64, QSet<QUuid>> members;
        for (RowCursor row = m_database.execute("SELECT class, id FROM members JOIN players ON key = player");
             row.next();)
            members[row.getInt64(0)].insert(row.getUuid(1));
        QList<SchoolClass> classes;
        for (RowCursor row = m_database.execute("SELECT key, id, name, term, archived FROM classes"); row.next();) {
            classes.append({row.getUuid(1), row.getText(2), row.getText(3)});
            classes.last().setArchived(row.getInt(4) != 0);
            classes.last().setMembers(members.value(row.getInt64(0)));
        }
        sortAlphabetically(classes, std::mem_fn(&SchoolClass::getLabel));
        std::stable_partition(classes.begin(), classes.end(), std::not_fn(&SchoolClass::isArchived));
        return classes;
    });
}

StoreResult<std::optional<SchoolClass>> ClassRepository::find(const QUuid &classId) const
{
    return m_database.tryRun([&]() -> std::optional<SchoolClass> {
        for (const SchoolClass &schoolClass : getOrThrow(getAll())) {
            if (schoolClass.getId() == classId)
                return schoolClass;
        }
        return std::nullopt;
    });
}

StoreResult<void> ClassRepository::save(const SchoolClass &schoolClass)
{
    return m_database.tryWrite([&] {
        const std::optional<SchoolClass> stored = getOrThrow(find(schoolClass.getId()));
        const bool isNewLabel = !stored || !isSameLabel(*stored, schoolClass);
        for (const SchoolClass &other : getOrThrow(getAll())) {
            if (isNewLabel && isSameLabel(other, schoolClass))
                throw InvalidValue(
                    tr("There is already a class %1. Choose another name or term.").arg(other.getLabel()));
        }
        m_database.execute(
            R"(INSERT INTO classes (id, name, term, archived) VALUES (?, ?, ?, ?) ON CONFLICT (id) DO UPDATE
                          SET name = excluded.name, term = excluded.term, archived = excluded.archived)",
            {schoolClass.getId(), schoolClass.getName(), schoolClass.getTerm(), schoolClass.isArchived() ? 1 : 0});
    });
}

StoreResult<void> ClassRepository::erase(const QUuid &classId)
{
    return m_database.tryRun([&] {
        m_database.writeAtomically([&] { PlayerEraser(m_database).eraseClass(classId); });
        m_database.purgeDeletedData();
    });
}

StoreResult<ClassList> ClassRepository::previewFile(const QString &path) const
{
    return m_database.tryRun(
        [&] { return ClassList::fromFile(path, getOrThrow(PlayerRepository(m_database).getAll()), getEnrolments()); });
}

StoreResult<ClassList> ClassRepository::previewText(const QString &text) const
{
    return m_database.tryRun([&]() -> ClassList {
        return {Table::fromText(DecodedText(text.toUtf8(), "UTF-8").getText()),
                getOrThrow(PlayerRepository(m_database).getAll()), getEnrolments()};
    });
}

QHash<QUuid, QString> ClassRepository::getEnrolments() const
{
    const PersonIndex people(m_database);
    QHash<QUuid, QString> byId;
    for (const Student &student : people.getPlayers())
        byId.insert(student.getId(), student.getEnrolment());
    return byId;
}

StoreResult<QUuid> ClassRepository::importList(const ClassList &list, const QString &name, const QString &term)
{
    return m_database.tryRun([&] {
        SchoolClass schoolClass(QUuid::createUuid(), name, term);
        m_database.writeAtomically([&] {
            for (const SchoolClass &stored : getOrThrow(getAll())) {
                if (isSameLabel(stored, schoolClass))
                    schoolClass = stored;
            }
            schoolClass.setArchived(false);
            getOrThrow(save(schoolClass));
            QList<QUuid> ids;
            QList<QUuid> inactiveIds;
            for (const ClassEntry &entry : list.getEntries()) {
                if (!entry.isIncluded() && !entry.getInactiveStatus().isEmpty())
                    inactiveIds.append(entry.getPlayer()->getId());
                if (!entry.isIncluded())
                    continue;
                getOrThrow(PlayerRepository(m_database).save(*entry.getPlayer()));
                ids.append(entry.getPlayer()->getId());
                if (!entry.getEnrolment().isEmpty())
                    getOrThrow(setEnrolment(ids.last(), entry.getEnrolment()));
            }
            getOrThrow(removeMembers(schoolClass.getId(), inactiveIds));
            getOrThrow(addMembers(schoolClass.getId(), ids));
        });
        return schoolClass.getId();
    });
}

/** Marks an imported class as local, so that no file changes its members. Returns its row key. */
QVariant ClassRepository::markAsLocal(const QUuid &classId)
{
    const QVariant key = m_database.queryValue("SELECT key FROM classes WHERE id = ?", {classId});
    if (!key.isValid())
        throw InvalidValue(tr("That class is not in the records."));
    m_database.execute("UPDATE classes SET borrowed = 0 WHERE key = ?", {key});
    m_database.execute("DELETE FROM source_classes WHERE item = ?", {key});
    return key;
}

StoreResult<void> ClassRepository::addMembers(const QUuid &classId, const QList<QUuid> &playerIds)
{
    return m_database.tryWrite([&] {
        const QVariant key = markAsLocal(classId);
        for (const QUuid &id : playerIds) {
            m_database.execute("INSERT OR IGNORE INTO members (class, player) SELECT ?, key FROM players WHERE id = ?",
                               {key, id});
            m_database.execute("UPDATE players SET listed = 1 WHERE id = ?", {id});
        }
    });
}

StoreResult<void> ClassRepository::removeMembers(const QUuid &classId, const QList<QUuid> &playerIds)
{
    return m_database.tryWrite([&] {
        const QVariant key = markAsLocal(classId);
        const PersonIndex people(m_database);
        for (const QUuid &id : playerIds)
            m_database.execute("DELETE FROM members WHERE class = ? AND player IN " + people.formatPlayerKeys(id),
                               {key});
    });
}

StoreResult<QList<Student>> ClassRepository::getStudents(const QUuid &classId) const
{
    return m_database.tryRun([&] {
        const PersonIndex people(m_database);
        return people.getStudents(people.getPrimaryKeysInClass(classId));
    });
}

StoreResult<QList<Student>> ClassRepository::getUnassignedStudents() const
{
    return m_database.tryRun([&] {
        const PersonIndex people(m_database);
        return people.getStudents(people.getPrimaryKeysInClass({}) -
                                  people.queryPrimaryKeys("SELECT player FROM members"));
    });
}

StoreResult<QList<Student>> ClassRepository::findListedByName(const QString &typedName) const
{
    return m_database.tryRun([&] {
        QList<Student> found;
        for (const Student &student : getOrThrow(getStudents({}))) {
            const bool isSameName = !student.getName().isEmpty() &&
                                    normalizeForComparison(student.getName()) == normalizeForComparison(typedName);
            if (student.isListed() && (isSameName || isShortFormOf(typedName, student.getName())))
                found.append(student);
        }
        return found;
    });
}

StoreResult<void> ClassRepository::setEnrolment(const QUuid &playerId, const QString &enrolment)
{
    return m_database.tryRun([&] {
        Student validated(playerId, {}, {});
        validated.setEnrolment(enrolment);
        m_database.writeAtomically([&] {
            m_database.execute("UPDATE players SET enrolment = ? WHERE id = ?", {validated.getEnrolment(), playerId});
        });
    });
}

} // namespace duelo
