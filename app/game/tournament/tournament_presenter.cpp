#include "app/game/tournament/tournament_presenter.h"

#include "app/game/history/history_presenter.h"
#include "app/game/match/line_up_presenter.h"
#include "ui/match/score_screen.h"
#include "ui/tournament/bracket_screen.h"
#include "ui/tournament/champion_screen.h"
#include "ui/tournament/tournament_form.h"
#include "ui/tournament/tournament_list_screen.h"
#include "ui/window/dialog.h"

namespace duelo {

TournamentPresenter::TournamentPresenter(Navigator &navigator, PinGuard &pinGuard, BankPresenter &banks,
                                         TournamentRepository tournamentRepository, StoreErrorReporter &errors,
                                         ClassChoice &classChoice, SoundPlayer &soundPlayer, Random &random,
                                         LineUpPresenter &lineUp, MatchLauncher &launcher, HistoryPresenter &history)
    : m_navigator(navigator), m_pinGuard(pinGuard), m_banks(banks), m_tournamentRepository(tournamentRepository),
      m_errors(errors), m_classChoice(classChoice), m_soundPlayer(soundPlayer), m_random(random), m_lineUp(lineUp),
      m_launcher(launcher), m_history(history)
{
}

bool TournamentPresenter::addBracketButton(ScoreScreen &screen, const QUuid &matchId)
{
    const std::optional<Tournament> tournament = m_errors.check(m_tournamentRepository.findByMatch(matchId));
    if (!tournament)
        return false;
    screen.addButton(tr("Back to the tournament"), Button::Look::Main, [this, current = *tournament] {
        m_navigator.returnHome();
        showList();
        showBracket(current);
        if (current.getChampion())
            showChampion(current);
    });
    return true;
}

void TournamentPresenter::showList()
{
    auto *screen = new TournamentListScreen;
    const auto refresh = [this, screen] {
        screen->present(m_errors.check(m_tournamentRepository.getAllInClass(m_classChoice.getClassId())).value_or({}));
    };
    connect(screen, &Screen::returned, this, refresh);
    connect(screen, &TournamentListScreen::newRequested, this, &TournamentPresenter::showForm);
    connect(screen, &TournamentListScreen::openRequested, this, [this](const QUuid &id) {
        if (const auto tournament = m_errors.check(m_tournamentRepository.getById(id)))
            showBracket(*tournament);
    });
    connect(screen, &TournamentListScreen::removeConfirmed, this, [this, refresh](const QUuid &id) {
        m_pinGuard.runAuthorized([this, refresh, id] {
            m_errors.check(m_tournamentRepository.remove(id));
            refresh();
        });
    });
    m_navigator.push(screen);
    refresh();
}

void TournamentPresenter::showForm()
{
    const QList<Student> players = m_classChoice.getStudents();
    if (players.size() < Tournament::MinPlayers) {
        Dialog::tell(m_navigator.getCurrentScreen(), tr("Too few players"),
                     tr("A tournament needs at least %1 registered players. Add them, or import the class, under "
                        "\"Teacher\" on the start screen.")
                         .arg(Tournament::MinPlayers));
        return;
    }
    auto *screen = new TournamentForm(players, Tournament::getEligibleModes());
    connect(screen, &TournamentForm::submitted, this,
            [this](const QString &name, const Mode &mode, int length, const QList<QUuid> &ids) {
                const auto created = m_errors.check(m_tournamentRepository.create(
                    name, mode, length, ids, m_random.generateUInt32(), m_banks.getBankName()));
                if (!created)
                    return;
                m_navigator.pop();
                showBracket(*created);
            });
    m_navigator.push(screen);
}

void TournamentPresenter::showBracket(const Tournament &tournament)
{
    auto *screen = new BracketScreen(tournament);
    const QUuid id = tournament.getId();

    connect(screen, &Screen::returned, this, [this, screen, id] {
        if (const std::optional<Tournament> current = m_errors.check(m_tournamentRepository.getById(id)))
            screen->present(*current);
    });
    connect(screen, &BracketScreen::championRequested, this, [this, id] {
        if (const std::optional<Tournament> current = m_errors.check(m_tournamentRepository.getById(id));
            current && current->getChampion())
            showChampion(*current);
    });
    connect(screen, &BracketScreen::playRequested, this, [this, tournament](const Bout &bout) {
        // Restarting abandons the unfinished match, so it requires the PIN.
        if (bout.getState() == Bout::State::Playing)
            m_pinGuard.runAuthorized([this, tournament, bout] { play(tournament, bout); });
        else
            play(tournament, bout);
    });
    connect(screen, &BracketScreen::resumeRequested, &m_launcher, &MatchLauncher::resume);
    connect(screen, &BracketScreen::reviewRequested, &m_history, &HistoryPresenter::showMatch);
    connect(screen, &BracketScreen::tossRequested, this, [this, screen, id](int bout) {
        m_pinGuard.runAuthorized([=, this] {
            m_soundPlayer.play(SoundPlayer::Cue::Coin);
            showBoutResult(*screen, bout,
                           m_errors.check(m_tournamentRepository.tossBout(id, bout, m_random.generateUInt32())));
        });
    });
    connect(screen, &BracketScreen::awardRequested, this, [this, screen, id](int bout, int side) {
        m_pinGuard.runAuthorized([=, this] {
            showBoutResult(*screen, bout, m_errors.check(m_tournamentRepository.awardBout(id, bout, side)));
        });
    });
    connect(screen, &BracketScreen::undoRequested, this, [this, screen, id](int bout) {
        m_pinGuard.runAuthorized([=, this] {
            showBoutResult(*screen, bout, m_errors.check(m_tournamentRepository.undoDecision(id, bout)));
        });
    });
    m_navigator.push(screen);
}

void TournamentPresenter::showBoutResult(BracketScreen &screen, int bout, const std::optional<Tournament> &current)
{
    if (!current)
        return;
    screen.present(*current, bout);
    const Bout &settled = current->getBouts().at(bout);
    if (current->getChampion()) {
        showChampion(*current);
    } else if (settled.getState() == Bout::State::Tossed) {
        auto *dialog = new Dialog(&screen, "coin", tr("The coin chose %1!").arg(settled.getWinner()->getNickname()));
        dialog->addButton(tr("Continue"), Button::Look::Main);
        dialog->open();
    }
}

void TournamentPresenter::play(const Tournament &tournament, const Bout &bout)
{
    const auto provideMatchId = [this, id = tournament.getId(), number = bout.getNumber()] {
        return m_errors.check(m_tournamentRepository.beginMatch(id, number));
    };
    const auto seat = [&bout](int side) {
        return Contestant(Contestant::Kind::Registered, bout.getEntrant(side)->getPlayerId(),
                          bout.getEntrant(side)->getNickname());
    };
    const auto arrange = [this, contestants = Contestants{seat(0), seat(1)}, terms = tournament.getTerms(),
                          provideMatchId] { m_lineUp.arrangeMatch(contestants, terms, provideMatchId); };
    if (tournament.getBankName().isEmpty() || tournament.getBankName() == m_banks.getBankName()) {
        arrange();
        return;
    }
    Dialog::confirm(
        m_navigator.getCurrentScreen(), tr("Play with other questions?"),
        tr("This tournament was drawn with \"%1\", but \"%2\" is in use. To go back to the first, import it on the start screen.")
            .arg(tournament.getBankName(), m_banks.getBankName()),
        tr("Play anyway"), arrange);
}

void TournamentPresenter::showChampion(const Tournament &tournament)
{

    m_soundPlayer.play(SoundPlayer::Cue::Victory);
    m_navigator.push(new ChampionScreen(tournament, m_history.getCharacterId(tournament.getChampion()->getPlayerId())));
}

} // namespace duelo
