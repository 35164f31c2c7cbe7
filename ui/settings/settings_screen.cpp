#include "ui/settings/settings_screen.h"

#include "ui/blocks/block_view.h"
#include "ui/settings/settings_form.h"
#include "ui/widgets/art_view.h"
#include "ui/widgets/surface.h"

namespace duelo {

SettingsScreen::SettingsScreen() : Page(tr("Settings"), "gear")
{
    auto *controls = new SettingsForm;
    auto *form = new Surface(Tone::Sunken, 28, controls);
    auto *sample = new BlockView(24, QFont::DemiBold, Tone::Ink);
    sample->setContent(tr("A question looks like this, with `code` in it."));
    auto *card = new Surface(Tone::Card, 28, sample);
    auto *figure = ArtView::figure("tatu", Pose::Idle, 280, true)->flexible();

    body()->addLayout(new HBox(20, {{new VBox(14, {nullptr, form, card, nullptr}), 5}, {figure, 2}}));
    setStatus(tr("Changes are kept for next time."));
    setFirstFocus(controls);
}

} // namespace duelo
