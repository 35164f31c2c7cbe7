#include "ui/charts/medals.h"

#include "ui/widgets/art_view.h"
#include "ui/widgets/label.h"
#include "ui/widgets/surface.h"

#include <QCoreApplication>

namespace duelo {

Medal getBestMedal(const Medals &medals)
{
    return medals.isEmpty() ? Medal::None : *std::max_element(medals.begin(), medals.end());
}

QWidget *createNewMedalsPanel(const Medals &previous, const Medals &current)
{
    Surface *panel = nullptr;
    for (auto medal = current.begin(); medal != current.end(); ++medal) {
        if (*medal <= previous.value(medal.key(), Medal::None))
            continue;
        if (!panel)
            panel = new Surface(Tone::Gold, 8, 2);
        const QString text = QCoreApplication::translate("Medals", "%1 in %2!").arg(getMedalName(*medal), medal.key());
        auto *row = new HBox(8, {ArtView::symbol(getMedalSymbol(*medal), 44)});
        row->addWidget(new Label(text, 16, QFont::ExtraBold, Tone::Ink), 1);
        panel->column()->addLayout(row);
    }
    return panel;
}

} // namespace duelo
