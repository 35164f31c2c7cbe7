#include "core/storage/backup/backup_writer.h"

#include "core/files/atomic_write.h"
#include "core/files/input_file.h"
#include "core/files/output_files.h"
#include "core/files/zip_writer.h"
#include "core/formats/questions/bank_reader.h"
#include "core/storage/backup/backup_manifest.h"
#include "core/storage/recovery/data_directory.h"

#include <QDir>
#include <QScopeGuard>
#include <QUrl>

namespace duelo {

void BackupWriter::addBank(const QString &path, const ReadOptions &options)
{
    const QString directory = BackupManifest::BanksPrefix + QString::number(++m_bankCount) + '/';
    QString bankName = directory + QFileInfo(path).fileName();
    if (!BackupManifest::isSafeName(bankName))
        bankName = directory + "perguntas." + QFileInfo(path).suffix();
    try {
        m_bankEntries.insert(bankName, InputFile::read(path));
        if (const QString notesPath = OutputFiles::recoverPath(Notes::getSidecarPath(path), path);
            QFile::exists(notesPath))
            m_bankEntries.insert(directory + QFileInfo(Notes::getSidecarPath(bankName)).fileName(),
                                 InputFile::read(notesPath));
    } catch (const Failure &failure) {
        m_warnings.append(tr("\"%1\" is not in the backup. %2").arg(QFileInfo(path).fileName(), failure.getMessage()));
        m_bankEntries.remove(bankName);
        return;
    }
    if (m_bankCount == 1)
        m_activeBankName = bankName;
    const QuestionBank bank = BankReader::read(path, options);
    for (const Question &question : bank.getQuestions()) {
        for (const auto &[name, picture] : question.getPictures().asKeyValueRange()) {
            // PictureDirectory looks for a picture under this form of its name too.
            const QString relativePath =
                QDir::cleanPath(QUrl::fromPercentEncoding(name.section('?', 0, 0).toUtf8()).replace('\\', '/'));
            if (BackupManifest::isSafeName(directory + relativePath))
                m_bankEntries.insert(directory + relativePath, picture.getBytes());
            else
                m_warnings.append(tr("\"%1\" is not in the backup. %2").arg(name, tr("Give it a simpler name.")));
        }
    }
}

/** VACUUM INTO copies one transaction's view, even while another connection writes, and omits deleted rows. */
QByteArray BackupWriter::readSnapshot() const
{
    DataDirectory directory(m_dataDirectory);
    Database database;
    directory.open(database);
    if (!database.isPersistent())
        throw StoreFailure(directory.getWarning());
    QFile snapshot(directory.getDatabasePath() + "-snapshot");
    const auto cleanupGuard = qScopeGuard([&] { snapshot.remove(); });
    database.copyTo(snapshot.fileName());
    const QByteArray bytes = snapshot.open(QIODevice::ReadOnly) ? snapshot.readAll() : QByteArray();
    if (snapshot.error() != QFile::NoError)
        throw StoreFailure(tr("The records could not be read (%1). Check the disk.").arg(snapshot.errorString()));
    return bytes;
}

void BackupWriter::write(const QString &path) const
{
    QMap<QString, QByteArray> entries = m_bankEntries;
    entries.insert(BackupManifest::DatabaseName, readSnapshot());
    for (const QString &name : BackupManifest::getDataFileNames()) {
        if (const QString dataPath = QDir(m_dataDirectory).filePath(name);
            !entries.contains(name) && QFile::exists(dataPath))
            entries.insert(name, InputFile::read(dataPath));
    }
    entries.insert(BackupManifest::EntryName,
                   BackupManifest(entries, m_activeBankName, QDateTime::currentDateTime()).toJson());
    qint64 totalBytes = 0;
    for (const QByteArray &bytes : std::as_const(entries))
        totalBytes += bytes.size();
    if (totalBytes > BackupManifest::MaxBytes || entries.size() > BackupManifest::MaxEntries)
        throw Failure(tr("A backup holds at most 1 GB and %L1 files. Copy the data folder and the bank by hand.")
                          .arg(BackupManifest::MaxEntries));
    if (const WriteResult result =
            writeFileAtomically(path, createZipArchive(entries), QFile::ReadOwner | QFile::WriteOwner);
        !result)
        throw Failure(tr("\"%1\" could not be written (%2). Free some space, or choose another folder.")
                          .arg(QDir::toNativeSeparators(path), result.error()));
}

} // namespace duelo
