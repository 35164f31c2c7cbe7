#include "core/model/failure.h"
#include "core/model/language.h"
#include "core/model/random.h"
#include "core/modes/arena/battle_log.h"

#include <QTest>

#include <set>

using namespace duelo;

/** Tests the Arena's statistics, rolls and log. */
class ArenaCombatTest : public QObject {
    Q_OBJECT

    static Duel createExampleDuel() { return {{"John", Profession::Warrior}, {"Mary", Profession::Mage}}; }

private slots:
    void computesStatsOfEachProfession()
    {
        const auto getStatsRow = [](Profession profession) {
            const ArenaStats &stats = ArenaStats::fromProfession(profession);
            return QList{stats.getLife(),
                         stats.getAttribute(Attribute::Strength),
                         stats.getAttribute(Attribute::Skill),
                         stats.getAttribute(Attribute::Intelligence),
                         stats.getAttack(),
                         stats.getSpeed()};
        };
        QCOMPARE(getStatsRow(Profession::Warrior), QList({20, 10, 5, 5, 9, 4}));
        QCOMPARE(getStatsRow(Profession::Thief), QList({15, 4, 10, 4, 12, 8}));
        QCOMPARE(getStatsRow(Profession::Mage), QList({12, 5, 6, 10, 19, 4}));
    }

    void rollsFullRangeWithoutSpeedTies()
    {
        Random random(1);
        std::set<int> speeds;
        std::set<int> blows;
        for (int run = 0; run < 500; ++run) {
            Duel duel({"a", Profession::Thief}, {"b", Profession::Warrior});
            duel.start(random);
            QVERIFY(duel.getSpeedRolls().at(duel.getTurn()) > duel.getSpeedRolls().at(1 - duel.getTurn()));
            speeds.insert(duel.getSpeedRolls()[0]);
            for (int side = duel.getTurn(); !duel.getWinner(); side = 1 - side) {
                const AttackResult result = duel.performAttack(random);
                QCOMPARE(result.getAttacker(), side);
                if (side == 1)
                    blows.insert(result.getDamage());
            }
            QCOMPARE(duel.getFighter(1 - *duel.getWinner()).getLife(), 0);
        }
        QCOMPARE(speeds, std::set({0, 1, 2, 3, 4, 5, 6, 7, 8}));
        QCOMPARE(blows, std::set({0, 1, 2, 3, 4, 5, 6, 7, 8, 9}));
    }

    void formatsExampleBattleLog()
    {
        Duel duel = createExampleDuel();
        QVERIFY(BattleLog::createPortuguese().formatLines(duel).isEmpty());
        duel.start({3, 1});
        for (const int damage : {0, 16, 5, 8})
            duel.performAttack(damage);
        const QStringList expected = {"John (3) foi mais veloz que o Mary (1), e irá começar!",
                                      "John atacou Mary com 0 de dano, Mary com 12 pontos de vida restantes",
                                      "Mary atacou John com 16 de dano, John com 4 pontos de vida restantes",
                                      "John atacou Mary com 5 de dano, Mary com 7 pontos de vida restantes",
                                      "Mary atacou John com 8 de dano, John com 0 pontos de vida restantes",
                                      "Mary venceu a batalha! Mary ainda tem 7 pontos de vida restantes!"};
        QCOMPARE(BattleLog::createPortuguese().formatLines(duel), expected);
        QCOMPARE(BattleLog::createTranslated().formatClosing(duel), "Mary won the battle! Mary still has 7 life left!");
        Language::getPortuguese().install();
        QCOMPARE(BattleLog::createTranslated().formatLines(duel), expected);
        Language::getEnglish().install();
        QCOMPARE(duel.getAttacks().last().getUnclampedLife(), -4);
        QCOMPARE(duel.getAttacks().last().getLifeLost(), 4);
    }

    void treatsPlaceholdersInNamesAsLiterals()
    {
        Duel duel({"%2", Profession::Mage}, {"%4", Profession::Mage});
        duel.start({0, 2});
        QCOMPARE(BattleLog::createPortuguese().formatOpening(duel),
                 "%4 (2) foi mais veloz que o %2 (0), e irá começar!");
    }

    void rejectsOutOfOrderStepsAndInvalidRolls()
    {
        Duel duel = createExampleDuel();
        QVERIFY_THROWS_EXCEPTION(InvalidValue, duel.performAttack(1));
        QVERIFY_THROWS_EXCEPTION(InvalidValue, duel.start({2, 2}));
        QVERIFY_THROWS_EXCEPTION(InvalidValue, duel.start({5, 0}));
        duel.start({4, 0});
        QVERIFY_THROWS_EXCEPTION(InvalidValue, duel.start({0, 1}));
        QVERIFY_THROWS_EXCEPTION(InvalidValue, duel.performAttack(10));
        QVERIFY_THROWS_EXCEPTION(InvalidValue, duel.performAttack(-1));
        duel.performAttack(9);
        duel.skipTurn();
        duel.performAttack(3);
        QCOMPARE(duel.getWinner(), 0);
        QVERIFY_THROWS_EXCEPTION(InvalidValue, duel.performAttack(0));
        QVERIFY_THROWS_EXCEPTION(InvalidValue, Duel(duel.getFighter(0), duel.getFighter(1)));
    }
};

QTEST_GUILESS_MAIN(ArenaCombatTest)
#include "arena_combat_test.moc"
