#include "app/game/backup/backup_presenter.h"

#include "app/game/bank/bank_presenter.h"
#include "app/game/shared/background_job.h"
#include "app/game/shared/file_prompt.h"
#include "app/game/shared/navigator.h"
#include "app/game/shared/pin_guard.h"
#include "core/storage/backup/backup_restorer.h"
#include "core/storage/backup/backup_writer.h"
#include "core/storage/sql/write_queue.h"
#include "ui/backup/backup_screen.h"
#include "ui/window/dialog.h"

namespace duelo {

QString BackupPresenter::applyPendingRestore(const QString &dataDirectory)
{
    try {
        const QString previousPath = BackupRestorer(dataDirectory).apply();
        if (previousPath.isEmpty())
            return {};
        return tr("The backup was restored. The data that was here before is in %1.")
            .arg(QDir::toNativeSeparators(previousPath));
    } catch (const Failure &failure) {
        return failure.getMessage();
    }
}

void BackupPresenter::showScreen()
{
    m_pinGuard.runAuthorized([this] {
        auto *screen = new BackupScreen;
        connect(screen, &BackupScreen::saveRequested, this, &BackupPresenter::saveBackup);
        connect(screen, &BackupScreen::restoreRequested, this, [this, screen] {
            FilePrompt(screen, tr("Restore a backup"))
                .openFile(tr("Backups") + " (*.duelo-backup)", [this](const QString &path) { stageBackup(path); });
        });
        m_navigator.push(screen);
    });
}

void BackupPresenter::offerBackup()
{
    auto *dialog = new Dialog(m_navigator.getCurrentScreen(), "shield", tr("Save a backup now?"),
                              tr("Only the key on this computer opens the results that your students hand in. If it is "
                                 "lost, so are the results that you have not collected.") +
                                  "\n\n" + BackupScreen::getPrivacyNotice());
    dialog->addButton(tr("Not now"));
    dialog->addButton(tr("Save a backup…"), Button::Look::Main, [this] { saveBackup(); });
    dialog->open();
}

void BackupPresenter::saveBackup()
{
    const auto confirmAndWrite = [this](const QString &path) {
        if (!QFileInfo::exists(path))
            return writeBackup(path);
        Dialog::confirm(m_navigator.getCurrentScreen(), tr("Replace the file?"),
                        tr("There is already a file called \"%1\" in that folder.").arg(QFileInfo(path).fileName()),
                        tr("Replace"), [this, path] { writeBackup(path); });
    };
    m_pinGuard.runAuthorized([this, confirmAndWrite] {
        FilePrompt(m_navigator.getCurrentScreen(), tr("Save a backup"))
            .choosePath("duelo-" + QDate::currentDate().toString(Qt::ISODate), {{tr("Backups"), "duelo-backup"}},
                        confirmAndWrite);
    });
}

void BackupPresenter::writeBackup(const QString &path)
{
    if (const StoreResult<void> result = m_writeQueue.retry(); !result) {
        Dialog::tell(m_navigator.getCurrentScreen(), tr("The file was not saved"), result.error().getMessage());
        return;
    }
    // The bank of the settings differs from the active one if that was named on the command line.
    QList<BankFile> banks = {m_banks.getBankFile(), BankChoice(m_settings, {}).getFile()};
    if (banks.first().getPath() == banks.last().getPath())
        banks.removeLast();
    banks.removeIf([](const BankFile &bank) { return bank.getPath().isEmpty(); });
    const auto work = [this, path, banks,
                       dataDirectory = m_dataDirectory](BackgroundJob &) -> BackgroundJob::Completion {
        BackupWriter writer(dataDirectory);
        for (const BankFile &bank : banks)
            writer.addBank(bank.getPath(), bank.getOptions());
        writer.write(path);
        const QStringList lines = QStringList{QDir::toNativeSeparators(path), BackupScreen::getPrivacyNotice()} +
                                  writer.getWarnings().mid(0, 5);
        return
            [this, lines] { Dialog::announce(m_navigator.getCurrentScreen(), tr("File saved"), lines.join("\n\n")); };
    };
    BackgroundJob::run(m_navigator.getCurrentScreen(), tr("Save a backup"), BackgroundJob::Mode::Uninterruptible, work);
}

void BackupPresenter::stageBackup(const QString &path)
{
    const auto work = [this, path, dataDirectory = m_dataDirectory](BackgroundJob &) -> BackgroundJob::Completion {
        return [this, creationTime = BackupRestorer(dataDirectory).stage(path)] { confirmRestore(creationTime); };
    };
    BackgroundJob::run(m_navigator.getCurrentScreen(), tr("Restore a backup"), BackgroundJob::Mode::Uninterruptible,
                       work);
}

void BackupPresenter::confirmRestore(const QDateTime &creationTime)
{
    auto *dialog =
        new Dialog(m_navigator.getCurrentScreen(), "warning",
                   tr("Restore the backup of %1?").arg(QLocale().toString(creationTime, QLocale::ShortFormat)),
                   tr("The game restarts with the records, the key and the PIN of the backup. The data that "
                      "is here now is kept in a separate folder, and is not merged with them."));
    const auto discard = [this] { BackupRestorer(m_dataDirectory).discard(); };
    dialog->setEscapeReply(discard);
    dialog->setFirstFocus(dialog->addButton(tr("Cancel"), Button::Look::Plain, discard));
    dialog->addButton(tr("Restore"), Button::Look::Plain, [this, discard] {
        try {
            getOrThrow(m_writeQueue.retry());
            BackupRestorer(m_dataDirectory).commit();
        } catch (const Failure &failure) {
            discard();
            Dialog::tell(m_navigator.getCurrentScreen(), tr("Restore a backup"), failure.getMessage());
            return;
        }
        emit restartRequested();
    });
    dialog->open();
}

} // namespace duelo
