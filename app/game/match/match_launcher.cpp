#include "app/game/match/match_launcher.h"

#include "app/game/match/match_presenter.h"
#include "core/modes/mode_list.h"
#include "ui/match/match_screen.h"
#include "ui/match/score_screen.h"
#include "ui/stages/stage.h"
#include "ui/start/help_screen.h"
#include "ui/start/start_screen.h"
#include "ui/window/dialog.h"

namespace duelo {

std::optional<MatchSummary> MatchLauncher::findOpenMatch()
{
    return m_errors.check(m_matchRepository.findResumable()).and_then([this](const QUuid &id) {
        return m_errors.check(m_historyRepository.find(id));
    });
}

QString MatchLauncher::describeMatch(const MatchSummary &match)
{
    const Contestants contestants = match.getContestants();
    return QString("%1 × %2 · %3").arg(contestants[0].getNickname(), contestants[1].getNickname(), match.getModeName());
}

void MatchLauncher::offerOpenMatch(StartScreen &screen)
{
    const std::optional<MatchSummary> match = findOpenMatch();
    if (!match)
        return;
    screen.offerToResume(describeMatch(*match));
    connect(&screen, &StartScreen::resumeRequested, this, [this, id = match->getId()] { resume(id); });
    connect(&screen, &StartScreen::discardRequested, this, [this, id = match->getId()] { askToDiscard(id); });
}

void MatchLauncher::askToDiscard(const QUuid &matchId)
{
    Dialog::confirm(m_navigator.getCurrentScreen(), tr("Discard the match?"),
                    tr("It will not be offered again. The answers already given still count in the reports."),
                    tr("Discard"), [this, matchId] {
                        m_errors.check(m_matchRepository.abandon(matchId));
                        m_navigator.returnHome();
                    });
}

void MatchLauncher::start(const Contestants &contestants, const MatchTerms &terms,
                          const MatchIdProvider &provideMatchId, std::optional<int> starter)
{
    m_banks.ensureReady([=, this] {
        try {
            const Mode mode = getMode(terms.getModeId());
            const Questions questions =
                Deck::filterQuestions(m_banks.getBank().getQuestions(), terms.getTopics(), terms.getLanguage());
            const QSet<QUuid> seen = m_errors.check(m_historyRepository.getSeenQuestionIds(contestants)).value_or({});
            MatchSetup setup = terms.dealSetup(mode, contestants, questions, m_random, seen);
            if (starter)
                setup.setStarter(*starter);
            Match match(mode, setup);
            if (const std::optional<QUuid> id = provideMatchId ? provideMatchId() : QUuid::createUuid())
                run(*id, std::move(match), terms);
        } catch (const Failure &failure) {
            Dialog::tell(m_navigator.getCurrentScreen(), tr("The match cannot start"), failure.getMessage());
        }
    });
}

void MatchLauncher::resume(const QUuid &matchId)
{
    std::optional<Match> match = m_errors.check(m_matchRepository.load(matchId));
    if (!match || match->isOver())
        return;
    const MatchTerms terms(match->getSetup());
    run(matchId, std::move(*match), terms);
}

bool MatchLauncher::isNewToAnyone(const MatchSetup &setup)
{
    for (const Contestant &player : setup.getContestants()) {
        if (!player.isComputer() &&
            !m_errors.check(m_historyRepository.hasPlayed(player, setup.getModeId())).value_or(true))
            return true;
    }
    return false;
}

void MatchLauncher::saveMatch(const QUuid &matchId, const Match &match)
{
    m_errors.checkSave(m_matchRepository.save(matchId, match));
}

void MatchLauncher::run(const QUuid &matchId, Match match, const MatchTerms &terms)
{
    m_soundPlayer.play(SoundPlayer::Music::Match);
    const Mode mode = getMode(terms.getModeId());
    const bool showsGoal = match.getActions().isEmpty() && isNewToAnyone(match.getSetup());
    saveMatch(matchId, match);
    MatchScreen *screen = MatchScreen::create(
        mode, match.getSetup(), [this] { return m_matchRepository.isPersistent() && !m_errors.isSaveFailing(); });
    screen->setConfirmationEnabled(mode.isConfirmationRequired() || m_playChoices.requiresConfirmation());
    for (int seat = 0; seat < SeatCount; ++seat) {
        const QUuid playerId = match.getSetup().getContestants().at(seat).getPlayerId();
        m_medals.at(seat) =
            m_errors.check(m_learningRepository.getProgress(playerId)).transform(&Progress::getMedals).value_or({});
        if (const Medal best = getBestMedal(m_medals.at(seat)); best != Medal::None)
            screen->getStage().setMedal(seat, getMedalSymbol(best), getMedalName(best));
    }
    m_navigator.reset(screen);
    auto *presenter = new MatchPresenter(std::move(match), *screen, m_clock);
    connect(presenter, &MatchPresenter::played, this, [this, matchId, presenter](const Events &events) {
        saveMatch(matchId, presenter->getMatch());
        m_soundPlayer.playEvents(events);
    });
    connect(presenter, &MatchPresenter::finished, this, [this, matchId, presenter, terms](const QString &closingText) {
        emit finished(matchId, presenter->getMatch(), terms, closingText);
    });
    connect(screen, &MatchScreen::leaveRequested, this, [this] {
        m_matchRepository.releaseLock();
        m_navigator.returnHome();
    });
    connect(screen, &MatchScreen::helpRequested, this, [this, mode] { m_navigator.push(new HelpScreen({mode})); });
    connect(&screen->getStage(), &Stage::soundRequested, &m_soundPlayer, &SoundPlayer::playEffect);
    if (showsGoal)
        screen->showGoal([presenter] { presenter->begin(); });
    else
        presenter->begin();
    ScoreScreen::preloadArt(screen->size(), screen->devicePixelRatioF());
}

} // namespace duelo
