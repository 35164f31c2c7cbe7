#include "app/game/marks/marks_presenter.h"

#include "app/game/live/live_launcher.h"
#include "app/game/shared/file_prompt.h"
#include "ui/classes/class_picker.h"
#include "ui/marks/gradebook_screen.h"
#include "ui/marks/mark_cell_screen.h"
#include "ui/marks/mark_column_screen.h"
#include "ui/marks/mark_export_dialog.h"
#include "ui/report/marks_screen.h"

#include <QRegularExpression>

namespace duelo {

MarksPresenter::MarksPresenter(Navigator &navigator, MarkRepository markRepository, PlayerRepository playerRepository,
                               ResultsRepository resultsRepository, StoreErrorReporter &errors,
                               ClassChoice &classChoice, PaperTestPresenter &paperTests, LiveLauncher &live)
    : m_navigator(navigator), m_markRepository(markRepository), m_playerRepository(playerRepository),
      m_resultsRepository(resultsRepository), m_errors(errors), m_classChoice(classChoice), m_paperTests(paperTests),
      m_live(live)
{
}

Gradebook MarksPresenter::loadGradebook()
{
    return m_errors.check(m_markRepository.loadGradebook(m_classChoice.getClassId())).value_or(Gradebook());
}

void MarksPresenter::showGradebook()
{
    auto *screen = new GradebookScreen;
    const auto reload = [this, screen] { screen->setGradebook(loadGradebook()); };
    m_classChoice.bindPicker(screen->getClassPicker(), ClassChoice::Audience::Teacher);
    connect(&screen->getClassPicker(), &ClassPicker::currentIndexChanged, screen, reload);
    connect(screen, &Screen::returned, this, [this, screen, reload] {
        const QSignalBlocker blocker(screen->getClassPicker());
        m_classChoice.bindPicker(screen->getClassPicker(), ClassChoice::Audience::Teacher);
        reload();
    });
    connect(screen, &GradebookScreen::cellRequested, this,
            [this, screen](int row, int columnIndex) { showCell(screen->getVisibleGradebook(), row, columnIndex); });
    connect(screen, &GradebookScreen::columnRequested, this,
            [this, screen](int columnIndex) { showColumn(screen->getVisibleGradebook(), columnIndex); });
    connect(screen, &GradebookScreen::activityMarksRequested, this, &MarksPresenter::showActivityMarks);
    connect(screen, &GradebookScreen::exportRequested, this,
            [this, screen] { exportMarks(screen, screen->getVisibleGradebook().toTable()); });
    reload();
    m_navigator.push(screen);
}

void MarksPresenter::showCell(const Gradebook &gradebook, int row, int columnIndex)
{
    const Student &student = gradebook.getStudents()[row];
    const MarkColumn &column = gradebook.getColumns()[columnIndex];
    auto *screen = new MarkCellScreen(student, column, gradebook.getCell(row, columnIndex));
    const auto save = [this, screen, columnId = column.getId(),
                       studentId = student.getId()](const MarkAdjustment &adjustment) {
        if (m_errors.check(m_markRepository.saveAdjustment(columnId, studentId, adjustment)) &&
            m_navigator.getCurrentScreen() == screen)
            m_navigator.pop();
    };
    // Queued, so that the dialog that emits it closes before the screen is popped.
    connect(screen, &MarkCellScreen::adjustmentSubmitted, this, save, Qt::QueuedConnection);
    m_navigator.push(screen);
}

void MarksPresenter::showColumn(const Gradebook &gradebook, int columnIndex)
{
    auto *screen = new MarkColumnScreen(gradebook, columnIndex);
    connect(screen, &MarkColumnScreen::settingsSubmitted, this,
            [this](const MarkColumn &column, MarkColumnScreen::NextScreen next) {
                if (!m_errors.check(m_markRepository.saveColumnSettings(column)))
                    return;
                m_navigator.pop();
                if (next == MarkColumnScreen::NextScreen::PaperEntry)
                    m_paperTests.showEntry(column.getId());
                else if (next == MarkColumnScreen::NextScreen::LiveReport)
                    m_live.showReport(column.getId(), [] {});
            });
    m_navigator.push(screen);
}

void MarksPresenter::showActivityMarks()
{
    auto *screen = new MarksScreen;
    const auto reload = [this, screen] {
        screen->present(m_errors.check(m_resultsRepository.loadClass(m_classChoice.getClassId())).value_or({}));
    };
    m_classChoice.bindPicker(screen->classPicker(), ClassChoice::Audience::Teacher);
    connect(&screen->classPicker(), &ClassPicker::currentIndexChanged, screen, reload);
    connect(screen, &MarksScreen::exportRequested, this,
            [this, screen] { exportMarks(screen, screen->sheet().toTable()); });
    reload();
    m_navigator.push(screen);
}

void MarksPresenter::exportMarks(Screen *owner, const MarkTable &marks)
{
    static const QRegularExpression separators(R"([^\p{L}\p{N}]+)");
    const QString baseName =
        tr("marks %1").arg(m_classChoice.getLabel()).replace(separators, " ").trimmed().replace(' ', '-');
    const auto save = [owner, baseName](const MarkTable &table, MarkFiles::Format format) {
        const bool isWorkbook = format == MarkFiles::Format::Workbook;
        FilePrompt(owner, tr("Save the marks"))
            .saveFile(
                baseName, isWorkbook ? "Excel" : "CSV", isWorkbook ? "xlsx" : "csv",
                [table, format](const QString &path) { MarkFiles::save(table, format, path); },
                MarkFiles::getIdWarning(table, format));
    };
    (new MarkExportDialog(owner, marks, m_errors.check(m_playerRepository.getAll()).value_or({}), save))->open();
}

} // namespace duelo
