#include "ui/sound/sound_player.h"

#include "ui/sound/player_exit_code.h"

#include <QCoreApplication>
#include <QStandardPaths>

namespace duelo {

SoundPlayer::SoundPlayer()
{
    // Beside the game in a build tree, on Windows and on macOS; then as installed; then in the portable folder.
    const QString here = QCoreApplication::applicationDirPath();
    m_process.setProgram(
        QStandardPaths::findExecutable("duelo-sound", {here, here + "/../libexec/duelo", here + "/libexec"}));
    m_process.setStandardOutputFile(QProcess::nullDevice());
    m_process.setStandardErrorFile(QProcess::nullDevice());
    connect(&m_process, &QProcess::finished, this, &SoundPlayer::restartProcess, Qt::QueuedConnection);
    connect(&Volume::instance(), &Volume::changed, this, &SoundPlayer::sendState);
}

SoundPlayer::~SoundPlayer()
{
    // The end of its input lets the process release the audio device. QProcess kills it if that takes too long.
    m_process.closeWriteChannel();
    m_process.waitForFinished(1000);
}

void SoundPlayer::play(Music music)
{
    m_music = music;
    sendState();
}

void SoundPlayer::play(Cue cue)
{
    static constexpr std::array Commands = {"track right", "track wrong", "track victory", "effect coin",
                                            "effect click"};
    if (!Volume::instance().isMuted())
        sendCommand(Commands.at(static_cast<size_t>(cue)));
}

void SoundPlayer::playEffect(const QString &name)
{
    if (!Volume::instance().isMuted())
        sendCommand("effect " + name);
}

void SoundPlayer::playEvents(const Events &events)
{
    QList<Event::Kind> kinds;
    for (const Event &event : events)
        kinds.append(event.getKind());
    if (kinds.contains(Event::Kind::Right))
        play(Cue::Right);
    else if (kinds.contains(Event::Kind::Wrong))
        play(Cue::Wrong);
    if (kinds.contains(Event::Kind::Coins) || kinds.contains(Event::Kind::Toss))
        play(Cue::Coin);
}

void SoundPlayer::restartProcess(int exitCode)
{
    constexpr int EarlyMs = 10'000;
    constexpr int MaxEarlyCrashes = 5;
    const bool crashedEarly = exitCode != OutputChangedExitCode && m_sinceStart.elapsed() < EarlyMs;
    m_earlyCrashCount = crashedEarly ? m_earlyCrashCount + 1 : 0;
    if (m_earlyCrashCount < MaxEarlyCrashes) {
        m_sinceStart.invalidate();
        sendState();
    }
}

void SoundPlayer::sendState()
{
    static constexpr std::array Tracks = {"none", "opening", "match"};
    const Volume &volume = Volume::instance();
    const bool muted = volume.isMuted();
    if (!m_sinceStart.isValid() && (muted || m_music == Music::None))
        return;
    sendCommand(QString("volume %1 %2").arg(muted ? 0 : volume.music()).arg(muted ? 0 : volume.effects()));
    sendCommand(QString("loop ") + Tracks.at(muted || volume.music() == 0 ? 0 : static_cast<size_t>(m_music)));
}

void SoundPlayer::sendCommand(const QString &command)
{
    if (!m_sinceStart.isValid()) {
        m_sinceStart.start();
        m_process.start();
        sendState();
    }
    // A player that hangs stops reading; its commands must not accumulate.
    constexpr int MaxPendingBytes = 4096;
    if (m_process.state() != QProcess::NotRunning && m_process.bytesToWrite() < MaxPendingBytes)
        m_process.write(command.toLatin1() + '\n');
}

} // namespace duelo
