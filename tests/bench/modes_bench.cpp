// Simulates seeded computer-versus-computer matches of every mode with the real rules, and prints statistics.
// Usage: modes_bench [MATCHES [MODE]]
// MATCHES is the match count per output line (default 10,000); MODE is an id such as clash (default: every mode).

#include "core/match/computer_opponent.h"
#include "core/modes/arena/duel.h"
#include "core/modes/guild/guild_rules.h"
#include "core/modes/mode_list.h"
#include "tests/support/sample_match.h"

#include <cstdio>
#include <numeric>

using namespace duelo;

namespace {

/** When seat 1 dares in a Clash. WhenConfident is the computer opponent's own policy. */
enum class DarePolicy { WhenConfident, Always, Never };

/** The parameters of a series of matches. */
struct SeriesConfig {
    QString modeId;
    std::array<int, SeatCount> accuracies;
    QList<std::array<const char *, SeatCount>> pairings = {{"onca", "tatu"}}; // Character ids, used round-robin.
    bool skipsTree = false;
    DarePolicy darePolicy = DarePolicy::WhenConfident;
};

/** The aggregated results of a series of matches. */
struct SeriesStats {
    QList<int> lengths;
    int firstSeatWins = 0;
    int starterWins = 0;
    int ties = 0;
    int comebacks = 0; // Matches won by the loser of the first round.

