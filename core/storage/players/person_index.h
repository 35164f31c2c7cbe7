#pragma once

#include "core/classroom/classes/student.h"
#include "core/classroom/results/identity_decisions.h"
#include "core/storage/sql/database.h"

#include <QSet>

namespace duelo {

/**
 * A snapshot of the players, grouped by person. Among ids confirmed as one person, the primary player is the listed
 * one, or else the oldest. Create one per operation.
 */
class PersonIndex {
public:
    /** Loads every player. `database` must outlive it. */
    explicit PersonIndex(const Database &database);

    /** Every player, by row key. */
    const QMap<qint64, Student> &getPlayers() const { return m_players; }

    /** The stored identity decisions. */
    const IdentityDecisions &getIdentities() const { return m_identities; }

    /** The row key of the primary player of the same person as `key`. */
    qint64 getPrimaryKey(qint64 key) const { return m_primaryKeys.value(key, key); }

    /** The same for a player id; 0 if it is unknown. */
    qint64 getPrimaryKey(const QUuid &id) const { return m_primaryKeyByPerson.value(m_identities.getPersonId(id)); }

    /**
     * The primary keys of a class's members. A null `classId` selects everyone except those whose classes are all
     * archived.
     */
    QSet<qint64> getPrimaryKeysInClass(const QUuid &classId) const;

    /** The primary keys of the players in the first column of `query`. */
    QSet<qint64> queryPrimaryKeys(const QString &query, const QVariantList &values = {}) const;

    /** The players with the row keys `keys`, sorted by label. */
    QList<Student> getStudents(const QSet<qint64> &keys) const;

    /** The row keys of all players of a person or a class, as an SQL list: "(3, 8)". */
    QString formatPlayerKeys(const QUuid &playerOrClassId) const;

private:
    const Database &m_database;
    IdentityDecisions m_identities;
    QMap<qint64, Student> m_players;
    QHash<qint64, qint64> m_primaryKeys;
    QHash<QUuid, qint64> m_primaryKeyByPerson;
};

} // namespace duelo
