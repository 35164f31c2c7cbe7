#include "core/storage/players/player_repository.h"

#include "core/model/collation.h"
#include "core/storage/players/player_eraser.h"

namespace duelo {
namespace {

template <typename Detail>
QVariant toTextOrNull(const std::optional<Detail> &detail)
{
    return detail ? detail->toString() : QVariant();
}

Player readPlayerRow(const RowCursor &row)
{
    Player player(row.getUuid(0), Nickname(row.getText(1)));
    if (!row.isNull(2))
        player.setName(PersonName(row.getText(2)));
    if (!row.isNull(3))
        player.setEmail(Email(row.getText(3)));
    if (!row.isNull(4))
        player.setPhone(Phone(row.getText(4)));
    // The reference date is the maximum, so that a reset system clock does not invalidate a stored birth date.
    if (!row.isNull(5))
        player.setBirthDate(BirthDate(row.getText(5), QDate(9999, 12, 31)));
    return player;
}

} // namespace

QList<Player> PlayerRepository::selectPlayers(const QString &condition, const QVariantList &values) const
{
    QList<Player> players;
    RowCursor rows =
        m_database.execute("SELECT id, nickname, name, email, phone, birth_date FROM players " + condition, values);
    try {
        while (rows.next())
            players.append(readPlayerRow(rows));
    } catch (const InvalidValue &) {
        throw StoreFailure(tr("A stored player is damaged. Restore the records from a backup."));
    }
    return players;
}

StoreResult<QList<Player>> PlayerRepository::getAll() const
{
    return m_database.tryRun([&] {
        QList<Player> players = selectPlayers({}, {});
        sortAlphabetically(players, [](const Player &player) { return player.getNickname().toString(); });
        return players;
    });
}

StoreResult<std::optional<Player>> PlayerRepository::find(const QUuid &id) const
{
    return m_database.tryRun([&]() -> std::optional<Player> {
        const QList<Player> found = selectPlayers("WHERE id = ?", {id});
        return found.isEmpty() ? std::nullopt : std::optional(found.first());
    });
}

StoreResult<std::optional<Player>> PlayerRepository::findByNickname(const Nickname &nickname) const
{
    return m_database.tryRun([&]() -> std::optional<Player> {
        const QList<Player> found = selectPlayers("WHERE nickname_key = ?", {nickname.getKey()});
        return found.isEmpty() ? std::nullopt : std::optional(found.first());
    });
}

StoreResult<void> PlayerRepository::save(const Player &player)
{
    return m_database.tryRun([&] {
        const Nickname &nickname = player.getNickname();
        m_database.writeAtomically([&] {
            if (const std::optional<Player> owner = getOrThrow(findByNickname(nickname));
                owner && owner->getId() != player.getId())
                throw InvalidValue(
                    tr("Another player is already called %1. Choose another nickname.").arg(nickname.toString()));
            m_database.execute(
                R"(INSERT INTO players (id, nickname, nickname_key, name, email, phone, birth_date)
                              VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET
                              nickname = excluded.nickname, nickname_key = excluded.nickname_key, name = excluded.name,
                              email = excluded.email, phone = excluded.phone, birth_date = excluded.birth_date)",
                {player.getId(), nickname.toString(), nickname.getKey(), toTextOrNull(player.getName()),
                 toTextOrNull(player.getEmail()), toTextOrNull(player.getPhone()),
                 player.getBirthDate() ? player.getBirthDate()->getDate().toString(Qt::ISODate) : QVariant()});
        });
    });
}

StoreResult<std::optional<QUuid>> PlayerRepository::registerPlayer(const Player &registration)
{
    return m_database.tryRun([&]() -> std::optional<QUuid> {
        QUuid id = registration.getId();
        if (const std::optional<Player> owner = getOrThrow(findByNickname(registration.getNickname()))) {
            if (owner->getId() != id && !owner->isSamePersonAs(registration))
                return std::nullopt;
            id = owner->getId();
        } else if (const std::optional<Player> earlier = getOrThrow(find(id));
                   earlier && !earlier->isSamePersonAs(registration)) {
            id = QUuid::createUuid();
        }
        try {
            m_database.getWriteQueue().submit(id, [store = *this, player = registration.copyWithId(id)]() mutable {
                store.saveRegistration(player);
            });
        } catch (const StoreFailure &) {
            // On an error the caller continues with registration.getId(), so the error is reported only if that id is
            // the right one.
            if (id == registration.getId())
                throw;
        }
        return id;
    });
}

void PlayerRepository::saveRegistration(const Player &player)
{
    try {
        getOrThrow(save(player));
    } catch (const InvalidValue &failure) {
        throw StoreConflict(failure.getMessage());
    }
}

StoreResult<void> PlayerRepository::saveAll(const QList<Player> &players)
{
    return m_database.tryWrite([&] {
        for (const Player &player : players)
            getOrThrow(save(player));
    });
}

StoreResult<void> PlayerRepository::erase(const QUuid &id)
{
    return m_database.tryRun([&] {
        m_database.writeAtomically([&] { PlayerEraser(m_database).erasePerson(id); });
        m_database.purgeDeletedData();
    });
}

} // namespace duelo
