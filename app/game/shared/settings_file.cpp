#include "app/game/shared/settings_file.h"

#include "core/files/ini_file.h"

#include <QDir>

namespace duelo {

SettingsFile::SettingsFile(const QString &dataDirectory) : m_path(QDir(dataDirectory).filePath("settings.ini"))
{
    if (const std::optional<QVariantMap> values = readIniFile(m_path)) {
        m_values = *values;
    } else {
        QFile::remove(m_path + ".damaged");
        QFile::rename(m_path, m_path + ".damaged");
        m_damagedPath = QDir::toNativeSeparators(m_path + ".damaged");
    }
    m_saveTimer.setSingleShot(true);
    m_saveTimer.callOnTimeout(this, &SettingsFile::saveChanges);
}

SettingsFile::~SettingsFile()
{
    blockSignals(true);
    saveChanges();
}

Language SettingsFile::getLanguage() const
{
    return Language::fromCode(getValue("language").toString()).value_or(Language::getPortuguese());
}

void SettingsFile::setLanguage(const Language &language)
{
    setValue("language", language.getCode());
}

int SettingsFile::getInteger(const QString &key, int fallback) const
{
    bool isNumber = false;
    const int number = getValue(key).toString().toInt(&isNumber);
    return isNumber ? number : fallback;
}

QString SettingsFile::getWarning() const
{
    if (m_damagedPath.isEmpty())
        return {};
    return tr("The settings file was damaged, so the language, the volumes and the bank in use are back to the usual ones. "
              "Choose yours again. The old file was kept as %1.")
        .arg(m_damagedPath);
}

void SettingsFile::bindPreferences(Theme &theme, Volume &volume, bool muteThisRun)
{
    Looks looks;
    looks.setTextSize(getInteger("look/textSize", looks.textSize()));
    looks.setHighContrast(getBoolean("look/highContrast"));
    looks.setReducedMotion(getBoolean("look/reducedMotion"));
    theme.setLooks(looks);
    volume.set(getInteger("sound/music", Volume::UsualMusic), getInteger("sound/effects", Volume::UsualEffects),
               muteThisRun || getBoolean("sound/muted"));
    m_mutedForThisRun = muteThisRun;
    connect(&theme, &Theme::looksChanged, this, [this] { storePreference(Theme::looks()); });
    connect(&volume, &Volume::changed, this, [this, &volume] { storePreference(volume); });
}

void SettingsFile::storePreference(const Looks &looks)
{
    setValue("look/textSize", looks.textSize());
    setValue("look/highContrast", looks.highContrast());
    setValue("look/reducedMotion", looks.reducedMotion());
}

void SettingsFile::storePreference(const Volume &volume)
{
    setValue("sound/music", volume.music());
    setValue("sound/effects", volume.effects());
    m_mutedForThisRun &= volume.isMuted();
    if (!m_mutedForThisRun)
        setValue("sound/muted", volume.isMuted());
}

void SettingsFile::setValue(const QString &key, const QVariant &value)
{
    m_changes.insert("version", std::max(Version, getInteger("version", Version)));
    m_changes.insert(key, value);
    m_values.insert(m_changes);
    m_saveTimer.start(0);
}

void SettingsFile::saveChanges()
{
    if (m_changes.isEmpty())
        return;
    // The file is read again to keep what another copy of the game has changed in it.
    QVariantMap values = readIniFile(m_path).value_or(m_values);
    values.insert(m_changes);
    values.removeIf([](QVariantMap::iterator entry) { return !entry->isValid(); });
    const WriteResult result = writeIniFile(m_path, values);
    if (result) {
        m_changes.clear();
    } else if (!m_lastSaveFailed) {
        emit saveFailed(
            tr("The settings could not be saved in %1 (%2), and apply only until the game closes. Free some disk space, or check the folder's permissions.")
                .arg(QDir::toNativeSeparators(m_path), result.error()));
    }
    m_lastSaveFailed = !result;
}

} // namespace duelo
