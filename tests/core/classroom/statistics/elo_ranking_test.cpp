#include "core/classroom/statistics/elo_ranking.h"
#include "tests/core/classroom/results_fixture.h"

#include <QTest>

using namespace duelo;
using namespace duelo::test;

/** Ratings and ranks, computed from matches in memory. */
class EloRankingTest : public QObject {
    Q_OBJECT

    static EloRanking createRanking(const QStringList &nicknames)
    {
        EloRanking ranking;
        for (const QString &nickname : nicknames)
            ranking.addPlayer(getPlayerId(nickname), nickname);
        return ranking;
    }

    /** Adds a finished match in which each seat answers once, as `script` says. */
    static std::optional<EloRanking::RatingChange> addMatch(EloRanking &ranking, const QString &first,
                                                            const QString &second, const QString &script)
    {
        const Match match = playClassic({createRegistered(first), createRegistered(second)}, script, 2);
        return ranking.addMatch({{}, "classic", 0, {getPlayerId(first), getPlayerId(second)}, match.getOutcome()},
                                {Tally::fromAnswer(script[0] == 'R'), Tally::fromAnswer(script[1] == 'R')});
    }

private slots:
    void appliesTheEloFormula()
    {
        EloRanking ranking = createRanking({"Bia", "Téo", "Caio", "Duda", "Ana"});
        QCOMPARE(addMatch(ranking, "Téo", "Bia", "wR"), EloRanking::RatingChange({-16, 16}));
        addMatch(ranking, "Téo", "Bia", "wR"); // 1016 against 984: expects 0.546, gains 14.5
        addMatch(ranking, "Caio", "Duda", "ww");
        QStringList lines;
        for (const Standing &line : ranking.getStandings()) {
            lines << QString("%1 %2 %3 %4-%5-%6 %7")
                         .arg(line.getRank())
                         .arg(line.getNickname())
                         .arg(line.getRating())
                         .arg(line.getRecord().getWinCount())
                         .arg(line.getRecord().getDrawCount())
                         .arg(line.getRecord().getLossCount())
                         .arg(line.getAnswers().formatPercent());
        }
        QCOMPARE(lines, QStringList({"1 Bia 1031 2-0-0 100%", "2 Caio 1000 0-1-0 0%", "2 Duda 1000 0-1-0 0%",
                                     "4 Téo 969 0-0-2 0%", "0 Ana 1000 0-0-0 –"}));
    }

    void ranksASubsetAmongItself()
    {
        EloRanking ranking = createRanking({"Bia", "Téo", "Ana"});
        addMatch(ranking, "Téo", "Bia", "wR");
        const QList<Standing> standings = ranking.getStandings(QSet{getPlayerId("Ana"), getPlayerId("Téo")});
        QCOMPARE(joinNicknames(standings), "Téo Ana");
        QCOMPARE(standings.first().getRank(), 1);
        QCOMPARE(standings.first().getRating(), 984);
    }

    void ratesAMatchAgainstAnErasedPlayerButNotAgainstAGuest()
    {
        EloRanking ranking = createRanking({"Bia"});
        PlayedMatch match({}, "classic", 0, {getPlayerId("Bia"), QUuid()},
                          Outcome::createWin(0, EndReason("life"), Outcome::Weight::Full));
        QVERIFY(!ranking.addMatch(match, {Tally(1, 1), Tally()}));
        match.setHasErasedPlayer(true);
        QCOMPARE(ranking.addMatch(match, {Tally(1, 1), Tally()}), EloRanking::RatingChange({16, -16}));
        QCOMPARE(ranking.getStandings().first().getAnswers(), Tally(2, 2));
    }

    void ratesAnOutcomeByItsWeight()
    {
        QCOMPARE(WinRecord::getRatedResult(Outcome::createWin(0, EndReason("life"), Outcome::Weight::AsDraw), 0, true),
                 Result::Draw);
        QVERIFY(!WinRecord::getRatedResult(Outcome::createWin(0, EndReason("life"), Outcome::Weight::None), 0, true));
        QVERIFY(!WinRecord::getRatedResult(Outcome({Result::Win, Result::Win}, {}, {}), 0, true));
    }
};

QTEST_GUILESS_MAIN(EloRankingTest)
#include "elo_ranking_test.moc"
