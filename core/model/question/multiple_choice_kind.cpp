#include "core/model/question/multiple_choice_kind.h"

#include "core/model/failure.h"
#include "core/model/question/question.h"

namespace duelo {

const MultipleChoiceKind &MultipleChoiceKind::getInstance()
{
    static const MultipleChoiceKind instance;
    return instance;
}

void MultipleChoiceKind::validateAlternatives(const QList<Alternative> &alternatives) const
{
    if (std::ranges::none_of(alternatives, &Alternative::isRight))
        throw InvalidValue(tr("A question needs at least one right alternative."));
}

bool MultipleChoiceKind::isValidResponse(const Question &question, const Response &response) const
{
    return isSelection(question, response);
}

QList<Response> MultipleChoiceKind::getWrongResponses(const Question &question) const
{
    QList<Response> wrong;
    for (int index = 0; index < question.getAlternatives().size(); ++index) {
        QList<int> indexes = question.getRightIndexes();
        if (!indexes.removeOne(index))
            indexes.append(index);
        const Response candidate = createResponse(indexes);
        if (isValidResponse(question, candidate))
            wrong.append(candidate);
    }
    return wrong;
}

} // namespace duelo
