#include "core/match/match_setup.h"

#include "core/model/failure.h"
#include "core/model/player/names.h"

#include <algorithm>

namespace duelo {

MatchSetup::MatchSetup(QString modeId, Contestants contestants, Questions questions, quint32 seed)
    : m_modeId(std::move(modeId)), m_contestants(std::move(contestants)), m_questions(std::move(questions)),
      m_seed(seed)
{
    if (m_questions.isEmpty())
        throw InvalidValue(tr("A match needs at least one question. Choose another bank or more topics."));
    validateContestants();
}

void MatchSetup::validateContestants() const
{
    if (Nickname(getNickname(0)) == Nickname(getNickname(1)))
        throw InvalidValue(tr("The two players need different nicknames."));
    if (m_contestants[0].getCharacter().getId() == m_contestants[1].getCharacter().getId())
        throw InvalidValue(tr("The two players need different characters."));
}

void MatchSetup::setLength(int length)
{
    m_length = std::clamp(length, Unlimited, static_cast<int>(m_questions.size()));
}

void MatchSetup::setStarter(int seat)
{
    if (seat < 0 || seat >= SeatCount)
        throw InvalidValue(tr("Only one of the two players can start."));
    m_starter = seat;
}

} // namespace duelo
