#include "core/modes/guild/guild_detail.h"
#include "core/modes/guild/guild_rules.h"
#include "tests/support/duo_setup.h"

#include <QTest>

using namespace duelo;

/** Tests the Guilda rules through Match. */
class GuildModeTest : public QObject {
    Q_OBJECT

    static constexpr int SerpentIndex = GuildField::SerpentIndex;
    static constexpr int TreeIndex = GuildField::TreeIndex;

    static Match createMatch(const QString &first = "mico", const QString &second = "tucano")
    {
        return {GuildRules::createMode(), test::createGuestSetup("guild", first, second)};
    }

    static GuildField getField(const Match &match) { return getDetail(match).getField(); }

    static bool isSerpentInRange(const Match &match, int seat)
    {
        const GuildField field = getField(match);
        return field.getHero(seat).isInRange(field.getSerpent());
    }

    static GuildDetail getDetail(const Match &match) { return *match.createView().getDetail<GuildDetail>(); }
    static int getLife(const Match &match, int targetIndex)
    {
        return match.createView().getCombatants()[targetIndex].getLife();
    }

    static void answerAndMove(Match &match, ActionType type, int targetIndex)
    {
        test::playAnswer(match, true);
        match.playAction({type, match.getTurn(), targetIndex});
    }

    static void playAdvisedMove(Match &match, bool correct)
    {
        test::playAnswer(match, correct);
        if (correct)
            match.playAction(match.getRules().recommendAction(match.getTurn()).value());
    }

    static void verifyOutcome(const Match &match, Result first, Result second, const QString &cause)
    {
        const Outcome &outcome = match.getOutcome().value();
        QVERIFY(outcome == Outcome({first, second}, cause, outcome.getReasonText(), Outcome::Weight::None));
    }

private slots:
    void changesDetailWhenHeroAdvances()
    {
        const GuildField field(Profession::Warrior, Profession::Mage);
        GuildField advancedField = field;
        advancedField.advance(0, GuildField::SerpentIndex);
        QVERIFY(GuildDetail(field).toVariantList() == GuildDetail(field).toVariantList());
        QVERIFY(GuildDetail(field).toVariantList() != GuildDetail(advancedField).toVariantList());
    }

    void listsHeroesSerpentAndTreeAsCombatants()
    {
        const Match match = createMatch("onca", "coruja");
        QStringList descriptions;
        const MatchView view = match.createView();
        for (const Combatant &combatant : view.getCombatants())
            descriptions << combatant.getArtId() + ' ' + combatant.getLifeText();
        QCOMPARE(descriptions,
                 QStringList({"onca 1000/1000", "coruja 1000/1000", "boitata 1000/1000", "tree 2000/2000"}));
        const GuildDetail detail = getDetail(match);
        QCOMPARE(detail.getLevel(SerpentIndex), 8);
        QVERIFY(detail.getField().areAllies() && !isSerpentInRange(match, 0) && isSerpentInRange(match, 1));
    }

    void raisesLevelAfterMove()
    {
        Match match = createMatch();
        for (int move = 0; move < 6; ++move)
            answerAndMove(match, GuildRules::Attack, SerpentIndex);
        QCOMPARE(getLife(match, SerpentIndex), 1000 - 6 * 35);
        QCOMPARE(getDetail(match).getLevel(0), 4);
        QCOMPARE(getField(match).computeDamage(0, SerpentIndex), 70);
    }

    void dealsIncreasingSerpentDamageOnWrongAnswers()
    {
        Match match = createMatch();
        QCOMPARE(match.createView().getStakeText(), "a miss costs 37");
        QCOMPARE(test::playAnswer(match, false)[1].getSource(), SerpentIndex);
        test::playAnswer(match, false);
        QCOMPARE(getLife(match, 0), 1000 - 37);
        QCOMPARE(getLife(match, 1), 1000 - 52);
        answerAndMove(match, GuildRules::Heal, 1);
        QCOMPARE(getLife(match, 1), 1000);
        test::playAnswer(match, true);
        QVERIFY(!match.isLegal({GuildRules::Heal, 1, 1}) && !match.isLegal({GuildRules::Attack, 1, 0}));
    }

    void requiresWarriorToAdvanceBeforeAttacking()
    {
        Match match = createMatch("onca", "tatu");
        test::playAnswer(match, true);
        QVERIFY(!match.isLegal({GuildRules::Attack, 0, SerpentIndex}));
        match.playAction({GuildRules::Advance, 0, SerpentIndex});
        answerAndMove(match, GuildRules::Advance, TreeIndex);
        answerAndMove(match, GuildRules::Advance, SerpentIndex);
        QCOMPARE(getDetail(match).getPosition(0), GuildField::Length - 2);
        QCOMPARE(getDetail(match).getPosition(1), GuildField::TreePosition - 2);
        answerAndMove(match, GuildRules::Attack, TreeIndex);
        QCOMPARE(getDetail(match).getTreeState(), GuildDetail::TreeState::Damaged);
    }

