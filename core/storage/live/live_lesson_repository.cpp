#include "core/storage/live/live_lesson_repository.h"

#include "core/storage/live/live_report_cache.h"
#include "core/storage/live/live_session.h"
#include "core/storage/live/live_vote_writer.h"
#include "core/storage/sql/process_lock.h"
#include "core/storage/sql/question_table.h"

namespace duelo {
namespace {

/** In the order of LiveAction::Type. */
const QStringList &getLiveActionIds()
{
    static const QStringList words = {"join",   "team",       "vote",         "free",       "rename",
                                      "remove", "close-door", "open-door",    "next",       "vote-again",
                                      "void",   "end",        "assign",       "move-votes", "discard-votes",
                                      "disown", "add-member", "remove-member"};
    return words;
}

/** A one-way function of the room's `secret`, which is unique to a lesson and never changes. */
QUuid deriveLiveReportId(const QVariant &secret)
{
    return QUuid::createUuidV5(QUuid(), secret.toByteArray());
}

} // namespace

StoreResult<qint64> LiveLessonRepository::add(const LiveSetup &setup)
{
    return m_database.tryRun([&] {
        const std::unique_ptr<ProcessLock> lock = acquireLock();
        qint64 key = 0;
        m_database.writeAtomically([&] {
            endUnfinished();
            cacheMissingReports();
            const RoomCredentials keys = RoomCredentials::generate();
            key = m_database.insert(R"(INSERT INTO live_lessons
                (rules_version, seed, class, clock, first_character, second_character, code, secret, started_at)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?))",
                                    {LiveLesson::Version, setup.getSeed(), setup.getClassId(), setup.getTimeLimit(),
                                     setup.getCharacters()[0], setup.getCharacters()[1], keys.getCode(),
                                     keys.getSecret(), m_database.getCurrentTime()});
            QuestionTable table(m_database);
            for (int index = 0; index < setup.getQuestions().size(); ++index) {
                m_database.execute("INSERT INTO live_questions (lesson, place, question) VALUES (?, ?, ?)",
                                   {key, index, table.findOrAdd(setup.getQuestions()[index])});
            }
        });
        return key;
    });
}

/** Only one process at a time may run a live lesson on a database. Returns null for an in-memory one. */
std::unique_ptr<ProcessLock> LiveLessonRepository::acquireLock() const
{
    if (m_database.getPath().isEmpty())
        return nullptr;
    auto lock = std::make_unique<ProcessLock>(m_database.getPath() + "-live.lock");
    if (lock->isHeldElsewhere())
        throw StoreConflict(tr("A class is under way in another window of the game. Go on there, or close it."));
    return lock;
}

/** Playing End settles the last revealed round, so that its votes are stored. */
void LiveLessonRepository::endUnfinished()
{
    const std::optional<qint64> key = getOrThrow(findUnfinished());
    if (!key)
        return;
    try {
        const LiveLesson before = getOrThrow(load(*key));
        LiveLesson ended = before;
        ended.playAction(LiveAction(LiveAction::Type::End));
        appendActions(*key, before, ended, getOrThrow(getCredentials(*key)), m_database.getCurrentTime());
    } catch (const StoreConflict &) {
        return; // Its actions no longer replay; the new lesson supersedes it.
    }
}

StoreResult<std::optional<qint64>> LiveLessonRepository::findUnfinished() const
{
    return m_database.tryRunIfExists([&]() -> std::optional<qint64> {
        RowCursor row = m_database.execute("SELECT key, ended FROM live_lessons ORDER BY key DESC LIMIT 1");
        if (row.next() && row.getInt(1) == 0)
            return row.getInt64(0);
        return std::nullopt;
    });
}

StoreResult<std::optional<qint64>> LiveLessonRepository::findResumable() const
{
    return m_database.tryRunIfExists([&]() -> std::optional<qint64> {
        const std::optional<qint64> key = getOrThrow(findUnfinished());
        if (key &&
            m_database.queryValue("SELECT 1 FROM live_actions WHERE lesson = ? AND type = 'next'", {*key}).isValid())
            return key;
        return std::nullopt;
    });
}

StoreResult<std::optional<qint64>> LiveLessonRepository::findByReportId(const QUuid &reportId) const
{
    return m_database.tryRun([&]() -> std::optional<qint64> {
        for (RowCursor row = m_database.execute("SELECT key, secret FROM live_lessons"); row.next();) {
            if (deriveLiveReportId(row.getValue(1)) == reportId)
                return row.getInt64(0);
        }
        return std::nullopt;
    });
}

StoreResult<QList<LiveReport>> LiveLessonRepository::getReports(const QUuid &classId) const
{
    return m_database.tryRunIfExists([&] {
        QList<LiveReport> reports;
        QuestionTable table(m_database);
        RowCursor row = m_database.execute("SELECT key FROM live_lessons WHERE ? IS NULL OR class = ? ORDER BY key",
                                           {classId, classId});
        while (row.next()) {
            if (const std::optional<LiveReport> report = loadReport(row.getInt64(0), table);
                report && !report->getQuestions().isEmpty())
                reports.append(*report);
        }
        return reports;
    });
}

std::optional<LiveReport> LiveLessonRepository::loadReport(qint64 key, QuestionTable &table) const
{
    RowCursor row = m_database.execute("SELECT secret, started_at, report FROM live_lessons WHERE key = ?", {key});
    row.next();
    const QUuid id = deriveLiveReportId(row.getValue(0));
    try {
        if (auto cached = LiveReportCache::decode(row.getText(2), id, row.getDateTime(1), loadSetup(key, table)))
            return cached;
        return LiveReport(id, row.getDateTime(1), getOrThrow(load(key)));
    } catch (const InvalidValue &) {
        return std::nullopt; // The salvage of a damaged database left no valid setup.
    } catch (const StoreConflict &) {
        return std::nullopt; // Its actions no longer replay.
    }
}

