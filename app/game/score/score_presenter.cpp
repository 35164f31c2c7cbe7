#include "app/game/score/score_presenter.h"

#include "app/game/history/history_presenter.h"
#include "app/game/match/line_up_presenter.h"
#include "app/game/tournament/tournament_presenter.h"
#include "core/modes/mode_list.h"
#include "ui/match/score_screen.h"

namespace duelo {

ScorePresenter::ScorePresenter(Navigator &navigator, MatchHistoryRepository historyRepository,
                               RankingRepository rankingRepository, LearningRepository learningRepository,
                               WriteQueue &writeQueue, StoreErrorReporter &errors, SoundPlayer &soundPlayer,
                               MatchLauncher &launcher, LineUpPresenter &lineUp, HistoryPresenter &history,
                               TournamentPresenter &tournaments)
    : m_navigator(navigator), m_historyRepository(historyRepository), m_rankingRepository(rankingRepository),
      m_learningRepository(learningRepository), m_writeQueue(writeQueue), m_errors(errors), m_soundPlayer(soundPlayer),
      m_launcher(launcher), m_lineUp(lineUp), m_history(history), m_tournaments(tournaments)
{
    connect(&launcher, &MatchLauncher::finished, this, &ScorePresenter::show);
}

void ScorePresenter::show(const QUuid &matchId, const Match &match, const MatchTerms &terms, const QString &closingText)
{
    const MatchReview review(match);
    auto *screen = new ScoreScreen(match.createView(), review, closingText);
    showRecords(*screen, matchId, match);
    if (match.getAttempts().isEmpty() && match.getOutcome()->hasWinner())
        screen->addRemark(tr("With no answer given, it does not count for the ranking."));
    screen->addButton(tr("Review"), Button::Look::Plain, [this, review] { m_history.showReview(review); });
    if (!m_tournaments.addBracketButton(*screen, matchId)) {
        const Contestants contestants = match.getSetup().getContestants();
        const int starter = getOtherSeat(match.getStarter());
        screen->addButton(tr("Rematch"), Button::Look::Main,
                          [=, this] { m_launcher.start(contestants, terms, {}, starter); });
        screen->addButton(tr("Change mode"), Button::Look::Plain,
                          [=, this] { m_lineUp.changeTerms(contestants, terms); });
    }
    screen->addButton(tr("Back to the start"), Button::Look::Plain, [this] { m_navigator.returnHome(); });
    connect(screen, &Screen::backRequested, &m_navigator, &Navigator::returnHome);

    m_soundPlayer.play(SoundPlayer::Music::None);
    if (match.getOutcome()->hasWinner())
        m_soundPlayer.play(SoundPlayer::Cue::Victory);
    m_navigator.reset(screen);
}

void ScorePresenter::showRecords(ScoreScreen &screen, const QUuid &matchId, const Match &match)
{
    // Until the match is stored, the series and the ratings would not include it.
    if (!m_writeQueue.retry())
        return;
    const Contestants &contestants = match.getSetup().getContestants();
    const auto series = m_errors.check(m_historyRepository.countSeriesWins(contestants));
    if (series && !getMode(match.getSetup().getModeId()).isCooperative())
        screen.showSeries(*series);
    if (const auto change = m_errors.check(m_rankingRepository.findRatingChange(matchId)))
        screen.showRatingChange(*change);
    for (int seat = 0; seat < SeatCount; ++seat) {
        const QUuid playerId = contestants.at(seat).getPlayerId();
        const Medals medals =
            m_errors.check(m_learningRepository.getProgress(playerId)).transform(&Progress::getMedals).value_or({});
        if (QWidget *medalBanner = createNewMedalsPanel(m_launcher.getMedalsAtStart(seat), medals)) {
            screen.addSeatWidget(seat, medalBanner);
            m_soundPlayer.playEffect("medal");
        }
    }
}

} // namespace duelo
