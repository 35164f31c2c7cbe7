#pragma once

#include "app/game/bank/bank_file.h"
#include "app/game/bank/mapping_store.h"

namespace duelo {

class SettingsFile;

/** Selects the active bank: the default file, the last one imported or saved, or the command-line argument. */
class BankChoice {
public:
    /** Selects `file`; if it is empty, the persisted choice; if there is none, the default. */
    BankChoice(SettingsFile &settings, const QString &file);

    /** The active bank. In English, the built-in bank replaces a default file that equals the shipped one. */
    BankFile getFile() const;

    /** Selects and persists `file`. The built-in bank, which replaces an unreadable file, is not persisted. */
    void selectFile(const BankFile &file);

    /** Caches the result of reading getFile(), so that it is read again only when it changes. */
    void cacheFile(const BankFile &read) { m_lastRead = read; }

    /** Whether the active bank is perguntas.csv with default options. */
    bool isDefault() const { return !m_chosen; }

    /** Whether the settings name the active file. */
    bool isPersisted() const;

    /** Stores the active bank's path in the settings, and its options in getMappings(). */
    void persistChoice();

    /** Selects the default bank and clears the persisted choice. */
    void reset();

    /** The remembered read options of every imported file. */
    const MappingStore &getMappings() const { return m_mappings; }

private:
    std::optional<BankFile> loadPersistedFile() const;

    SettingsFile &m_settings;
    MappingStore m_mappings;
    std::optional<BankFile> m_chosen;
    BankFile m_lastRead;
};

} // namespace duelo
