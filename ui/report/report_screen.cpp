#include "ui/report/report_screen.h"

#include "core/content/blocks.h"
#include "ui/charts/row_table.h"
#include "ui/charts/statistics.h"
#include "ui/question/answer_card.h"
#include "ui/report/period_dialog.h"
#include "ui/widgets/choice_row.h"

namespace duelo {

ReportScreen::ReportScreen()
    : Page(tr("Report"), "chart"),
      m_tabs(new ChoiceRow(tr("Part of the report"),
                           {tr("Summary"), tr("Students"), tr("Topics"), tr("Questions"), tr("Misconceptions")}))
{
    m_askPeriod = addButton(tr("Period"), Button::Look::Plain,
                            [this] { (new PeriodDialog(this, m_period, [this] { count(); }))->open(); });
    addButton(tr("Who is who"), Button::Look::Plain, [this] { emit identitiesRequested(); });
    m_save = addButton(tr("Save the report"), Button::Look::Main, [this] { emit saveRequested(); });
    header()->addWidget(m_tabs);
    connect(m_tabs, &ChoiceRow::chosen, this, &ReportScreen::showTab);
    setFirstFocus(m_tabs->button(0));
}

void ReportScreen::present(Results results, const QString &className, int doubts)
{
    m_results = std::move(results);
    m_className = className;
    m_warning = doubts == 0 ? QString() : tr("Some students may appear twice. Settle that under \"Who is who\".");
    count();
}

void ReportScreen::count()
{
    m_report = Report::createWithPractice(m_results, m_period);
    m_askPeriod->setAccessibleDescription(m_period.toString());
    m_save->setEnabled(m_report->getScorecard().getOverall().getTotalCount() > 0);
    setStatus(m_className.isEmpty() ? m_report->getScopeText() : m_className + " · " + m_report->getScopeText());
    showTab();
}

void ReportScreen::showTab()
{
    clearLayout(body());
    if (m_report->getScorecard().getOverall().getTotalCount() == 0) {
        const bool filtered = m_period.getFirstDay().isValid() || m_period.getLastDay().isValid();
        body()->addWidget(emptyState(
            "camaleao", filtered ? tr("No answers in this period") : tr("No answers yet"),
            filtered
                ? tr("Choose another period.")
                : tr("The report counts the matches, live classes and practice of registered players, here or on other computers.")));
        return;
    }
    if (!m_warning.isEmpty())
        body()->addWidget(new Label(m_warning, 16, QFont::Bold, Tone::Gold));
    if (m_tabs->current() == SummaryTab)
        showSummary();
    else if (m_tabs->current() == StudentsTab)
        showStudents();
    else if (m_tabs->current() == TopicsTab)
        showTopics();
    else if (m_tabs->current() == QuestionsTab)
        listQuestions(m_report->getQuestions(), false,
                      tr("The hardest questions come first. Enter or a double click shows one in full."));
    else
        showMisconceptions();
}

void ReportScreen::showSummary()
{
    const Tally answers = m_report->getScorecard().getOverall();
    const auto count = [](int value) { return QLocale().toString(value); };
    const QString active = tr("%1 of %2").arg(m_report->getActiveStudentCount()).arg(m_report->getStudents().size());
    const QString unfinished = tr("matches (unfinished: %1)").arg(m_report->getUnfinishedCount());
    auto *tiles = new HBox(12, {{statTile("right", answers.formatPercent(), tr("right answers")), 1},
                                {statTile("book", count(answers.getTotalCount()), tr("answers given")), 1},
                                {statTile("people", active, tr("students played")), 1},
                                {statTile("sword", count(m_report->getMatchCount()), unfinished), 1}});
    auto *charts = new HBox(12, {{topicBars(tr("Accuracy"), m_report->getScorecard()), 1},
                                 {dailyChart(tr("The class over time"), m_report->getDailyTallies()), 1}});
    body()->addLayout(tiles);
    body()->addLayout(charts, 1);
}

void ReportScreen::addTable(RowTable *table, const QString &note)
{
    body()->addWidget(table, 1);
    body()->addWidget(new Label(note, 14, QFont::Medium, Tone::Muted));
}

void ReportScreen::showStudents()
{
    auto *table = new RowTable(tr("By student"), true);
    table->addColumn(tr("Student"), 1);
    table->addColumn(tr("Accuracy"), 1);
    table->addNarrowColumn(tr("Matches"), "000");
    table->addNarrowColumn(tr("Wins"), "000");
    const QList<StudentLine> lines = m_report->getStudents();
    table->setItems(lines, [](const StudentLine &line) {
        const Student &student = line.getStudent();
        return QList{student.getName().isEmpty() ? Cell::person(student.getNickname())
                                                 : Cell::person(student.getName(), student.getNickname()),
                     Cell::share(line.getScorecard().getOverall()), Cell::number(line.getMatchCount()),
                     Cell::number(line.getWinRecord().getWinCount())};
    });
    connect(table, &RowTable::opened, this, [this, lines](int row) {
        const StudentLine &line = lines[row];
        RowTable *topics = topicBars(tr("Accuracy"), line.getScorecard());
        topics->setMinimumHeight(Theme::px(360));
        const WinRecord &record = line.getWinRecord();
        auto *dialog = new Dialog(this, "people", line.getStudent().getLabel(),
                                  tr("Wins: %1 · Draws: %2 · Losses: %3")
                                      .arg(record.getWinCount())
                                      .arg(record.getDrawCount())
                                      .arg(record.getLossCount()));
        dialog->setFirstFocus(topics);
        dialog->openToRead(900, topics);
    });
    addTable(table, Report::getWinsNote() + ' ' + tr("Enter or a double click shows a student by topic."));
}

void ReportScreen::showTopics()
{
    const Scorecard card = m_report->getScorecard();
    const QStringList topics = card.getTopicsHardestFirst();
    auto *table = new RowTable(tr("By topic"));
    table->setForReading();
    table->addColumn(tr("Topic"), 2);
    table->addColumn(tr("Accuracy"), 3);
    table->setItems(topics,
                    [card](const QString &topic) { return QList{Cell(topic), Cell::share(card.getTally(topic))}; });
    addTable(table, tr("The hardest topics come first."));
}

void ReportScreen::showMisconceptions()
{
    const QString note =
        tr("The questions on which students dared in Clash, and were wrong: they believe something false.");
    if (m_report->getMisconceptions().isEmpty())
        body()->addWidget(emptyState("coruja", tr("Nobody was sure and wrong"), note));
    else
        listQuestions(m_report->getMisconceptions(), true, note);
}

void ReportScreen::listQuestions(const QList<QuestionLine> &lines, bool countsDares, const QString &note)
{
    auto *table = new RowTable(tr("By question"), true);
    table->addColumn(tr("Question"), 9);
    table->addColumn(countsDares ? tr("Sure, and wrong") : tr("Accuracy"), 5);
    table->addColumn(tr("Wrong answer most chosen"), 6);
    const auto times = [](int count) { return tr("%n times", nullptr, count); };
    table->setItems(lines, [times, countsDares](const QuestionLine &line) {
        return QList{Cell(formatSummaryText(line.getQuestion().getStatement()),
                          Scorecard::getTopicName(line.getQuestion().getTopic())),
                     countsDares
                         ? Cell(times(line.getFailedDareCount())).ranked(line.getFailedDareCount()).marked("dare")
                         : Cell::share(line.getTally()),
                     line.getCommonMistakeCount() == 0
                         ? Cell("–")
                         : Cell(formatSummaryText(line.getCommonMistake()), times(line.getCommonMistakeCount()))};
    });
    connect(table, &RowTable::opened, this, [this, lines, times](int row) {
        const QuestionLine &line = lines[row];
        const QString mistake = tr("Wrong answer most chosen") + " (" + times(line.getCommonMistakeCount()) + ')';
        auto *card = new AnswerCard(line.getQuestion(), tr("Right answer"), mistake, line.findCommonMistakeResponse());
        auto *dialog = new Dialog(this, "book", line.getTally().toString());
        dialog->setFirstFocus(card);
        dialog->openToRead(900, card);
    });
    addTable(table, note);
}

} // namespace duelo
