#pragma once

#include "core/model/language.h"

#include <QCoreApplication>
#include <QUrl>

namespace duelo {

/** The parsed command line of the game. */
class LaunchOptions {
    Q_DECLARE_TR_FUNCTIONS(LaunchOptions)

public:
    /** Parses `arguments`, which start with the program name. @throws InvalidValue for an invalid one. */
    explicit LaunchOptions(const QStringList &arguments);

    /** The help or version text, if it was requested: print it and exit. */
    const QString &getInfoText() const { return m_infoText; }

    /** The lesson or the question file to open; may be empty. */
    const QString &getFilePath() const { return m_file; }

    /** The value of --seed. */
    std::optional<quint32> getSeed() const { return m_seed; }

    /** The directory of the records and settings. */
    const QString &getDataDirectory() const { return m_dataDirectory; }

    /** The value of --lang, which overrides the stored language for this run. */
    const std::optional<Language> &getLanguage() const { return m_language; }

    /** The host and optional port of --listen, for a live class's room; empty if it was not given. */
    const QUrl &getListenUrl() const { return m_listen; }

    /** Whether to start muted, for this run only. */
    bool isMuted() const { return m_mute; }

    /** Whether to start in full-screen mode. */
    bool isFullScreen() const { return m_fullScreen; }

private:
    QString m_infoText;
    QString m_file;
    std::optional<quint32> m_seed;
    QString m_dataDirectory;
    std::optional<Language> m_language;
    QUrl m_listen;
    bool m_mute = false;
    bool m_fullScreen = false;
};

} // namespace duelo
