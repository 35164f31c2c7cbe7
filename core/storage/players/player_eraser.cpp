#include "core/storage/players/player_eraser.h"

#include "core/classroom/results/merge_policy.h"
#include "core/storage/sql/lesson_table.h"

namespace duelo {

QSet<QByteArray> PlayerEraser::loadDigests(const Database &database)
{
    QSet<QByteArray> digests;
    for (RowCursor row = database.execute("SELECT digest FROM erased"); row.next();)
        digests.insert(row.getValue(0).toByteArray());
    return digests;
}

void PlayerEraser::storeDigest(const QUuid &id)
{
    m_database.execute("INSERT OR IGNORE INTO erased (digest) VALUES (?)", {MergePolicy::hashId(id)});
}

void PlayerEraser::erasePerson(const QUuid &id)
{
    const IdentityDecisions &identities = m_persons.getIdentities();
    QSet<QUuid> ids = {id};
    for (const IdentityDecisions::Pair &pair : identities.getDecisions().keys(true)) {
        if (identities.getPersonId(pair.first) == identities.getPersonId(id))
            ids << pair.first << pair.second;
    }
    for (const QUuid &playerId : std::as_const(ids)) {
        erasePlayer(playerId);
        storeDigest(playerId);
    }
}

void PlayerEraser::eraseClass(const QUuid &id)
{
    if (id.isNull())
        return;
    const QSet<qint64> members = m_persons.getPrimaryKeysInClass(id);
    for (const Lesson &lesson : LessonTable(m_database).loadLessons("class = ?", {id}))
        LessonTable(m_database).removeLesson(lesson.getId());
    m_database.execute("DELETE FROM classes WHERE id = ?", {id});
    storeDigest(id);
    for (const Student &student :
         m_persons.getStudents(members - m_persons.queryPrimaryKeys("SELECT player FROM members")))
        erasePerson(student.getId());
}

void PlayerEraser::erasePlayer(const QUuid &id)
{
    const QVariant key = m_database.queryValue("SELECT key FROM players WHERE id = ?", {id});
    m_database.execute("DELETE FROM answers WHERE (match, seat) IN (SELECT match, seat FROM seats WHERE player = ?)",
                       {key});
    m_database.execute(R"(UPDATE matches SET state = 'abandoned'
                          WHERE state = 'open' AND key IN (SELECT match FROM seats WHERE player = ?))",
                       {key});
    // A match without answers is unrated, which cannot be derived once this player's tally is reset.
    m_database.execute(R"(UPDATE matches SET weight = 'none'
                          WHERE weight NOT NULL AND key IN (SELECT match FROM seats WHERE player = ?)
                          AND (SELECT sum(answered) FROM seats WHERE match = matches.key) = 0)",
                       {key});
    // Only an erased player's seat has no nickname.
    m_database.execute(R"(UPDATE seats SET kind = 'guest', player = NULL, nickname = NULL, answered = 0, correct = 0
                          WHERE player = ?)",
                       {key});
    m_database.execute(
        "UPDATE live_lessons SET report = NULL WHERE key IN (SELECT lesson FROM live_actions WHERE player = ?)", {key});
    // The action keeps a random name, so that the lesson still replays.
    m_database.execute("UPDATE live_actions SET name = ?, player = NULL WHERE player = ?",
                       {QUuid::createUuid().toString(QUuid::Id128).left(8), key});
    // The source of a submission is named after its student.
    m_database.execute("DELETE FROM sources WHERE key IN (SELECT source FROM submissions WHERE player = ?)", {key});
    m_database.execute("DELETE FROM identities WHERE ? IN (first, second)", {id});
    m_database.execute("DELETE FROM players WHERE key = ?", {key});
}

} // namespace duelo
