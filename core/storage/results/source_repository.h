#pragma once

#include "core/model/question/question.h"
#include "core/storage/sql/store_error.h"

#include <QDateTime>

namespace duelo {

class Database;
class ResultsImporter;

/** An imported file or data directory. The copies of one machine's results file are one source. */
class ResultSource {
public:
    /** `matchCount` and `practiceCount` include rows that other sources contain too. */
    ResultSource(qint64 key, QString name, QDateTime addedAt, int matchCount, int practiceCount)
        : m_key(key), m_name(std::move(name)), m_importTime(std::move(addedAt)), m_matchCount(matchCount),
          m_practiceCount(practiceCount)
    {
    }

    /** The row key, for SourceRepository::remove(). */
    qint64 getKey() const { return m_key; }

    /** The origin that the file declares, or else its path. */
    const QString &getName() const { return m_name; }

    /** The time of the last import, or of the first if the source is a submission. */
    const QDateTime &getImportTime() const { return m_importTime; }

    /** The number of matches that it contains. */
    int getMatchCount() const { return m_matchCount; }

    /** The number of practice answers and lesson answers that it contains. */
    int getPracticeCount() const { return m_practiceCount; }

private:
    qint64 m_key;
    QString m_name;
    QDateTime m_importTime;
    int m_matchCount;
    int m_practiceCount;
};

/** The outcome of an import. */
class ImportSummary {
    Q_DECLARE_TR_FUNCTIONS(ImportSummary)

public:
    /** The number of matches that were inserted or replaced. */
    int getMatchCount() const { return m_matchCount; }

    /** The number of practice answers that were inserted. */
    int getPracticeCount() const { return m_practiceCount; }

    /** The number of answers to lessons that were stored. */
    int getLessonAnswerCount() const { return m_lessonAnswerCount; }

    /** One message for each rejected or damaged file, and for each key conflict. */
    const QStringList &getProblems() const { return m_problems; }

    /** The counts, as a message for the user. */
    QString getMessage() const;

private:
    friend class ResultsImporter;
    friend class SourceRepository;

    int m_fileCount = 0;
    int m_matchCount = 0;
    int m_practiceCount = 0;
    int m_lessonAnswerCount = 0;
    QStringList m_problems;
    bool m_isCancelled = false;
};

/** Imports and removes results from other machines. Imported results count like local ones. */
class SourceRepository {
    Q_DECLARE_TR_FUNCTIONS(SourceRepository)

public:
    /** Receives the number of processed files, and returns false to cancel. It must not use the Store. */
    using ProgressCallback = std::function<bool(int doneCount, int totalCount)>;

    /** `database` must outlive it. */
    explicit SourceRepository(Database &database) : m_database(database) {}

    /**
     * Imports results files, exports, data directories and directories of these in one transaction, under a
     * MergePolicy. An invalid file is skipped and reported. Answers are graded by `bank`, or else by the stored answer
     * keys. `onProgress` may be empty.
     */
    StoreResult<ImportSummary> importResults(const QStringList &paths, const Questions &bank,
                                             const ProgressCallback &onProgress);

    /** Every source, the most recently imported first. */
    StoreResult<QList<ResultSource>> getAll() const;

    /** Deletes the sources `keys` and the rows that only they contain. Local rows are kept. */
    StoreResult<void> remove(const QList<qint64> &keys);

private:
    void importSubmissions(const QStringList &files, ResultsImporter &writer, ImportSummary &summary,
                           const std::function<void(qsizetype)> &reportProgress);

    Database &m_database;
};

} // namespace duelo
