#pragma once

#include "core/model/language.h"
#include "ui/sound/volume.h"
#include "ui/theme/theme.h"

#include <QFileInfo>
#include <QTimer>
#include <QVariantMap>

namespace duelo {

/** settings.ini in the data directory. An invalid file or value yields the default; unknown keys are preserved. */
class SettingsFile : public QObject {
    Q_OBJECT

public:
    static constexpr int Version = 1; ///< Written into the file, for later migrations.

    /** Reads the file if there is one. Nothing is written until something changes. */
    explicit SettingsFile(const QString &dataDirectory);

    /** Makes a last attempt to save the changes that are not on disk. */
    ~SettingsFile() override;

    /** The directory that holds the file. */
    QString getDirectory() const { return QFileInfo(m_path).path(); }

    /** Portuguese until the player chooses otherwise. */
    Language getLanguage() const;

    /** Stores the language. */
    void setLanguage(const Language &language);

    /** A message that the file was damaged and where it was moved; empty if it was valid. */
    QString getWarning() const;

    /** Applies the stored looks and volume, and stores each later change. `muteThisRun` is not stored. */
    void bindPreferences(Theme &theme, Volume &volume, bool muteThisRun);

    /** A feature's own setting, such as "bank/path"; invalid if it was never set. */
    QVariant getValue(const QString &key) const { return m_values.value(key); }

    /** Stores a feature's own setting; an invalid `value` removes the key. */
    void setValue(const QString &key, const QVariant &value);

signals:
    /** Emitted for the first of a series of failed saves. The next change retries. */
    void saveFailed(const QString &message);

private:
    void saveChanges();
    int getInteger(const QString &key, int fallback) const;
    bool getBoolean(const QString &key) const { return getValue(key).toString() == "true"; }
    void storePreference(const Looks &looks);
    void storePreference(const Volume &volume);

    QString m_path;
    QVariantMap m_values;
    QVariantMap m_changes;
    QTimer m_saveTimer;
    bool m_lastSaveFailed = false;
    QString m_damagedPath;
    bool m_mutedForThisRun = false;
};

} // namespace duelo
