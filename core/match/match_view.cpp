#include "core/match/match_view.h"

#include "core/match/match.h"

namespace duelo {

MatchView::MatchView(const Match &match)
    : m_combatants(match.getRules().getCombatants()), m_turn(match.getTurn()),
      m_awaited{match.isAwaitingAnswerFrom(0), match.isAwaitingAnswerFrom(1)},
      m_lastQuestion(match.isAwaitingAnswer() && match.getRules().isLastQuestion()),
      m_progress(match.getRules().getProgressText()), m_stake(match.getRules().getStakeText()),
      m_prompt(match.getPrompt()), m_offers(match.getOffers()), m_outcome(match.getOutcome()),
      m_detail(match.getRules().createDetail())
{
    if (match.isAwaitingAnswer()) {
        m_question.emplace(*match.getOpenQuestion());
        m_topic = m_question->getTopic();
    }
    if (match.isAwaitingAnswer() && match.isSimultaneous()) {
        m_turn = 0;
        m_offers.removeIf([](const Offer &offer) { return offer.getRole() == Offer::Role::Answer; });
    }
    for (int seat = 0; seat < SeatCount; ++seat)
        m_combatants[seat].setStreak(match.getStreak(seat));
    for (Offer &offer : m_offers)
        offer.setRecommended(offer.getRole() == Offer::Role::Side &&
                             offer.getAction() == match.getRules().recommendAction(offer.getAction().getSeat()));
}

Offers MatchView::getOffers(Offer::Role role) const
{
    Offers matching = m_offers;
    matching.removeIf([role](const Offer &offer) { return offer.getRole() != role; });
    return matching;
}

bool MatchView::operator==(const MatchView &other) const
{
    const bool sameDetail = m_detail && other.m_detail ? m_detail->toVariantList() == other.m_detail->toVariantList()
                                                       : m_detail == other.m_detail;
    return sameDetail && m_combatants == other.m_combatants && m_turn == other.m_turn && m_awaited == other.m_awaited &&
           m_lastQuestion == other.m_lastQuestion && m_progress == other.m_progress && m_stake == other.m_stake &&
           m_question == other.m_question && m_prompt == other.m_prompt && m_offers == other.m_offers &&
           m_outcome == other.m_outcome;
}

} // namespace duelo
