#include "core/storage/players/person_index.h"

#include "core/model/collation.h"

namespace duelo {

PersonIndex::PersonIndex(const Database &database) : m_database(database)
{
    for (RowCursor row = database.execute("SELECT first, second, same FROM identities"); row.next();)
        m_identities.setDecision(row.getUuid(0), row.getUuid(1), row.getInt(2) != 0);
    RowCursor row =
        database.execute("SELECT key, id, nickname, name, enrolment, listed FROM players ORDER BY listed DESC, key");
    while (row.next()) {
        Student student(row.getUuid(1), row.getText(2), row.getText(3));
        student.setEnrolment(row.getText(4));
        student.setListed(row.getInt(5) != 0);
        m_players.insert(row.getInt64(0), student);
        const QUuid person = m_identities.getPersonId(student.getId());
        if (!m_primaryKeyByPerson.contains(person))
            m_primaryKeyByPerson.insert(person, row.getInt64(0));
        m_primaryKeys.insert(row.getInt64(0), m_primaryKeyByPerson[person]);
    }
}

QSet<qint64> PersonIndex::queryPrimaryKeys(const QString &query, const QVariantList &values) const
{
    QSet<qint64> primaryKeys;
    for (RowCursor row = m_database.execute(query, values); row.next();)
        primaryKeys.insert(getPrimaryKey(row.getInt64(0)));
    return primaryKeys;
}

QSet<qint64> PersonIndex::getPrimaryKeysInClass(const QUuid &classId) const
{
    const QString members = "SELECT player FROM members JOIN classes ON key = class WHERE ";
    if (!classId.isNull())
        return queryPrimaryKeys(members + "id = ?", {classId});
    const QSet<qint64> allKeys(m_primaryKeyByPerson.begin(), m_primaryKeyByPerson.end());
    return allKeys - (queryPrimaryKeys(members + "archived") - queryPrimaryKeys(members + "NOT archived"));
}

QList<Student> PersonIndex::getStudents(const QSet<qint64> &keys) const
{
    QList<Student> found;
    for (const auto &[key, student] : m_players.asKeyValueRange()) {
        if (keys.contains(key))
            found.append(student);
    }
    sortAlphabetically(found, std::mem_fn(&Student::getLabel));
    return found;
}

QString PersonIndex::formatPlayerKeys(const QUuid &playerOrClassId) const
{
    if (playerOrClassId.isNull())
        return "()";
    const qint64 primaryKey = getPrimaryKey(playerOrClassId);
    const QSet<qint64> primaryKeys = primaryKey != 0 ? QSet{primaryKey} : getPrimaryKeysInClass(playerOrClassId);
    QList<qint64> keys;
    for (const auto &[key, candidateKey] : m_primaryKeys.asKeyValueRange()) {
        if (primaryKeys.contains(candidateKey))
            keys.append(key);
    }
    return Database::formatKeyList(keys);
}

} // namespace duelo
