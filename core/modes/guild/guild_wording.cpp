#include "core/modes/guild/guild_rules.h"

namespace duelo {

void GuildRules::Wording::describeMode(Mode &mode)
{
    mode.setCard("banner", tr("Guild"), tr("Team up against the fire serpent."),
                 tr("up to %1 questions").arg(MaxQuestions));
    mode.setTraitsFormatter([](const Character &character) {
        const GuildRole role = GuildRole::fromProfession(character.getProfession());
        return tr("Reach %1 m · Blow %2 · Heal %3")
            .arg(Adventurer(role.getStyle()).getRange())
            .arg(role.getStrength())
            .arg(role.getHealing());
    });
    mode.addGoalPoint("trophy", tr("Win together"),
                      tr("Bring the Boitatá's life to 0 within %1 questions.").arg(MaxQuestions));
    mode.addGoalPoint("sword", tr("Right: one move"),
                      tr("Get within reach and attack, or heal. Each move makes you stronger."));
    mode.addGoalPoint("flame", tr("Wrong: it strikes"), tr("It burns whoever missed. If one of you falls, both lose."));
    mode.addHelpPoint(
        "trophy", tr("Win together"),
        tr("Defeat the Legacy Boitatá within %1 questions. If it escapes, or if one ally falls, both lose.")
            .arg(MaxQuestions));
    mode.addHelpPoint("sword", tr("Right: one move"),
                      tr("Attack, advance %1 m, or heal yourself or your ally; then gain a level. Warriors reach %2 m; "
                         "thieves and mages, %3 m.")
                          .arg(GuildField::AdvanceDistance)
                          .arg(Adventurer::MeleeRange)
                          .arg(Adventurer::RangedRange));
    mode.addHelpPoint("flame", tr("Wrong: it strikes"),
                      tr("The serpent burns whoever missed. Its fire starts at %1 and grows by %2 with each question; "
                         "levels change it too. Heal in time.")
                          .arg(GuildField::InitialSerpentStrength)
                          .arg(GuildField::SerpentStrengthStep));
    mode.addHelpPoint(
        "star", tr("Levels count"),
        tr("The serpent is level %1. Up to level %2 you deal %4% less and take %4% more. From level %3 it is "
           "the other way round.")
            .arg(GuildField::SerpentLevel)
            .arg(GuildField::SerpentLevel - Adventurer::LevelGap)
            .arg(GuildField::SerpentLevel + Adventurer::LevelGap)
            .arg(Adventurer::LevelGapPercent));
    mode.addHelpPoint(
        "sparkle", tr("Inheritance Tree"),
        tr("It has %1 life, but blows count %2 times against it. Fell it, and both allies inherit %3 levels.")
            .arg(GuildField::TreeHealth)
            .arg(GuildField::TreeDamageFactor)
            .arg(GuildField::TreeLevelReward));
    mode.addHelpPoint(
        "betrayal", tr("Loyal or not"),
        tr("Betray the guild and you may attack each other: if one falls, the other wins alone. But you lose "
           "if your rival slays the serpent."));
}

Offer GuildRules::Wording::createMoveOffer(int targetIndex) const
{
    QString attackLabel = tr("Attack your rival");
    QString advanceLabel = tr("Advance on your rival");
    if (targetIndex >= SeatCount) {
        attackLabel = targetIndex == GuildField::TreeIndex ? tr("Chop the tree") : tr("Attack the Boitatá");
        advanceLabel = targetIndex == GuildField::TreeIndex ? tr("Advance to the tree") : tr("Advance on the Boitatá");
    }
    const Action action = m_rules.createMoveAgainst(targetIndex);
    const Adventurer &hero = m_rules.m_field.getHero(m_rules.getTurn());
    const Target &target = m_rules.m_field.getTarget(targetIndex);
    if (action.hasType(Advance)) {
        return {Offer::Role::Choice, action, advanceLabel,
                tr("From %1 m to %2 m; you reach %3 m")
                    .arg(hero.getDistanceTo(target))
                    .arg(m_rules.m_field.computeDistanceAfterAdvance(m_rules.getTurn(), targetIndex))
                    .arg(hero.getRange())};
    }
    const int damage = m_rules.m_field.computeDamage(m_rules.getTurn(), targetIndex);
    const int modifierPercent = target.getDamagePercent(hero) - 100;
    QString hint = tr("Deals %1").arg(damage);
    if (targetIndex == GuildField::TreeIndex)
        hint = tr("Deals %1; its fall gives %2 levels").arg(damage).arg(GuildField::TreeLevelReward);
    else if (modifierPercent != 0)
        hint = tr("Deals %1 (%2% for level)")
                   .arg(damage)
                   .arg((modifierPercent > 0 ? "+" : "−") + QString::number(std::abs(modifierPercent)));
    return {Offer::Role::Choice, action, attackLabel, hint};
}

Offer GuildRules::Wording::createHealOffer(int recipientSeat) const
{
    const bool isSelf = recipientSeat == m_rules.getTurn();
    const int gain = m_rules.m_field.computeHealing(m_rules.getTurn(), recipientSeat);
    Offer offer(Offer::Role::Choice, {Heal, m_rules.getTurn(), recipientSeat},
                isSelf ? tr("Heal yourself") : tr("Heal your ally"), gain > 0 ? tr("+%1 life").arg(gain) : QString());
    if (!m_rules.canHeal(recipientSeat))
        offer.disable(tr("Life is already full"));
    return offer;
}

Offer GuildRules::Wording::createFactionOffer(int seat) const
{
    const bool isMember = m_rules.m_field.isInGuild(seat);
    Offer offer(Offer::Role::Side, {isMember ? Leave : Rejoin, seat},
                isMember ? tr("Betray the guild") : tr("Rejoin the guild"),
                isMember ? tr("You win alone if %1 falls, but lose if %1 slays the Boitatá")
                               .arg(m_rules.getNickname(getOtherSeat(seat)))
                         : tr("Allies heal each other, and win or lose together"));
    if (!m_rules.canChangeFaction(seat)) {
        const int earliestQuestionIndex = m_rules.m_factionCooldownEnds.at(seat);
        if (earliestQuestionIndex >= MaxQuestions)
            offer.disable(tr("Too late to change sides"));
        else
            offer.disable((isMember ? tr("Betray: from question %1") : tr("Rejoin: from question %1"))
                              .arg(earliestQuestionIndex + 1));
    }
    return offer;
}

QString GuildRules::Wording::getTargetTitle(int targetIndex)
{
    return targetIndex == GuildField::TreeIndex ? tr("Inheritance Tree") : tr("Legacy Boitatá");
}

QString GuildRules::Wording::getTargetName(int targetIndex) const
{
    if (targetIndex == GuildField::TreeIndex)
        return tr("the tree");
    return targetIndex == GuildField::SerpentIndex ? tr("the Boitatá") : m_rules.getNickname(targetIndex);
}

QString GuildRules::Wording::getRefusalWarning(int requesterSeat) const
{
    if (!m_rules.m_field.areAllies())
        return m_rules.Rules::getRefusalWarning(requesterSeat);
    return tr("The match ends and nobody wins. If %1 does not agree, it is a defeat for %2.")
        .arg(m_rules.getNickname(getOtherSeat(requesterSeat)), m_rules.getNickname(requesterSeat));
}

QString GuildRules::Wording::getProgressText() const
{
    return tr("Question %1 of %2").arg(m_rules.m_questionIndex + 1).arg(MaxQuestions);
}

QString GuildRules::Wording::getStakeText() const
{
    return m_rules.m_isMovePending ? tr("one move")
                                   : tr("a miss costs %1").arg(m_rules.m_field.computeSerpentDamage(m_rules.getTurn()));
}

QString GuildRules::Wording::getPromptText() const
{
    return tr("%1, your right answer bought a move. What will you do?").arg(m_rules.getNickname(m_rules.getTurn()));
}

Event GuildRules::Wording::addCaption(Caption caption, const Event &event) const
{
    const QString subjectName = getTargetName(event.getSubject());
    const QString amount = QString::number(event.getAmount());
    switch (caption) {
    case SerpentAttacked:
        return event.copyWithText(tr("The Boitatá burned %1 for %2.").arg(subjectName, amount));
    case HeroAttacked:
        return event.copyWithText(
            tr("%1 hit %2 for %3.").arg(m_rules.getNickname(event.getSource()), subjectName, amount));
    case Healed:
        return event.copyWithText(tr("%1 regained %2 life.").arg(subjectName, amount));
    case Advanced:
        return event.copyWithText(tr("%1 advanced %2 m.").arg(subjectName, amount));
    case LevelGained:
        return event.copyWithText(tr("%1 reached level %2.").arg(subjectName, amount));
    case LeftGuild:
        return event.copyWithText(tr("%1 betrayed the guild!").arg(subjectName));
    case RejoinedGuild:
        return event.copyWithText(tr("%1 is back in the guild.").arg(subjectName));
    case OneRewarded:
        return event.copyWithText(
            tr("The tree fell! Only %1 inherits %2 levels.").arg(m_rules.getNickname(m_rules.getTurn()), amount));
    case BothRewarded:
        return event.copyWithText(tr("The tree fell! Both inherit %1 levels.").arg(amount));
    }
    return event;
}

} // namespace duelo
