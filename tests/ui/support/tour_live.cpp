#include "core/storage/live/live_session.h"
#include "core/storage/store.h"
#include "tests/support/live_script.h"
#include "tests/ui/support/tour.h"
#include "ui/live/room_screen.h"

namespace duelo::test {
namespace {

/** Stores what browsers would have sent, and comes back to the class as after a crash. */
void playStored(GameDriver &game, const std::function<void(LiveSession &)> &steps)
{
    game.key(Qt::Key_Escape);
    if (game.find(GameDriver::say("Leave for later")))
        game.pressAll({"Leave for later"});
    GameDriver::settle();
    {
        const Store store(game.dataDir());
        steps(*store.getLiveLessons().openSession(store.getLiveLessons().findUnfinished().value().value()).value());
    }
    game.pressAll({"Continue the class"});
}

void castVotes(LiveSession &session, int rightInTen)
{
    const Question question = session.getLesson().getRound()->getQuestion();
    const QList<Response> wrong = question.getKind().getWrongResponses(question);
    for (int seat = 0; seat < session.getLesson().getAudience().countPresent() - 2; ++seat) {
        const bool right = (seat * 7 + seat / 4 + session.getLesson().getAskedCount()) % 10 < rightInTen;
        session.play(LiveAction::createVote(
            seat, question.getKind().serialize(right ? question.getKey() : wrong[seat * seat % 5 % wrong.size()])));
    }
}

void visitCards(GameDriver &game, const Stop &stop)
{
    stop("live-form");
    game.press(GameDriver::say("%1 s").arg(30));
    game.pressAll({"Use cards"});
    stop("live-room-cards");
    game.pressAll({"Start"});
    stop("live-cards-waiting");
    game.key(Qt::Key_Space);
    game.key(Qt::Key_A);
    stop("live-cards");
    game.pressAll({"Skip"});
    stop("live-skip");
    game.pressAll({"Cancel", "Pause"});
    stop("live-pause");
    game.pressAll({"End the class", "End the class"});
    stop("live-end-early");
    game.pressAll({"Back", "Open the room"});
    game.window().findChild<RoomScreen *>()->findChild<QTimer *>(QString(), Qt::FindDirectChildrenOnly)->start(0);
    game.control(GameDriver::say("Use cards"));
    stop("live-room-empty");
}

} // namespace

void tourLive(GameDriver &game, const Stop &stop)
{
    game.pressAll({"Teacher", "Live class"});
    visitCards(game, stop);
    game.pressAll({"Start"});
    playStored(game, [](LiveSession &session) {
        for (const QString &name :
             QString("Ana Bia Caio Davi Duda Enzo Gabi Gui Heitor Iara Joca Juju Kauã Lara Léo Lia Malu Nico "
                     "Otto Pedro Rafa Sofia Téo Tina Vini Yuri Zeca Maria_Eduarda_Albuquerq")
                 .split(' '))
            session.joinAsGuest(name);
    });
    game.press(GameDriver::say("Room %1").arg("*"));
    stop("live-room");
    game.pressAll({"Participants"});
    stop("live-seats");
    game.pressAll({"Rename", "Save"});
    stop("live-rename");
    game.pressAll({"Cancel", "Back", "Back"});
    playStored(game, [](LiveSession &session) { castVotes(session, 5); });
    stop("live-question");
    game.key(Qt::Key_Space);
    stop("live-bars");
    game.key(Qt::Key_V);
    playStored(game, [](LiveSession &session) { castVotes(session, 8); });
    game.key(Qt::Key_Space);
    stop("live");
    game.key(Qt::Key_Space);
    stop("live-reveal");
    playStored(game, [](LiveSession &session) {
        while (session.getLesson().getAskedCount() < session.getLesson().getSetup().getQuestions().size()) {
            session.play(NextAction);
            castVotes(session, 3 + session.getLesson().getAskedCount() % 6);
            session.play(NextAction);
            session.play(NextAction);
        }
    });
    stop("live-reveal-last");
    game.key(Qt::Key_Space);
    stop("live-end");
    game.key(Qt::Key_Tab);
    game.key(Qt::Key_Return);
    stop("live-teach-again");
    game.pressAll({"Close", "Back", "Back", "Back"});
}

} // namespace duelo::test
