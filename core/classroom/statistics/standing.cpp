#include "core/classroom/statistics/standing.h"

#include <cmath>

namespace duelo {

void Standing::applyResult(Result result, Standing &opponent)
{
    const bool won = result == Result::Win;
    const bool drawn = result == Result::Draw;
    const double score = drawn ? 0.5 : static_cast<double>(won);
    const double expected = 1 / (1 + std::pow(10, (opponent.m_rating - m_rating) / 400));
    m_rating += KFactor * (score - expected);
    opponent.m_rating -= KFactor * (score - expected);
    m_record.add(result);
    if (drawn)
        opponent.m_record.add(Result::Draw);
    else
        opponent.m_record.add(won ? Result::Loss : Result::Win);
}

} // namespace duelo
