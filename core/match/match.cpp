#include "core/match/match.h"

#include <algorithm>

namespace duelo {

Match::Match(const Mode &mode, MatchSetup setup, const QList<Action> &actions)
    : m_setup(std::move(setup)), m_rulesVersion(mode.getVersion()), m_simultaneous(mode.isSimultaneous()),
      m_random(m_setup.getSeed()), m_deck(m_setup.getQuestions(), m_setup.isInOrder()),
      m_rules(mode.createRules(m_setup)), m_openingEvents(m_rules->startMatch(m_random)), m_starter(m_rules->getTurn())
{
    if (mode.getId() != m_setup.getModeId())
        throw InvalidValue(tr("The match was set up for another mode."));
    updateDerivedState(true);
    for (const Action &action : actions)
        playAction(action);
}

Events Match::playAction(const Action &action)
{
    if (!isLegal(action))
        throw IllegalAction(tr("That move is not possible now."));
    const qsizetype answered = m_attempts.size();
    Events events = applyAction(action);
    m_actions.append(action);
    updateDerivedState(m_attempts.size() > answered);
    return events;
}

bool Match::isLegal(const Action &action) const
{
    if (action.hasType(actions::Answer))
        return isAwaitingAnswerFrom(action.getSeat()) &&
               m_question->isValidResponse(m_question->getKind().deserialize(action.getCode()));
    if (action == Action(actions::Dare, action.getSeat()))
        return m_simultaneous && isAwaitingAnswerFrom(action.getSeat());
    if (action == Action(actions::TimeUp, 0))
        return m_simultaneous && isAwaitingAnswer() && m_setup.getTimeLimit() > 0;
    const Offers allOffers = getOffers();
    return std::any_of(allOffers.begin(), allOffers.end(),
                       [&](const Offer &offer) { return offer.isEnabled() && offer.getAction() == action; });
}

int Match::getTurn() const
{
    if (m_stopRequester)
        return getOtherSeat(*m_stopRequester);
    if (m_simultaneous && m_question)
        return m_lockedResponses[0].isEmpty() ? 0 : 1;
    return m_rules->getTurn();
}

bool Match::isAwaitingAnswerFrom(int seat) const
{
    if (!isAwaitingAnswer() || seat < 0 || seat >= SeatCount)
        return false;
    return m_simultaneous ? m_lockedResponses.at(seat).isEmpty() : seat == getTurn();
}

Offers Match::getOffers() const
{
    if (isOver())
        return {};
    Offers allOffers = m_rules->getOffers();
    if (m_stopRequester) {
        // Side actions remain legal, so the other player can still convert coins before replying.
        allOffers.removeIf([](const Offer &offer) { return offer.getRole() != Offer::Role::Side; });
        allOffers.append({Offer::Role::Choice, {actions::AgreeToStop, getTurn()}, tr("I agree")});
        allOffers.append({Offer::Role::Choice, {actions::RefuseToStop, getTurn()}, tr("I do not agree")});
        return allOffers;
    }
    for (int index = 0; m_question && index < m_question->getAlternatives().size(); ++index) {
        const Response response = Response::fromIndex(index);
        if (m_question->isValidResponse(response))
            allOffers.append({Offer::Role::Answer,
                              {actions::Answer, getTurn(), m_question->getKind().serialize(response)},
                              m_question->getAlternatives()[index].getText()});
    }
    for (int seat = 0; seat < SeatCount; ++seat)
        allOffers.append({Offer::Role::Stop,
                          {actions::AskToStop, seat},
                          m_setup.getNickname(seat),
                          m_rules->getRefusalWarning(seat)});
    return allOffers;
}

QString Match::getPrompt() const
{
    if (isOver())
        return {};
    if (m_stopRequester) {
        return tr("%1 asked to stop. Do you agree, %2?")
                   .arg(m_setup.getNickname(*m_stopRequester), m_setup.getNickname(getTurn())) +
               '\n' + m_rules->getRefusalWarning(*m_stopRequester);
    }
    return m_question ? m_question->getStatement() : m_rules->getPromptText();
}

Events Match::applyAction(const Action &action)
{
    if (action.hasType(actions::Answer))
        return applyAnswer(action);
    if (action.hasType(actions::Dare)) {
        m_dared.at(action.getSeat()) = true;
        return {};
    }
    if (action.hasType(actions::TimeUp))
        return revealAnswers();
    if (action.hasType(actions::AskToStop)) {
        m_stopRequester = action.getSeat();
        return {};
    }
    if (action.hasType(actions::AgreeToStop) || action.hasType(actions::RefuseToStop))
        return m_rules->resolveStopRequest(*m_stopRequester, action.hasType(actions::AgreeToStop));
    return m_rules->applyAction(action, m_random);
}

Events Match::applyAnswer(const Action &action)
{
    const Response answer = m_question->getKind().deserialize(action.getCode());
    if (m_simultaneous) {
        m_lockedResponses.at(action.getSeat()) = answer;
        return isAwaitingAnswerFrom(getOtherSeat(action.getSeat())) ? Events() : revealAnswers();
    }
    const Event verdict = recordAttempt({action.getSeat(), *m_question, answer});
    m_question.reset();
    return Events{verdict} + m_rules->applyAnswer(m_attempts.last().isRight(), m_random);
}

Events Match::revealAnswers()
{
    Events events;
    for (int seat = 0; seat < SeatCount; ++seat) {
        const Response answer = m_lockedResponses.at(seat);
        const Attempt attempt(seat, *m_question, answer, m_dared.at(seat) && !answer.isEmpty());
        QString sentence = attempt.isRight() ? tr("%1 got it right.") : tr("%1 missed.");
        if (answer.isEmpty())
            sentence = tr("%1 ran out of time.");
        events << recordAttempt(attempt).copyWithText(sentence.arg(m_setup.getNickname(seat)));
    }
    m_question.reset();
    m_lockedResponses = {};
    m_dared = {};
    return events + m_rules->applySimultaneousAnswers(m_attempts.last(SeatCount), m_random);
}

Event Match::recordAttempt(const Attempt &attempt)
{
    m_attempts.append(attempt);
    const bool right = attempt.isRight();
    int &streak = m_streaks.at(attempt.getSeat());
    streak = right ? streak + 1 : 0;
    return {right ? Event::Kind::Right : Event::Kind::Wrong, attempt.getSeat(), streak};
}

void Match::updateDerivedState(bool answered)
{
    const Combatants combatants = m_rules->getCombatants();
    if (answered || combatants[0].getLife() != m_lifeHistory[0].last() ||
        combatants[1].getLife() != m_lifeHistory[1].last()) {
        for (int seat = 0; seat < SeatCount; ++seat)
            m_lifeHistory.at(seat).append(combatants[seat].getLife());
    }
    if (isOver()) {
        m_question.reset();
        m_stopRequester.reset();
    } else if (!m_question && m_rules->isAnswerDue()) {
        m_question = m_deck.drawQuestion(m_random, m_rules->getNextTopic());
    }
}

} // namespace duelo
