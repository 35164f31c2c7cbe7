#pragma once

#include "core/model/player/player.h"
#include "core/storage/sql/store_error.h"

namespace duelo {

class Database;

/** Stores the registered players. */
class PlayerRepository {
    Q_DECLARE_TR_FUNCTIONS(PlayerRepository)

public:
    /** `database` must outlive it. */
    explicit PlayerRepository(Database &database) : m_database(database) {}

    /** Every player, sorted by nickname in the collation of the current language. */
    StoreResult<QList<Player>> getAll() const;

    /** One player by id. */
    StoreResult<std::optional<Player>> find(const QUuid &id) const;

    /** The player with `nickname`, ignoring case. */
    StoreResult<std::optional<Player>> findByNickname(const Nickname &nickname) const;

    /** Inserts or updates a player by id. Fails with InvalidInput if another player has the nickname. */
    StoreResult<void> save(const Player &player);

    /**
     * Stores a registration and returns the player's id; nothing if another person has the nickname. A person who
     * registers twice keeps the first id, and a different person with an id in use gets a new one. If the disk fails,
     * the write stays in the WriteQueue.
     */
    StoreResult<std::optional<QUuid>> registerPlayer(const Player &registration);

    /** Saves `players` in one transaction. */
    StoreResult<void> saveAll(const QList<Player> &players);

    /**
     * Deletes the details, nicknames, answers and practice of `id` and of every id confirmed as the same person,
     * leaving no trace in the file. Their matches remain, anonymized, with the opponents' answers. No later import
     * restores them.
     */
    StoreResult<void> erase(const QUuid &id);

private:
    void saveRegistration(const Player &player);
    QList<Player> selectPlayers(const QString &condition, const QVariantList &values) const;

    Database &m_database;
};

} // namespace duelo
