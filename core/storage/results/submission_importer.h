#pragma once

#include "core/classroom/handouts/submission_collector.h"
#include "core/formats/lessons/teacher_key.h"

namespace duelo {

/** Decrypts results files with the key of a data directory, and merges them into Results that hold their lessons. */
class SubmissionImporter {
    Q_DECLARE_TR_FUNCTIONS(SubmissionImporter)

public:
    /** `results` must outlive it. @throws Failure if the key file is damaged. */
    SubmissionImporter(Results &results, QString dataDirectory, const QDateTime &collectionTime);

    Q_DISABLE_COPY_MOVE(SubmissionImporter)

    /** Nothing is written at destruction. */
    ~SubmissionImporter() = default;

    /** Merges the file at `path`. @return false, after appending its path and the cause to `problems`, if it is
     * rejected. */
    bool addFile(const QString &path, QStringList &problems);

    /** The number of answers that were stored. */
    int getAnswerCount() const { return m_answerCount; }

    /** The lesson id and the student id of each accepted file. */
    const std::set<std::pair<QUuid, QUuid>> &getSubmissionIds() const { return m_submissionIds; }

private:
    QString m_dataDirectory;
    std::optional<TeacherKey> m_key;
    SubmissionCollector m_collector;
    int m_answerCount = 0;
    std::set<std::pair<QUuid, QUuid>> m_submissionIds;
};

} // namespace duelo