    double toPercent(qsizetype count) const { return 100.0 * double(count) / double(lengths.size()); }
    double getMeanLength() const
    {
        return std::accumulate(lengths.begin(), lengths.end(), 0.0) / double(lengths.size());
    }
};

Action redirectFromTree(const Match &match, const Action &action)
{
    const bool targetsTree = (action.hasType(GuildRules::Attack) || action.hasType(GuildRules::Advance)) &&
                             action.getOption() == GuildField::TreeIndex;
    if (!targetsTree)
        return action;
    const Action attack(GuildRules::Attack, action.getSeat(), GuildField::SerpentIndex);
    return match.isLegal(attack) ? attack : Action(GuildRules::Advance, action.getSeat(), GuildField::SerpentIndex);
}

void answerWithDarePolicy(Match &match, const SeriesConfig &config, Random &random)
{
    if (config.darePolicy == DarePolicy::Always)
        match.playAction({actions::Dare, 1});
    test::playAnswer(match, random.generateBool(config.accuracies[1]));
}

SeriesStats playSeries(const SeriesConfig &config, int matchCount)
{
    static const Questions questions = test::createSampleQuestions(40);
    const Mode mode = getMode(config.modeId);
    Random seeds(1);
    SeriesStats stats;
    for (int matchIndex = 0; matchIndex < matchCount; ++matchIndex) {
        const auto contestant = [&](int seat) {
            return Contestant(Contestant::Kind::Computer, {}, QString::number(seat),
                              config.pairings[matchIndex % config.pairings.size()].at(seat),
                              config.accuracies.at(seat));
        };
        MatchSetup setup(mode.getId(), {contestant(0), contestant(1)}, questions, seeds.generateUInt32());
        setup.setLength(mode.getDefaultLength());
        Match match(mode, setup);
        std::array players{ComputerOpponent(0, config.accuracies[0], seeds.generateUInt32()),
                           ComputerOpponent(1, config.accuracies[1], seeds.generateUInt32())};
        std::optional<int> firstRoundLoser;
        while (!match.isOver()) {
            if (match.isSimultaneous() && !match.isAwaitingAnswer() && !firstRoundLoser)
                firstRoundLoser = match.getTurn();
            if (config.darePolicy != DarePolicy::WhenConfident && match.isAwaitingAnswer() && match.getTurn() == 1) {
                answerWithDarePolicy(match, config, seeds);
                continue;
            }
            // Polls the seat that is not on turn first, so that coins are converted as soon as possible.
            std::optional<Action> action;
            if (!match.isSimultaneous())
                action = players.at(getOtherSeat(match.getTurn())).chooseAction(match);
            if (!action)
                action = players.at(match.getTurn()).chooseAction(match);
            match.playAction(config.skipsTree ? redirectFromTree(match, action.value()) : action.value());
        }
        const Outcome &outcome = match.getOutcome().value();
        stats.lengths.append(static_cast<int>(match.getAttempts().size()) / (match.isSimultaneous() ? SeatCount : 1));
        stats.comebacks += firstRoundLoser && outcome.getWinner() == firstRoundLoser ? 1 : 0;
        stats.firstSeatWins += outcome.getResult(0) == Result::Win ? 1 : 0;
        stats.starterWins += outcome.getWinner() == match.getStarter() ? 1 : 0;
        stats.ties += outcome.getWeight() == Outcome::Weight::AsDraw || outcome.getResult(0) == Result::Draw ? 1 : 0;
    }
    std::sort(stats.lengths.begin(), stats.lengths.end());
    return stats;
}

void printSeriesPrefix(const char *label, const SeriesConfig &config, const SeriesStats &stats)
{
    std::printf("  %-26s %d%% and %d%%: %4.1f questions (%d to %d); ", label, config.accuracies[0],
                config.accuracies[1], stats.getMeanLength(), stats.lengths.first(), stats.lengths.last());
}

void reportCompetitiveMode(const QString &modeId, int matchCount)
{
    const SeriesConfig unequalConfig{modeId, {80, 60}};
    const SeriesStats unequalStats = playSeries(unequalConfig, matchCount);
    printSeriesPrefix("two warriors", unequalConfig, unequalStats);
    std::printf("the better wins %.1f%%; ties %.1f%%\n", unequalStats.toPercent(unequalStats.firstSeatWins),
                unequalStats.toPercent(unequalStats.ties));
    for (const int accuracy : ComputerOpponent::Accuracies) {
        const SeriesConfig equalConfig{modeId, {accuracy, accuracy}};
        const SeriesStats stats = playSeries(equalConfig, matchCount);
        printSeriesPrefix("two warriors", equalConfig, stats);
        std::printf("the starter wins %.1f%%; ties %.1f%%\n", stats.toPercent(stats.starterWins),
                    stats.toPercent(stats.ties));
    }
}

void reportClash(int matchCount)
{
    const auto printSeries = [matchCount](const char *label, std::array<int, SeatCount> accuracies, DarePolicy daring) {
        SeriesConfig config{"clash", accuracies};
        config.darePolicy = daring;
        const SeriesStats stats = playSeries(config, matchCount);
        printSeriesPrefix(label, config, stats);
        std::printf("median %d; the first wins %.1f%%; comebacks %.1f%%; ties %.1f%%\n", stats.lengths[matchCount / 2],
                    stats.toPercent(stats.firstSeatWins), stats.toPercent(stats.comebacks),
                    stats.toPercent(stats.ties));
    };
    printSeries("both dare when sure", {80, 60}, DarePolicy::WhenConfident);
    for (const int accuracy : ComputerOpponent::Accuracies)
        printSeries("both dare when sure", {accuracy, accuracy}, DarePolicy::WhenConfident);
    printSeries("the second always dares", {70, 70}, DarePolicy::Always);
    printSeries("the second never dares", {70, 70}, DarePolicy::Never);
}

void reportProfessions(int matchCount)
{
    const SeriesConfig mixedConfig{"arena", {70, 70}, {{"coruja", "onca"}, {"mico", "onca"}, {"coruja", "mico"}}};
    const SeriesStats stats = playSeries(mixedConfig, matchCount);
    printSeriesPrefix("different professions", mixedConfig, stats);
    std::printf("the starter wins %.1f%%\n", stats.toPercent(stats.starterWins));

    Random random(1);
    int mageWins = 0;
    for (int matchIndex = 0; matchIndex < matchCount; ++matchIndex) {
        Duel duel({"mage", Profession::Mage}, {"warrior", Profession::Warrior});
        duel.start(random);
        while (!duel.getWinner()) {
            if (random.generateBool(mixedConfig.accuracies[0]))
                duel.performAttack(random);
            else
                duel.skipTurn();
        }
        mageWins += duel.getWinner() == 0 ? 1 : 0;
    }
    std::printf("  single duels at %d%%: the mage beats the warrior in %.1f%%\n", mixedConfig.accuracies[0],
                100.0 * mageWins / matchCount);
}

void reportCooperativeMode(int matchCount)
{
    const QList<std::array<const char *, SeatCount>> pairings = {{"onca", "tatu"},   {"onca", "mico"},
                                                                 {"onca", "coruja"}, {"mico", "tucano"},
                                                                 {"mico", "coruja"}, {"coruja", "camaleao"}};
    const auto printSeries = [](const QByteArray &label, const SeriesConfig &config, int count) {
        const SeriesStats stats = playSeries(config, count);
        printSeriesPrefix(label.constData(), config, stats);
        const auto inRangeCount =
            std::count_if(stats.lengths.begin(), stats.lengths.end(), [](int n) { return n >= 15; });
        std::printf("15 to 30 in %.1f%%; the pair wins %.1f%%\n", stats.toPercent(inRangeCount),
                    stats.toPercent(stats.firstSeatWins));
    };
    printSeries("every pairing", {"guild", {80, 80}, pairings}, matchCount);
    printSeries("every pairing", {"guild", {40, 40}, pairings}, matchCount);
    printSeries("every pairing", {"guild", {80, 60}, pairings}, matchCount);
    printSeries("the same, sparing the tree", {"guild", {80, 60}, pairings, true}, matchCount);
    for (const auto &pairing : pairings) {
        printSeries(QByteArray(pairing[0]) + " and " + pairing[1], {"guild", {70, 70}, {pairing}},
                    std::max(1, matchCount / static_cast<int>(pairings.size())));
    }
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const int matchCount = std::max(1, QCoreApplication::arguments().value(1, "10000").toInt());
    const QString modeFilter = QCoreApplication::arguments().value(2);
    for (const Mode &mode : getAllModes()) {
        if (!modeFilter.isEmpty() && mode.getId() != modeFilter)
            continue;
        std::printf("%s, %d matches a line\n", qPrintable(mode.getId()), matchCount);
        if (mode.isCooperative())
            reportCooperativeMode(matchCount);
        else if (mode.isSimultaneous())
            reportClash(matchCount);
        else
            reportCompetitiveMode(mode.getId(), matchCount);
        if (mode.getId() == "arena")
            reportProfessions(matchCount);
    }
}
