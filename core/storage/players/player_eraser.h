#pragma once

#include "core/storage/players/person_index.h"

namespace duelo {

/**
 * Deletes the rows of players, and stores a digest of each id so that no import restores it. Use it inside a
 * transaction, and call Database::purgeDeletedData() afterwards.
 */
class PlayerEraser {
public:
    /** `database` must outlive it. */
    explicit PlayerEraser(Database &database) : m_database(database), m_persons(database) {}

    /** The MergePolicy::hashId() of every player and class that was erased in `database`. */
    static QSet<QByteArray> loadDigests(const Database &database);

    /** Erases a player, and every id that was confirmed as the same person. */
    void erasePerson(const QUuid &id);

    /** Erases a class, and those of its students who are in no other. */
    void eraseClass(const QUuid &id);

private:
    void erasePlayer(const QUuid &id);
    void storeDigest(const QUuid &id);

    Database &m_database;
    PersonIndex m_persons;
};

} // namespace duelo
