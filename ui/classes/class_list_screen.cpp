#include "ui/classes/class_list_screen.h"

#include "core/model/failure.h"
#include "ui/charts/row_table.h"
#include "ui/classes/class_fields.h"
#include "ui/widgets/field.h"
#include "ui/window/dialog.h"
#include <QFileInfo>

namespace duelo {

ClassListScreen::ClassListScreen(const QString &fileName, ClassList list)
    : Page(fileName.isEmpty() ? tr("Pasted list") : tr("Class list: %1").arg(fileName), "people"),
      m_list(std::move(list)),
      m_fields(new ClassFields(QFileInfo(fileName).completeBaseName().left(SchoolClass::MaxLength),
                               QString::number(QDate::currentDate().year()))),
      m_table(new RowTable(tr("Students in the file"))), m_problems(new Label({}, 16, QFont::DemiBold, Tone::Gold))
{
    m_rename = addButton(tr("Change nickname"), Button::Look::Plain, [this] { rename(); });
    m_import = addButton(tr("Import"), Button::Look::Main, [this] {
        if (const std::optional<SchoolClass> group = m_fields->read(QUuid::createUuid()))
            emit accepted(m_list, *group);
    });
    m_table->setTogglesByBoxOnly();
    m_table->addNarrowColumn({}, {});
    m_table->addNarrowColumn(tr("Line"), "000");
    m_table->addNarrowColumn(tr("ID number"), "0000000000");
    m_table->addColumn(tr("Name"), 6);
    m_table->addColumn(tr("Nickname"), 4);
    m_table->addColumn(tr("Status"), 4);
    body()->addWidget(new Label(
        tr("A class of the same name and term is updated. To leave a student out, click the box or press Space."), 17,
        QFont::Medium, Tone::Muted));
    body()->addWidget(m_fields);
    body()->addWidget(m_table, 1);
    body()->addWidget(m_problems);
    connect(m_table, &RowTable::moved, this, &ClassListScreen::refresh);
    connect(m_table, &RowTable::toggled, this, [this](int row) {
        m_list.setIncluded(row, !m_list.getEntries()[row].isIncluded());
        refresh();
    });
    m_table->setRows(static_cast<int>(m_list.getEntries().size()),
                     [this](int row) { return cellsOf(m_list.getEntries()[row]); });
    setFirstFocus(m_table);
}

QList<Cell> ClassListScreen::cellsOf(const ClassEntry &entry)
{
    const Cell status(entry.getStatusText());
    // What stands in place of a missing name may be an e-mail or a phone.
    const Cell name(entry.getStatus() == ClassEntry::Status::Unreadable ? "–" : entry.getName());
    return {entry.getPlayer() ? Cell::tick(entry.isIncluded()) : Cell(),
            Cell::number(entry.getLine()),
            Cell(entry.getEnrolment()),
            name,
            entry.getPlayer() ? Cell::person(entry.getPlayer()->getNickname().toString()) : Cell(),
            entry.getProblems().isEmpty() ? status.marked(entry.getPlayer() ? "right" : "wrong")
                                          : status.marked("warning", entry.getProblems().join(' '))};
}

void ClassListScreen::refresh()
{
    const int row = m_table->currentRow();
    const qsizetype count = m_list.getPlayers().size();
    m_table->refresh();
    m_problems->setText(row < 0 ? QString() : m_list.getEntries()[row].getProblems().join(' '));
    m_rename->setEnabled(row >= 0 && m_list.getEntries()[row].getStatus() == ClassEntry::Status::New);
    m_import->setEnabled(count > 0);
    setStatus(tr("To import: %1 of %2").arg(count).arg(m_list.getEntries().size()));
}

void ClassListScreen::rename()
{
    const int row = m_table->currentRow();
    auto *dialog = new Dialog(this, "pencil", tr("Change nickname"), m_list.getEntries()[row].getName());
    auto *field = new Field(tr("Nickname"), tr("Nickname"));
    field->setText(m_list.getEntries()[row].getPlayer()->getNickname().toString());
    dialog->body()->addWidget(field);
    dialog->addButton(tr("Cancel"), Button::Look::Quiet);
    dialog->addSubmitButton(tr("Save"), [this, row, field] {
        try {
            m_list.setNickname(row, Nickname(field->text()));
        } catch (const InvalidValue &mistake) {
            field->reject(mistake.getMessage());
            return false;
        }
        refresh();
        return true;
    });
    dialog->setFirstFocus(field);
    dialog->open();
}

} // namespace duelo
