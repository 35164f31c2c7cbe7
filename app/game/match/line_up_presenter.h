#pragma once

#include "app/game/bank/bank_presenter.h"
#include "app/game/match/match_launcher.h"
#include "app/game/shared/class_choice.h"
#include "app/game/shared/navigator.h"
#include "app/game/shared/play_choices.h"
#include "app/game/shared/store_error_reporter.h"
#include "core/classroom/classes/student.h"
#include "core/model/player/player.h"
#include "core/storage/matches/match_history_repository.h"
#include "core/storage/players/class_repository.h"
#include "core/storage/players/player_repository.h"

namespace duelo {

class PickScreen;
class RegistrationScreen;
class SeatPanel;

/** Presents the steps before a match: registration, then the choice of characters and terms. */
class LineUpPresenter : public QObject {
    Q_OBJECT

public:
    /** `launcher` starts the match. The references must outlive it. */
    LineUpPresenter(Navigator &navigator, BankPresenter &banks, PlayerRepository playerRepository,
                    MatchHistoryRepository historyRepository, ClassRepository classRepository,
                    StoreErrorReporter &errors, ClassChoice &classChoice, PlayChoices &playChoices,
                    MatchLauncher &launcher);

    /** Shows the registration screen. */
    void showRegistration();

    /** Lets the players of an earlier match choose other terms. */
    void changeTerms(const Contestants &contestants, const MatchTerms &terms);

    /**
     * Shows the character choice for a match with fixed `terms`. `provideMatchId` is called only if the match starts.
     */
    void arrangeMatch(const Contestants &contestants, const MatchTerms &terms,
                      const MatchLauncher::MatchIdProvider &provideMatchId);

private:
    /** The initial terms, and whether a tournament has fixed them. */
    struct Arrangement {
        std::optional<MatchTerms> terms;
        bool isFixed = false;
        MatchLauncher::MatchIdProvider provideMatchId;
    };

    RegistrationScreen *createRegistrationScreen(const Arrangement &arrangement);
    std::optional<Contestant> registerContestant(SeatPanel &panel, const Player &player);
    PickScreen *createPickScreen(const Contestants &contestants, const Arrangement &arrangement);

    Navigator &m_navigator;
    BankPresenter &m_banks;
    PlayerRepository m_playerRepository;
    MatchHistoryRepository m_historyRepository;
    ClassRepository m_classRepository;
    StoreErrorReporter &m_errors;
    ClassChoice &m_classChoice;
    PlayChoices &m_playChoices;
    MatchLauncher &m_launcher;
};

} // namespace duelo
