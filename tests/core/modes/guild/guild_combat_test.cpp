#include "core/modes/guild/adventurer.h"

#include <QTest>

using namespace duelo;

template <typename Entity>
concept CanBeHealed = requires(Adventurer healer, Entity entity) { healer.heal(entity, 1); };
template <typename Entity>
concept CanAttack = requires(Adventurer target, Entity entity) { entity.attack(target, 1); };
template <typename Entity>
concept CanJoin = requires(Entity entity) { entity.joinFaction("red"); };

/** Tests each rule of the five iterations of the RPG combat kata. */
class GuildCombatTest : public QObject {
    Q_OBJECT

    static Adventurer createDamagedAdventurer(int damage)
    {
        Adventurer target;
        Adventurer().attack(target, damage);
        return target;
    }

private slots:
    void startsAliveAtLevelOneWithFullHealth()
    {
        const Adventurer adventurer;
        QCOMPARE(adventurer.getHealth(), 1000);
        QCOMPARE(adventurer.getLevel(), 1);
        QVERIFY(adventurer.isAlive());
    }

    void subtractsDamageFromHealth()
    {
        QCOMPARE(createDamagedAdventurer(999).getHealth(), 1);
        QVERIFY(createDamagedAdventurer(999).isAlive());
        QCOMPARE(createDamagedAdventurer(-5).getHealth(), 1000);
    }

    void clampsHealthAtZeroAndDies()
    {
        for (const int damage : {1000, 1001, std::numeric_limits<int>::max()}) {
            QCOMPARE(createDamagedAdventurer(damage).getHealth(), 0);
            QVERIFY(!createDamagedAdventurer(damage).isAlive());
        }
    }

    void clampsHealingAtFullHealth()
    {
        Adventurer hero = createDamagedAdventurer(300);
        QCOMPARE(hero.heal(hero, -1), 0);
        QCOMPARE(hero.heal(hero, 100), 100);
        QCOMPARE(hero.heal(hero, 500), 200);
        QCOMPARE(hero.getHealth(), 1000);
    }

    void ignoresHealingOfDeadAdventurer()
    {
        Adventurer dead = createDamagedAdventurer(1000);
        Adventurer ally;
        dead.joinFaction("red");
        ally.joinFaction("red");
        QCOMPARE(ally.heal(dead, 100) + dead.heal(dead, 100), 0);
        QVERIFY(!dead.isAlive());
    }

    void ignoresActionsOfDeadAdventurer()
    {
        Adventurer dead = createDamagedAdventurer(1000);
        Adventurer other = createDamagedAdventurer(100);
        QCOMPARE(dead.attack(other, 100), 0);
        dead.joinFaction("red");
        other.joinFaction("red");
        QCOMPARE(dead.heal(other, 100), 0);
        dead.moveToward(Prop(1, 10), 5);
        QCOMPARE(dead.getPosition(), 0);
    }

    void ignoresSelfDamage()
    {
        Adventurer hero;
        QCOMPARE(hero.attack(hero, 100), 0);
        QCOMPARE(hero.getHealth(), 1000);
    }

    void ignoresHealingOfNonAlly()
    {
        Adventurer nonAlly = createDamagedAdventurer(100);
        QCOMPARE(Adventurer().heal(nonAlly, 100), 0);
        QCOMPARE(nonAlly.getHealth(), 900);
    }

    void modifiesDamageByHalfAtFiveLevelGap_data()
    {
        QTest::addColumn<int>("levelDifference");
        QTest::addColumn<int>("damage");
        for (const auto &row : {std::pair(6, 50), {5, 50}, {4, 100}, {0, 100}, {-4, 100}, {-5, 150}, {-6, 150}})
            QTest::addRow("%+d", row.first) << row.first << row.second;
    }

    void modifiesDamageByHalfAtFiveLevelGap()
    {
        QFETCH(int, levelDifference);
        Adventurer attacker;
        Adventurer target;
        attacker.gainLevels(10);
        target.gainLevels(10 + levelDifference);
        attacker.attack(target, 100);
        QTEST(1000 - target.getHealth(), "damage");
    }

    void hitsOnlyWithinRange()
    {
        const auto measureDamage = [](Adventurer::Style style, int position) {
            Adventurer target(Adventurer::Style::Melee, position);
            return Adventurer(style).attack(target, 10);
        };
        QCOMPARE(measureDamage(Adventurer::Style::Melee, 2), 10);
        QCOMPARE(measureDamage(Adventurer::Style::Melee, 3), 0);
        QCOMPARE(measureDamage(Adventurer::Style::Melee, -3), 0);
        QCOMPARE(measureDamage(Adventurer::Style::Ranged, 20), 10);
        QCOMPARE(measureDamage(Adventurer::Style::Ranged, 21), 0);
    }

    void stopsMovingOnceInRange()
    {
        Adventurer hero;
        hero.moveToward(Prop(1, 15), 10);
        QCOMPARE(hero.getPosition(), 10);
        hero.moveToward(Prop(1, 15), 10);
        QCOMPARE(hero.getPosition(), 13);
        hero.moveToward(Prop(1, 5), 10);
        QCOMPARE(hero.getPosition(), 7);
    }

    void treatsSharedFactionAsAlliance()
    {
        Adventurer first;
        Adventurer other;
        QVERIFY(!first.isAllyOf(other));
        first.joinFaction("red");
        first.joinFaction("blue");
        other.joinFaction("green");
        QVERIFY(!first.isAllyOf(other));
        other.joinFaction("red");
        other.joinFaction("blue");
        first.leaveFaction("red");
        first.leaveFaction("green");
        QVERIFY(first.isAllyOf(other) && other.isAllyOf(first) && !first.isMemberOf("red"));
        first.leaveFaction("blue");
        QVERIFY(!first.isAllyOf(other));
    }

    void allowsHealingButNotDamageBetweenAllies()
    {
        Adventurer first;
        Adventurer other = createDamagedAdventurer(300);
        first.joinFaction("red");
        other.joinFaction("red");
        QCOMPARE(first.attack(other, 100), 0);
        QCOMPARE(first.heal(other, 100), 100);
        other.leaveFaction("red");
        QCOMPARE(first.attack(other, 50), 50);
        QCOMPARE(other.getHealth(), 750);
    }

    void dealsFullDamageToPropUntilDestroyed()
    {
        Prop tree(2000);
        Adventurer hero;
        hero.gainLevels(20);
        hero.joinFaction("red");
        QCOMPARE(hero.attack(tree, 1999), 1999);
        QVERIFY(!tree.isDestroyed());
        QCOMPARE(hero.attack(tree, 100), 1);
        QVERIFY(tree.isDestroyed());
        QCOMPARE(hero.attack(tree, 100), 0);
        Prop farTree(2000, 3);
        QCOMPARE(hero.attack(farTree, 100), 0);
    }

    void forbidsHealAttackAndJoinOnProp()
    {
        QVERIFY(CanBeHealed<Adventurer> && CanAttack<Adventurer> && CanJoin<Adventurer>);
        QVERIFY(!CanBeHealed<Prop> && !CanAttack<Prop> && !CanJoin<Prop>);
    }
};

QTEST_GUILESS_MAIN(GuildCombatTest)
#include "guild_combat_test.moc"
