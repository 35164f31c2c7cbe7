#pragma once

#include "app/game/shared/class_choice.h"
#include "app/game/shared/navigator.h"
#include "app/game/shared/store_error_reporter.h"
#include "core/classroom/results/duplicate_candidate.h"
#include "core/classroom/results/results.h"
#include "core/storage/results/results_repository.h"

namespace duelo {

class ReportScreen;

/** Shows and saves the report of the chosen class. */
class ReportPresenter : public QObject {
    Q_OBJECT

public:
    /** Stores the references, which must outlive it. */
    ReportPresenter(Navigator &navigator, ResultsRepository resultsRepository, StoreErrorReporter &errors,
                    ClassChoice &classChoice)
        : m_navigator(navigator), m_resultsRepository(resultsRepository), m_errors(errors), m_classChoice(classChoice)
    {
    }

    /** Shows the report, over all dates. */
    void showReport();

private:
    bool refresh(ReportScreen &screen);
    void askFormat(ReportScreen &screen);
    void showIdentities();

    Navigator &m_navigator;
    ResultsRepository m_resultsRepository;
    StoreErrorReporter &m_errors;
    ClassChoice &m_classChoice;
    Results m_allResults;
    QList<DuplicateCandidate> m_lookalikes;
};

} // namespace duelo
