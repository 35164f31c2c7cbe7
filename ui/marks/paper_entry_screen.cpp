#include "ui/marks/paper_entry_screen.h"

#include "core/classroom/marks/paper_row.h"
#include "core/model/failure.h"
#include "ui/charts/row_table.h"
#include "ui/widgets/field.h"
#include "ui/widgets/surface.h"
#include "ui/window/dialog.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace duelo {

PaperEntryScreen::PaperEntryScreen(const QString &title, QList<Questions> versions)
    : Page(title, "pencil"), m_versions(std::move(versions)),
      m_studentField(new Field(tr("Student"), tr("ID number or name"), tr("ID number or name"))),
      m_versionField(new Field(tr("Version"), tr("Version on the sheet"), "A")),
      m_answersField(new Field(tr("Answers"), tr("Letters on the sheet"), "ABDC- BA(AC)DD")),
      m_selectionLabel(new Label({}, 18, QFont::Bold, Tone::Gold)),
      m_answerCountLabel(new Label({}, 16, QFont::DemiBold)),
      m_table(new RowTable(tr("Students and their marks"), true))
{
    auto *help = new Label(
        tr("Type the student, Enter, the version, the letters, Enter. A blank is -, and several letters in one answer go in parentheses."),
        15, QFont::Medium, Tone::Muted);
    auto *form = new Surface(
        Tone::Sunken, 18, 8,
        {m_selectionLabel, m_studentField, m_versionField, m_answersField, m_answerCountLabel, nullptr, help});
    body()->addLayout(new HBox(14, {{evenShare(form), 3}, {evenShare(m_table), 2}}), 1);
    m_versionField->setVisible(m_versions.size() > 1);
    m_table->addColumn(tr("Student"), 1);
    m_table->addNarrowColumn(tr("Mark"), "10,0");
    m_removeButton = addButton(tr("Delete the answers"), Button::Look::Quiet, [this] {
        const Student student = m_gradebook.getStudents()[getSelectedRow()];
        Dialog::confirm(this, tr("Delete the answers"), student.getLabel(), tr("Delete"),
                        [this, student] { emit removalRequested(student.getId()); });
    });
    addButton(tr("Save the sheet"), Button::Look::Main, [this] { submitSheet(); });

    connect(m_studentField->findChild<QLineEdit *>(), &QLineEdit::textChanged, this, &PaperEntryScreen::filterStudents);
    connect(m_versionField->findChild<QLineEdit *>(), &QLineEdit::textEdited, this, [this](const QString &text) {
        const QString letters = text.trimmed();
        if (letters.isEmpty())
            return;
        // A pasted row arrives in one edit: only its first letter is the version.
        m_versionField->setText(letters.first(1));
        m_answersField->setFocus();
        if (letters.size() > 1)
            m_answersField->setText(letters.sliced(1));
    });
    connect(m_answersField->findChild<QLineEdit *>(), &QLineEdit::textChanged, this,
            &PaperEntryScreen::updateAnswerCount);
    connect(m_table, &RowTable::moved, this, &PaperEntryScreen::updateSelection);
    updateAnswerCount();
    setFirstFocus(m_studentField);
}

void PaperEntryScreen::setGradebook(const Gradebook &gradebook, qsizetype columnIndex)
{
    m_gradebook = gradebook;
    m_columnIndex = columnIndex;
    filterStudents();
}

int PaperEntryScreen::getSelectedRow() const
{
    return m_listedRows.value(m_table->currentRow(), -1);
}

bool PaperEntryScreen::hasSheet(int row) const
{
    return row >= 0 && m_gradebook.getColumns()[m_columnIndex].findWork(m_gradebook.getStudents()[row].getId());
}

