#include "core/storage/results/submission_importer.h"

#include "core/formats/lessons/submission_file.h"
#include "core/model/failure.h"

#include <QDir>

namespace duelo {

SubmissionImporter::SubmissionImporter(Results &results, QString dataDirectory, const QDateTime &collectionTime)
    : m_dataDirectory(std::move(dataDirectory)), m_key(TeacherKey::load(m_dataDirectory)),
      m_collector(results, collectionTime, [this](const QUuid &lessonId, const QUuid &studentId) {
          return m_key.value().derivePersonalCode(lessonId, studentId);
      })
{
}

bool SubmissionImporter::addFile(const QString &path, QStringList &problems)
{
    try {
        if (!m_key) {
            throw InvalidValue(tr("It is encrypted, and %1 has no teacher's key. Use the data folder that issued the "
                                  "lesson, or restore its backup.")
                                   .arg(QDir::toNativeSeparators(m_dataDirectory)));
        }
        const QList<AnswerLog> logs = SubmissionFile::read(path, *m_key);
        m_answerCount += m_collector.addLogs(logs);
        m_submissionIds.insert({logs.first().getLessonId(), logs.first().getStudent().getId()});
        return true;
    } catch (const InvalidValue &failure) {
        problems.append(QDir::toNativeSeparators(path) + ": " + failure.getMessage());
        return false;
    }
}

} // namespace duelo
