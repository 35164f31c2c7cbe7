#include "ui/history/history_screen.h"

#include "core/classroom/reports/period.h"
#include "ui/charts/row_table.h"

namespace duelo {

HistoryScreen::HistoryScreen(const QString &title, int count, Fetch fetch,
                             const std::function<bool(const QUuid &)> &canResume)
    : Page(title, "sword"), m_fetch(std::move(fetch))
{
    if (count == 0) {
        body()->addWidget(emptyState("tatu", tr("No matches yet"),
                                     tr("Every match is kept here, to be reviewed whenever you like.")));
        return;
    }
    auto *table = new RowTable(tr("Matches"), true);
    table->addNarrowColumn(tr("When"), "00/00/0000");
    table->addColumn(tr("Player 1"), 4);
    table->addColumn(tr("Player 2"), 4);
    table->addColumn(tr("Result"), 5);
    Button *resume = addButton(
        tr("Continue match"), Button::Look::Plain,
        [this, table] { emit resumeRequested(at(table->currentRow())->getId()); }, "sword");
    connect(table, &RowTable::moved, this, [this, resume, canResume](int row) {
        const std::optional<MatchSummary> match = at(row);
        resume->setVisible(match && canResume(match->getId()));
    });
    table->setRows(count, [this](int row) -> QList<Cell> {
        const std::optional<MatchSummary> match = at(row);
        if (!match)
            return {};
        const auto player = [&](int seat) {
            const Tally answers = match->getSeat(seat).getAnswers();
            return Cell::person(match->getSeat(seat).getContestant().getNickname(), answers.toString());
        };
        const QString symbol = !match->getOutcome() ? "pause" : match->getOutcome()->getWinner() ? "trophy" : "flag";
        return {Cell(Period::formatDay(match->getPlayedAt().date()), match->getPlayedAt().toString("HH:mm"))
                    .ranked(static_cast<double>(match->getPlayedAt().toMSecsSinceEpoch())),
                player(0), player(1), Cell(match->getResultText(), match->getModeName()).marked(symbol)};
    });
    body()->addWidget(table, 1);

    const auto review = [this, table] {
        if (const std::optional<MatchSummary> match = at(table->currentRow()))
            emit reviewRequested(match->getId());
    };
    connect(table, &RowTable::opened, this, review);
    addButton(tr("Review"), Button::Look::Main, review, "book");
    setStatus(tr("%Ln matches", nullptr, count));
    setFirstFocus(table);
}

std::optional<MatchSummary> HistoryScreen::at(int row)
{
    constexpr int PageSize = 40;
    const int page = row / PageSize;
    if (!m_pages.contains(page))
        m_pages.insert(page, m_fetch(page * PageSize, PageSize));
    const QList<MatchSummary> &matches = m_pages[page];
    return row >= 0 && row % PageSize < matches.size() ? std::optional(matches[row % PageSize]) : std::nullopt;
}

} // namespace duelo
