#pragma once

#include "core/match/event.h"
#include "ui/sound/volume.h"

#include <QElapsedTimer>
#include <QObject>
#include <QProcess>

namespace duelo {

/**
 * Plays music and effects through duelo-sound, a child process that reads one command per line.
 *
 * QMediaPlayer crashes its process when GStreamer has no plug-ins, and is slow to start. In a process of its own
 * it can neither end a match nor delay the window: if it dies it is started again, and if it keeps dying or is
 * missing, the game goes on in silence.
 */
class SoundPlayer : public QObject {
    Q_OBJECT

public:
    /** A track that loops. */
    enum class Music { None, Opening, Match };

    /** A sound that plays once. */
    enum class Cue { Right, Wrong, Victory, Coin, Click };

    /** Starts nothing until there is something to hear. */
    SoundPlayer();

    /** Ends the child process. */
    ~SoundPlayer() override;

    /** Loops a track, unless it is already the one playing. */
    void play(Music music);

    /** Plays a sound over the music. */
    void play(Cue cue);

    /** Plays one of the short effects in resources/sound, by its name. */
    void playEffect(const QString &name);

    /** Plays the sounds that go with a match's events. */
    void playEvents(const Events &events);

private:
    void restartProcess(int exitCode);
    void sendState();
    void sendCommand(const QString &command);

    QProcess m_process;
    QElapsedTimer m_sinceStart;
    int m_earlyCrashCount = 0;
    Music m_music = Music::None;
};

} // namespace duelo
