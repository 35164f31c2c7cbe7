#pragma once

#include "core/model/failure.h"

#include <QCoreApplication>
#include <QStringList>

namespace duelo {

/** Whether existing files may be replaced. */
enum class Overwrite {
    No,  ///< The user has not confirmed.
    Yes, ///< The user confirmed.
};

/** Thrown when a write with Overwrite::No would replace a file. Ask the user, then retry with Overwrite::Yes. */
class OverwriteConflict : public Failure {
public:
    using Failure::Failure;
};

/**
 * Writes a group of files atomically, such as a bank and its notes: after an error or crash, all are old or all new.
 */
class OutputFiles {
    Q_DECLARE_TR_FUNCTIONS(OutputFiles)

public:
    /** Whether `stem`, a file name up to its first dot, is a reserved device name on Windows, as in "con.csv". */
    static bool isDeviceName(const QString &stem);

    /** Atomically replaces the file at `path` with `bytes`. @throws Failure on a write error. */
    static void replaceFile(const QString &path, const QByteArray &bytes);

    /**
     * Completes an interrupted group write whose first file is `firstPath`, and returns the path from which to read
     * `path`.
     */
    static QString recoverPath(const QString &path, const QString &firstPath);

    /** Adds a file to the group. @throws Failure if its name is reserved on this system. */
    void add(const QString &path, const QByteArray &bytes);

    /** Adds a new file that the group references, such as a picture. It is written first, creating its directory. */
    void addAttachment(const QString &path, const QByteArray &bytes);

    /** The group's paths in insertion order, then the attachments' paths. */
    const QStringList &getPaths() const { return m_paths; }

    /** The entries of getPaths() that already exist. */
    QStringList findExistingPaths() const;

    /**
     * Writes all files. @throws OverwriteConflict; or Failure, with nothing replaced, on a write error or interruption.
     */
    void write(Overwrite overwrite) const;

private:
    static void validateFileName(const QString &path);
    static void writeAtomically(const QString &path, const QByteArray &bytes, const QString &finalPath);
    static Failure createWriteError(const QString &path, const QString &cause);
    void writeGroup() const;

    qsizetype m_groupSize = 0;
    QStringList m_paths;
    QByteArrayList m_contents;
};

} // namespace duelo
