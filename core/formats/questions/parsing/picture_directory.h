#pragma once

#include "core/files/output_files.h"
#include "core/model/question/question.h"

#include <QHash>

namespace duelo {

/** The directory of a bank file. Pictures are read from and written to paths inside it only. */
class PictureDirectory {
    Q_DECLARE_TR_FUNCTIONS(PictureDirectory)

public:
    /** For a bank without a file, which can have only embedded pictures. */
    PictureDirectory() = default;

    /** Uses the parent directory of `bankPath`, which need not exist yet as a file. */
    explicit PictureDirectory(const QString &bankPath);

    /** An in-memory directory with the pictures of `questions`. */
    explicit PictureDirectory(const Questions &questions);

    /** Registers an embedded picture. Returns the name for which load() yields it, or throws if it is invalid. */
    QString embed(const QString &fileName, const QByteArray &bytes);

    /** Reads a picture; results and errors are cached. @throws InvalidValue with a message for the user. */
    Picture load(const QString &name);

    /** Returns `questions` with each picture renamed by digest if its name is unusable or taken by another file. */
    Questions resolveNameConflicts(Questions questions) const;

    /** Adds to `files` each picture of `questions` that is missing from the directory. */
    void addMissingPictures(const Questions &questions, OutputFiles &files) const;

private:
    Picture read(const QString &name);
    QString resolvePath(const QString &name) const;
    bool canStore(const QString &name, const Picture &picture) const;

    QString m_path;
    QHash<QString, Picture> m_byName;
    QHash<QString, QString> m_errors;
    QHash<const char *, std::pair<QByteArray, QString>> m_embedded; // Keyed by address, to hash each buffer once.
    qint64 m_loadedBytes = 0;
};

} // namespace duelo
