#include "core/modes/arena/arena_rules.h"

#include "core/modes/arena/battle_log.h"

namespace duelo {

void ArenaRules::Wording::describeMode(Mode &mode)
{
    const ArenaStats &warrior = ArenaStats::fromProfession(Profession::Warrior);
    const ArenaStats &thief = ArenaStats::fromProfession(Profession::Thief);
    const ArenaStats &mage = ArenaStats::fromProfession(Profession::Mage);
    mode.setCard("sword", tr("Arena"), tr("Every right answer is a blow."), tr("about 20 questions"));
    mode.setTraitsFormatter([](const Character &character) {
        const ArenaStats &stats = ArenaStats::fromProfession(character.getProfession());
        return tr("Life %1 · Attack %2 · Speed %3").arg(stats.getLife()).arg(stats.getAttack()).arg(stats.getSpeed());
    });
    mode.addGoalPoint("sword", tr("Right: strike"), tr("Take turns. A right answer rolls the die for a blow."));
    mode.addGoalPoint("wrong", tr("Wrong: no blow"), tr("A wrong answer only loses your turn."));
    mode.addGoalPoint("trophy", tr("Win %1 duels").arg(ArenaDetail::DuelsToWin),
                      tr("Bring your rival's life to 0 to win a duel."));
    mode.addHelpPoint(
        "people", tr("Three professions"),
        tr("Strength, skill and intelligence make up the attack. Warriors have %1 life and %2 attack; thieves, "
           "%3 and %4; mages, %5 and %6.")
            .arg(warrior.getLife())
            .arg(warrior.getAttack())
            .arg(thief.getLife())
            .arg(thief.getAttack())
            .arg(mage.getLife())
            .arg(mage.getAttack()));
    mode.addHelpPoint("dice", tr("The faster starts"),
                      tr("Before each duel, both roll from 0 to their speed: %1 for warriors, %2 for thieves, %3 for "
                         "mages. A tie is rolled again.")
                          .arg(warrior.getSpeed())
                          .arg(thief.getSpeed())
                          .arg(mage.getSpeed()));
    mode.addHelpPoint("sword", tr("Right: strike"),
                      tr("Your blow takes from 0 to your attack, by a roll of the dice. A 0 is a parry. Then it is the "
                         "other player's turn."));
    mode.addHelpPoint("wrong", tr("Wrong: no blow"), tr("You see the right answer and lose the turn, but no life."));
    mode.addHelpPoint("trophy", tr("Who wins"),
                      tr("A life at 0 ends the duel, and both start the next with full life. The first to win %1 duels "
                         "wins the match.")
                          .arg(ArenaDetail::DuelsToWin));
    mode.addHelpPoint("flag", tr("Stopping takes two"), getStopHelpText());
}

Offer ArenaRules::Wording::createNextDuelOffer() const
{
    return {Offer::Role::Choice, {NextDuel, m_rules.getTurn()}, tr("Next duel"), tr("Both return to full life")};
}

QString ArenaRules::Wording::getPromptText() const
{
    return tr("%1 won the duel!").arg(m_rules.getNickname(m_rules.getTurn()));
}

QString ArenaRules::Wording::getProgressText() const
{
    return tr("Duel %1").arg(m_rules.m_duelNumber);
}

QString ArenaRules::Wording::getStakeText() const
{
    return tr("blow of 0 to %1").arg(m_rules.m_duel.getFighter(m_rules.getTurn()).getStats().getAttack());
}

QStringList ArenaRules::Wording::formatLog() const
{
    QStringList lines = BattleLog::createTranslated().formatLines(m_rules.m_duel);
    // Line 0 is the opening and line 1 + `index` is answer `index`. The seats alternate.
    for (int index = 0; index < m_rules.m_answers.size(); ++index) {
        const int seat = (m_rules.m_duel.getStarter() + index) % SeatCount;
        if (!m_rules.m_answers[index])
            lines.insert(1 + index, tr("%1 missed the question and did not attack").arg(m_rules.getNickname(seat)));
    }
    return lines;
}

Event ArenaRules::Wording::addCaption(Caption caption, const Event &event) const
{
    const QString subjectName = m_rules.getNickname(event.getSubject());
    switch (caption) {
    case WonSpeedRoll:
        return event.copyWithText(
            tr("%1 was faster, %2 to %3, and starts.")
                .arg(subjectName, QString::number(event.getAmount()),
                     QString::number(m_rules.m_duel.getSpeedRolls().at(getOtherSeat(event.getSubject())))));
    case SkippedTurn:
        return event.copyWithText(tr("%1 loses the turn.").arg(subjectName));
    case Parried:
        return event.copyWithText(tr("A roll of 0: %1 parried!").arg(subjectName));
    case Attacked:
        return event.copyWithText(tr("%1 struck for %2.")
                                      .arg(m_rules.getNickname(event.getSource()),
                                           QString::number(m_rules.m_duel.getAttacks().last().getDamage())));
    case WonDuel:
        return event.copyWithText(tr("%1 won the duel!").arg(subjectName));
    case WonMatch:
        return event.copyWithText(tr("%1 won the deciding duel!").arg(subjectName));
    }
    return event;
}

} // namespace duelo
