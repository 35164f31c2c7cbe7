#pragma once

#include "app/game/shared/navigator.h"
#include "app/game/shared/store_error_reporter.h"
#include "core/match/match.h"
#include "core/match/match_terms.h"
#include "core/storage/matches/learning_repository.h"
#include "core/storage/matches/match_history_repository.h"
#include "core/storage/matches/ranking_repository.h"
#include "core/storage/sql/write_queue.h"
#include "ui/sound/sound_player.h"

namespace duelo {

class HistoryPresenter;
class LineUpPresenter;
class MatchLauncher;
class ScoreScreen;
class TournamentPresenter;

/** Shows the score screen of each finished match. */
class ScorePresenter : public QObject {
    Q_OBJECT

public:
    /** Connects to MatchLauncher::finished(). The references must outlive it. */
    ScorePresenter(Navigator &navigator, MatchHistoryRepository historyRepository, RankingRepository rankingRepository,
                   LearningRepository learningRepository, WriteQueue &writeQueue, StoreErrorReporter &errors,
                   SoundPlayer &soundPlayer, MatchLauncher &launcher, LineUpPresenter &lineUp,
                   HistoryPresenter &history, TournamentPresenter &tournaments);

private:
    void showRecords(ScoreScreen &screen, const QUuid &matchId, const Match &match);
    void show(const QUuid &matchId, const Match &match, const MatchTerms &terms, const QString &closingText);

    Navigator &m_navigator;
    MatchHistoryRepository m_historyRepository;
    RankingRepository m_rankingRepository;
    LearningRepository m_learningRepository;
    WriteQueue &m_writeQueue;
    StoreErrorReporter &m_errors;
    SoundPlayer &m_soundPlayer;
    MatchLauncher &m_launcher;
    LineUpPresenter &m_lineUp;
    HistoryPresenter &m_history;
    TournamentPresenter &m_tournaments;
};

} // namespace duelo
