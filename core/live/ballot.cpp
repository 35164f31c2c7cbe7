#include "core/live/ballot.h"

namespace duelo {

void Ballot::castVote(int seat, const Response &response)
{
    ++m_castCounts[seat];
    if (response.isEmpty())
        m_responses.remove(seat);
    else
        m_responses.insert(seat, response);
}

QList<int> Ballot::countByAlternative(const Question &question) const
{
    QList<int> bars(question.getAlternatives().size());
    for (const Response &response : m_responses) {
        for (const int index : question.getKind().getSelectedAlternatives(response))
            ++bars[index];
    }
    return bars;
}

Tally Ballot::computeTally(const Question &question) const
{
    Tally tally;
    for (const Response &response : m_responses)
        tally.addAnswer(question.isRight(response));
    return tally;
}

Response Ballot::findMostCommonMistake(const Question &question) const
{
    QMap<ResponseCode, int> countsByCode;
    for (const Response &response : m_responses) {
        if (!question.isRight(response))
            ++countsByCode[question.getKind().serialize(response)];
    }
    const auto maxEntry = std::max_element(countsByCode.cbegin(), countsByCode.cend());
    return maxEntry == countsByCode.cend() ? Response() : question.getKind().deserialize(maxEntry.key());
}

} // namespace duelo
