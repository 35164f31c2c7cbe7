#include "core/storage/results/flag_repository.h"

#include "core/storage/players/person_index.h"
#include "core/storage/sql/question_table.h"

namespace duelo {

StoreResult<void> FlagRepository::addFlag(const QUuid &playerId, const Question &question, const QString &note)
{
    return m_database.tryRun([&] {
        const QuestionFlag flag(QUuid::createUuid(), std::nullopt, question, note, m_database.getCurrentTime());
        m_database.writeAtomically([&] {
            for (const QuestionFlag &earlier : getOrThrow(getOpenFlags())) {
                if (earlier.getPlayerId() == playerId && earlier.getQuestion().getId() == question.getId() &&
                    earlier.getNote() == flag.getNote())
                    return;
            }
            m_database.execute(
                R"(INSERT INTO flags (id, player, question, note, raised_at)
                              VALUES (?, (SELECT key FROM players WHERE id = ?), ?, ?, ?))",
                {flag.getId(), playerId, QuestionTable(m_database).findOrAdd(question), flag.getNote(),
                 flag.getTime()});
        });
    });
}

StoreResult<QList<QuestionFlag>> FlagRepository::getOpenFlags() const
{
    return m_database.tryRunIfExists([&] {
        const PersonIndex people(m_database);
        QuestionTable questions(m_database);
        QList<QuestionFlag> flags;
        RowCursor row = m_database.execute(
            "SELECT id, player, question, note, raised_at FROM flags WHERE NOT dismissed ORDER BY raised_at DESC, key DESC");
        while (row.next()) {
            std::optional<Student> student;
            if (const auto found = people.getPlayers().constFind(row.getInt64(1));
                found != people.getPlayers().constEnd())
                student = *found;
            flags.append({row.getUuid(0), student, questions.loadWithPictures(row.getInt64(2)), row.getText(3),
                          row.getDateTime(4)});
        }
        return flags;
    });
}

StoreResult<void> FlagRepository::dismiss(const QList<QUuid> &flagIds)
{
    return m_database.tryWrite([&] {
        for (const QUuid &id : flagIds)
            m_database.execute("UPDATE flags SET dismissed = 1 WHERE id = ?", {id});
    });
}

} // namespace duelo
