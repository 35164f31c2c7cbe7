#include "core/classroom/results/stored_words.h"

namespace duelo {
namespace {

// In the order of their enums.
constexpr std::array ResultIds{"win", "draw", "loss"};
constexpr std::array KindIds{"registered", "guest", "computer"};
constexpr std::array WeightIds{"full", "as-draw", "none"};

template <typename Enum, typename Ids>
std::optional<Enum> parseStoredEnum(const Ids &ids, const QString &id)
{
    for (size_t index = 0; index < ids.size(); ++index) {
        if (id == QLatin1String(ids.at(index)))
            return static_cast<Enum>(index);
    }
    return std::nullopt;
}

} // namespace

QString toStoredId(Result result)
{
    return ResultIds.at(static_cast<size_t>(result));
}

QString toStoredId(Outcome::Weight weight)
{
    return WeightIds.at(static_cast<size_t>(weight));
}

QString toStoredId(Contestant::Kind kind)
{
    return KindIds.at(static_cast<size_t>(kind));
}

Contestant::Kind parseContestantKind(const QString &id)
{
    return parseStoredEnum<Contestant::Kind>(KindIds, id).value_or(Contestant::Kind::Guest);
}

std::optional<Outcome> parseOutcome(const QString &first, const QString &second, const QString &weight,
                                    const QString &cause, const QString &reason)
{
    const auto firstResult = parseStoredEnum<Result>(ResultIds, first);
    const auto secondResult = parseStoredEnum<Result>(ResultIds, second);
    const auto parsedWeight = parseStoredEnum<Outcome::Weight>(WeightIds, weight);
    if (!firstResult || !secondResult || !parsedWeight)
        return std::nullopt;
    return Outcome({*firstResult, *secondResult}, cause, reason, *parsedWeight);
}

} // namespace duelo
