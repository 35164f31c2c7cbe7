#include "app/game/classes/classes_presenter.h"

#include "app/game/players/players_presenter.h"
#include "app/game/shared/file_prompt.h"
#include "ui/classes/class_list_screen.h"
#include "ui/classes/classes_screen.h"
#include "ui/window/dialog.h"
#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>

namespace duelo {

void ClassesPresenter::showList()
{
    auto *screen = new ClassesScreen;
    const auto read = [this, screen](const QString &path) { readFile(*screen, path); };
    connect(screen, &Screen::returned, this, [this, screen] { refresh(*screen); });
    connect(screen, &Screen::fileDropped, this, read);
    connect(screen, &ClassesScreen::importRequested, this, [screen, read] {
        FilePrompt(screen, tr("Import a class")).openFile(tr("Class lists (*.csv *.xlsx *.txt);;All files (*)"), read);
    });
    connect(screen, &ClassesScreen::pasteRequested, this, [this, screen] { pasteList(*screen); });
    connect(screen, &ClassesScreen::openRequested, &m_players, &PlayersPresenter::showManagementList);
    connect(screen, &ClassesScreen::changed, this, [this, screen](const SchoolClass &schoolClass) {
        m_errors.check(m_classRepository.save(schoolClass));
        refresh(*screen, schoolClass.getId());
    });
    connect(screen, &ClassesScreen::eraseConfirmed, this, [this, screen](const QUuid &classId) {
        m_errors.check(m_classRepository.erase(classId));
        refresh(*screen);
    });
    refresh(*screen);
    m_navigator.push(screen);
}

void ClassesPresenter::refresh(ClassesScreen &screen, const QUuid &selected)
{
    const QList<Student> unassigned = m_errors.check(m_classRepository.getUnassignedStudents()).value_or({});
    screen.present(m_errors.check(m_classRepository.getAll()).value_or({}),
                   static_cast<int>(m_errors.check(m_classRepository.getStudents({})).value_or({}).size()),
                   static_cast<int>(unassigned.size()), selected);
}

void ClassesPresenter::showReadError(ClassesScreen &screen, const QString &cause)
{
    Dialog::tell(&screen, tr("The class list cannot be read"), cause);
}

void ClassesPresenter::readFile(ClassesScreen &screen, const QString &path)
{
    preview(screen, QFileInfo(path).fileName(), m_classRepository.previewFile(path));
}

void ClassesPresenter::pasteList(ClassesScreen &screen)
{
    const QString text = QGuiApplication::clipboard()->text();
    if (text.trimmed().isEmpty())
        showReadError(screen, tr("There is no text to paste. Copy the names, one a line, and try again."));
    else
        preview(screen, {}, m_classRepository.previewText(text));
}

void ClassesPresenter::preview(ClassesScreen &screen, const QString &fileName, const StoreResult<ClassList> &parsed)
{
    if (!parsed) {
        if (StoreErrorReporter::isReportable(parsed.error()))
            showReadError(screen, parsed.error().getMessage());
        return;
    }
    auto *preview = new ClassListScreen(fileName, *parsed);
    connect(preview, &ClassListScreen::accepted, this,
            [this, &screen](const ClassList &list, const SchoolClass &schoolClass) {
                if (const std::optional<QUuid> id = m_errors.check(
                        m_classRepository.importList(list, schoolClass.getName(), schoolClass.getTerm()))) {
                    m_navigator.pop();
                    refresh(screen, *id);
                }
            });
    m_navigator.push(preview);
}

} // namespace duelo
