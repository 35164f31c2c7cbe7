#include "app/game/shared/file_prompt.h"

#include "core/model/failure.h"
#include "ui/window/dialog.h"
#include <QFileDialog>
#include <QLineEdit>
#include <QListView>
#include <QRegularExpression>
#include <QStandardPaths>

namespace duelo {
namespace {

/** The last chosen path, at which the next dialog opens. */
QString &getLastChosenPath()
{
    static QString path;
    return path;
}

QDir findNearbyDirectory(const QString &path)
{
    if (QFileInfo(path).isDir())
        return path;
    if (!path.isEmpty() && QFileInfo(path).dir().exists())
        return QFileInfo(path).dir();
    const QDir documents(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    return documents.exists() ? documents : QDir::home();
}

/** For Qt's own dialog, which lists only the computer and the home folder. */
QList<QUrl> getSidebarUrls()
{
    using enum QStandardPaths::StandardLocation;
    QList<QUrl> locations = {QUrl("file:")};
    for (const auto location : {HomeLocation, DesktopLocation, DocumentsLocation, DownloadLocation}) {
        if (const QString directory = QStandardPaths::writableLocation(location); QFileInfo(directory).isDir())
            locations.append(QUrl::fromLocalFile(directory));
    }
    return locations;
}

/** The extension of another format is replaced, since "notes.xlsx.csv" would be mistaken for a workbook. */
QString appendExtension(QString path, const QList<FilePrompt::FileType> &types, qsizetype selectedIndex)
{
    for (const auto &[name, extension] : types) {
        if (path.endsWith('.' + extension, Qt::CaseInsensitive))
            return path;
    }
    static const QRegularExpression knownExtension(R"(\.(csv|md|txt|gift|xml|json|pdf|xlsx?|ods|docx?)$)",
                                                   QRegularExpression::CaseInsensitiveOption);
    return path.remove(knownExtension) + '.' + types.value(selectedIndex, types.first()).second;
}

/**
 * Qt's own dialog selects each folder that a path goes through as it is typed. Whenever its field is not the focus of
 * the active window, that selection stays and replaces the text, and Enter then opens the folder and empties the field.
 * So typing selects nothing here. A system's dialog has no such widgets.
 */
void preserveTypedName(QFileDialog &dialog)
{
    const auto *field = dialog.findChild<QLineEdit *>("fileNameEdit");
    const auto *list = dialog.findChild<QListView *>("listView");
    if (!field || !list)
        return;
    // Qt's own slot runs between these two.
    QItemSelectionModel *selection = list->selectionModel();
    QObject::connect(field, &QLineEdit::textEdited, selection, [selection] {
        selection->clearSelection();
        selection->blockSignals(true);
    });
    QObject::connect(field, &QLineEdit::textChanged, selection, [selection] {
        if (selection->signalsBlocked())
            selection->clearSelection();
        selection->blockSignals(false);
    });
}

} // namespace

QString FilePrompt::getStartPath() const
{
    return m_nearbyPath.isEmpty() ? getLastChosenPath() : m_nearbyPath;
}

QFileDialog *FilePrompt::createDialog(const QString &filter) const
{
    auto *dialog = new QFileDialog(m_owner, m_title, findNearbyDirectory(getStartPath()).path(), filter);
    dialog->setViewMode(QFileDialog::List);
    dialog->setSidebarUrls(getSidebarUrls());
    preserveTypedName(*dialog);
    dialog->resize(m_owner->size() * 0.8);
    QObject::connect(dialog, &QFileDialog::filesSelected,
                     [](const QStringList &paths) { getLastChosenPath() = paths.value(0); });
    QObject::connect(dialog, &QDialog::finished, dialog, &QObject::deleteLater);
    return dialog;
}

void FilePrompt::openFile(const QString &filter, const PathHandler &handlePath) const
{
    QFileDialog *dialog = createDialog(filter);
    dialog->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::fileSelected, m_owner, handlePath, Qt::QueuedConnection);
    dialog->open();
}

void FilePrompt::openFiles(const QString &filter, const std::function<void(const QStringList &)> &handlePath) const
{
    QFileDialog *dialog = createDialog(filter);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    QObject::connect(dialog, &QFileDialog::filesSelected, m_owner, handlePath, Qt::QueuedConnection);
    dialog->open();
}

void FilePrompt::openDirectory(const PathHandler &handlePath) const
{
    QFileDialog *dialog = createDialog({});
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    QObject::connect(dialog, &QFileDialog::fileSelected, m_owner, handlePath, Qt::QueuedConnection);
    dialog->open();
}

void FilePrompt::choosePath(const QString &baseName, const QList<FileType> &types, const PathHandler &handlePath) const
{
    const QDir directory = QFileInfo(findNearbyDirectory(getStartPath()).path()).isWritable()
                               ? findNearbyDirectory(getStartPath())
                               : findNearbyDirectory({});
    const QString suffix = '.' + types.first().second;
    const QString base = m_nearbyPath.isEmpty() ? baseName : QFileInfo(m_nearbyPath).completeBaseName();
    QString name = base + suffix;
    for (int n = 2; directory.exists(name); ++n)
        name = base + '-' + QString::number(n) + suffix;

    QStringList filters;
    for (const auto &[typeName, extension] : types)
        filters.append(QString("%1 (*.%2)").arg(typeName, extension));
    QFileDialog *dialog = createDialog(filters.join(";;"));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    // The dialog would judge the name as typed, and not the one with the extension added.
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    dialog->setDirectory(directory);
    dialog->selectFile(name);
    QObject::connect(dialog, &QFileDialog::fileSelected, m_owner, [=, owner = m_owner](const QString &typedPath) {
        const QString path = appendExtension(typedPath, types, filters.indexOf(dialog->selectedNameFilter()));
        QMetaObject::invokeMethod(owner, std::bind(handlePath, path), Qt::QueuedConnection);
    });
    dialog->open();
}

void FilePrompt::saveFile(const QString &baseName, const QString &typeName, const QString &extension,
                          const PathHandler &write, const QString &remark) const
{
    saveFileThen(baseName, typeName, extension, write, [owner = m_owner, remark](const QString &path) {
        Dialog::announce(owner, tr("File saved"), (QDir::toNativeSeparators(path) + "\n\n" + remark).trimmed());
    });
}

void FilePrompt::saveFileThen(const QString &baseName, const QString &typeName, const QString &extension,
                              const PathHandler &write, const PathHandler &onSaved) const
{
    const auto save = [owner = m_owner, write, onSaved](const QString &path) {
        try {
            write(path);
        } catch (const Failure &failure) {
            Dialog::tell(owner, tr("The file was not saved"), failure.getMessage());
            return;
        }
        onSaved(path);
    };
    choosePath(baseName, {{typeName, extension}}, [owner = m_owner, save](const QString &path) {
        if (QFileInfo::exists(path))
            Dialog::confirm(owner, tr("Replace the file?"),
                            tr("There is already a file called \"%1\" in that folder.").arg(QFileInfo(path).fileName()),
                            tr("Replace"), [save, path] { save(path); });
        else
            save(path);
    });
}

} // namespace duelo
