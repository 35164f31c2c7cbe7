#include "core/model/question/single_choice_kind.h"

#include "core/model/failure.h"
#include "core/model/question/question.h"

namespace duelo {

const SingleChoiceKind &SingleChoiceKind::getInstance()
{
    static const SingleChoiceKind instance;
    return instance;
}

void SingleChoiceKind::validateAlternatives(const QList<Alternative> &alternatives) const
{
    if (std::ranges::count_if(alternatives, &Alternative::isRight) != 1)
        throw InvalidValue(tr("A question needs exactly one right alternative."));
}

bool SingleChoiceKind::isValidResponse(const Question &question, const Response &response) const
{
    return isSelection(question, response) && response.getIndexes().size() == 1;
}

QList<Response> SingleChoiceKind::getWrongResponses(const Question &question) const
{
    // The seeded generator selects the computer's response by index into this list, so replay depends on the order.
    const int count = static_cast<int>(question.getAlternatives().size());
    QList<Response> wrong;
    for (int offset = 1; offset < count; ++offset)
        wrong.append(Response::fromIndex((question.getRightIndexes().first() + offset) % count));
    return wrong;
}

} // namespace duelo
