#pragma once

#include "app/game/marks/paper_test_presenter.h"
#include "core/storage/players/player_repository.h"
#include "core/storage/results/results_repository.h"

namespace duelo {

class LiveLauncher;

/** Shows the gradebook of the selected class, stores the teacher's decisions in it, and exports marks. */
class MarksPresenter : public QObject {
    Q_OBJECT

public:
    /** The references must outlive it. */
    MarksPresenter(Navigator &navigator, MarkRepository markRepository, PlayerRepository playerRepository,
                   ResultsRepository resultsRepository, StoreErrorReporter &errors, ClassChoice &classChoice,
                   PaperTestPresenter &paperTests, LiveLauncher &live);

    /** Shows the grid, over all dates. */
    void showGradebook();

private:
    Gradebook loadGradebook();
    void showCell(const Gradebook &gradebook, int row, int columnIndex);
    void showColumn(const Gradebook &gradebook, int columnIndex);
    void showActivityMarks();
    void exportMarks(Screen *owner, const MarkTable &marks);

    Navigator &m_navigator;
    MarkRepository m_markRepository;
    PlayerRepository m_playerRepository;
    ResultsRepository m_resultsRepository;
    StoreErrorReporter &m_errors;
    ClassChoice &m_classChoice;
    PaperTestPresenter &m_paperTests;
    LiveLauncher &m_live;
};

} // namespace duelo
