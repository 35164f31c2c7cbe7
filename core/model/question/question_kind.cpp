#include "core/model/question/question_kind.h"

#include "core/model/question/multiple_choice_kind.h"
#include "core/model/question/single_choice_kind.h"
#include "core/model/question/true_false_kind.h"

namespace duelo {

const QList<const QuestionKind *> &QuestionKind::getAll()
{
    static const QList<const QuestionKind *> kinds{&SingleChoiceKind::getInstance(), &TrueFalseKind::getInstance(),
                                                   &MultipleChoiceKind::getInstance()};
    return kinds;
}

const QuestionKind *QuestionKind::findById(const QString &id)
{
    for (const QuestionKind *kind : getAll()) {
        if (kind->getId() == id)
            return kind;
    }
    return nullptr;
}

} // namespace duelo
