#include "core/match/match_terms.h"

#include "core/match/dealer.h"
#include "core/match/deck.h"
#include "core/model/random.h"

namespace duelo {

QString MatchTerms::formatLength(int length)
{
    return length == MatchSetup::Unlimited ? tr("Until zero") : tr("%n questions", nullptr, length);
}

void MatchTerms::setTimeLimit(int seconds)
{
    m_timeLimit = std::find(TimeLimits.begin(), TimeLimits.end(), seconds) == TimeLimits.end() ? 0 : seconds;
}

MatchSetup MatchTerms::dealSetup(const Mode &mode, const Contestants &contestants, const Questions &questions,
                                 Random &random, const QSet<QUuid> &seen) const
{
    const Dealer dealer(questions, seen, random);
    const bool hasLength = !mode.getLengths().isEmpty() && m_length != MatchSetup::Unlimited;
    Questions hand = mode.getRoundLength() > 0
                         ? dealer.dealRounds(mode.getRoundLength())
                         : dealer.dealByLevel(getHandSize(mode), hasLength ? m_length : mode.getTypicalLength());
    for (Question &question : hand)
        question = question.copyWithoutLetters();
    MatchSetup setup = createSetup(mode, contestants, hand, random.generateUInt32());
    setup.setInOrder(true);
    return setup;
}

int MatchTerms::getHandSize(const Mode &mode) const
{
    // Several times the typical length of a mode without a fixed length.
    constexpr int OpenEndedHand = 200;
    // The hand is stored with the match, so MatchSetup::Unlimited is bounded too.
    constexpr int UnlimitedHand = 1000;
    if (mode.getLengths().isEmpty())
        return OpenEndedHand;
    return m_length == MatchSetup::Unlimited ? UnlimitedHand : m_length;
}

MatchSetup MatchTerms::createSetup(const Mode &mode, const Contestants &contestants, const Questions &hand,
                                   quint32 seed) const
{
    MatchSetup setup(m_modeId, contestants, hand, seed);
    setup.setTopics(m_topics);
    setup.setLanguage(m_language);
    if (!mode.getLengths().isEmpty())
        setup.setLength(m_length);
    if (mode.isSimultaneous())
        setup.setTimeLimit(m_timeLimit);
    return setup;
}

} // namespace duelo
