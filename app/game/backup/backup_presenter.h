#pragma once

#include <QObject>

namespace duelo {

class BankPresenter;
class Navigator;
class PinGuard;
class SettingsFile;
class WriteQueue;

/** Saves and restores backups, behind the PinGuard. */
class BackupPresenter : public QObject {
    Q_OBJECT

public:
    /** The backups are those of `dataDirectory`. */
    BackupPresenter(Navigator &navigator, PinGuard &pinGuard, BankPresenter &banks, SettingsFile &settings,
                    WriteQueue &writeQueue, QString dataDirectory)
        : m_navigator(navigator), m_pinGuard(pinGuard), m_banks(banks), m_settings(settings), m_writeQueue(writeQueue),
          m_dataDirectory(std::move(dataDirectory))
    {
    }

    /** Installs a committed backup, before anything opens `dataDirectory`. @return a message to show, or none. */
    static QString applyPendingRestore(const QString &dataDirectory);

    /** Shows the screen that saves and restores. */
    void showScreen();

    /** Offers to save a backup, in a dialog over the current screen, since a lost key loses uncollected results. */
    void offerBackup();

    /** Asks for a path, and saves a backup there. */
    void saveBackup();

signals:
    /** A restore is committed: the game must be destroyed and created again. */
    void restartRequested();

private:
    void writeBackup(const QString &path);
    void stageBackup(const QString &path);
    void confirmRestore(const QDateTime &creationTime);

    Navigator &m_navigator;
    PinGuard &m_pinGuard;
    BankPresenter &m_banks;
    SettingsFile &m_settings;
    WriteQueue &m_writeQueue;
    QString m_dataDirectory;
};

} // namespace duelo
