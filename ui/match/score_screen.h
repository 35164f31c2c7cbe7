#pragma once

#include "core/classroom/statistics/match_review.h"
#include "core/match/match_view.h"
#include "ui/widgets/boxes.h"
#include "ui/widgets/button.h"
#include "ui/window/screen.h"

namespace duelo {

class Label;

/** The end of a match: who won and why, the series between the two, and how each did. */
class ScoreScreen : public Screen {
    Q_OBJECT

public:
    /** `view` is that of a finished match. `closing` describes its last move. */
    ScoreScreen(const MatchView &view, const MatchReview &review, const QString &closing);

    /** Shows each seat's `wins` over all matches between the two players. */
    void showSeries(std::array<int, SeatCount> wins);

    /** Shows the `change` in each seat's rating. */
    void showRatingChange(std::array<int, SeatCount> change);

    /** Adds `widget` under the name of `seat`. */
    void addSeatWidget(int seat, QWidget *widget) { m_playerLayouts.at(seat)->addWidget(widget); }

    /** Renders its background on a worker thread during the match. */
    static void preloadArt(QSize window, qreal pixelRatio);

    /** Adds a sentence to the reason. */
    void addRemark(const QString &remark);

    /** Adds a button that calls `action` to the bottom row. Enter activates one whose `look` is Main. */
    void addButton(const QString &label, Button::Look look, const std::function<void()> &action);

private:
    static QString getHeadline(const MatchView &view);
    QWidget *createPlayerPanel(const MatchView &view, int seat);
    void addStatRow(const QString &caption, const QString &left, const QString &right);

    HBox *m_buttons;
    Label *m_reason;
    Label *m_series;
    Label *m_seriesCaption;
    Grid *m_statsGrid;
    std::array<VBox *, SeatCount> m_playerLayouts{};
};

} // namespace duelo
