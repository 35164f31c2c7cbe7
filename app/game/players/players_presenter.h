#pragma once

#include "app/game/shared/class_choice.h"
#include "app/game/shared/navigator.h"
#include "app/game/shared/store_error_reporter.h"
#include "core/classroom/classes/school_class.h"
#include "core/classroom/classes/student.h"
#include "core/storage/matches/ranking_repository.h"
#include "core/storage/players/class_repository.h"
#include "core/storage/players/player_repository.h"

namespace duelo {

class PracticePresenter;
class HistoryPresenter;
class PlayerListScreen;

/** Lists and ranks players, lets the teacher add, edit and erase them, and shows each one's page. */
class PlayersPresenter : public QObject {
    Q_OBJECT

public:
    /** A player's page links to `practice` and `history`. The references must outlive it. */
    PlayersPresenter(Navigator &navigator, PlayerRepository playerRepository, RankingRepository rankingRepository,
                     ClassRepository classRepository, StoreErrorReporter &errors, ClassChoice &classChoice,
                     PracticePresenter &practice, HistoryPresenter &history);

    /** Lists the chosen class, for students to see their progress. */
    void showList();

    /** Shows the ranking of the selected class, with links to each player's page and to the match history. */
    void showRanking();

    /**
     * Lists a class, or everyone, for editing. It shows contact details and can erase, so call it through the PinGuard.
     */
    void showManagementList(const std::optional<SchoolClass> &schoolClass);

private:
    void showPlayer(const QUuid &playerId);
    void editPlayer(PlayerListScreen &screen, const QUuid &classId, const std::optional<Student> &student);
    void erasePlayer(PlayerListScreen &screen, const QUuid &classId, const Student &student);
    void assignPlayers(const SchoolClass &schoolClass);

    Navigator &m_navigator;
    PlayerRepository m_playerRepository;
    RankingRepository m_rankingRepository;
    ClassRepository m_classRepository;
    StoreErrorReporter &m_errors;
    ClassChoice &m_classChoice;
    PracticePresenter &m_practice;
    HistoryPresenter &m_history;
};

} // namespace duelo
