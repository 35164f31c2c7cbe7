#pragma once

#include "app/game/bank/bank_presenter.h"
#include "app/game/shared/navigator.h"
#include "app/game/shared/store_error_reporter.h"
#include "core/model/question/question.h"
#include "core/storage/results/answer_key_repository.h"
#include "core/storage/results/results_repository.h"
#include "core/storage/results/source_repository.h"

namespace duelo {

class SourcesScreen;

/** Imports, exports and removes results of other computers, and offers to regrade them when an answer key changes. */
class SourcesPresenter : public QObject {
    Q_OBJECT

public:
    /** Connects to BankPresenter::saved(). The references must outlive it. */
    SourcesPresenter(Navigator &navigator, BankPresenter &banks, ResultsRepository resultsRepository,
                     SourceRepository sourceRepository, AnswerKeyRepository keyRepository, StoreErrorReporter &errors,
                     QString dataDirectory);

    /** Whether `paths` are results rather than a question file, which may also be JSON. */
    static bool areResults(const QStringList &paths);

    /** Shows the list of imported sources. */
    SourcesScreen &showList();

    /** Shows the list, and imports `paths` behind a progress dialog. */
    void add(const QStringList &paths);

private:
    void refresh(SourcesScreen &screen);
    void importResults(SourcesScreen &screen, const QStringList &paths);
    void showImportSummary(SourcesScreen &screen, const ImportSummary &summary);
    void exportAll(SourcesScreen &screen);
    void offerRegrading(const Questions &corrected);

    Navigator &m_navigator;
    BankPresenter &m_banks;
    ResultsRepository m_resultsRepository;
    SourceRepository m_sourceRepository;
    AnswerKeyRepository m_keyRepository;
    StoreErrorReporter &m_errors;
    QString m_dataDirectory;
};

} // namespace duelo
