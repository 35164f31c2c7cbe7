#pragma once

#include "app/game/shared/navigator.h"
#include "app/game/shared/store_error_reporter.h"
#include "core/storage/players/class_repository.h"

namespace duelo {

class ClassesScreen;
class PlayersPresenter;

/** Imports, renames, archives and erases classes. */
class ClassesPresenter : public QObject {
    Q_OBJECT

public:
    /** `players` shows the students of a class. The references must outlive it. */
    ClassesPresenter(Navigator &navigator, ClassRepository classRepository, StoreErrorReporter &errors,
                     PlayersPresenter &players)
        : m_navigator(navigator), m_classRepository(classRepository), m_errors(errors), m_players(players)
    {
    }

    /** Lists the classes. */
    void showList();

private:
    void refresh(ClassesScreen &screen, const QUuid &selected = {});
    void readFile(ClassesScreen &screen, const QString &path);
    void pasteList(ClassesScreen &screen);
    void preview(ClassesScreen &screen, const QString &fileName, const StoreResult<ClassList> &parsed);
    static void showReadError(ClassesScreen &screen, const QString &cause);

    Navigator &m_navigator;
    ClassRepository m_classRepository;
    StoreErrorReporter &m_errors;
    PlayersPresenter &m_players;
};

} // namespace duelo
