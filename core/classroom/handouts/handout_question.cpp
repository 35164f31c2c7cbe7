#include "core/classroom/handouts/handout_question.h"

#include "core/bank/picture_marks.h"

#include <numeric>

namespace duelo {

HandoutQuestion::HandoutQuestion(const Question &question)
    : HandoutQuestion(question.getId(), QuestionView(question), question.isOrderPreserved())
{
    m_keyed = question;
}

HandoutQuestion::HandoutQuestion(const QUuid &id, QuestionView view, bool isOrderPreserved)
    : m_id(id), m_view(std::move(view)), m_isOrderPreserved(isOrderPreserved)
{
    const QStringList texts = QStringList{m_view.getKind().getId(), m_view.getStatement()} + m_view.getAlternatives();
    m_fingerprint = QUuid::createUuidV5(id, texts.join(QChar::Null));
}

QList<int> HandoutQuestion::getKeylessOrder(const Question &question)
{
    const QStringList texts = QuestionView(renameAllPictures(question)).getAlternatives();
    QList<int> order(texts.size());
    std::iota(order.begin(), order.end(), 0);
    if (!question.isOrderPreserved())
        std::ranges::stable_sort(order, {}, [&texts](int index) { return texts[index]; });
    return order;
}

HandoutQuestion HandoutQuestion::createWithoutKey(const Question &question)
{
    return {question.getId(), QuestionView(renameAllPictures(question)).copyReordered(getKeylessOrder(question)),
            question.isOrderPreserved()};
}

} // namespace duelo
