#include "ui/teacher/teacher_screen.h"

#include "ui/classes/class_picker.h"
#include "ui/widgets/art_view.h"
#include "ui/widgets/surface.h"

namespace duelo {

TeacherScreen::TeacherScreen() : Page(tr("Teacher"), "teacher"), m_classes(new ClassPicker), m_cards(new HBox(14))
{
    m_keepBank = addButton(tr("Always use this bank"), Button::Look::Plain, [this] { emit keepBankRequested(); });
    addButton(tr("Backup"), Button::Look::Plain, [this] { emit backupRequested(); }, "shield");
    m_pin = addButton({}, Button::Look::Plain, [this] { emit pinRequested(); }, "lock");
    header()->addWidget(m_classes);
    body()->addLayout(m_cards, 1);
    addCard(tr("Prepare"), "coruja");
    addTile(Task::Classes, tr("Classes"), "people", tr("Lists, students and terms"));
    addTile(Task::Import, tr("Import questions"), "folder", tr("An exam or a spreadsheet"));
    addTile(Task::Questions, tr("Questions"), "pencil", {});
    addCard(tr("Teach"), "tucano");
    addTile(Task::Live, tr("Live class"), "room", tr("The whole room answers"));
    addTile(Task::Lesson, tr("Lessons"), "scroll", tr("For lab or home, with a deadline"));
    addTile(Task::Tests, tr("Print tests"), "book", tr("Up to six versions, and their key"));
    addCard(tr("Follow up"), "camaleao");
    addTile(Task::Results, tr("Results"), "folder", tr("Add what the students handed in"));
    addTile(Task::Report, tr("Report"), "chart", tr("By student, topic and question"));
    addTile(Task::Marks, tr("Marks"), "star", tr("By student and lesson"));
    addTile(Task::Flags, tr("Contested"), "flag", {});
    setFirstFocus(tile(Task::Classes));
}

void TeacherScreen::addCard(const QString &title, const QString &characterId)
{
    auto *heading = new Label(title, 23, QFont::ExtraBold, Tone::Gold);
    auto *figure = ArtView::figure(characterId, Pose::Idle, 154)->flexible();
    auto *card = new Surface(Tone::Sunken, 16, 8, {heading->centred(), nullptr, {figure, 100}});
    m_lastCard = card->column();
    m_cards->addWidget(evenShare(card), 1);
}

void TeacherScreen::addTile(Task task, const QString &label, const QString &symbol, const QString &hint)
{
    auto *tile = new Button(label, Button::Look::Tile, 20, symbol);
    tile->setHint(hint);
    m_lastCard->insertWidget(m_lastCard->count() - 2, tile);
    m_tiles.insert(task, tile);
}

void TeacherScreen::showBank(const QString &name, bool isTemporary)
{
    tile(Task::Questions)->setHint((isTemporary ? tr("In use until the game closes: %1") : tr("In use: %1")).arg(name));
    m_keepBank->setVisible(isTemporary);
}

void TeacherScreen::present(int flags, bool hasPin)
{
    tile(Task::Flags)->setHint(flags == 0 ? tr("Nothing to look at") : tr("%Ln to look at", nullptr, flags));
    tile(Task::Flags)->setSymbol(flags == 0 ? "flag" : "warning");
    m_pin->setLabel(hasPin ? tr("Change the PIN") : tr("Set a PIN"));
    setStatus(hasPin ? tr("This locks again when you go back.") : tr("With no PIN, students can open all this too."));
}

} // namespace duelo
