#include "ui/start/help_screen.h"

#include "ui/widgets/art_view.h"
#include "ui/widgets/choice_row.h"
#include "ui/widgets/surface.h"

namespace duelo {

HelpScreen::HelpScreen(const QList<Mode> &modes) : Page(tr("How to play"), "book"), m_grid(new Grid(14, 14))
{
    QStringList names;
    QList<QList<HelpPoint>> pages;
    for (const Mode &mode : modes) {
        names.append(mode.getName());
        pages.append(mode.getHelpPoints());
    }
    names.append(tr("Keys"));
    pages.append(keys());
    auto *tabs = new ChoiceRow(tr("Subject"), names, 16);
    header()->addWidget(tabs);
    body()->addLayout(m_grid);
    connect(tabs, &ChoiceRow::chosen, this, [this, pages](int index) { showPoints(pages[index]); });
    showPoints(pages.first());
    setFirstFocus(tabs->button(0));
}

QList<HelpPoint> HelpScreen::keys()
{
    return {
        {"right", tr("A to J, or 1 to 0"), tr("Chooses an answer. Enter confirms it, and Esc goes back at no cost.")},
        {"coin", tr("Z and X"),
         tr("Press the button of the player on the left or on the right. In Clash, each player's keys are on the screen.")},
        {"pause", tr("P, S and F1"),
         tr("P pauses and hides the question. S asks to stop the match. F1 shows the rules.")},
        {"people", tr("Tab and the arrows"),
         tr("Move the white ring. Page Up and Page Down scroll a long question, and + enlarges its pictures.")},
        {"sound-on", "M", tr("Turns the sound off and on. The volumes are in the settings.")},
        {"gear", tr("F11 and Alt"),
         tr("F11 fills the screen, for a projector. Alt opens the menu of the start screen.")},
    };
}

void HelpScreen::showPoints(const QList<HelpPoint> &points)
{
    constexpr int Columns = 3;
    clearLayout(m_grid);
    for (int n = 0; n < points.size(); ++n) {
        auto *heading = new HBox(14, {ArtView::symbol(points[n].getSymbol(), 88)});
        heading->addWidget(new Label(points[n].getTitle(), 24, QFont::ExtraBold, Tone::Gold), 1);
        auto *text = new Label(points[n].getText(), 19);
        text->setAlignment(Qt::AlignTop);
        text->setFocusPolicy(Qt::TabFocus);
        m_grid->addWidget(new Surface(Tone::Panel, 22, 10, {heading, {text, 1}}), n / Columns, n % Columns);
        m_grid->setColumnStretch(n % Columns, 1);
        m_grid->setRowStretch(n / Columns, 1);
    }
}

} // namespace duelo
