#include "core/modes/ninja/ninja_rules.h"

namespace duelo {

void NinjaRules::Wording::describeMode(Mode &mode)
{
    mode.setCard("shuriken", tr("Ninja"), tr("Pick a jutsu: bet on what you know."),
                 tr("%n questions", nullptr, Length));
    mode.setLifeFormatter(formatLife);
    mode.addGoalPoint("shuriken", tr("Bet on a jutsu"), tr("A stronger jutsu costs more of your own chakra."));
    mode.addGoalPoint(
        "impact", tr("Right: it lands"),
        tr("You attack %1 times. You always pay, but only a right answer hits.").arg(Battle::AttacksPerNinja));
    mode.addGoalPoint("trophy", tr("Keep more chakra"),
                      tr("More chakra at the end wins. If level, the first ninja wins."));
    mode.addHelpPoint("chakra", tr("A short fight"),
                      tr("Each ninja has %1 chakra and attacks %2 times, in turn: %3 questions in all.")
                          .arg(Ninja::FullChakra)
                          .arg(Battle::AttacksPerNinja)
                          .arg(Length));
    QString jutsuHelp =
        tr("Cost %1 for %2 damage, %3 for %4, or %5 for %6. The dearest pays best if you get more than two "
           "in three right.");
    for (int jutsuIndex = 0; jutsuIndex < JutsuCount; ++jutsuIndex)
        jutsuHelp = jutsuHelp.arg(getJutsu(jutsuIndex).getCost()).arg(getJutsu(jutsuIndex).getDamage());
    mode.addHelpPoint("shuriken", tr("Bet on a jutsu"), jutsuHelp);
    mode.addHelpPoint("impact", tr("Right: it lands"),
                      tr("Every attack costs you chakra, right or wrong. Only a right answer takes chakra from the "
                         "other ninja."));
    mode.addHelpPoint("trophy", tr("Who wins"),
                      tr("More chakra wins. A tie goes to the first ninja, who is drawn and picks first. Being luck, "
                         "that is no win for ranking or tournament."));
    mode.addHelpPoint("crown", tr("The legend"),
                      tr("A player nicknamed Itachi always wins. That match counts for no ranking or tournament."));
    mode.addHelpPoint("flag", tr("Stopping takes two"), getStopHelpText());
}

QString NinjaRules::Wording::getJutsuName(int jutsuIndex)
{
    return QStringList{tr("Overload Storm"), tr("Shadow Clone"), tr("Static Shuriken")}.at(jutsuIndex);
}

QString NinjaRules::Wording::formatLife(int life)
{
    return tr("%1 chakra").arg(life);
}

Offer NinjaRules::Wording::createJutsuOffer(int jutsuIndex) const
{
    const QString hint =
        tr("Costs %1, deals %2").arg(getJutsu(jutsuIndex).getCost()).arg(getJutsu(jutsuIndex).getDamage());
    return {Offer::Role::Choice, {PickJutsu, m_rules.getTurn(), jutsuIndex}, getJutsuName(jutsuIndex), hint};
}

QString NinjaRules::Wording::getRefusalWarning(int requesterSeat) const
{
    return m_rules.findItachiOutcome() ? tr("Agreed or not, the match ends and Itachi wins.")
                                       : m_rules.Rules::getRefusalWarning(requesterSeat);
}

QString NinjaRules::Wording::getProgressText() const
{
    return m_rules.isAnswerDue()
               ? tr("Question %1 of %2").arg(std::min(m_rules.getAttackCount() + 1, Length)).arg(Length)
               : tr("Choice of jutsu");
}

QString NinjaRules::Wording::getStakeText() const
{
    return m_rules.isAnswerDue()
               ? tr("deals %1").arg(m_rules.m_seats.at(m_rules.getTurn()).ninja->getJutsu().getDamage())
               : tr("your bet");
}

QString NinjaRules::Wording::getPromptText() const
{
    return tr("%1, pick one jutsu for all your attacks. Each costs chakra, and lands only if you answer right.")
        .arg(m_rules.getNickname(m_rules.getTurn()));
}

Event NinjaRules::Wording::addCaption(Caption caption, const Event &event) const
{
    const QString subjectName = m_rules.getNickname(event.getSubject());
    const QString amount = QString::number(event.getAmount());
    switch (caption) {
    case GoesFirst:
        return event.copyWithText(tr("%1 picks first and wins a tie.").arg(subjectName));
    case PickedJutsu:
        return event.copyWithText(
            tr("%1 picked %2.").arg(subjectName, getJutsuName(m_rules.m_seats.at(event.getSubject()).jutsuIndex)));
    case Attacked:
        return event.copyWithText(tr("%1 struck for %2.").arg(m_rules.getNickname(event.getSource()), amount));
    case Dodged:
        return event.copyWithText(tr("%1 dodged.").arg(subjectName));
    case PaidCost:
        return event.copyWithText(tr("The jutsu cost %1 chakra.").arg(amount));
    }
    return event;
}

} // namespace duelo
