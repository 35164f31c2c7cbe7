#pragma once

#include "core/classroom/statistics/match_summary.h"
#include "ui/window/page.h"

#include <functional>

namespace duelo {

/** Past matches, the latest first. They are fetched a page at a time, as they come into view. */
class HistoryScreen : public Page {
    Q_OBJECT

public:
    /** Gives up to `size` matches from place `first` on. */
    using Fetch = std::function<QList<MatchSummary>(int first, int size)>;

    /** Lists `count` matches, and offers to go on with those that can be resumed. */
    HistoryScreen(const QString &title, int count, Fetch fetch, const std::function<bool(const QUuid &)> &canResume);

signals:
    /** A match should be reopened. */
    void reviewRequested(const QUuid &matchId);

    /** An open match should go on. */
    void resumeRequested(const QUuid &matchId);

private:
    std::optional<MatchSummary> at(int row);

    Fetch m_fetch;
    QHash<int, QList<MatchSummary>> m_pages;
};

} // namespace duelo
