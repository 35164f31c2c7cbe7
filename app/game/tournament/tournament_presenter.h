#pragma once

#include "app/game/bank/bank_presenter.h"
#include "app/game/shared/class_choice.h"
#include "app/game/shared/navigator.h"
#include "app/game/shared/pin_guard.h"
#include "app/game/shared/store_error_reporter.h"
#include "core/model/random.h"
#include "core/storage/matches/tournament_repository.h"
#include "ui/sound/sound_player.h"

namespace duelo {

class BracketScreen;
class MatchLauncher;
class LineUpPresenter;
class HistoryPresenter;
class ScoreScreen;

/** Creates tournaments, shows their brackets and starts the matches of their bouts. */
class TournamentPresenter : public QObject {
    Q_OBJECT

public:
    /** `lineUp`, `launcher` and `history` start, resume and review a bout's match. The references must outlive it. */
    TournamentPresenter(Navigator &navigator, PinGuard &pinGuard, BankPresenter &banks,
                        TournamentRepository tournamentRepository, StoreErrorReporter &errors, ClassChoice &classChoice,
                        SoundPlayer &soundPlayer, Random &random, LineUpPresenter &lineUp, MatchLauncher &launcher,
                        HistoryPresenter &history);

    /** Lists the tournaments. */
    void showList();

    /** Adds a button to `screen` that returns to the bracket. @return false if `matchId` belongs to no bout. */
    bool addBracketButton(ScoreScreen &screen, const QUuid &matchId);

private:
    void showForm();
    void showBracket(const Tournament &tournament);
    void showBoutResult(BracketScreen &screen, int bout, const std::optional<Tournament> &current);
    void play(const Tournament &tournament, const Bout &bout);
    void showChampion(const Tournament &tournament);

    Navigator &m_navigator;
    PinGuard &m_pinGuard;
    BankPresenter &m_banks;
    TournamentRepository m_tournamentRepository;
    StoreErrorReporter &m_errors;
    ClassChoice &m_classChoice;
    SoundPlayer &m_soundPlayer;
    Random &m_random;
    LineUpPresenter &m_lineUp;
    MatchLauncher &m_launcher;
    HistoryPresenter &m_history;
};

} // namespace duelo
