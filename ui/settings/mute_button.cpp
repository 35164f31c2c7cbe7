#include "ui/settings/mute_button.h"

#include "ui/sound/volume.h"

namespace duelo {

MuteButton::MuteButton() : Button({}, Look::Quiet, "sound-on")
{
    refresh();
    connect(&Volume::instance(), &Volume::changed, this, &MuteButton::refresh);
    connect(this, &Button::clicked, &Volume::instance(), &Volume::toggleMute);
}

void MuteButton::refresh()
{
    const bool muted = Volume::instance().isMuted();
    setSymbol(muted ? "sound-off" : "sound-on");
    setAccessibleName(muted ? tr("Turn the sound on") : tr("Mute"));
    setToolTip(accessibleName() + " (M)");
}

} // namespace duelo
