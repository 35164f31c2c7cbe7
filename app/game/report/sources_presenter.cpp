#include "app/game/report/sources_presenter.h"

#include "app/game/shared/background_job.h"
#include "app/game/shared/file_prompt.h"
#include "core/formats/lessons/lesson_file.h"
#include "core/formats/lessons/submission_file.h"
#include "core/formats/results/results_json_file.h"
#include "core/storage/store.h"
#include "ui/report/sources_screen.h"
#include "ui/window/dialog.h"
#include <QFileInfo>
#include <QSysInfo>

namespace duelo {

SourcesPresenter::SourcesPresenter(Navigator &navigator, BankPresenter &banks, ResultsRepository resultsRepository,
                                   SourceRepository sourceRepository, AnswerKeyRepository keyRepository,
                                   StoreErrorReporter &errors, QString dataDirectory)
    : m_navigator(navigator), m_banks(banks), m_resultsRepository(resultsRepository),
      m_sourceRepository(sourceRepository), m_keyRepository(keyRepository), m_errors(errors),
      m_dataDirectory(std::move(dataDirectory))
{
    connect(&m_banks, &BankPresenter::saved, this, &SourcesPresenter::offerRegrading, Qt::QueuedConnection);
}

bool SourcesPresenter::areResults(const QStringList &paths)
{
    constexpr qint64 MaxSniffedBytes = 8 << 20;
    return std::ranges::any_of(paths, [](const QString &path) {
        if (QFileInfo(path).isDir() || path.endsWith(".sqlite") || path.endsWith(".resultados.json") ||
            SubmissionFile::isSubmissionPath(path))
            return true;
        QFile file(path);
        return path.endsWith(".json", Qt::CaseInsensitive) && QFileInfo(path).isFile() &&
               file.open(QIODevice::ReadOnly) && file.read(MaxSniffedBytes).contains("\"duelo-results\"");
    });
}

SourcesScreen &SourcesPresenter::showList()
{
    auto *screen = new SourcesScreen;
    connect(screen, &SourcesScreen::exportRequested, this, [this, screen] { exportAll(*screen); });
    screen->addButton(tr("Add a folder"), Button::Look::Plain, [this, screen] {
        FilePrompt(screen, tr("Add a folder")).openDirectory([this](const QString &path) { add({path}); });
    });
    screen->addButton(tr("Add files"), Button::Look::Main, [this, screen] {
        FilePrompt(screen, tr("Add files"))
            .openFiles(tr("Results (*.duelo-resultados *.json *.sqlite);;All files (*)"),
                       std::bind_front(&SourcesPresenter::add, this));
    });
    connect(screen, &SourcesScreen::removeConfirmed, this, [this, screen](qint64 key) {
        m_errors.check(m_sourceRepository.remove(QList{key}));
        refresh(*screen);
    });
    connect(screen, &SourcesScreen::conflictsDismissed, this, [this, screen] {
        m_errors.check(m_keyRepository.dismissConflicts());
        refresh(*screen);
    });
    refresh(*screen);
    m_navigator.push(screen);
    return *screen;
}

void SourcesPresenter::refresh(SourcesScreen &screen)
{
    screen.present(m_errors.check(m_sourceRepository.getAll()).value_or({}),
                   m_errors.check(m_keyRepository.getConflicts()).value_or({}));
}

void SourcesPresenter::add(const QStringList &paths)
{
    // Selecting every file in a lesson's directory includes the lesson itself.
    QStringList results = paths;
    results.removeIf(&LessonFile::isLessonPath);
    auto *currentScreen = qobject_cast<SourcesScreen *>(m_navigator.getCurrentScreen());
    SourcesScreen &screen = currentScreen ? *currentScreen : showList();
    m_banks.ensureReady([this, &screen, results] { importResults(screen, results); });
}

void SourcesPresenter::importResults(SourcesScreen &screen, const QStringList &paths)
{
    const auto work = [this, &screen, paths, bank = m_banks.getBank().getQuestions(),
                       dataDirectory = m_dataDirectory](BackgroundJob &job) {
        // A connection belongs to one thread.
        const Store store(dataDirectory);
        if (!store.isPersistent())
            throw Failure(store.getWarning());
        const auto onProgress = [&job](int doneCount, int totalCount) {
            return job.reportProgress(100 * doneCount / std::max(1, totalCount));
        };
        return [this, &screen, summary = getOrThrow(store.getSources().importResults(paths, bank, onProgress))] {
            showImportSummary(screen, summary);
        };
    };
    BackgroundJob::run(&screen, tr("Adding the results"), BackgroundJob::Mode::Cancellable, work);
}

void SourcesPresenter::showImportSummary(SourcesScreen &screen, const ImportSummary &summary)
{
    constexpr int MaxShownProblems = 30;
    refresh(screen);
    QStringList lines = QStringList(summary.getMessage()) + summary.getProblems().mid(0, MaxShownProblems);
    if (summary.getProblems().size() > MaxShownProblems)
        lines.append(tr("And %L1 more.").arg(summary.getProblems().size() - MaxShownProblems));
    if (summary.getProblems().isEmpty())
        Dialog::announce(&screen, tr("Results added"), summary.getMessage());
    else
        Dialog::tell(&screen, tr("Some files need a look"), lines.join("\n\n"));
}

void SourcesPresenter::exportAll(SourcesScreen &screen)
{
    const std::optional<Results> results = m_errors.check(m_resultsRepository.load());
    if (!results)
        return;
    // Many computers export to one drive, so the default name includes the host name and the time.
    const QString name = tr("results-%1-%2")
                             .arg(QSysInfo::machineHostName().section('.', 0, 0),
                                  QDateTime::currentDateTime().toString("yyyy-MM-dd-HHmm"));
    FilePrompt(&screen, tr("Export results")).saveFile(name, tr("Results"), "json", [results](const QString &path) {
        ResultsJsonFile::write(*results, path);
    });
}

void SourcesPresenter::offerRegrading(const Questions &corrected)
{
    const int count = m_errors.check(m_keyRepository.countChangedGrades(corrected)).value_or(0);
    if (count == 0)
        return;
    auto *dialog = new Dialog(
        m_navigator.getCurrentScreen(), "right", tr("Judge past answers again?"),
        tr("With these keys, %Ln stored answers turn from right to wrong or from wrong to right. Reports and marks follow; who won each match stays.",
           nullptr, count));
    dialog->addButton(tr("Leave them"), Button::Look::Quiet);
    dialog->addButton(tr("Judge again"), Button::Look::Main,
                      [this, corrected] { m_errors.check(m_keyRepository.regradeAnswers(corrected)); });
    dialog->open();
}

} // namespace duelo
