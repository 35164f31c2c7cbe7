// Times the store with 100 players and 50,000 answers, and with ten times that; then imports into the larger one.
// Usage: records_bench [--keep DIR]    DIR, which must not exist, keeps the larger data directory.

#include "core/classroom/marks/mark_sheet.h"
#include "core/classroom/results/stored_words.h"
#include "core/formats/reports/report_formats.h"
#include "core/formats/results/results_json_file.h"
#include "core/match/computer_opponent.h"
#include "core/modes/mode_list.h"
#include "core/storage/sql/database.h"
#include "core/storage/store.h"
#include "tests/support/sample_match.h"

#include <QElapsedTimer>
#include <QGuiApplication>
#include <QTemporaryDir>

#include <ctime>

using namespace duelo;

namespace {

constexpr int AnswersPerMatch = 40;
constexpr int AnswersPerPlayer = 500;
constexpr int PlayedTemplates = 50;

Questions createBenchBank()
{
    Questions bank = test::createSampleQuestions(200);
    for (int n = 0; n < bank.size(); ++n)
        bank[n].setTopic(QString("Topic %1").arg(n % 10));
    return bank;
}

Match createBenchMatch(const QList<Player> &players, const Questions &bank, Random &random)
{
    const auto seat = [&](int index, const QString &character) {
        return Contestant(Contestant::Kind::Registered, players[index].getId(), players[index].getNickname().toString(),
                          character);
    };
    MatchSetup setup("classic", {seat(0, "onca"), seat(1, "coruja")},
                     Deck::sampleQuestions(bank, AnswersPerMatch, random), random.generateUInt32());
    setup.setLength(AnswersPerMatch);
    return {getMode("classic"), setup};
}

void playOneAction(Match &match, Random &random)
{
    match.playAction(ComputerOpponent(match.getTurn(), 70, random.generateUInt32()).chooseAction(match).value());
}

/** Plays some matches through the store, then copies their rows among all players over a term, for speed. */
void fillRecords(const QString &directory, int playerCount)
{
    Store store(directory);
    Random random(1);
    QList<Player> players;
    for (int n = 0; n < playerCount; ++n)
        players.append({QUuid::createUuid(), Nickname(QString("Aluno %1").arg(n + 1))});
    store.getPlayers().saveAll(players).value();
    const Questions bank = createBenchBank();
    while (store.getHistory().countMatches().value() < PlayedTemplates) {
        Match match = createBenchMatch(players, bank, random);
        while (!match.isOver())
            playOneAction(match, random);
        if (match.getAttempts().size() == AnswersPerMatch)
            store.getMatches().save(QUuid::createUuid(), match).value();
    }

    Database database(directory + "/duelo.sqlite");
    const int matches = playerCount * AnswersPerPlayer / AnswersPerMatch;
    database.writeAtomically([&] {
        for (int key = PlayedTemplates + 1; key <= matches; ++key) {
            const int from = key % PlayedTemplates + 1;
            const qint64 time =
                database.getCurrentTime().addDays(-120).toMSecsSinceEpoch() + 120LL * 86400000 * key / matches;
            const int first = random.generateInt(0, playerCount - 1);
            database.execute(
                R"(INSERT INTO matches SELECT ?, ?, mode, rules_version, seed, length, starter, ?, ?, state,
                            cause, reason, weight FROM matches WHERE key = ?)",
                {key, QUuid::createUuid(), time, time, from});
            database.execute(R"(INSERT INTO seats SELECT ?, seat, kind, (? + seat * ?) % ? + 1, nickname, character,
                            accuracy, answered, correct, result, life, max_life, life_text, coins
                            FROM seats WHERE match = ?)",
                             {key, first, random.generateInt(1, playerCount - 1), playerCount, from});
            database.execute("INSERT INTO hands (match, questions) SELECT ?, questions FROM hands WHERE match = ?",
                             {key, from});
            database.execute("INSERT INTO actions SELECT ?, number, type, seat, option FROM actions WHERE match = ?",
                             {key, from});
            database.execute(
                "INSERT INTO answers SELECT ?, number, seat, question, shown, choice, ?, dared FROM answers WHERE match = ?",
                {key, time, from});
        }
    });
}

