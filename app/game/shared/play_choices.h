#pragma once

#include "app/game/shared/settings_file.h"
#include "core/match/match_terms.h"
#include "core/model/question/question.h"

namespace duelo {

/** The players' preferences for all matches and practices, stored in the settings. */
class PlayChoices {
public:
    /** The settings must outlive it. */
    explicit PlayChoices(SettingsFile &settings) : m_settings(settings) {}

    /** The id of the selected programming language; empty for any, or if `bank` has no question in it. */
    QString getLanguage(const Questions &bank) const
    {
        const QString chosen = m_settings.getValue("play/language").toString();
        const auto hasLanguage = [&chosen](const Question &question) { return question.getLanguage() == chosen; };
        return std::any_of(bank.begin(), bank.end(), hasLanguage) ? chosen : QString();
    }

    /** Stores the id of the programming language. */
    void setLanguage(const QString &id) { m_settings.setValue("play/language", id); }

    /** Whether an answer must be confirmed, in the modes where that is optional. */
    bool requiresConfirmation() const { return m_settings.getValue("play/confirm").toString() != "false"; }

    /** Stores requiresConfirmation(). */
    void setRequiresConfirmation(bool confirms) { m_settings.setValue("play/confirm", confirms); }

private:
    SettingsFile &m_settings;
};

} // namespace duelo
