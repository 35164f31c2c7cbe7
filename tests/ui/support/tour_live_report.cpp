#include "tests/ui/support/bank_steps.h"
#include "tests/ui/support/live_steps.h"
#include "tests/ui/support/tour.h"

#include <QTest>

namespace duelo::test {

void tourLiveReport(GameDriver &game, const Stop &stop)
{
    game.pressAll({"Teacher", "Live class", "Past classes"});
    stop("live-history-empty");
    storeLiveClass(game);
    game.pressAll({"Back", "Back", "Live class", "Continue the class", "Room", "Participants"});
    stop("live-seats-class");
    for (const auto &[button, name] : {std::pair("Rename", "live-assign"), std::pair("Free the name", "live-release"),
                                       std::pair("Remove", "live-remove")}) {
        game.pressAll({button});
        stop(name);
        game.pressAll({"Cancel"});
    }
    game.pressAll({"Back", "Back", "Pause", "End the class", "End the class", "Back", "Past classes"});
    stop("live-history");
    game.pressAll({"Open the report", "Link to a student"});
    stop("live-link");
    game.pressAll({"Cancel"});
    selectLiveRow(game, 3);
    game.pressAll({"Members"});
    stop("live-members");
    game.pressAll({"Cancel"});
    stop("live-report");
    game.pressAll({"Questions"});
    stop("live-report-questions");
    game.pressAll({"Back", "Back", "Back", "Backup"});
    stop("backup");
    game.pressAll({"Save a backup…"});
    chooseFile(game, game.path("a.duelo-backup"));
    std::ignore = QTest::qWaitFor([&] { return game.shows(GameDriver::say("File saved")); }, 60'000);
    stop("backup-saved");
    game.pressAll({"OK", "Restore a backup…"});
    chooseFile(game, game.path("a.duelo-backup"));
    std::ignore = QTest::qWaitFor([&] { return game.find(GameDriver::say("Restore")) != nullptr; }, 60'000);
    stop("backup-restore");
    game.pressAll({"Cancel", "Back", "Back"});
}

} // namespace duelo::test
