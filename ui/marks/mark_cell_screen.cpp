#include "ui/marks/mark_cell_screen.h"

#include "core/classroom/marks/gradebook.h"
#include "core/content/blocks.h"
#include "core/model/failure.h"
#include "ui/bank/question_preview.h"
#include "ui/charts/row_table.h"
#include "ui/widgets/choice_row.h"
#include "ui/widgets/field.h"
#include "ui/window/dialog.h"

namespace duelo {

MarkCellScreen::MarkCellScreen(const Student &student, const MarkColumn &column, const MarkCell &cell)
    : Page(student.getName().isEmpty() ? student.getNickname() : student.getName(), "star"), m_column(column),
      m_adjustment(column.getAdjustment(student.getId())), m_answers(column.findAnswers(student.getId())),
      m_table(new RowTable(tr("The student's answers"), true))
{
    auto *filter = new ChoiceRow(tr("Questions to list"), {tr("All questions"), tr("Missed questions")});
    header()->addWidget(filter);
    QStringList heading = {column.getTitle(), column.getKindName(), Period::formatDay(column.getDate())};
    const std::optional<StudentWork> work = column.findWork(student.getId());
    if (work && work->getOrigin() == StudentWork::Origin::Team)
        heading.append(tr("the team's answers"));
    const bool isLesson =
        column.getKind() == MarkColumn::Kind::Study || column.getKind() == MarkColumn::Kind::Assessment;
    if (isLesson && work && !work->getAnswers().isEmpty()) {
        const QDateTime time =
            QDateTime::fromMSecsSinceEpoch(std::ranges::max(work->getAnswers(), {}, &GivenAnswer::getTime).getTime());
        heading.append(tr("last answer on %1 at %2").arg(Period::formatDay(time.date()), time.toString("HH:mm")));
    }
    body()->addWidget(new Label(heading.join(" · "), 17, QFont::Bold));
    body()->addWidget(new Label(formatSummary(cell), 16, QFont::DemiBold, Tone::Gold));
    body()->addWidget(m_table, 1);
    m_table->addNarrowColumn("#", "000");
    m_table->addColumn(tr("Question"), 5);
    m_table->addColumn(tr("First answer"), 4);
    showQuestions(false);

    if (m_adjustment != MarkAdjustment())
        addButton(tr("Undo the adjustment"), Button::Look::Quiet, [this] { emit adjustmentSubmitted({}); });
    addButton(tr("Excuse"), Button::Look::Plain, [this] { showExcuseDialog(); });
    addButton(tr("Change the mark"), Button::Look::Plain, [this] { showOverrideDialog(); }, "pencil");
    connect(filter, &ChoiceRow::chosen, this, [this](int index) { showQuestions(index == 1); });
    connect(m_table, &RowTable::opened, this, [this](int row) { showQuestionDialog(m_listedIndexes[row]); });
    setFirstFocus(m_table);
}

QString MarkCellScreen::formatSummary(const MarkCell &cell) const
{
    QString summary = QString("%1 = 10 × %2 / %3 = %4 (%5)")
                          .arg(m_column.getRuleText(), QString::number(cell.getScore().getCorrectCount()),
                               QString::number(cell.getScore().getTotalCount()), formatMark(cell.getComputedMark()),
                               cell.getStateName());
    if (cell.isOverridden())
        summary += '\n' + tr("Changed by the teacher to %1.").arg(formatMark(cell.getMark()));
    else if (!cell.getMark())
        summary += '\n' + tr("Left out of the mean.");
    if (!m_adjustment.getNote().isEmpty())
        summary += ' ' + tr("Reason: %1").arg(m_adjustment.getNote());
    return summary;
}

const Question &MarkCellScreen::getShownQuestion(int questionIndex) const
{
    const std::optional<GivenAnswer> &answer = m_answers[questionIndex];
    return answer ? m_column.getQuestionVersion(*answer) : m_column.getQuestions()[questionIndex];
}

bool MarkCellScreen::isRight(int questionIndex) const
{
    const std::optional<GivenAnswer> &answer = m_answers[questionIndex];
    return answer && getShownQuestion(questionIndex).isRight(answer->getCode());
}

QString MarkCellScreen::formatAnswer(int questionIndex) const
{
    const Question &question = getShownQuestion(questionIndex);
    const std::optional<GivenAnswer> &answer = m_answers[questionIndex];
    const QStringList texts =
        answer ? question.summarize(question.getKind().deserialize(answer->getCode())) : QStringList();
    return texts.isEmpty() ? tr("(blank)") : formatSummaryText(texts.join("; "));
}

void MarkCellScreen::showQuestions(bool isMissedOnly)
{
    m_listedIndexes.clear();
    for (int index = 0; index < m_answers.size(); ++index) {
        if (!isMissedOnly || (!isRight(index) && !m_column.isVoided(index)))
            m_listedIndexes.append(index);
    }
    m_table->setItems(m_listedIndexes, [this](int index) {
        const Question &question = getShownQuestion(index);
        const QString key = tr("Key: %1").arg(formatSummaryText(question.getKeyTexts().join("; ")));
        return QList{Cell::number(index + 1),
                     Cell(formatSummaryText(question.getStatement()),
                          m_column.isVoided(index) ? tr("voided") : question.getTopic()),
                     isRight(index) ? Cell(formatAnswer(index)).marked("right", tr("right"))
                                    : Cell(formatAnswer(index), key).marked("wrong", tr("missed"))};
    });
}

void MarkCellScreen::showQuestionDialog(int questionIndex)
{
    auto *preview = new QuestionPreview(0.8);
    // The preview has no preferred height, so a spacer beside it sizes the dialog.
    auto *spacer = new VBox(0);
    spacer->addGap(380);
    preview->preview(DraftQuestion(getShownQuestion(questionIndex)));
    (new Dialog(this, "book", tr("Question %1").arg(questionIndex + 1),
                tr("First answer: %1").arg(formatAnswer(questionIndex))))
        ->openToRead(900, grouped(new HBox(0, {{preview, 1}, spacer})));
}

void MarkCellScreen::showExcuseDialog()
{
    auto *dialog = new Dialog(this, "shield", tr("Excuse"), tr("This column is left out of the student's mean."));
    auto *note = new Field(tr("Reason"), tr("Reason"), tr("optional"));
    note->setText(m_adjustment.getNote());
    dialog->body()->addWidget(note);
    dialog->addButton(tr("Cancel"), Button::Look::Quiet);
    dialog->addButton(tr("Save"), Button::Look::Main,
                      [this, note] { emit adjustmentSubmitted(MarkAdjustment::createExcuse(note->text())); });
    dialog->setFirstFocus(note);
    dialog->open();
}

void MarkCellScreen::showOverrideDialog()
{
    auto *dialog =
        new Dialog(this, "pencil", tr("Change the mark"), tr("The new mark stays when results are added again."));
    auto *mark = new Field(tr("Mark"), tr("New mark"), tr("0 to 10"));
    auto *note = new Field(tr("Reason"), tr("Reason"));
    if (const std::optional<double> storedMark = m_adjustment.getMark())
        mark->setText(QLocale().toString(*storedMark));
    note->setText(m_adjustment.getNote());
    dialog->body()->addWidget(mark);
    dialog->body()->addWidget(note);
    dialog->addButton(tr("Cancel"), Button::Look::Quiet);
    dialog->addSubmitButton(tr("Save"), [this, mark, note] {
        const double value = parseDecimal(mark->text()).value_or(-1);
        try {
            emit adjustmentSubmitted(MarkAdjustment::createOverride(value, note->text()));
            return true;
        } catch (const InvalidValue &failure) {
            (MarkAdjustment::isValidMark(value) ? note : mark)->reject(failure.getMessage());
            return false;
        }
    });
    dialog->setFirstFocus(mark);
    dialog->open();
}

} // namespace duelo
