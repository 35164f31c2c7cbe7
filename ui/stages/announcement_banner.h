#pragma once

#include "ui/widgets/surface.h"

#include <QTimer>

namespace duelo {

class ArtView;
class Label;

/** The banner text and sound of a notable event, such as a knockout. With an empty title, only the sound plays. */
class StageAnnouncement {
public:
    /** Constructs an empty announcement, with no banner or sound. */
    StageAnnouncement() = default;

    /** `symbol` names an image and `sound` names a sound effect. */
    StageAnnouncement(QString title, QString symbol, QString sound)
        : m_title(std::move(title)), m_symbol(std::move(symbol)), m_sound(std::move(sound))
    {
    }

    /** Returns the banner text. */
    const QString &getTitle() const { return m_title; }

    /** Returns the name of the banner's symbol. */
    const QString &getSymbol() const { return m_symbol; }

    /** Returns the name of the sound effect. */
    const QString &getSound() const { return m_sound; }

private:
    QString m_title;
    QString m_symbol;
    QString m_sound;
};

/** Displays a StageAnnouncement. It takes no input and never blocks, so the next key press skips it. */
class AnnouncementBanner : public Surface {
    Q_OBJECT

public:
    /** Creates a hidden child of `stage`. */
    explicit AnnouncementBanner(QWidget *stage);

    /**
     * Shows `announcement` until a timeout if `autoHide`, and otherwise until the next call.
     * @return false if its title is not empty and repeats the previous one.
     */
    bool present(const StageAnnouncement &announcement, bool autoHide);

    /** Returns the title of the latest announcement, for screen readers. */
    QString getTitle() const;

private:
    ArtView *m_symbol;
    Label *m_title;
    QTimer m_hideTimer;
};

} // namespace duelo
