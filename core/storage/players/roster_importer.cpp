#include "core/storage/players/roster_importer.h"

#include "core/classroom/results/merge_policy.h"
#include "core/model/player/names.h"
#include "core/storage/players/player_eraser.h"

namespace duelo {
namespace {

/** Imported text may fail the validation of Nickname; the fallback is "?". */
Nickname toValidNickname(const QString &text)
{
    try {
        return Nickname(text.left(Nickname::MaxLength));
    } catch (const InvalidValue &) {
        return Nickname("?");
    }
}

QVariant toValidName(const QString &text)
{
    try {
        return PersonName(text).toString();
    } catch (const InvalidValue &) {
        return {};
    }
}

} // namespace

RosterImporter::RosterImporter(Database &database)
    : m_database(database), m_erasedDigests(PlayerEraser::loadDigests(database))
{
    for (RowCursor row = database.execute("SELECT key, id, nickname_key FROM players"); row.next();) {
        m_keys.insert(row.getUuid(1), row.getInt64(0));
        m_nicknameCounts.insert(row.getText(2), 1);
    }
}

bool RosterImporter::wasErased(const QUuid &id) const
{
    return m_erasedDigests.contains(MergePolicy::hashId(id));
}

bool RosterImporter::addStudent(const Student &student)
{
    if (m_keys.contains(student.getId()) || wasErased(student.getId()))
        return false;
    const Nickname requested = toValidNickname(student.getNickname());
    Nickname nickname = requested;
    while (m_nicknameCounts.contains(nickname.getKey())) {
        const QString suffix = QString(" (%1)").arg(++m_nicknameCounts[requested.getKey()]);
        nickname = toValidNickname(requested.toString().left(Nickname::MaxLength - suffix.size()) + suffix);
    }
    m_nicknameCounts.insert(nickname.getKey(), 1);
    m_keys[student.getId()] =
        m_database.insert("INSERT INTO players (id, nickname, nickname_key, name, enrolment) VALUES (?, ?, ?, ?, ?)",
                          {student.getId(), nickname.toString(), nickname.getKey(), toValidName(student.getName()),
                           student.getEnrolment()});
    return true;
}

qint64 RosterImporter::addClass(const SchoolClass &schoolClass)
{
    const qint64 key = m_database.insert(
        "INSERT INTO classes (id, name, term, archived, borrowed) VALUES (?, ?, ?, ?, 1)",
        {schoolClass.getId(), schoolClass.getName(), schoolClass.getTerm(), schoolClass.isArchived() ? 1 : 0});
    setMembers(key, schoolClass);
    return key;
}

void RosterImporter::setMembers(qint64 classKey, const SchoolClass &schoolClass)
{
    m_database.execute("DELETE FROM members WHERE class = ?", {classKey});
    for (const QUuid &id : schoolClass.getMembers()) {
        if (!m_keys.contains(id))
            continue;
        m_database.execute("INSERT INTO members (class, player) VALUES (?, ?)", {classKey, findKey(id)});
        m_database.execute("UPDATE players SET listed = 1 WHERE key = ?", {findKey(id)});
    }
}

} // namespace duelo