    void grantsTreeLevelsToAttackerAndAlly()
    {
        for (const bool areAllies : {true, false}) {
            Match match = createMatch();
            if (!areAllies)
                match.playAction({GuildRules::Leave, 1});
            for (int attackIndex = 0; attackIndex < 3; ++attackIndex)
                answerAndMove(match, GuildRules::Attack, TreeIndex);
            QCOMPARE(getDetail(match).getTreeState(), GuildDetail::TreeState::Destroyed);
            QCOMPARE(getDetail(match).getLevel(0), 3 + 6);
            QCOMPARE(getDetail(match).getLevel(1), areAllies ? 2 + 6 : 2);
            test::playAnswer(match, true);
            QVERIFY(!match.isLegal({GuildRules::Attack, 1, TreeIndex}));
        }
    }

    void winsIn15To20CorrectAnswersWithEveryPairing()
    {
        for (const char *first : {"onca", "mico", "coruja"}) {
            for (const char *second : {"tatu", "tucano", "camaleao"}) {
                Match match = createMatch(first, second);
                while (!match.isOver())
                    playAdvisedMove(match, true);
                verifyOutcome(match, Result::Win, Result::Win, "serpent-slain");
                QVERIFY(match.getAttempts().size() >= 15 && match.getAttempts().size() <= 20);
                QCOMPARE(getField(match).getSerpent().getDamagePercent(getField(match).getHero(0)), 150);
            }
        }
    }

    void defeatsBothAlliesAfter15WrongAnswers()
    {
        Match match = createMatch();
        while (!match.isOver())
            test::playAnswer(match, false);
        verifyOutcome(match, Result::Loss, Result::Loss, "ally-fell");
        QCOMPARE(match.getAttempts().size(), 15);
    }

    void endsInDefeatAfter30Questions()
    {
        Match match = createMatch("onca", "tatu");
        while (!match.isOver())
            answerAndMove(match, GuildRules::Advance,
                          isSerpentInRange(match, match.getTurn()) ? TreeIndex : SerpentIndex);
        verifyOutcome(match, Result::Loss, Result::Loss, "serpent-escaped");
        QCOMPARE(match.getAttempts().size(), 30);
    }

    void enforcesCooldownBeforeRejoining()
    {
        Match match = createMatch();
        test::playAnswer(match, true);
        match.playAction({GuildRules::Leave, 0});
        match.playAction({GuildRules::Attack, 0, 1});
        QVERIFY(!match.isLegal({GuildRules::Rejoin, 0}));
        answerAndMove(match, GuildRules::Attack, 0);
        QCOMPARE(getLife(match, 0), 930);
        match.playAction({GuildRules::Rejoin, 0});
        QVERIFY(getField(match).areAllies());
    }

    void awardsWinToSurvivingRival()
    {
        Match match = createMatch();
        match.playAction({GuildRules::Leave, 0});
        while (!match.isOver()) {
            if (match.getTurn() == 0)
                answerAndMove(match, GuildRules::Attack, 1);
            else
                test::playAnswer(match, false);
        }
        verifyOutcome(match, Result::Win, Result::Loss, "rival-fell");
    }

    void excludesNonMemberFromOtherSeatsWin()
    {
        for (const int leavingSeat : {0, 1}) {
            Match match = createMatch();
            match.playAction({GuildRules::Leave, leavingSeat});
            while (!match.isOver())
                answerAndMove(match, GuildRules::Attack, SerpentIndex);
            QCOMPARE(match.getTurn(), 1);
            verifyOutcome(match, leavingSeat == 0 ? Result::Loss : Result::Win, Result::Win, "serpent-slain");
        }
    }

    void advisesHealWhenAllyWouldDie()
    {
        Match match = createMatch();
        while (match.getTurn() == 0 || getLife(match, 0) > getField(match).computeSerpentDamage(0))
            playAdvisedMove(match, match.getTurn() == 1);
        test::playAnswer(match, true);
        QVERIFY(match.getRules().recommendAction(1) == Action(GuildRules::Heal, 1, 0));
    }

    void awardsNoWinForRefusingAllysStop()
    {
        Match match = createMatch();
        QVERIFY(match.getRules().isStopRecommended(1));
        test::playStopRequest(match, 0, false);
        verifyOutcome(match, Result::Loss, Result::Draw, "forfeit");
    }
};

QTEST_GUILESS_MAIN(GuildModeTest)
#include "guild_mode_test.moc"
