#include "ui/marks/gradebook_screen.h"

#include "ui/classes/class_picker.h"
#include "ui/marks/gradebook_view.h"
#include "ui/report/period_dialog.h"

namespace duelo {

GradebookScreen::GradebookScreen()
    : Page(tr("Marks"), "star"), m_classPicker(new ClassPicker),
      m_formula(new Label(Gradebook::getFormulaText(), 15, QFont::DemiBold, Tone::Gold)), m_view(new GradebookView),
      m_emptyState(
          emptyState("camaleao", tr("No lessons to mark"),
                     tr("Each lesson, printed test and live class of this class and period is a column here."))),
      m_columnSummary(new OneLineLabel({}, 15, QFont::Medium, Tone::Muted))
{
    auto *periodButton = new Button(tr("Period"));
    header()->addWidget(periodButton);
    header()->addWidget(m_classPicker);
    body()->addWidget(m_formula);
    body()->addWidget(m_view, 1);
    body()->addWidget(m_emptyState, 1);
    body()->addWidget(m_columnSummary);
    addButton(tr("Duels and practice"), Button::Look::Quiet, [this] { emit activityMarksRequested(); });
    m_columnButton = addButton(tr("Open the column"), Button::Look::Plain,
                               [this] { emit columnRequested(m_view->getCurrentColumnIndex()); });
    m_exportButton = addButton(tr("Export"), Button::Look::Main, [this] { emit exportRequested(); });
    connect(periodButton, &Button::clicked, this,
            [this] { (new PeriodDialog(this, m_period, [this] { applyPeriod(); }))->open(); });
    connect(m_view, &GradebookView::currentCellChanged, this, &GradebookScreen::updateColumnSummary);
    connect(m_view, &GradebookView::cellActivated, this, &GradebookScreen::openCell);
    connect(m_view, &GradebookView::columnActivated, this, &GradebookScreen::columnRequested);
}

void GradebookScreen::setGradebook(const Gradebook &gradebook)
{
    m_gradebook = gradebook;
    applyPeriod();
}

const Gradebook &GradebookScreen::getVisibleGradebook() const
{
    return m_view->getGradebook();
}

void GradebookScreen::applyPeriod()
{
    m_view->setGradebook(m_gradebook.selectPeriod(m_period));
    const bool hasCells = !getVisibleGradebook().getColumns().isEmpty() && !m_gradebook.getStudents().isEmpty();
    m_formula->setVisible(hasCells);
    m_view->setVisible(hasCells);
    m_emptyState->setVisible(!hasCells);
    m_exportButton->setEnabled(hasCells);
    setFirstFocus(hasCells ? m_view : nullptr);
    setStatus(m_period.toString());
    updateColumnSummary();
}

void GradebookScreen::updateColumnSummary()
{
    const int index = m_view->getCurrentColumnIndex();
    m_columnButton->setEnabled(index >= 0);
    if (index < 0) {
        m_columnSummary->setText(m_view->isHidden() ? QString() : tr("Open a mean to see how it was calculated."));
        return;
    }
    const MarkColumn &column = getVisibleGradebook().getColumns()[index];
    QStringList parts = {column.getKindName(), column.getRuleText()};
    if (const MarkCell &cell = getVisibleGradebook().getCell(m_view->currentIndex().row(), index); cell.isOverridden())
        parts.append(tr("* changed by the teacher from %1").arg(formatMark(cell.getComputedMark())));
    m_columnSummary->setText(parts.join(" · "));
}

void GradebookScreen::openCell(int row, int columnIndex)
{
    if (columnIndex >= 0) {
        emit cellRequested(row, columnIndex);
        return;
    }
    const QString calculation = getVisibleGradebook().formatCalculation(row);
    (new Dialog(this, "star", getVisibleGradebook().getStudents()[row].getLabel(),
                calculation.isEmpty() ? tr("No column counts for this student yet.") : calculation))
        ->openToRead(820);
}

} // namespace duelo
