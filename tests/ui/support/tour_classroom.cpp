#include "core/model/player/roster.h"
#include "core/modes/mode_list.h"
#include "tests/support/paths.h"
#include "tests/support/sample_match.h"
#include "tests/ui/support/bank_steps.h"
#include "tests/ui/support/sample_class.h"
#include "tests/ui/support/tour.h"

namespace duelo::test {
namespace {

void openFirstRow(GameDriver &game, const QString &englishName)
{
    game.control(GameDriver::say(englishName)).setFocus();
    game.key(Qt::Key_Return);
}

} // namespace

void tourEmptyClassroom(GameDriver &game, const Stop &stop)
{
    game.pressAll({"Practise"});
    stop("practice-nobody");
    game.pressAll({"Back", "Tournament"});
    stop("tournament-none");
    game.pressAll({"New tournament"});
    stop("tournament-too-few");
    game.pressAll({"OK", "Back", "Ranking"});
    stop("ranking-empty");
    game.pressAll({"Match history"});
    stop("history-empty");
    game.pressAll({"Back", "Back", "Teacher", "Report"});
    stop("report-empty");
    game.pressAll({"Who is who"});
    stop("identities-empty");
    game.pressAll({"Back", "Back", "Classes", "See the students"});
    stop("players-empty");
    game.pressAll({"New player"});
    game.type(GameDriver::say("Phone"), "123");
    game.pressAll({"Save"});
    stop("player-form-mistakes");
    game.pressAll({"Cancel", "Back", "Import a class"});
    writeFile(game.path("notas.csv"), "1;2\n3;4\n");
    chooseFile(game, game.path("notas.csv"));
    stop("class-list-unreadable");
    game.pressAll({"OK", "Import a class"});
    writeFile(game.path("turma.csv"), "Nome;E-mail\nANA EXEMPLO;sem arroba\nBruno Fictício;b@example.com\n"
                                      "Ana Modelo;a@example.com\nBruno Fictício;b@example.com\n;c@example.com\n");
    chooseFile(game, game.path("turma.csv"));
    stop("class-list");
    game.pressAll({"Change nickname"});
    stop("class-list-nickname");
    game.pressAll({"Cancel", "Import", "See the students", "See progress"});
    stop("player-beginner");
    game.pressAll({"Back", "Back", "Back", "Back", "Practise", "Practise as a guest"});
    game.answer(true);
    stop("practice-right");
    game.pressAll({"Continue", "Stop", "End the practice"});
    stop("practice-summary-guest");
    Store store(game.dataDir());
    store.getMatches().save(QUuid::createUuid(), Match(getMode("classic"), createSampleSetup("classic"))).value();
    game.pressAll({"Back", "Back", "Ranking", "Match history", "Review"});
    stop("review-empty");
}

void tourLearning(GameDriver &game, const Stop &stop)
{
    Store store(game.dataDir());
    fillSampleClass(store);
    game.pressAll({"Ranking"});
    stop("ranking");
    game.pressAll({"See progress"});
    stop("player");
    game.pressAll({"Back", "Match history"});
    stop("history");
    game.pressAll({"Review", "Mistakes", "All"});
    game.control(GameDriver::say("Questions of the match")).setFocus();
    for (int row = 0; row < 12 && !game.shows(GameDriver::say("Right answer")); ++row)
        game.key(Qt::Key_Down);
    stop("review");
    game.pressAll({"By topic"});
    stop("review-topics");
    game.pressAll({"Back", "Back", "Back", "Players"});
    stop("players");
    game.pressAll({"Back", "Teacher", "Classes", "See the students", "Edit"});
    stop("player-form");
    game.pressAll({"Cancel", "Erase"});
    stop("player-erase");
    game.pressAll({"Cancel"});
    game.type(GameDriver::say("Search"), "zzz");
    stop("players-no-match");
    game.pressAll({"Back", "Back", "Back", "Practise"});
    stop("practice-who");
    game.pressAll({"Start the practice"});
    game.play("RWR");
    stop("practice");
    game.answer(false);
    stop("practice-wrong");
    game.key(Qt::Key_P);
    stop("practice-pause");
    game.pressAll({"Back to the practice", "Continue", "Stop"});
    stop("practice-stop");
    game.pressAll({"End the practice"});
    stop("practice-summary");
}

void tourTournament(GameDriver &game, const Stop &stop)
{
    Store store(game.dataDir());
    QList<QUuid> ids;
    for (const Player &player : enrol(store, {"Bia", "Téo", "Pipoca", "Faísca", "Jabuti", "Cometa", "Paçoca"}))
        ids.append(player.getId());
    const QUuid cup = store.getTournaments().create("Copa POO", getMode("classic"), 10, ids, 1).value().getId();
    for (int played = 0; played < 3; ++played) {
        const Bout bout = *store.getTournaments().getById(cup).value().findNextBout();
        const auto side = [&](int n) { return *store.getPlayers().find(bout.getEntrant(n)->getPlayerId()).value(); };
        storeWin(store, side(played % 2), side(1 - played % 2), createSampleQuestions(2),
                 store.getTournaments().beginMatch(cup, bout.getNumber()).value());
    }
    game.pressAll({"Tournament", "Open"});
    stop("tournament");
    game.pressAll({"Settle without playing"});
    stop("tournament-bout");
    game.pressAll({"Toss a coin"});
    stop("tournament-toss");
    game.pressAll({"Continue", "Settle without playing", "Toss a coin", "Continue", "Play the next bout"});
    stop("tournament-pick");
    game.pressAll({"Back", "Settle without playing", "Toss a coin"});
    stop("champion");
    game.pressAll({"See the bracket"});
    stop("tournament-finished");

    QStringList nicknames = {QString("W").repeated(Nickname::MaxLength), "Maria Eduarda dos Santos"};
    while (nicknames.size() + ids.size() < Tournament::MaxPlayers)
        nicknames.append(QString("Aluno %1").arg(nicknames.size()));
    enrol(store, nicknames);
    game.pressAll({"Back", "New tournament"});
    stop("tournament-form-blank");
    game.pressAll({"Tick all"});
    stop("tournament-form");
    game.pressAll({"Draw the bracket"});
    stop("tournament-64");
    game.pressAll({"Finals"});
    stop("tournament-64-finals");
    game.pressAll({"Back"});
    stop("tournaments");
    game.pressAll({"Delete"});
    stop("tournament-delete");
}

void tourReport(GameDriver &game, const Stop &stop)
{
    Store store(game.dataDir());
    const QList<Player> players = fillSampleClass(store);
    Store other(game.path("lab"));
    for (const Player &player : players.mid(0, 3)) {
        Player twin(QUuid::createUuid(), player.getNickname());
        twin.setName(*player.getName());
        other.getPlayers().save(twin).value();
    }
    game.pressAll({"Teacher", "Report"});
    stop("report");
    game.pressAll({"Students"});
    stop("report-students");
    openFirstRow(game, "By student");
    stop("report-student");
    game.pressAll({"Close", "Topics"});
    stop("report-topics");
    game.pressAll({"Questions"});
    stop("report-questions");
    openFirstRow(game, "By question");
    stop("report-question");
    game.pressAll({"Close", "Save the report"});
    stop("report-save");
    game.press("*CSV*");
    game.pressAll({"Save"});
    writeFile(game.path("relatorio.csv"), "older");
    chooseFile(game, game.path("relatorio"));
    stop("report-replace");
    game.pressAll({"Replace"});
    stop("report-saved");
    game.pressAll({"OK", "Back", "Results", "Add a folder"});
    chooseFile(game, game.path("lab"));
    game.press("OK");
    game.pressAll({"Add files"});
    chooseFile(game, game.path("perguntas.csv"));
    game.control("OK");
    stop("report-unreadable");
    game.pressAll({"OK"});
    game.pressAll({"Back", "Report", "Who is who", "Same person"});
    stop("identities");
    game.pressAll({"Join two others"});
    stop("identities-by-hand");
    game.pressAll({"Cancel", "Back"});
    stop("report-merged");
    game.pressAll({"Period"});
    game.type(GameDriver::say("First day"), "31/2/2026");
    game.pressAll({"Apply"});
    stop("report-period");
    game.pressAll({"Today"});
    stop("report-empty-period");
}

void tourLongNames(GameDriver &game, const Stop &stop)
{
    Store store(game.dataDir());
    const QList<Player> players =
        enrol(store, {QString("W").repeated(Nickname::MaxLength), "Maria Eduarda dos Santos", "<b>R&D %1</b>"});
    storeWin(store, players[0], players[2], createSampleQuestions(2));
    storeWin(store, players[0], players[1], createSampleQuestions(1));
    store.getTournaments()
        .create(QString("Campeonato ").repeated(5), getMode("classic"), 10,
                {players[0].getId(), players[1].getId(), players[2].getId()}, 1)
        .value();
    game.pressAll({"Ranking"});
    stop("long-ranking");
    game.pressAll({"See progress"});
    stop("long-player");
    game.pressAll({"Practise"});
    stop("long-practice");
    game.pressAll({"Stop", "End the practice", "Matches", "Review", "Mistakes"});
    stop("review-no-mistakes");
    game.pressAll({"By topic"});
    stop("long-review");
    game.pressAll({"Back", "Back", "Back", "Back", "Tournament", "Open"});
    stop("long-tournament");
    game.pressAll({"Settle without playing", "Toss a coin", "Continue", "Settle without playing"});
    stop("long-bout");
    game.press(GameDriver::say("Send %1 on").arg(players[0].getNickname().toString()));
    stop("long-champion");
}

} // namespace duelo::test
