#include "core/classroom/tournament/tournament.h"
#include "tests/support/sample_match.h"

#include <QTest>

using namespace duelo;
using namespace duelo::test;

/** Brackets of every size. */
class TournamentTest : public QObject {
    Q_OBJECT

private slots:
    void producesOneChampionForEverySize()
    {
        for (int size = Tournament::MinPlayers; size <= Tournament::MaxPlayers; ++size) {
            QList<Entrant> entrants;
            for (int seed = 1; seed <= size; ++seed)
                entrants.append({QUuid::createUuid(), {}, seed});
            int decided = 0;
            const Tournament tournament({}, {}, {"classic", 20}, {}, entrants, [&](Bout &bout) {
                ++decided;
                bout.setWinner(bout.getEntrant(0)->getSeed() < bout.getEntrant(1)->getSeed() ? 0 : 1, Bout::State::Won);
            });
            QCOMPARE(decided, size - 1);
            QCOMPARE(tournament.getChampion()->getSeed(), 1);
            QCOMPARE(tournament.getRunnerUp()->getSeed(), 2);
            for (const Bout &bout : tournament.getRoundBouts(0))
                QCOMPARE(bout.getState() == Bout::State::Bye,
                         bout.getEntrant(0)->getSeed() <= (1 << tournament.getRoundCount()) - size);
        }
    }

    void offersClashAsTheFirstMode() { QCOMPARE(Tournament::getEligibleModes().first().getId(), "clash"); }
};

QTEST_GUILESS_MAIN(TournamentTest)
#include "tournament_test.moc"
