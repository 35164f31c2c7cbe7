#include "core/model/question/choice_kind.h"

#include "core/model/question/question.h"

#include <QJsonArray>

#include <algorithm>
#include <bit>

namespace duelo {
namespace {

constexpr int MaskOffset = 1 << Question::MaxAlternatives;

} // namespace

Response ChoiceKind::createResponse(QList<int> indexes)
{
    indexes.removeIf([](int index) { return index < 0 || index >= Question::MaxAlternatives; });
    std::ranges::sort(indexes);
    indexes.erase(std::ranges::unique(indexes).begin(), indexes.end());
    return Response::fromIndexes(std::move(indexes));
}

bool ChoiceKind::isSelection(const Question &question, const Response &response)
{
    const QList<int> &indexes = response.getIndexes();
    return !indexes.isEmpty() && indexes.first() >= 0 && indexes.last() < question.getAlternatives().size() &&
           std::ranges::adjacent_find(indexes, std::greater_equal()) == indexes.end();
}

Response ChoiceKind::getKey(const Question &question) const
{
    return Response::fromIndexes(question.getRightIndexes());
}

bool ChoiceKind::isRight(const Question &question, const Response &response) const
{
    const QList<Alternative> &alternatives = question.getAlternatives();
    return isSelection(question, response) &&
           std::ranges::all_of(response.getIndexes(), [&](int index) { return alternatives[index].isRight(); }) &&
           std::ranges::count_if(alternatives, &Alternative::isRight) == response.getIndexes().size();
}

QStringList ChoiceKind::summarize(const Question &question, const Response &response) const
{
    QStringList texts;
    for (const int index : response.getIndexes()) {
        if (index >= 0 && index < question.getAlternatives().size())
            texts.append(question.getAlternatives()[index].getText());
    }
    return texts;
}

std::optional<Response> ChoiceKind::findResponse(const Question &question, const QStringList &summary) const
{
    QList<int> indexes;
    for (int index = 0; index < question.getAlternatives().size(); ++index) {
        if (summary.contains(question.getAlternatives()[index].getText()))
            indexes.append(index);
    }
    return indexes.size() == summary.size() ? std::optional(Response::fromIndexes(indexes)) : std::nullopt;
}

Response ChoiceKind::reorder(const Response &response, const QList<int> &newIndexes) const
{
    QList<int> indexes;
    for (const int index : response.getIndexes())
        indexes.append(newIndexes.value(index, -1));
    return createResponse(indexes);
}

ResponseCode ChoiceKind::serialize(const Response &response) const
{
    unsigned mask = 0;
    for (const int index : response.getIndexes())
        mask |= index >= 0 && index < Question::MaxAlternatives ? 1U << index : 0;
    if (mask == 0)
        return {};
    return std::has_single_bit(mask) ? std::countr_zero(mask) : MaskOffset + static_cast<int>(mask);
}

Response ChoiceKind::deserialize(const ResponseCode &code) const
{
    const int number = code.toInt();
    if (number >= 0 && number < Question::MaxAlternatives)
        return Response::fromIndex(number);
    QList<int> indexes;
    for (int index = 0; number > MaskOffset && number < 2 * MaskOffset && index < Question::MaxAlternatives; ++index) {
        if ((number & 1 << index) != 0)
            indexes.append(index);
    }
    return indexes.size() > 1 ? Response::fromIndexes(indexes) : Response();
}

QJsonValue ChoiceKind::toJson(const Response &response) const
{
    QJsonArray array;
    for (const int index : response.getIndexes())
        array.append(index);
    return array;
}

Response ChoiceKind::fromJson(const QJsonValue &json) const
{
    QList<int> indexes;
    for (const QJsonValue index : json.toArray())
        indexes.append(index.toInt(-1));
    return createResponse(indexes);
}

} // namespace duelo