/** An ended lesson has no cache if an earlier version stored it, or if one of its students was erased. */
void LiveLessonRepository::cacheMissingReports()
{
    for (RowCursor row = m_database.execute("SELECT key FROM live_lessons WHERE ended AND report IS NULL");
         row.next();) {
        if (const StoreResult<LiveLesson> lesson = load(row.getInt64(0)))
            m_database.execute("UPDATE live_lessons SET report = ? WHERE key = ?",
                               {LiveReportCache::encode(*lesson), row.getValue(0)});
    }
}

/** Appends the `ids` that the stored list lacks. @return the whole list. */
QStringList LiveLessonRepository::extendRosterIds(qint64 key, const QStringList &ids)
{
    const QStringList storedIds = m_database.queryValue("SELECT roster FROM live_lessons WHERE key = ?", {key})
                                      .toString()
                                      .split(' ', Qt::SkipEmptyParts);
    QStringList allIds = storedIds + ids;
    allIds.removeDuplicates();
    if (allIds != storedIds)
        m_database.writeAtomically(
            [&] { m_database.execute("UPDATE live_lessons SET roster = ? WHERE key = ?", {allIds.join(' '), key}); });
    return allIds;
}

StoreResult<std::unique_ptr<LiveSession>> LiveLessonRepository::openSession(qint64 key) const
{
    return m_database.tryRun([&] { return std::make_unique<LiveSession>(*this, key); });
}

LiveSetup LiveLessonRepository::loadSetup(qint64 key, QuestionTable &table) const
{
    Questions questions;
    for (RowCursor row =
             m_database.execute("SELECT question FROM live_questions WHERE lesson = ? ORDER BY place", {key});
         row.next();)
        questions.append(table.loadWithPictures(row.getInt64(0)));
    RowCursor row = m_database.execute(
        "SELECT first_character, second_character, seed, class, clock FROM live_lessons WHERE key = ?", {key});
    row.next();
    LiveSetup setup(questions, {row.getText(0), row.getText(1)}, static_cast<quint32>(row.getInt64(2)));
    setup.setClassId(row.getUuid(3));
    setup.setTimeLimit(row.getInt(4));
    return setup;
}

StoreResult<LiveLesson> LiveLessonRepository::load(qint64 key) const
{
    return m_database.tryRun([&] {
        try {
            QuestionTable table(m_database);
            LiveLesson lesson(loadSetup(key, table));
            RowCursor row = m_database.execute(R"(SELECT type, seat, choice, a.name, id, number FROM live_actions a
                                         LEFT JOIN players ON key = player WHERE lesson = ? ORDER BY number)",
                                               {key});
            while (row.next()) {
                const qsizetype type = getLiveActionIds().indexOf(row.getText(0));
                if (type < 0 || row.getInt(5) != lesson.getActions().size())
                    throw InvalidValue(row.getText(0));
                lesson.playAction({static_cast<LiveAction::Type>(type), row.getInt(1),
                                   ResponseCode::fromVariant(row.getValue(2)), row.getText(3), row.getUuid(4)});
            }
            return lesson;
        } catch (const InvalidValue &cause) {
            throw StoreConflict(tr("This class is damaged and cannot go on. Start another."), cause.getMessage());
        }
    });
}

StoreResult<RoomCredentials> LiveLessonRepository::getCredentials(qint64 key) const
{
    return m_database.tryRun([&] {
        RowCursor row = m_database.execute("SELECT code, secret, host, port FROM live_lessons WHERE key = ?", {key});
        row.next();
        RoomCredentials keys(row.getText(0), row.getValue(1).toByteArray());
        keys.setAddress(row.getText(2), row.getInt(3));
        return keys;
    });
}

void LiveLessonRepository::appendActions(qint64 key, const LiveLesson &before, const LiveLesson &after,
                                         const RoomCredentials &keys, const QDateTime &time)
{
    m_database.writeAtomically([&] {
        for (qsizetype number = before.getActions().size(); number < after.getActions().size(); ++number) {
            const LiveAction &action = after.getActions()[number];
            // A rename references the seat's player too, so that erasing the player also erases the new name.
            const bool isRename = action.getType() == LiveAction::Type::Rename;
            m_database.execute(
                R"(INSERT INTO live_actions (lesson, number, type, seat, choice, name, player, played_at)
                              VALUES (?, ?, ?, ?, ?, ?, (SELECT key FROM players WHERE id = ?), ?))",
                {key, number, getLiveActionIds().at(static_cast<int>(action.getType())), action.getSeat(),
                 action.getCode().toVariant(), action.getName(),
                 isRename ? after.getAudience().getSeats()[action.getSeat()].getPlayerId() : action.getPlayerId(),
                 time});
        }
        LiveVoteWriter(m_database, key).writeChanges(before, after);
        const bool hasEnded = after.getPhase() == LiveLesson::Phase::Ended;
        m_database.execute("UPDATE live_lessons SET host = ?, port = ?, ended = ?, report = ? WHERE key = ?",
                           {keys.getHost(), keys.getPort(), hasEnded ? 1 : 0,
                            hasEnded ? LiveReportCache::encode(after) : QVariant(), key});
    });
}

} // namespace duelo
