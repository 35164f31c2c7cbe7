#include "core/storage/matches/match_repository.h"

#include "core/modes/mode_list.h"
#include "core/storage/matches/match_history_repository.h"
#include "core/storage/matches/match_writer.h"
#include "core/storage/sql/question_table.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace duelo {
namespace {

// Longer than another process holds the lock in isLockedElsewhere().
constexpr int MatchLockTimeoutMs = 150;

bool matchesStoredState(const Match &match, const MatchSummary &stored)
{
    const Combatants combatants = match.getRules().getCombatants();
    if (match.isOver() != stored.getOutcome().has_value())
        return false;
    for (int seat = 0; seat < SeatCount; ++seat) {
        if (combatants[seat].getLife() != stored.getSeat(seat).getCombatant().getLife() ||
            (match.isOver() && match.getOutcome()->getResult(seat) != stored.getOutcome()->getResult(seat)))
            return false;
    }
    return true;
}

} // namespace

StoreResult<void> MatchRepository::save(const QUuid &id, const Match &match)
{
    return m_database.tryRun([&] {
        if (!m_database.getWriteQueue().contains(id))
            acquireLock(id);
        // The queued write co-owns the lock, so that no other process resumes the match while its rows are stale.
        const auto work = [writer = MatchWriter(m_database, match), id, lock = m_lock]() mutable { writer.write(id); };
        if (match.isOver())
            releaseLock();
        m_database.getWriteQueue().submit(id, work);
    });
}

StoreResult<Match> MatchRepository::load(const QUuid &id)
{
    return m_database.tryRun([&] {
        if (m_database.getWriteQueue().contains(id))
            m_database.getWriteQueue().flush();
        if (m_database.queryValue("SELECT 1 FROM matches WHERE id = ? AND state = 'open'", {id}).isValid())
            acquireLock(id);
        std::optional<Match> match;
        m_database.readSnapshot([&] { match.emplace(getOrThrow(replay(id))); });
        return std::move(*match);
    });
}

StoreResult<Match> MatchRepository::replay(const QUuid &id) const
{
    return m_database.tryRun([&] {
        const std::optional<MatchSummary> stored = getOrThrow(MatchHistoryRepository(m_database).find(id));
        RowCursor row =
            m_database.execute(R"(SELECT key, rules_version, seed, length, starter, questions, topics, language,
                                            clock, in_order
                                     FROM matches JOIN hands ON match = key WHERE id = ?)",
                               {id});
        if (!stored || !row.next())
            throw Failure(tr("That match is not in the records."));
        const std::optional<Mode> mode = findMode(stored->getModeId(), row.getInt(1));
        const QString rulesMismatchMessage =
            tr("That match was played under other rules, so it can be reviewed but not resumed.");
        if (!mode)
            throw Failure(rulesMismatchMessage);

        QuestionTable table(m_database);
        Questions hand;
        for (const QString &key : row.getText(5).split(' '))
            hand.append(table.loadWithPictures(key.toLongLong()));
        const QList<Action> actions = MatchWriter::loadActions(m_database, row.getInt64(0));

        // A rule may depend on a nickname, and a new nickname may equal the opponent's, so the original ones are the
        // fallback.
        Contestants originalContestants = stored->getContestants();
        for (int seat = 0; seat < SeatCount; ++seat) {
            const QString originalNickname =
                m_database
                    .queryValue("SELECT nickname FROM seats WHERE match = ? AND seat = ?", {row.getValue(0), seat})
                    .toString();
            if (!originalNickname.isEmpty())
                originalContestants.at(seat) = originalContestants.at(seat).copyWithNickname(originalNickname);
        }
        for (const Contestants &contestants : {stored->getContestants(), originalContestants}) {
            try {
                MatchSetup setup(mode->getId(), contestants, hand, static_cast<quint32>(row.getInt64(2)));
                setup.setLength(row.getInt(3));
                setup.setTopics(QJsonDocument::fromJson(row.getText(6).toUtf8()).toVariant().toStringList());
                setup.setLanguage(row.getText(7));
                setup.setTimeLimit(row.getInt(8));
                setup.setInOrder(row.getInt(9) != 0);
                if (!row.isNull(4))
                    setup.setStarter(row.getInt(4));
                if (Match match(*mode, setup, actions); matchesStoredState(match, *stored))
                    return match;
            } catch (const Failure &) {
                continue;
            }
        }
        throw Failure(rulesMismatchMessage);
    });
}

StoreResult<bool> MatchRepository::canResume(const QUuid &id) const
{
    return m_database.tryRun([&] {
        RowCursor row =
            m_database.execute("SELECT mode, rules_version FROM matches WHERE id = ? AND state = 'open'", {id});
        return row.next() && findMode(row.getText(0), row.getInt(1)) && !m_database.getWriteQueue().contains(id) &&
               !isLockedElsewhere(id);
    });
}

StoreResult<std::optional<QUuid>> MatchRepository::findResumable() const
{
    return m_database.tryRunIfExists([&]() -> std::optional<QUuid> {
        RowCursor row =
            m_database.execute("SELECT id FROM matches WHERE state = 'open' ORDER BY played_at DESC, key DESC");
        while (row.next()) {
            if (getOrThrow(canResume(row.getUuid(0))))
                return row.getUuid(0);
        }
        return std::nullopt;
    });
}

StoreResult<void> MatchRepository::abandon(const QUuid &id)
{
    return m_database.tryRun([&] {
        if (id == m_lockedMatchId)
            releaseLock();
        if (!m_database.getWriteQueue().contains(id) && isLockedElsewhere(id))
            return;
        m_database.getWriteQueue().submit(id, [&database = m_database, id] {
            database.execute("UPDATE matches SET state = 'abandoned' WHERE id = ? AND state = 'open'", {id});
        });
    });
}

void MatchRepository::releaseLock()
{
    m_lock.reset();
    m_lockedMatchId = QUuid();
}

bool MatchRepository::isPersistent() const
{
    return m_database.isPersistent();
}

QString MatchRepository::getLockPath(const QUuid &id) const
{
    return QFileInfo(m_database.getPath()).path() + "/duelo-" + id.toString(QUuid::WithoutBraces) + ".lock";
}

bool MatchRepository::isLockedElsewhere(const QUuid &id) const
{
    return id != m_lockedMatchId && !m_database.getPath().isEmpty() && ProcessLock(getLockPath(id)).isHeldElsewhere();
}

void MatchRepository::acquireLock(const QUuid &id)
{
    if (id == m_lockedMatchId || m_database.getPath().isEmpty())
        return;
    auto lock = std::make_unique<ProcessLock>(getLockPath(id), MatchLockTimeoutMs);
    if (lock->isHeldElsewhere())
        throw StoreFailure(tr("This match is being played in another window. Go on there, or close it."));
    // If the lock file cannot be created, MatchWriter still rejects diverging actions.
    if (lock->isHeld()) {
        m_lock = std::move(lock);
        m_lockedMatchId = id;
    }
}

} // namespace duelo
