#include "app/game/history/history_presenter.h"

#include "app/game/match/match_launcher.h"
#include "ui/history/history_screen.h"
#include "ui/history/review_screen.h"

namespace duelo {

HistoryPresenter::HistoryPresenter(Navigator &navigator, PinGuard &pinGuard, MatchRepository &matchRepository,
                                   MatchHistoryRepository historyRepository, FlagRepository flagRepository,
                                   StoreErrorReporter &errors, MatchLauncher &launcher)
    : m_navigator(navigator), m_pinGuard(pinGuard), m_matchRepository(matchRepository),
      m_historyRepository(historyRepository), m_flagRepository(flagRepository), m_errors(errors), m_launcher(launcher)
{
}

QString HistoryPresenter::getCharacterId(const QUuid &playerId) const
{
    return m_errors.check(m_historyRepository.getCharacterId(playerId)).value_or("coruja");
}

void HistoryPresenter::showReview(const MatchReview &review)
{
    auto *screen = new ReviewScreen(review);
    connect(screen, &ReviewScreen::flagged, this,
            [this, screen](const QUuid &playerId, const Question &question, const QString &note) {
                if (m_errors.check(m_flagRepository.addFlag(playerId, question, note)))
                    screen->setStatus(tr("Noted for the teacher. Thank you!"), Tone::Gold);
            });
    m_navigator.push(screen);
}

void HistoryPresenter::showMatch(const QUuid &matchId)
{
    m_pinGuard.runAuthorized([this, matchId] {
        if (const std::optional<MatchReview> review = m_errors.check(m_historyRepository.findReview(matchId)))
            showReview(*review);
    });
}

void HistoryPresenter::showHistory(const QString &title, const QUuid &playerId)
{
    const std::optional<int> count = m_errors.check(m_historyRepository.countMatches(playerId));
    if (!count)
        return;
    const auto fetch = [this, playerId](int first, int size) {
        return m_errors.check(m_historyRepository.getPage(first, size, playerId)).value_or({});
    };
    const auto canResume = [this](const QUuid &id) {
        return m_errors.check(m_matchRepository.canResume(id)).value_or(false);
    };
    auto *screen = new HistoryScreen(title, *count, fetch, canResume);
    connect(screen, &HistoryScreen::reviewRequested, this, &HistoryPresenter::showMatch);
    connect(screen, &HistoryScreen::resumeRequested, &m_launcher, &MatchLauncher::resume);
    m_navigator.push(screen);
}

} // namespace duelo