/** Selects a student only for an unambiguous search, so that a sheet never goes to the first of several matches. */
void PaperEntryScreen::filterStudents()
{
    const QString search = m_studentField->text().simplified();
    const QString enrolment = normalizeEnrolment(search);
    QList<int> exactRows;
    m_listedRows.clear();
    for (int row = 0; row < m_gradebook.getStudents().size(); ++row) {
        const Student &student = m_gradebook.getStudents()[row];
        if (!enrolment.isEmpty() && normalizeEnrolment(student.getEnrolment()) == enrolment)
            exactRows.append(row);
        if (student.matchesSearch(search))
            m_listedRows.append(row);
    }
    if (!exactRows.isEmpty())
        m_listedRows = exactRows;
    m_table->setItems(m_listedRows, [this](int row) {
        const Student &student = m_gradebook.getStudents()[row];
        const double mark = m_gradebook.getCell(row, m_columnIndex).getComputedMark();
        return QList{
            Cell(student.getName().isEmpty() ? student.getNickname() : student.getName(), student.getEnrolment()),
            hasSheet(row) ? Cell(formatMark(mark)).ranked(mark).toned(Tone::Gold) : Cell(formatMark({}))};
    });
    if (m_listedRows.size() != 1 || search.isEmpty())
        m_table->selectNone();
    updateSelection();
}

void PaperEntryScreen::updateSelection()
{
    const int row = getSelectedRow();
    const QString label = row < 0 ? tr("Whose sheet is it?") : m_gradebook.getStudents()[row].getLabel();
    m_selectionLabel->setText(hasSheet(row) ? tr("%1: already typed; saving replaces it").arg(label) : label);
    m_removeButton->setEnabled(hasSheet(row));
}

void PaperEntryScreen::updateAnswerCount()
{
    m_answerCountLabel->setText(
        tr("%1 of %2 answers").arg(PaperRow(m_answersField->text()).getAnswerCount()).arg(m_versions.value(0).size()));
}

bool PaperEntryScreen::acceptStudent()
{
    if (getSelectedRow() >= 0)
        return true;
    m_studentField->reject(m_listedRows.isEmpty() ? tr("No student of this class matches.")
                                                  : tr("Type more, or choose with the Down key."));
    return false;
}

void PaperEntryScreen::submitSheet()
{
    if (!acceptStudent())
        return;
    Field *parsedField = m_versionField;
    try {
        const int versionCount = static_cast<int>(m_versions.size());
        const int version = versionCount > 1 ? PaperRow::parseVersion(m_versionField->text(), versionCount) : 0;
        parsedField = m_answersField;
        const QList<Response> responses = PaperRow(m_answersField->text()).toResponses(m_versions.value(version));
        m_submittedRow = getSelectedRow();
        emit sheetSubmitted(m_gradebook.getStudents()[m_submittedRow].getId(), version, responses);
    } catch (const InvalidValue &failure) {
        parsedField->reject(failure.getMessage());
    }
}

void PaperEntryScreen::startNextSheet()
{
    if (m_submittedRow >= 0 && m_submittedRow < m_gradebook.getStudents().size()) {
        setStatus(tr("Saved. %1: %2.")
                      .arg(m_gradebook.getStudents()[m_submittedRow].getLabel(),
                           m_gradebook.getCell(m_submittedRow, m_columnIndex).getScore().toString()),
                  Tone::Right);
    }
    for (Field *field : {m_studentField, m_versionField, m_answersField})
        field->setText({});
    m_studentField->setFocus();
}

void PaperEntryScreen::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (isEnter && (m_studentField->hasFocus() || m_table->hasFocus())) {
        if (acceptStudent())
            (m_versions.size() > 1 ? m_versionField : m_answersField)->setFocus();
    } else if (isEnter && m_versionField->hasFocus()) {
        m_answersField->setFocus();
    } else if (isEnter && m_answersField->hasFocus() && m_answersField->text().isEmpty()) {
        event->accept(); // An Enter typed after the version, which has already moved the focus here.
    } else if ((key == Qt::Key_Down || key == Qt::Key_Up) && m_studentField->hasFocus() && !m_listedRows.isEmpty()) {
        const int nextRow = m_table->currentIndex().row() + (key == Qt::Key_Down ? 1 : -1);
        m_table->setCurrentIndex(
            m_table->model()->index(std::clamp(nextRow, 0, static_cast<int>(m_listedRows.size()) - 1), 0));
        m_studentField->setError({});
    } else {
        Page::keyPressEvent(event);
    }
}

} // namespace duelo
