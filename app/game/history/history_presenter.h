#pragma once

#include "app/game/shared/navigator.h"
#include "app/game/shared/pin_guard.h"
#include "app/game/shared/store_error_reporter.h"
#include "core/storage/matches/match_history_repository.h"
#include "core/storage/matches/match_repository.h"
#include "core/storage/results/flag_repository.h"

#include <QUuid>

namespace duelo {

class MatchLauncher;

/** Lists past matches, to be reviewed or, if they are open, resumed. */
class HistoryPresenter : public QObject {
    Q_OBJECT

public:
    /** `launcher` resumes an open match. The references must outlive it. */
    HistoryPresenter(Navigator &navigator, PinGuard &pinGuard, MatchRepository &matchRepository,
                     MatchHistoryRepository historyRepository, FlagRepository flagRepository,
                     StoreErrorReporter &errors, MatchLauncher &launcher);

    /** Shows `review`, on which a question can be flagged. */
    void showReview(const MatchReview &review);

    /** Shows the review of a stored match. It reveals answer keys, so it requires the PIN. */
    void showMatch(const QUuid &matchId);

    /** Lists the matches of one player or one class, or of everyone for a null id. */
    void showHistory(const QString &title, const QUuid &playerId = {});

    /** The id of the character that represents a player; the owl after an error. */
    QString getCharacterId(const QUuid &playerId) const;

private:
    Navigator &m_navigator;
    PinGuard &m_pinGuard;
    MatchRepository &m_matchRepository;
    MatchHistoryRepository m_historyRepository;
    FlagRepository m_flagRepository;
    StoreErrorReporter &m_errors;
    MatchLauncher &m_launcher;
};

} // namespace duelo
