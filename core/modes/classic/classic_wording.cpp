#include "core/modes/classic/classic_rules.h"

namespace duelo {

void ClassicRules::Wording::describeMode(Mode &mode)
{
    const int shortLength = mode.getLengths().first();
    const int defaultQuestionCount = mode.getDefaultLength();
    mode.setLifeFormatter(formatLife);
    mode.setCard("coin", tr("Classic"), tr("Earn coins and guard your life."),
                 tr("%1 or %2 questions").arg(shortLength).arg(defaultQuestionCount));
    mode.addGoalPoint(
        "coin", tr("Right: play on"),
        tr("You earn coins and keep the turn. %1 coins buy %2% of life.").arg(ConversionCost).arg(ConversionLife));
    mode.addGoalPoint("wrong", tr("Wrong: pass the turn"),
                      tr("You lose %1% of life, and your rival plays.").arg(WrongAnswerCost));
    mode.addGoalPoint("trophy", tr("Keep more life"), tr("More life at the end wins. If level, more coins."));
    const auto reward = createDefaultReward();
    mode.addHelpPoint(
        "right", tr("Right: play on"),
        tr("A coin toss picks who starts. A right answer keeps the turn and earns coins: %1 for the first "
           "question, %2 for the second, and so on.")
            .arg(reward->computeReward(1))
            .arg(reward->computeReward(2)));
    mode.addHelpPoint("wrong", tr("Wrong: pass the turn"),
                      tr("You see the right answer, lose %1% of life, and the other player takes the next question.")
                          .arg(WrongAnswerCost));
    mode.addHelpPoint("heart", tr("Coins become life"),
                      tr("At any moment, convert %1 coins into %2% of life, up to %3%. Nothing converts by itself.")
                          .arg(ConversionCost)
                          .arg(ConversionLife)
                          .arg(Character::FullLife));
    mode.addHelpPoint("flag", tr("Stopping takes two"),
                      tr("If the other player does not agree, whoever asked hands over %1% of life. The match ends "
                         "either way.")
                          .arg(RefusalCost));
    mode.addHelpPoint(
        "book", tr("The end"),
        tr("A match has %1 or %2 questions, or ends sooner if a life reaches 0. \"Until zero\" has no limit, and may go on for long.")
            .arg(shortLength)
            .arg(defaultQuestionCount));
    mode.addHelpPoint(
        "trophy", tr("Who wins"),
        tr("More life wins. If lives are level, more coins; then more right answers; else it is a draw."));
}

Offer ClassicRules::Wording::createConvertOffer(Offer::Role role, int seat)
{
    return {role, {Convert, seat}, tr("Convert %1 coins into %2% of life").arg(ConversionCost).arg(ConversionLife)};
}

QString ClassicRules::Wording::getConvertDisabledReason(int seat) const
{
    const int missingCoins = ConversionCost - m_rules.m_seats.at(seat).player.getCoins();
    if (missingCoins <= 0)
        return tr("Convert: life is already full");
    return missingCoins == 1 ? tr("Convert: 1 coin short") : tr("Convert: %n coins short", nullptr, missingCoins);
}

Offer ClassicRules::Wording::createKeepCoinsOffer() const
{
    return {Offer::Role::Choice, {KeepCoins, m_rules.getTurn()}, tr("Continue"), tr("Keep the coins")};
}

QString ClassicRules::Wording::getRefusalWarning(int requesterSeat) const
{
    const int cost = std::min(RefusalCost, m_rules.m_seats.at(requesterSeat).character.getLife());
    return tr("If %1 does not agree, %3% of life passes from %2 to %1. The match ends either way.")
        .arg(m_rules.getNickname(getOtherSeat(requesterSeat)), m_rules.getNickname(requesterSeat),
             QString::number(cost));
}

QString ClassicRules::Wording::getProgressText() const
{
    if (m_rules.m_length == MatchSetup::Unlimited)
        return tr("Question %1").arg(m_rules.m_answeredCount + 1);
    return tr("Question %1 of %2").arg(std::min(m_rules.m_answeredCount + 1, m_rules.m_length)).arg(m_rules.m_length);
}

QString ClassicRules::Wording::getStakeText() const
{
    return m_rules.isAnswerDue()
               ? tr("worth %1").arg(m_rules.m_rewardPolicy->computeReward(m_rules.m_answeredCount + 1))
               : tr("last chance");
}

QString ClassicRules::Wording::getPromptText() const
{
    return tr("The questions are over. %1, this is your last chance to turn coins into life.")
        .arg(m_rules.getNickname(m_rules.getTurn()));
}

Event ClassicRules::Wording::addCaption(Caption caption, const Event &event) const
{
    const QString subjectName = m_rules.getNickname(event.getSubject());
    const QString amount = QString::number(event.getAmount());
    switch (caption) {
    case EarnedCoins:
        return event.copyWithText(tr("+%n coins.", nullptr, event.getAmount()));
    case LostLife:
        return event.copyWithText(tr("−%1% of life.").arg(amount));
    case Converted:
        return event.copyWithText(tr("%1 gained %2% of life.").arg(subjectName, amount));
    }
    return event;
}

QString ClassicRules::Wording::formatRefusal(int requesterSeat, int lost, int gained) const
{
    const QString otherName = m_rules.getNickname(getOtherSeat(requesterSeat));
    const QString amount = QString::number(lost);
    if (gained == lost)
        return tr("%1 did not agree, so %2 handed over %3% of life.")
            .arg(otherName, m_rules.getNickname(requesterSeat), amount);
    if (gained == 0)
        return tr("%1 did not agree: %2 lost %3% of life. With full life, %1 gained nothing.")
            .arg(otherName, m_rules.getNickname(requesterSeat), amount);
    return tr("%1 did not agree: %2 lost %3% of life, and %1 had room for %4%.")
        .arg(otherName, m_rules.getNickname(requesterSeat), amount, QString::number(gained));
}

} // namespace duelo
