#pragma once

#include <QCoreApplication>
#include <QStringList>

#include <functional>

class QFileDialog;

namespace duelo {

/** Asks for paths with the system's file dialog, without blocking. No handler is called if the user cancels. */
class FilePrompt {
    Q_DECLARE_TR_FUNCTIONS(FilePrompt)

public:
    /** Takes one chosen path. */
    using PathHandler = std::function<void(const QString &path)>;

    /** The display name and the extension of a file type. */
    using FileType = std::pair<QString, QString>;

    /**
     * The dialog opens over `owner`, in the directory of `nearbyPath`, else of the last chosen path, else in Documents.
     */
    FilePrompt(QWidget *owner, QString title, QString nearbyPath = {})
        : m_owner(owner), m_title(std::move(title)), m_nearbyPath(std::move(nearbyPath))
    {
    }

    /** Asks for a file that exists. The filter is like "Lists (*.csv)". */
    void openFile(const QString &filter, const PathHandler &handlePath) const;

    /** Asks for one or more files that exist. */
    void openFiles(const QString &filter, const std::function<void(const QStringList &)> &handlePath) const;

    /** Asks for a directory that exists. */
    void openDirectory(const PathHandler &handlePath) const;

    /**
     * Asks where to write. It suggests an unused name based on `nearbyPath` or `baseName`, and appends the extension of
     * the selected type unless one of `types` was typed. The caller must confirm overwriting.
     */
    void choosePath(const QString &baseName, const QList<FileType> &types, const PathHandler &handlePath) const;

    /**
     * As choosePath(), but confirms overwriting and calls `write`. Then shows the path and `remark`, or the Failure
     * that `write` threw.
     */
    void saveFile(const QString &baseName, const QString &typeName, const QString &extension, const PathHandler &write,
                  const QString &remark = {}) const;

    /** As saveFile(), but calls `onSaved` instead of showing the path. */
    void saveFileThen(const QString &baseName, const QString &typeName, const QString &extension,
                      const PathHandler &write, const PathHandler &onSaved) const;

private:
    QString getStartPath() const;
    QFileDialog *createDialog(const QString &filter) const;

    QWidget *m_owner;
    QString m_title;
    QString m_nearbyPath;
};

} // namespace duelo
