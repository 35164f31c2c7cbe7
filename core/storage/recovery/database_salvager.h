#pragma once

#include "core/storage/sql/database.h"

#include <QSet>

namespace duelo {

/** Copies the readable rows of a damaged file into a consistent in-memory database. The file is not modified. */
class DatabaseSalvager {
    Q_DECLARE_TR_FUNCTIONS(DatabaseSalvager)

public:
    /** Copies every readable row of `path`, rebuilds lost answers by replaying the actions, and deletes orphan rows. */
    explicit DatabaseSalvager(const QString &path);

    /** The salvaged database, in the current schema; empty if nothing was readable. */
    Database &getDatabase() { return m_database; }

    /** Whether neither a player nor a match was recovered. */
    bool isEmpty() const { return countRows("players") == 0 && countRows("matches") == 0; }

    /** A description for the user of what was recovered and what was lost. */
    QString getSummary() const;

private:
    void copyRows(const QString &path);
    void restorePlayers();
    void deleteOrphans();
    void replayMatches();
    int countRows(const QString &table) const;

    Database m_database;
    QSet<QString> m_damagedTables;
    QHash<qint64, QUuid> m_indexedPlayerIds;
    QMap<qint64, QString> m_indexedNicknameKeys;
    int m_originalMatchCount = 0;
    int m_originalAnswerCount = 0;
    int m_rebuiltAnswerCount = 0;
    int m_abandonedMatchCount = 0;
};

} // namespace duelo
