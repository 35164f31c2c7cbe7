#include "ui/teacher/flags_screen.h"

#include "core/classroom/reports/period.h"
#include "core/content/blocks.h"
#include "ui/charts/row_table.h"
#include "ui/question/answer_card.h"
#include "ui/widgets/scroll_pane.h"
#include "ui/widgets/surface.h"

namespace duelo {

FlagsScreen::FlagsScreen()
    : Page(tr("Contested"), "flag"), m_table(new RowTable(tr("Contested questions"), true)), m_detail(new ScrollPane),
      m_empty(emptyState(
          "coruja", tr("Nothing is contested"),
          tr("A student who thinks that a question is wrong can press \"Contest\" in the review. It shows here.")))
{
    m_dismiss = addButton(tr("Dismiss"), Button::Look::Plain,
                          [this] { emit dismissed(m_flags[m_table->currentRow()].getId()); });
    m_edit = addButton(tr("Open in the editor"), Button::Look::Main,
                       [this] { emit editRequested(m_flags[m_table->currentRow()].getQuestion().getId()); });
    m_table->addColumn(tr("Question"), 1);
    m_table->addNarrowColumn(tr("When"), "00/00/0000");
    body()->addLayout(new HBox(16, {{m_table, 1}, {m_detail, 1}, {m_empty, 1}}), 1);
    connect(m_table, &RowTable::moved, this, &FlagsScreen::showFlag);
    setFirstFocus(m_table);
}

QString FlagsScreen::authorOf(const QuestionFlag &flag)
{
    return flag.getStudent() ? flag.getStudent()->getLabel() : tr("Guest");
}

void FlagsScreen::present(const QList<QuestionFlag> &flags)
{
    m_flags = flags;
    const auto cells = [](const QuestionFlag &flag) {
        return QList{Cell(formatSummaryText(flag.getQuestion().getStatement()), authorOf(flag)),
                     Cell(Period::formatDay(flag.getTime().date()))
                         .ranked(static_cast<double>(flag.getTime().toMSecsSinceEpoch()))};
    };
    m_table->setItems(flags, cells, m_table->currentRow());
    m_empty->setVisible(flags.isEmpty());
    for (QWidget *widget : std::initializer_list<QWidget *>{m_table, m_detail, m_dismiss, m_edit})
        widget->setVisible(!flags.isEmpty());
}

void FlagsScreen::showFlag(int row)
{
    clearLayout(m_detail->column());
    if (row < 0)
        return;
    const QuestionFlag &flag = m_flags[row];
    auto *reason = new Surface(Tone::Panel, 14, 2);
    reason->column()->addWidget(new Label(authorOf(flag), 15, QFont::Bold, Tone::Gold));
    reason->column()->addWidget(new Label(flag.getNote().isEmpty() ? tr("No reason was given.") : flag.getNote()));
    m_detail->column()->addWidget(reason);
    m_detail->column()->addWidget(new AnswerCard(flag.getQuestion(), tr("Right answer"), {}, std::nullopt));
    m_detail->column()->addStretch(1);
}

} // namespace duelo
