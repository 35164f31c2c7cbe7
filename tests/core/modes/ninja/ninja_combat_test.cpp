#include "core/model/failure.h"
#include "core/modes/ninja/battle.h"

#include <QTest>

using namespace duelo;

/** Tests Jutsu, Ninja and Battle. The exercise requires the names of the first five tests. */
class NinjaCombatTest : public QObject {
    Q_OBJECT

private slots:
    void deveRetornarNinjaComJutsuMaisForteSeOsDoisGastamOMesmoChakraParaAtacar()
    {
        Ninja naruto("Naruto", Jutsu(5, 10));
        Ninja gaara("Gaara", Jutsu(5, 8));
        QCOMPARE(&Battle().fight(naruto, gaara), &naruto);
        QCOMPARE(&Battle().fight(gaara, naruto), &naruto);
    }

    void deveAtualizarOChakraDoOponenteDeAcordoComODanoDoJutsoQuandoAtacar()
    {
        Ninja naruto("Naruto", Jutsu(5, 10));
        Ninja gaara("Gaara", Jutsu(5, 8));
        naruto.attack(gaara);
        QCOMPARE(gaara.getChakra(), 90);
    }

    void deveRetornarPrimeiroNinjaComoVencedorQuandoONomeForItachi()
    {
        Ninja itachi("Itachi", Jutsu(5, 0));
        Ninja naruto("Naruto", Jutsu(0, 10));
        QCOMPARE(&Battle().fight(itachi, naruto), &itachi);
    }

    void deveRetornarSegundoNinjaComoVencedorQuandoONomeForItachi()
    {
        Ninja naruto("Naruto", Jutsu(0, 10));
        Ninja itachi("Itachi", Jutsu(5, 0));
        QCOMPARE(&Battle().fight(naruto, itachi), &itachi);
    }

    void deveRetornarPrimeiroNinjaComoVencedorQuandoEmpatar()
    {
        Ninja naruto("Naruto", Jutsu(5, 10));
        Ninja gaara("Gaara", Jutsu(3, 8));
        QCOMPARE(&Battle().fight(naruto, gaara), &naruto);
        QCOMPARE(naruto.getChakra(), gaara.getChakra());
    }

    void appliesCostAndDamageOfThreeAttacksEach()
    {
        Ninja naruto("Naruto", Jutsu(5, 10));
        Ninja gaara("Gaara", Jutsu(1, 4));
        QCOMPARE(naruto.getChakra(), 100);
        Battle().fight(naruto, gaara);
        QCOMPARE(naruto.getChakra(), 100 - 3 * 5 - 3 * 4);
        QCOMPARE(gaara.getChakra(), 100 - 3 * 1 - 3 * 10);
    }

    void chargesOnlyCostOnMiss()
    {
        Ninja naruto("Naruto", Jutsu(3, 7));
        naruto.missAttack();
        naruto.receiveBlow(-5);
        QCOMPARE(naruto.getChakra(), 97);
    }

    void rejectsOutOfRangeJutsu()
    {
        static_assert(!std::is_copy_assignable_v<Jutsu>);
        QCOMPARE(Jutsu(0, 0).getDamage(), 0);
        QVERIFY_THROWS_EXCEPTION(InvalidValue, Jutsu(6, 10));
        QVERIFY_THROWS_EXCEPTION(InvalidValue, Jutsu(5, 11));
        QVERIFY_THROWS_EXCEPTION(InvalidValue, Jutsu(-1, 0));
        QVERIFY_THROWS_EXCEPTION(InvalidValue, Jutsu(0, -1));
    }

    void matchesItachiIgnoringCaseAndSpaces()
    {
        QVERIFY(Ninja::isItachi(" ITACHI "));
        QVERIFY(!Ninja::isItachi("Itachi2"));
    }
};

QTEST_GUILESS_MAIN(NinjaCombatTest)
#include "ninja_combat_test.moc"
