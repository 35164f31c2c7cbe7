#include "ui/classes/classes_screen.h"

#include "ui/charts/row_table.h"
#include "ui/charts/statistics.h"
#include "ui/classes/class_fields.h"
#include "ui/window/dialog.h"
#include <QDate>

namespace duelo {

ClassesScreen::ClassesScreen()
    : Page(tr("Classes"), "people"), m_table(new RowTable(tr("List of classes"), true)),
      m_advice(new Label({}, 16, QFont::DemiBold, Tone::Gold))
{
    m_erase = addButton(tr("Erase"), Button::Look::Quiet, [this] { askToErase(); });
    m_archive = addButton(tr("Archive"), Button::Look::Plain, [this] { toggleArchived(); });
    m_rename = addButton(tr("Rename"), Button::Look::Plain, [this] { askName(current()); });
    auto *import = new Button(tr("Import a class"), Button::Look::Plain, "folder");
    auto *paste = new Button(tr("Paste a list"), Button::Look::Plain, "scroll");
    paste->setShortcut(QKeySequence::Paste);
    auto *create = new Button(tr("New class"), Button::Look::Plain, "pencil");
    Button *open = addButton(tr("See the students"), Button::Look::Main, [this] { emit openRequested(current()); });
    header()->addWidget(import);
    header()->addWidget(paste);
    header()->addWidget(create);
    m_table->addColumn(tr("Class"), 3);
    m_table->addColumn(tr("Term"), 2);
    m_table->addNarrowColumn(tr("Students"), "000");
    body()->addWidget(besideCharacter(m_table, "scenes/landscape", "tucano"), 1);
    body()->addWidget(m_advice);

    connect(import, &Button::clicked, this, &ClassesScreen::importRequested);
    connect(paste, &Button::clicked, this, &ClassesScreen::pasteRequested);
    connect(create, &Button::clicked, this, [this] { askName(std::nullopt); });
    connect(m_table, &RowTable::opened, open, &Button::click);
    connect(m_table, &RowTable::moved, this, &ClassesScreen::showButtons);
    setFirstFocus(m_table);
}

void ClassesScreen::present(const QList<SchoolClass> &classes, int players, int unassigned, const QUuid &selected)
{
    const auto wanted = std::ranges::find(classes, selected, &SchoolClass::getId);
    const int row = wanted == classes.end() ? m_table->currentRow() : static_cast<int>(wanted - classes.begin());
    m_classes = classes;
    const QList<Cell> everyone = {Cell(tr("All players"), tr("In no class: %1").arg(unassigned)).marked("star"), Cell(),
                                  Cell::number(players)};
    const auto cells = [classes, everyone](int n) { return n < classes.size() ? cellsOf(classes[n]) : everyone; };
    m_table->setRows(static_cast<int>(classes.size()) + 1, cells, row);
    if (classes.isEmpty())
        m_advice->setTextOrHide(tr(
            "Import the school's list (CSV, .xlsx or .txt), or copy the names and paste them, and it becomes a class."));
    else
        m_advice->setTextOrHide(unassigned == 0 ? QString()
                                                : tr("To put players in a class, open it and choose \"Add players\"."));
}

QList<Cell> ClassesScreen::cellsOf(const SchoolClass &group)
{
    return {Cell(group.getName(), group.isArchived() ? tr("archived") : QString())
                .marked(group.isArchived() ? "folder" : "people"),
            Cell(group.getTerm()), Cell::number(static_cast<int>(group.getMembers().size()))};
}

std::optional<SchoolClass> ClassesScreen::current() const
{
    const int row = m_table->currentRow();
    return row >= 0 && row < m_classes.size() ? std::optional(m_classes[row]) : std::nullopt;
}

void ClassesScreen::showButtons()
{
    const std::optional<SchoolClass> group = current();
    for (Button *button : {m_erase, m_archive, m_rename})
        button->setEnabled(group.has_value());
    m_archive->setLabel(group && group->isArchived() ? tr("Bring back") : tr("Archive"));
}

void ClassesScreen::askName(const std::optional<SchoolClass> &former)
{
    auto *dialog = new Dialog(this, "people", former ? tr("Rename") : tr("New class"));
    auto *fields = former ? new ClassFields(former->getName(), former->getTerm())
                          : new ClassFields({}, QString::number(QDate::currentDate().year()));
    dialog->body()->addWidget(fields);
    dialog->addButton(tr("Cancel"), Button::Look::Quiet);
    dialog->addSubmitButton(tr("Save"), [this, fields, former] {
        std::optional<SchoolClass> typed = fields->read(former ? former->getId() : QUuid::createUuid());
        if (!typed)
            return false;
        typed->setArchived(former && former->isArchived());
        emit changed(*typed);
        return true;
    });
    dialog->setBoxWidth(900);
    dialog->setFirstFocus(fields);
    dialog->open();
}

void ClassesScreen::toggleArchived()
{
    SchoolClass group = current().value();
    group.setArchived(!group.isArchived());
    emit changed(group);
}

void ClassesScreen::askToErase()
{
    const SchoolClass group = current().value();
    Dialog::confirm(
        this, tr("Erase %1?").arg(group.getLabel()),
        tr("Its students who are in no other class are erased for good, with their answers and progress. To keep them, archive the class instead."),
        tr("Erase for good"), [this, id = group.getId()] { emit eraseConfirmed(id); });
}

} // namespace duelo
