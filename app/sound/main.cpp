// duelo-sound: runs the commands that the game's SoundPlayer writes to its standard input, and ends when the game does.

#include "app/sound/default_output.h"
#include "ui/sound/player_exit_code.h"

#include <QAudioOutput>
#include <QCoreApplication>
#include <QFile>
#include <QMediaPlayer>
#include <QSoundEffect>
#include <QTimer>
#include <QUrl>

#include <cstdlib>
#include <iostream>
#include <map>
#include <optional>
#include <thread>

namespace duelo {
namespace {

/** One QMediaPlayer with its own volume. */
class Channel {
public:
    explicit Channel(bool loops, QString extension = ".mp3") : m_extension(std::move(extension))
    {
        m_player.setAudioOutput(&m_output);
        // Not setLoops(): with Qt's FFmpeg back end an endless loop plays once.
        const auto restart = [this, loops](QMediaPlayer::MediaStatus status) {
            if (m_isPending || (loops && status == QMediaPlayer::EndOfMedia))
                play(m_track);
        };
        QObject::connect(&m_player, &QMediaPlayer::mediaStatusChanged, &m_player, restart, Qt::QueuedConnection);
    }

    const QString &getTrack() const { return m_track; }

    void setVolume(float volume) { m_output.setVolume(volume); }

    bool isLoading() const { return m_player.mediaStatus() == QMediaPlayer::LoadingMedia; }

    void play(const QString &track)
    {
        m_track = track;
        // On Windows, Qt leaks a source that is replaced while it loads, and that source goes on reading m_file.
        m_isPending = isLoading();
        if (m_isPending)
            return;
        // A preloaded source stops shortly after it starts, so the source is reset.
        m_player.setSource({});
        m_file.close();
        m_file.setFileName(":/sound/" + track + m_extension);
        // Given only a URL, the FFmpeg back end would leave a copy of the track in the temporary directory.
        if (m_file.open(QIODevice::ReadOnly)) {
            m_player.setSourceDevice(&m_file, QUrl("qrc" + m_file.fileName()));
            m_player.play();
        }
    }

private:
    QString m_extension;
    QFile m_file;
    QAudioOutput m_output;
    QMediaPlayer m_player;
    QString m_track = "none";
    bool m_isPending = false;
};

/** A short, low-latency sound. */
class Effect {
public:
    void setVolume(float volume) { m_player.setVolume(volume); }

#if QT_VERSION < QT_VERSION_CHECK(6, 10, 0) && !defined(Q_OS_WIN)
    explicit Effect(const QString &name) { m_player.setSource(QUrl("qrc:/sound/" + name + ".wav")); }

    void play() { m_player.play(); }

    bool isLoading() const { return false; }

private:
    QSoundEffect m_player;
#else
    // Qt 6.11's QSoundEffect can close a descriptor under the event loop, which then spins and handles no more
    // commands. And under Wine, where the Windows build is tried, QSoundEffect is silent.
    explicit Effect(QString name) : m_name(std::move(name)) {}

    void play() { m_player.play(m_name); }

    bool isLoading() const { return m_player.isLoading(); }

private:
    QString m_name;
    Channel m_player{false, ".wav"};
#endif
};

/** Runs the commands "loop NAME", "track NAME", "effect NAME" and "volume MUSIC EFFECTS". */
class Mixer {
public:
    void handleCommand(const QStringList &command)
    {
        const QString verb = command.value(0);
        const QString name = command.value(1);
        if (verb == "loop" && name != m_music.getTrack()) {
            m_music.play(name);
        } else if (verb == "track") {
            m_cues.play(name);
        } else if (verb == "effect") {
            playEffect(name);
        } else if (verb == "volume") {
            m_music.setVolume(toLinearVolume(command.value(1)));
            m_effectsVolume = toLinearVolume(command.value(2));
            m_cues.setVolume(m_effectsVolume);
            for (auto &entry : m_effects)
                entry.second.setVolume(m_effectsVolume);
        }
    }

    bool isLoading() const
    {
        return m_music.isLoading() || m_cues.isLoading() ||
               std::ranges::any_of(m_effects, [](const auto &entry) { return entry.second.isLoading(); });
    }

private:
    // Squaring approximates a perceptually uniform volume scale.
    static float toLinearVolume(const QString &percent) { return percent.toFloat() * percent.toFloat() / 10000; }

    // Effects are loaded lazily, so those of other modes cost neither time nor memory.
    void playEffect(const QString &name)
    {
        if (!QFile::exists(":/sound/" + name + ".wav"))
            return;
        Effect &effect = m_effects.try_emplace(name, name).first->second;
        effect.setVolume(m_effectsVolume);
        effect.play();
    }

    Channel m_music{true};
    Channel m_cues{false};
    std::map<QString, Effect> m_effects;
    float m_effectsVolume = 1;
};

/**
 * Destroys the players once none is loading, and ends the process. Wine crashes if it has to kill the threads of a
 * live Media Foundation source, which wait inside its GStreamer bridge.
 */
void exitWhenIdle(std::optional<Mixer> &mixer, int exitCode)
{
    if (mixer->isLoading()) {
        QTimer::singleShot(10, [&mixer, exitCode] { exitWhenIdle(mixer, exitCode); });
        return;
    }
    mixer.reset();
    std::_Exit(exitCode);
}

} // namespace
} // namespace duelo

int main(int argc, char **argv)
{
    // Without a sound server, GStreamer would load JACK to probe for one.
    if (!qEnvironmentVariableIsSet("GST_PLUGIN_FEATURE_RANK"))
        qputenv("GST_PLUGIN_FEATURE_RANK", "jackaudiosink:NONE");
    QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName("Duelo de Classes");
    std::optional<duelo::Mixer> mixer;
    // Any thread may call it. The timeout covers an audio system that hangs.
    const auto shutDown = [&](int exitCode) {
        QMetaObject::invokeMethod(
            &application, [&mixer, exitCode] { duelo::exitWhenIdle(mixer, exitCode); }, Qt::QueuedConnection);
        std::thread([exitCode] {
            std::this_thread::sleep_for(std::chrono::seconds(1));
            std::_Exit(exitCode);
        }).detach();
    };
    // The reader starts first, so that this process ends with the game even if the audio system hangs.
    std::thread([&] {
        for (std::string line; std::getline(std::cin, line);) {
            const auto handleCommand = [&mixer, line] {
                if (mixer)
                    mixer->handleCommand(QString::fromStdString(line).simplified().split(' '));
            };
            QMetaObject::invokeMethod(&application, handleCommand, Qt::QueuedConnection);
        }
        shutDown(0);
    }).detach();
    // Qt's players stay on the device that they were created with, so the game starts this process again.
    duelo::watchDefaultOutput([&] { shutDown(duelo::OutputChangedExitCode); });
    mixer.emplace();
    return QCoreApplication::exec();
}
