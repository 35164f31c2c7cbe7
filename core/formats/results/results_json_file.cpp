#include "core/formats/results/results_json_file.h"

#include "core/files/file_error.h"
#include "core/files/output_files.h"
#include "core/formats/results/results_json.h"

#include <QDir>
#include <QJsonDocument>

namespace duelo {

Results ResultsJsonFile::read(const QString &path)
{
    const QString displayPath = QDir::toNativeSeparators(path);
    if (QFileInfo(path).size() > limits::FileBytes) {
        throw InvalidValue(
            tr("%1 has more than %2 MB, which is too much for a file of results. Choose its data folder.")
                .arg(displayPath, QString::number(limits::FileBytes / 1024 / 1024)));
    }
    QFile file(path);
    try {
        return ResultsJson::read(
            QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray()).object());
    } catch (const InvalidValue &failure) {
        throw InvalidValue(displayPath + ": " + failure.getMessage());
    }
}

void ResultsJsonFile::write(const Results &results, const QString &path)
{
    OutputFiles::replaceFile(path, QJsonDocument(ResultsJson::write(results)).toJson(QJsonDocument::Compact) + '\n');
}

} // namespace duelo
