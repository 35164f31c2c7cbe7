#pragma once

#include "core/match/match.h"
#include "core/storage/sql/database.h"

namespace duelo {

/** Writes the rows of one match. It holds a snapshot of the match, so that the write can be queued. */
class MatchWriter {
    Q_DECLARE_TR_FUNCTIONS(MatchWriter)

public:
    /** New rows get the time of this call. `database` must outlive it. */
    MatchWriter(Database &database, const Match &match);

    /**
     * Inserts the missing rows; call it inside a transaction. @throws StoreConflict if the stored seed or actions
     * differ from the snapshot's.
     */
    void write(const QUuid &id);

    /** Inserts the answers that a salvaged match lacks, with `time` as their timestamp. */
    void restoreAnswers(const QUuid &id, const QDateTime &time);

    /** The actions of the match with the row key `key`, in order. */
    static QList<Action> loadActions(const Database &database, qint64 key);

private:
    void addMatch(const QUuid &id);
    void addSeat(int seat);
    void addAnswer(int number);
    void updateState();

    Database &m_database;
    MatchSetup m_setup;
    int m_rulesVersion;
    QList<Action> m_actions;
    QList<Attempt> m_attempts;
    Combatants m_combatants;
    std::optional<Outcome> m_outcome;
    QDateTime m_time;
    qint64 m_key = 0;
};

} // namespace duelo
