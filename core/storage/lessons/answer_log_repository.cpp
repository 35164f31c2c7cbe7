#include "core/storage/lessons/answer_log_repository.h"

#include "core/files/output_files.h"
#include "core/formats/lessons/submission_file.h"
#include "core/storage/sql/database.h"

#include <QCryptographicHash>
#include <QDir>

namespace duelo {
namespace {

constexpr qsizetype UuidByteCount = 16;

QByteArray hashLogOwner(const AnswerLog &log)
{
    return QCryptographicHash::hash(log.getLessonId().toRfc4122() + log.getStudent().getId().toRfc4122() +
                                        log.getPersonalCode().toUtf8(),
                                    QCryptographicHash::Sha256);
}

} // namespace

qint64 AnswerLogRepository::getCurrentTime() const
{
    return m_database.getCurrentTime().toMSecsSinceEpoch();
}

StoreResult<QSet<QUuid>> AnswerLogRepository::getAnsweredIds(const AnswerLog &log) const
{
    return m_database.tryRun([&] {
        QSet<QUuid> ids;
        RowCursor row = m_database.execute("SELECT question_ids FROM answer_logs WHERE owner = ?", {hashLogOwner(log)});
        while (row.next()) {
            const QByteArray bytes = row.getValue(0).toByteArray();
            for (qsizetype offset = 0; offset < bytes.size(); offset += UuidByteCount)
                ids.insert(QUuid::fromRfc4122(bytes.mid(offset, UuidByteCount)));
        }
        return ids;
    });
}

StoreResult<void> AnswerLogRepository::save(const LessonSession &session)
{
    return m_database.tryRun([&] {
        const AnswerLog &log = session.getLog();
        QByteArray ids(""); // A null array would be stored as NULL.
        for (const QUuid &id : session.getAnsweredIds())
            ids += id.toRfc4122();
        const QVariantList values = {log.getId(), log.getLessonId(), hashLogOwner(log), ids,
                                     SubmissionFile::sealLog(log, session.getHandout())};
        m_database.getWriteQueue().submit(log.getId(), [&database = m_database, values] {
            database.execute(R"(INSERT INTO answer_logs (id, lesson, owner, question_ids, sealed, handed_in)
                                VALUES (?, ?, ?, ?, ?, 0) ON CONFLICT (id) DO UPDATE
                                SET question_ids = excluded.question_ids, sealed = excluded.sealed, handed_in = 0)",
                             values);
        });
    });
}

StoreResult<void> AnswerLogRepository::discard(const LessonSession &session)
{
    return m_database.tryRun([&] {
        const QUuid id = session.getLog().getId();
        m_database.getWriteQueue().submit(
            id, [&database = m_database, id] { database.execute("DELETE FROM answer_logs WHERE id = ?", {id}); });
    });
}

QByteArrayList AnswerLogRepository::loadSealedLogs(const QByteArray &owner, const QUuid &excludedId) const
{
    QByteArrayList logs;
    RowCursor row = m_database.execute("SELECT sealed FROM answer_logs WHERE owner = ? AND id IS NOT ? ORDER BY key",
                                       {owner, excludedId});
    while (row.next())
        logs.append(row.getValue(0).toByteArray());
    return logs;
}

void AnswerLogRepository::markHandedIn(const QByteArray &owner)
{
    // A failure only causes a redundant file later.
    std::ignore = m_database.tryWrite(
        [&] { m_database.execute("UPDATE answer_logs SET handed_in = 1 WHERE owner = ?", {owner}); });
}

StoreResult<void> AnswerLogRepository::exportLogs(const LessonSession &session, const QString &path) const
{
    const AnswerLog &log = session.getLog();
    const QByteArray owner = hashLogOwner(log);
    // The session is handed in from memory, even if the records are unusable.
    const StoreResult<QByteArrayList> earlier = m_database.tryRun([&] { return loadSealedLogs(owner, log.getId()); });
    try {
        const QByteArrayList logs = earlier.value_or(QByteArrayList())
                                    << SubmissionFile::sealLog(log, session.getHandout());
        OutputFiles::replaceFile(path, SubmissionFile::pack(logs, session.getHandout()));
    } catch (const Failure &failure) {
        return std::unexpected(StoreError(failure));
    }
    return {};
}

StoreResult<void> AnswerLogRepository::handIn(const LessonSession &session, const QString &directory)
{
    return exportLogs(session, createFilePath(session.getHandout(), directory)).transform([&] {
        markHandedIn(hashLogOwner(session.getLog()));
    });
}

StoreResult<void> AnswerLogRepository::handInPending(const Handout &handout, const QString &directory)
{
    return m_database.tryRunIfExists([&] {
        QByteArrayList owners;
        for (RowCursor row = m_database.execute(
                 "SELECT DISTINCT owner FROM answer_logs WHERE lesson = ? AND NOT handed_in", {handout.getLessonId()});
             row.next();)
            owners.append(row.getValue(0).toByteArray());
        for (const QByteArray &owner : std::as_const(owners)) {
            OutputFiles::replaceFile(createFilePath(handout, directory),
                                     SubmissionFile::pack(loadSealedLogs(owner, {}), handout));
            markHandedIn(owner);
        }
    });
}

QString AnswerLogRepository::createFilePath(const Handout &handout, const QString &directory) const
{
    return QDir(directory).filePath(SubmissionFile::createFileStem(handout, m_database.getCurrentTime()) + '.' +
                                    SubmissionFile::getExtension(handout));
}

} // namespace duelo
