#include "core/model/player/roster.h"
#include "core/modes/mode_list.h"
#include "tests/ui/support/tour.h"

namespace duelo::test {

void tourModes(GameDriver &game, const Stop &stop)
{
    const auto say = GameDriver::say;
    const QList<std::pair<QString, QString>> casts = {{"tatu", "camaleao"}, {"mico", "tucano"}, {"onca", "coruja"}};
    QList<Mode> modes = getAllModes().mid(1);
    modes.removeIf(std::mem_fn(&Mode::isSimultaneous));
    for (int n = 0; n < modes.size(); ++n) {
        const QString id = modes[n].getId();
        game.registerPlayers();
        for (const QString &name : {Roster::getById(casts[n % 3].first).getName(),
                                    Roster::getById(casts[n % 3].second).getName(), modes[n].getName(), say("Start")})
            game.press(name);
        stop(id + "-goal");
        game.passGoal();
        stop(id + "-opening");
        for (int asked = 0; asked < 4;) {
            if (!game.hasQuestion()) {
                stop(id + "-choice");
                game.key(game.find(say("Next duel")) ? Qt::Key_1 : Qt::Key_2);
                continue;
            }
            game.answer(++asked != 3);
            if (asked > 2)
                stop(id + (asked == 3 ? "-wrong" : "-right"));
            game.press(say("Continue"));
        }
        if (!game.hasQuestion())
            game.key(Qt::Key_1);
        stop(id);
        if (game.find(say("Log of the fight"))) {
            game.key(Qt::Key_L);
            stop(id + "-log");
            game.key(Qt::Key_Escape);
        }
        if (id == "guild") {
            game.key(Qt::Key_X);
            stop("guild-betray");
            game.press(say("Yes"));
            stop("guild-betrayed");
        }
        game.press(say("Stop"));
        game.press(say("Ask to stop"));
        game.press(say("I agree"));
        stop(id + "-score");
        game.press(say("Back to the start"));
    }

    game.press(say("Play"));
    game.fillSeat(1, "Bia");
    game.press(say("Computer"));
    game.press(say("Continue"));
    game.pickAndStart({getAllModes().first().getName()});
    if (game.hasQuestion())
        game.play("W");
    stop("match-computer");
}

void tourClash(GameDriver &game, const Stop &stop)
{
    const auto say = GameDriver::say;
    game.registerPlayers();
    for (const QString &name : {Roster::getById("onca").getName(), Roster::getById("tucano").getName(),
                                getMode("clash").getName(), say("%1 s").arg(60), say("Start")})
        game.press(name);
    game.key(Qt::Key_2);
    stop("clash-goal");
    game.passGoal();
    stop("clash-opening");
    for (int asked = 0; !game.find(say("Rematch")); ++asked) {
        if (!game.hasQuestion()) {
            stop("clash-topic");
            game.key(Qt::Key_1);
        }
        game.lockIn(0, asked != 1, asked > 1);
        if (asked == 2)
            stop("clash");
        game.lockIn(1, asked == 0, asked == 1);
        stop(QString("clash-reveal-%1").arg(asked));
        game.press(say("Continue"));
    }
    stop("clash-score");
    game.press(say("Review"));
    game.press(say("Mistakes"));
    game.key(Qt::Key_Tab);
    stop("clash-review");
    game.press(say("Life"));
    stop("clash-life");
    game.press(say("Back"));
    game.press(say("Back to the start"));
    game.press(say("Teacher"));
    game.press(say("Report"));
    game.press(say("Misconceptions"));
    stop("report-misconceptions");
    game.press(say("Back"));
    game.press(say("Back"));
    game.press(say("Play"));
    stop("registration-again");
}

} // namespace duelo::test
