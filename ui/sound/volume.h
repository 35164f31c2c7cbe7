#pragma once

#include <QObject>
#include <algorithm>

namespace duelo {

/** How loud the player wants the game. There is one, which every slider and mute button shows. */
class Volume : public QObject {
    Q_OBJECT

public:
    static constexpr int UsualMusic = 80;    ///< Until the player changes it.
    static constexpr int UsualEffects = 100; ///< Until the player changes it.

    /** The one volume. */
    static Volume &instance()
    {
        static Volume volume;
        return volume;
    }

    /** From 0 to 100. */
    int music() const { return m_music; }

    /** From 0 to 100. */
    int effects() const { return m_effects; }

    /** Silence, whatever the two levels. */
    bool isMuted() const { return m_muted; }

    /** Sets everything, holding the levels within 0 to 100. */
    void set(int music, int effects, bool muted)
    {
        m_music = std::clamp(music, 0, 100);
        m_effects = std::clamp(effects, 0, 100);
        m_muted = muted;
        emit changed();
    }

    /** Mutes or unmutes, keeping the levels. */
    void toggleMute() { set(m_music, m_effects, !m_muted); }

signals:
    /** Something was set. */
    void changed();

private:
    int m_music = UsualMusic;
    int m_effects = UsualEffects;
    bool m_muted = false;
};

} // namespace duelo