/** Prints the median of the wall time and of the CPU time. `before` is not timed. */
void timeRecords(const char *label, int runs, const std::function<void()> &work,
                 const std::function<void()> &before = {})
{
    QList<double> wall;
    QList<double> cpu;
    for (int run = 0; run < runs; ++run) {
        if (before)
            before();
        QElapsedTimer timer;
        timer.start();
        const std::clock_t start = std::clock();
        work();
        cpu.append(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
        wall.append(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    std::sort(wall.begin(), wall.end());
    std::sort(cpu.begin(), cpu.end());
    std::printf("  %-36s %9.2f ms (CPU %.2f)\n", label, wall[runs / 2], cpu[runs / 2]);
}

void timeOpening(const QString &directory)
{
    timeRecords("open and look for a match to resume", 51,
                [&] { Store(directory).getMatches().findResumable().value(); });
}

void timeEverything(const QString &directory)
{
    timeOpening(directory);
    Store store(directory);
    const QList<Player> players = store.getPlayers().getAll().value();
    timeRecords("ranking (target 200)", 5, [&] { store.getRanking().getStandings().value(); });
    timeRecords("report (target 2000)", 3, [&] { Report(store.getResults().load().value()).getStudents(); });
    for (const auto &format : getAllReportFormats()) {
        timeRecords(qPrintable("report as " + format->getExtension()), 1,
                    [&] { format->render(Report(store.getResults().load().value())); });
    }
    timeRecords("marks", 3, [&] { MarkSheet(store.getResults().load().value()).toTable(); });
    timeRecords("a player's progress", 5, [&] { store.getLearning().getProgress(players[9].getId()).value(); });
    timeRecords("a page of history", 5, [&] { store.getHistory().getPage(0, 50).value(); });
    const MatchSummary last = store.getHistory().getPage(0, 1).value().first();
    const Contestants guests = {Contestant(Contestant::Kind::Guest, {}, "Ana"),
                                Contestant(Contestant::Kind::Guest, {}, "Rui")};
    timeRecords("questions seen by two players", 5,
                [&] { store.getHistory().getSeenQuestionIds(last.getContestants()).value(); });
    timeRecords("questions seen by two guests", 5, [&] { store.getHistory().getSeenQuestionIds(guests).value(); });
    timeRecords("the series of two players", 5,
                [&] { store.getHistory().countSeriesWins(last.getContestants()).value(); });
    timeRecords("a match's change in rating", 5, [&] { store.getRanking().findRatingChange(last.getId()).value(); });
    timeRecords("a match's review", 5, [&] { store.getHistory().findReview(last.getId()).value(); });

    Random random(2);
    const Questions bank = createBenchBank();
    std::optional<Match> match;
    QUuid id;
    const auto save = [&] { store.getMatches().save(id, *match).value(); };
    const auto begin = [&] {
        store.getMatches().abandon(id).value();
        match.emplace(createBenchMatch(players, bank, random));
        id = QUuid::createUuid();
    };
    timeRecords("store a new match", 5, save, begin);
    timeRecords("store an action (target 10)", 201, save, [&] {
        if (match->isOver()) {
            begin();
            save();
        }
        playOneAction(*match, random);
    });
    store.getMatches().abandon(id).value();
}

/** Writes one lab machine's results file: a class of 35, five matches of 40 answers, and five practices of 10. */
void writeLabResults(const QString &path, const QList<Student> &students, const Questions &bank, Random &random)
{
    constexpr int ClassSize = 35;
    const QList<Student> group = students.mid(random.generateInt(0, 999 - ClassSize), ClassSize);
    Results results;
    for (const Student &student : group)
        results.addStudent(student);
    qint64 time = QDateTime::currentDateTime().addDays(-random.generateInt(1, 120)).toMSecsSinceEpoch();
    const auto answer = [&](int seat) {
        const Question &question = bank[random.generateInt(0, static_cast<int>(bank.size()) - 1)];
        return GivenAnswer(seat, results.addQuestion(question), random.generateInt(0, 3), time += 9000);
    };
    for (int count = 0; count < 5; ++count) {
        const int first = random.generateInt(0, ClassSize - 2);
        PlayedMatch match(QUuid::createUuid(), "classic", time, {group[first].getId(), group[first + 1].getId()},
                          parseOutcome("win", "loss", "full"));
        for (int number = 0; number < AnswersPerMatch; ++number)
            match.addAnswer(answer(number % SeatCount));
        results.addMatch(match);
        for (int number = 0; number < 10; ++number)
            results.addPractice({group[first].getId(), answer(0)});
    }
    ResultsJsonFile::write(results, path);
}

/** Each run adds the files to a fresh copy of the records. */
void timeImport(const QString &records, int fileCount)
{
    const QTemporaryDir files;
    const QList<Student> students = Store(records).getClasses().getStudents({}).value();
    const Questions bank = createBenchBank();
    Random random(3);
    for (int file = 0; file < fileCount; ++file)
        writeLabResults(files.filePath(QString("%1.json").arg(file)), students, bank, random);

    std::optional<QTemporaryDir> copy;
    std::optional<Store> store;
    ImportSummary added;
    const auto add = [&] {
        added = store->getSources().importResults({files.path()}, bank, [](int, int) { return true; }).value();
    };
    std::printf("%d results files\n", fileCount);
    timeRecords(fileCount == 200 ? "add them (target 3000)" : "add them", 3, add, [&] {
        store.reset();
        QFile::copy(records + "/duelo.sqlite", copy.emplace().filePath("duelo.sqlite"));
        store.emplace(copy->path());
    });
    std::printf("  %s\n", qPrintable(added.getMessage()));
    timeRecords("add them again", 1, add);
    timeRecords("ranking (target 200)", 5, [&] { store->getRanking().getStandings().value(); });
    timeRecords("report (target 2000)", 3, [&] { Report(store->getResults().load().value()).getStudents(); });
}

} // namespace

int main(int argc, char **argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const QString keptDirectory = arguments.value(2);
    if (arguments.size() > 1 && (arguments[1] != "--keep" || keptDirectory.isEmpty() || QFile::exists(keptDirectory))) {
        std::fputs("Usage: records_bench [--keep DIR], where DIR does not exist yet\n", stderr);
        return 2;
    }
    const QTemporaryDir scratch;
    std::puts("No records");
    timeOpening(scratch.filePath("empty"));
    for (const int players : {100, 1000}) {
        const QString directory =
            players == 1000 && !keptDirectory.isEmpty() ? keptDirectory : scratch.filePath(QString::number(players));
        fillRecords(directory, players);
        std::printf("%d players, %d answers\n", players,
                    Database(directory + "/duelo.sqlite").queryValue("SELECT count(*) FROM answers").toInt());
        timeEverything(directory);
        for (const int files : players == 1000 ? QList{20, 200, 2000} : QList<int>())
            timeImport(directory, files);
    }
    return 0;
}
