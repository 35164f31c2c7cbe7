#include "core/classroom/learning/revision_schedule.h"

#include <algorithm>

namespace duelo {

void RevisionSchedule::recordAnswer(const Question &question, bool right, QDate day)
{
    const QUuid id = question.getId();
    int box = 0;
    if (right) {
        const auto card = m_cards.constFind(id);
        if (card == m_cards.constEnd() || day < card->due)
            return;
        box = card->box + 1;
    }
    if (box < static_cast<int>(BoxDays.size()))
        m_cards.insert(id, {question, box, day.addDays(BoxDays.at(box))});
    else
        m_cards.remove(id);
}

void RevisionSchedule::limitTo(const Questions &bank)
{
    QHash<QUuid, Card> retained;
    for (const Question &question : bank) {
        if (const auto card = m_cards.constFind(question.getId()); card != m_cards.constEnd())
            retained.insert(card.key(), *card);
    }
    m_cards = retained;
}

Questions RevisionSchedule::getDueQuestions(QDate day) const
{
    QMap<std::pair<QDate, QUuid>, Question> byDueDate;
    for (const Card &card : m_cards) {
        if (card.due <= day)
            byDueDate.insert({card.due, card.question.getId()}, card.question);
    }
    return byDueDate.values();
}

std::optional<QDate> RevisionSchedule::findNextDueDate() const
{
    std::optional<QDate> first;
    for (const Card &card : m_cards)
        first = std::min(card.due, first.value_or(card.due));
    return first;
}

int RevisionSchedule::countInBox(int box) const
{
    return static_cast<int>(
        std::count_if(m_cards.begin(), m_cards.end(), [box](const Card &card) { return card.box == box; }));
}

} // namespace duelo
