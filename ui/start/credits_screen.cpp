#include "ui/start/credits_screen.h"

#include "core/model/version.h"
#include "ui/widgets/art_view.h"
#include "ui/widgets/surface.h"

namespace duelo {

CreditsScreen::CreditsScreen() : Page(tr("Developers"), "star")
{
    auto *texts = new VBox(12);
    const auto add = [texts](const QString &symbol, const QString &title, const QString &text) {
        auto *body = new Label(text, 17);
        body->setFocusPolicy(Qt::TabFocus);
        auto *row = new HBox(18, {ArtView::symbol(symbol, 60)});
        row->addLayout(new VBox(4, {nullptr, new Label(title, 21, QFont::ExtraBold, Tone::Gold), body, nullptr}), 1);
        texts->addWidget(new Surface(Tone::Panel, 22, row));
    };
    add("robot", tr("Who made it"),
        tr("The Duelo de Classes project. Its code, drawings, music and questions were made for it by AI models."));
    add("book", tr("The questions"),
        tr("Their keys are model-labelled, and the ones about code were compiled and run. A teacher can correct any of "
           "them in the editor."));
    add("heart", tr("Free software"),
        tr("MIT licence: use it, study it and change it. Built with Qt (LGPL), SQLite, libzip, libsodium and OpenSSL. "
           "The lettering is Inter, and that of code comes from JetBrains Mono (SIL Open Font License)."));

    auto *logo = new ArtView("logo", {420, 152});
    auto *figure = ArtView::figure("coruja", Pose::Victory, 280)->flexible();
    auto *number = new Label(tr("Version %1").arg(getVersion()), 17, QFont::DemiBold, Tone::Muted);
    body()->addLayout(new HBox(28, {new VBox(6, {logo, number->centred(), figure}), {texts, 1}}));
}

} // namespace duelo
