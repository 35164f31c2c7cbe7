#include "tests/ui/support/live_steps.h"

#include "core/storage/live/live_session.h"
#include "tests/support/live_script.h"
#include "tests/support/sample_match.h"
#include "tests/ui/support/sample_class.h"
#include "ui/charts/row_table.h"

namespace duelo::test {

void storeLiveClass(const GameDriver &game)
{
    Store store(game.dataDir());
    const SchoolClass schoolClass(QUuid::createUuid(), "2A", "2027");
    store.getClasses().save(schoolClass).value();
    for (const Player &player : enrol(store, {"Ana", "Bia", "Caio", "Davi", "Enzo"}))
        store.getClasses().addMembers(schoolClass.getId(), {player.getId()}).value();
    LiveSetup setup(createSampleQuestions(3), 1);
    setup.setClassId(schoolClass.getId());
    LiveSession session(store.getLiveLessons(), store.getLiveLessons().add(setup).value());
    session.joinFromRoster(0);
    session.joinFromRoster(1);
    session.joinAsGuest("Zé");
    session.play(LiveAction(LiveAction::Type::AddTeam));
    session.play(NextAction);
    for (const LiveAction &action : createLiveVotes(session.getLesson(), "RwRR") + QList<LiveAction>(3, NextAction))
        session.play(action);
}

void selectLiveRow(GameDriver &game, int row)
{
    game.window().current()->findChild<RowTable *>()->selectRow(row);
    GameDriver::settle();
}

} // namespace duelo::test
