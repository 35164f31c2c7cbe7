#include "core/storage/results/source_repository.h"

#include "core/formats/lessons/submission_file.h"
#include "core/storage/players/person_index.h"
#include "core/storage/players/player_eraser.h"
#include "core/storage/recovery/data_directory.h"
#include "core/storage/results/answer_key_repository.h"
#include "core/storage/results/results_source_reader.h"
#include "core/storage/results/results_writer.h"
#include "core/storage/results/submission_importer.h"

#include <QDir>

namespace duelo {
namespace {

/** Thrown to roll the transaction back. */
class ImportCancelled : public std::exception {};

/** Returns nothing if the source is invalid. Its failure must not be mistaken for one of the destination database. */
std::optional<Results> readSource(const QString &path, QStringList &problems)
{
    try {
        return ResultsSourceReader::read(path, problems);
    } catch (const Failure &failure) {
        problems.append(failure.getMessage());
        return std::nullopt;
    }
}

} // namespace

QString ImportSummary::getMessage() const
{
    if (m_isCancelled)
        return tr("Cancelled: nothing was added.");
    QString files = tr("%n files read.", nullptr, m_fileCount);
    if (m_lessonAnswerCount > 0)
        files += ' ' + tr("%n new answers to lessons.", nullptr, m_lessonAnswerCount);
    if (m_matchCount == 0 && m_practiceCount == 0)
        return m_lessonAnswerCount > 0 ? files : files + ' ' + tr("No new result.");
    return files + ' ' +
           tr("Added: %1 and %2.")
               .arg(tr("%n matches", nullptr, m_matchCount), tr("%n practice answers", nullptr, m_practiceCount));
}

StoreResult<ImportSummary> SourceRepository::importResults(const QStringList &paths, const Questions &bank,
                                                           const ProgressCallback &onProgress)
{
    return m_database.tryRun([&] {
        QStringList files = ResultsSourceReader::findSources(paths);
        files.removeIf([this](const QString &path) {
            const QFileInfo file(QFileInfo(path).isDir() ? DataDirectory(path).getDatabasePath() : path);
            return file.exists() && file == QFileInfo(m_database.getPath());
        });
        const auto plainFiles = std::ranges::stable_partition(files, &SubmissionFile::isSubmissionPath);
        const qsizetype sealedCount = files.size() - std::ssize(plainFiles);
        const auto reportProgress = [&](qsizetype doneCount) {
            if (onProgress && !onProgress(static_cast<int>(doneCount), static_cast<int>(files.size())))
                throw ImportCancelled();
        };
        ImportSummary summary;
        try {
            m_database.writeAtomically([&] {
                ResultsImporter writer(
                    m_database, TeacherAnswerKey(getOrThrow(AnswerKeyRepository(m_database).getAll()) + bank), summary);
                for (const QString &file : std::as_const(files))
                    writer.addSourceErasures(ResultsSourceReader::readErasedDigests(file));
                if (sealedCount > 0)
                    importSubmissions(files.first(sealedCount), writer, summary, reportProgress);
                for (qsizetype doneCount = sealedCount; doneCount < files.size(); ++doneCount) {
                    reportProgress(doneCount);
                    const std::optional<Results> results = readSource(files[doneCount], summary.m_problems);
                    if (!results)
                        continue;
                    const QString path = QDir::toNativeSeparators(QFileInfo(files[doneCount]).canonicalFilePath());
                    writer.write(*results, results->getOrigin().isEmpty() ? path : results->getOrigin());
                    ++summary.m_fileCount;
                }
                reportProgress(files.size());
            });
        } catch (const ImportCancelled &) {
            summary = {};
            summary.m_isCancelled = true;
        }
        return summary;
    });
}

void SourceRepository::importSubmissions(const QStringList &files, ResultsImporter &writer, ImportSummary &summary,
                                         const std::function<void(qsizetype)> &reportProgress)
{
    Results results;
    for (const Student &student : PersonIndex(m_database).getPlayers())
        results.addStudent(student);
    results.setErasedDigests(PlayerEraser::loadDigests(m_database));
    LessonTable table(m_database);
    table.loadLessons();
    table.loadSubmissions(results);
    SubmissionImporter importer(results, QFileInfo(m_database.getPath()).path(), m_database.getCurrentTime());
    for (qsizetype index = 0; index < files.size(); ++index) {
        reportProgress(index);
        summary.m_fileCount += importer.addFile(files[index], summary.m_problems) ? 1 : 0;
    }
    writer.writeSubmissions(results, importer.getSubmissionIds(), table);
    summary.m_lessonAnswerCount = importer.getAnswerCount();
}

StoreResult<QList<ResultSource>> SourceRepository::getAll() const
{
    return m_database.tryRun([&] {
        QList<ResultSource> sources;
        RowCursor row =
            m_database.execute(R"(SELECT key, name, added_at, (SELECT count(*) FROM source_matches WHERE source = key),
                                            (SELECT count(*) FROM source_practice WHERE source = key) +
                                            (SELECT total(answer_count) FROM submissions WHERE source = sources.key)
                                     FROM sources ORDER BY added_at DESC, key DESC)");
        while (row.next())
            sources.append({row.getInt64(0), row.getText(1), row.getDateTime(2), row.getInt(3), row.getInt(4)});
        return sources;
    });
}

StoreResult<void> SourceRepository::remove(const QList<qint64> &keys)
{
    return m_database.tryRun([&] {
        const QString sources = Database::formatKeyList(keys);
        const auto selectExclusiveRows = [&](const QString &table) {
            return QString(" IN (SELECT item FROM source_%1 GROUP BY item HAVING min(source IN %2))")
                .arg(table, sources);
        };
        m_database.writeAtomically([&] {
            for (const QString table : {"answers", "seats"})
                m_database.execute("DELETE FROM " + table + " WHERE match" + selectExclusiveRows("matches"));
            for (const QString table : {"matches", "practice", "flags", "classes"})
                m_database.execute("DELETE FROM " + table + " WHERE key" + selectExclusiveRows(table));
            m_database.execute("DELETE FROM submissions WHERE source IN " + sources);
            // A player who has since played here, or been put in a class, stays.
            m_database.execute("DELETE FROM players WHERE key" + selectExclusiveRows("players") + R"( AND key NOT IN (
                                SELECT player FROM seats WHERE player NOT NULL UNION SELECT player FROM practice
                                UNION SELECT player FROM members UNION SELECT player FROM flags WHERE player NOT NULL
                                UNION SELECT player FROM submissions UNION SELECT player FROM mark_adjustments
                                UNION SELECT player FROM entrants WHERE player NOT NULL
                                UNION SELECT player FROM live_actions WHERE player NOT NULL))");
            m_database.execute("DELETE FROM sources WHERE key IN " + sources);
        });
    });
}

} // namespace duelo
