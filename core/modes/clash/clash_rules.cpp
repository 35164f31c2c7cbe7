#include "core/modes/clash/clash_rules.h"

#include "core/model/random.h"

#include <QMap>

namespace duelo {

ClashRules::ClashRules(const MatchSetup &setup) : Rules(setup)
{
    for (const Question &question : setup.getQuestions())
        m_dealtTopics.append(question.getTopic());
    m_remainingTopics = m_dealtTopics;
}

Mode ClashRules::createMode()
{
    Mode mode("clash", 1, [](const MatchSetup &setup) { return std::make_unique<ClashRules>(setup); });
    mode.setSimultaneous(true);
    mode.setRoundLength(ClashRound::Length);
    Wording::describeMode(mode);
    return mode;
}

Events ClashRules::startMatch(Random & /*random*/)
{
    return {getWording().addCaption(Wording::RoundStarted, {Event::Kind::Notice, getTurn(), m_roundNumber})};
}

Events ClashRules::applySimultaneousAnswers(const QList<Attempt> &attempts, Random &random)
{
    markTopicAsked(attempts[0].getQuestion().getTopic());
    m_round.applyMoves({ClashMove(attempts[0].isRight(), attempts[0].isDared()),
                        ClashMove(attempts[1].isRight(), attempts[1].isDared())});
    Events events = createDamageEvents(0) + createDamageEvents(1);
    if (m_round.isOver())
        return events + finishRound(random);
    if (m_round.isEndConditionMet())
        events << getWording().addCaption(Wording::StillTied, {Event::Kind::Notice, getTurn()});
    return events;
}

Events ClashRules::createDamageEvents(int seat) const
{
    const ClashMove move = m_round.getMoves().at(seat);
    const int damage = ClashRound::getDamage(move);
    if (move.isCorrect())
        return {getWording().addCaption(move.isDared() ? Wording::DareSucceeded : Wording::Attacked,
                                        {Event::Kind::Damage, getOtherSeat(seat), damage, seat})};
    if (move.isDared())
        return {getWording().addCaption(Wording::DareFailed, {Event::Kind::Damage, seat, damage})};
    return {};
}

Events ClashRules::finishRound(Random &random)
{
    const std::optional<int> winner = m_round.getWinner();
    if (!winner) {
        if (m_roundsWon[0] == m_roundsWon[1])
            return {finishMatch({{Result::Draw, Result::Draw}, EndReason("deadlock", {ClashRound::MaxLength})})};
        const int leader = m_roundsWon[0] > m_roundsWon[1] ? 0 : 1;
        const EndReason ending("level-round", {m_roundsWon.at(leader), m_roundsWon.at(getOtherSeat(leader))});
        return {finishMatch(Outcome::createWin(leader, ending))};
    }
    const int loser = getOtherSeat(*winner);
    const int winCount = ++m_roundsWon.at(*winner);
    const Event notice = getWording().addCaption(Wording::WonRound, {Event::Kind::Notice, *winner, winCount});
    if (winCount == ClashDetail::RoundsToWin)
        return {notice,
                finishMatch(Outcome::createWin(*winner, EndReason("rounds", {winCount, m_roundsWon.at(loser)})))};
    m_offeredTopics = selectTopics(random);
    return {notice, passTurnTo(loser)};
}

void ClashRules::markTopicAsked(const QString &topic)
{
    m_remainingTopics.removeOne(topic);
    if (m_remainingTopics.isEmpty())
        m_remainingTopics = m_dealtTopics;
}

/**
 * Selects up to MaxOfferedTopics topics at random among those with enough questions for a round. If fewer than two
 * qualify, selects those with the most questions left. Returns an empty list if fewer than two topics remain.
 */
QStringList ClashRules::selectTopics(Random &random) const
{
    QMap<QString, int> remainingCounts;
    for (const QString &topic : m_remainingTopics)
        ++remainingCounts[topic];
    remainingCounts.remove(QString());
    QStringList topics = remainingCounts.keys();
    random.shuffle(topics);
    QStringList eligibleTopics = topics;
    eligibleTopics.removeIf([&](const QString &topic) { return remainingCounts[topic] < ClashRound::Length; });
    if (eligibleTopics.size() > 1)
        return eligibleTopics.mid(0, MaxOfferedTopics);
    std::stable_sort(topics.begin(), topics.end(),
                     [&](const auto &a, const auto &b) { return remainingCounts[a] > remainingCounts[b]; });
    return topics.size() > 1 ? topics.mid(0, MaxOfferedTopics) : QStringList();
}

Offers ClashRules::getOffers() const
{
    if (isAnswerDue())
        return {};
    Offers result = {getWording().createNextRoundOffer(0)};
    for (int topicIndex = 1; topicIndex < m_offeredTopics.size(); ++topicIndex)
        result << getWording().createNextRoundOffer(topicIndex);
    return result;
}

Events ClashRules::applyAction(const Action &action, Random & /*random*/)
{
    Events events;
    const Combatants previousState = getCombatants();
    for (int seat = 0; seat < SeatCount; ++seat) {
        if (const int missingLife = ClashRound::FullLife - previousState[seat].getLife(); missingLife > 0)
            events << Event(Event::Kind::Heal, seat, missingLife);
    }
    m_topic = m_offeredTopics.value(action.getOption());
    m_round = {};
    ++m_roundNumber;
    return events << getWording().addCaption(Wording::RoundStarted,
                                             {Event::Kind::Notice, action.getSeat(), m_roundNumber});
}

bool ClashRules::isLastQuestion() const
{
    return m_round.getAnsweredCount() + 1 == (m_round.isEndConditionMet() ? ClashRound::MaxLength : ClashRound::Length);
}

std::optional<Action> ClashRules::recommendAction(int seat) const
{
    return !isAnswerDue() && seat == getTurn() ? std::optional(Action(NextRound, seat)) : std::nullopt;
}

bool ClashRules::isStopRecommended(int seat) const
{
    const int lead = m_roundsWon.at(seat) - m_roundsWon.at(getOtherSeat(seat));
    return lead == 0 ? m_round.isOver() || Rules::isStopRecommended(seat) : lead < 0;
}

Combatants ClashRules::getCombatants() const
{
    Combatants result;
    for (int seat = 0; seat < SeatCount; ++seat)
        result.append(createCombatant(seat, std::max(0, m_round.getLife(seat)), ClashRound::FullLife));
    return result;
}

std::shared_ptr<const ModeDetail> ClashRules::createDetail() const
{
    return std::make_shared<ClashDetail>(m_round, m_roundNumber, m_roundsWon, isAnswerDue() && !getOutcome());
}

} // namespace duelo
