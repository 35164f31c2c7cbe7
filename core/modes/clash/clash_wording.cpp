#include "core/modes/clash/clash_rules.h"

namespace duelo {

void ClashRules::Wording::describeMode(Mode &mode)
{
    mode.setCard("clash", tr("Clash"), tr("Both answer at once. Do you dare?"), tr("about 11 questions"));
    mode.addGoalPoint("clash", tr("Both answer"),
                      tr("Lock in your answer in secret. If it is right, it takes %1 of your rival's life.")
                          .arg(ClashRound::HitDamage));
    mode.addGoalPoint("dare", tr("Sure? Dare!"),
                      tr("A dare takes %1 if you are right, and costs you %2 if you are wrong.")
                          .arg(ClashRound::DaredHitDamage)
                          .arg(ClashRound::FailedDareDamage));
    mode.addGoalPoint("trophy", tr("Win %1 rounds").arg(ClashDetail::RoundsToWin),
                      tr("Knock your rival out, or have more life after %1 questions.").arg(ClashRound::Length));
    mode.addHelpPoint(
        "clash", tr("Both answer"),
        tr("Each locks in an answer in secret, and both are revealed together. A right one takes %1 of the "
           "other's %2 life. Speed earns nothing.")
            .arg(ClashRound::HitDamage)
            .arg(ClashRound::FullLife));
    mode.addHelpPoint(
        "dare", tr("Sure? Dare!"),
        tr("Dare in secret, before you lock in. If you are right, you take %1; if you are wrong, you lose %2.")
            .arg(ClashRound::DaredHitDamage)
            .arg(ClashRound::FailedDareDamage));
    mode.addHelpPoint(
        "knockout", tr("A round"),
        tr("It ends when a life runs out, or after %1 questions. More life wins, counting below 0. If level, "
           "play on, up to question %2.")
            .arg(ClashRound::Length)
            .arg(ClashRound::MaxLength));
    mode.addHelpPoint(
        "trophy", tr("Who wins"),
        tr("The first to win %1 rounds. The loser of a round picks the next topic. A round that stays level "
           "ends the match as it stands.")
            .arg(ClashDetail::RoundsToWin));
    mode.addHelpPoint(
        "clock", tr("Clock, if you like"),
        tr("There is none unless you choose one. With it, silence is a wrong answer, and pausing hides the "
           "question."));
    mode.addHelpPoint("flag", tr("Stopping takes two"), getStopHelpText());
}

Offer ClashRules::Wording::createNextRoundOffer(int topicIndex) const
{
    if (m_rules.m_offeredTopics.isEmpty())
        return {Offer::Role::Choice, {NextRound, m_rules.getTurn()}, tr("Next round"), tr("Both return to full life")};
    return {Offer::Role::Choice, {NextRound, m_rules.getTurn(), topicIndex}, m_rules.m_offeredTopics[topicIndex]};
}

QString ClashRules::Wording::getPromptText() const
{
    const QString winner = m_rules.getNickname(getOtherSeat(m_rules.getTurn()));
    if (m_rules.m_offeredTopics.isEmpty())
        return tr("%1 won the round!").arg(winner);
    return tr("%1 won the round. %2, pick the topic of the next one.")
        .arg(winner, m_rules.getNickname(m_rules.getTurn()));
}

QString ClashRules::Wording::getProgressText() const
{
    if (m_rules.m_round.isOver())
        return tr("Round %1").arg(m_rules.m_roundNumber);
    if (m_rules.m_round.isEndConditionMet())
        return tr("Round %1 · tie-break").arg(m_rules.m_roundNumber);
    return tr("Round %1 · question %2 of %3")
        .arg(m_rules.m_roundNumber)
        .arg(m_rules.m_round.getAnsweredCount() + 1)
        .arg(ClashRound::Length);
}

QString ClashRules::Wording::getStakeText() const
{
    if (m_rules.m_round.isOver())
        return tr("end of the round");
    return tr("%1, or %2 if dared").arg(ClashRound::HitDamage).arg(ClashRound::DaredHitDamage);
}

Event ClashRules::Wording::addCaption(Caption caption, const Event &event) const
{
    const QString subjectName = m_rules.getNickname(event.getSubject());
    const QString amount = QString::number(event.getAmount());
    switch (caption) {
    case RoundStarted:
        return event.copyWithText(m_rules.m_topic.isEmpty() ? tr("Round %1!").arg(amount)
                                                            : tr("Round %1: %2!").arg(amount, m_rules.m_topic));
    case Attacked:
        return event.copyWithText(tr("%1 struck for %2.").arg(m_rules.getNickname(event.getSource()), amount));
    case DareSucceeded:
        return event.copyWithText(
            tr("%1 dared, and struck for %2!").arg(m_rules.getNickname(event.getSource()), amount));
    case DareFailed:
        return event.copyWithText(tr("%1 dared, and lost %2!").arg(subjectName, amount));
    case StillTied:
        return event.copyWithText(tr("Level! One more question."));
    case WonRound:
        // Both life bars show 0, so the text must state why this seat won.
        if (m_rules.m_round.getLife(event.getSubject()) <= 0)
            return event.copyWithText(tr("Both fell, but %1 took less damage and won the round!").arg(subjectName));
        return event.copyWithText(tr("%1 won the round!").arg(subjectName));
    }
    return event;
}

} // namespace duelo
