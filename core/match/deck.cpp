#include "core/match/deck.h"

#include "core/model/failure.h"
#include "core/model/random.h"

#include <QSet>

#include <numeric>

namespace duelo {
namespace {

QList<int> createShuffledIndexes(qsizetype count, Random &random)
{
    QList<int> indexes(count);
    std::iota(indexes.begin(), indexes.end(), 0);
    random.shuffle(indexes);
    return indexes;
}

} // namespace

Deck::Deck(Questions questions, bool inOrder) : m_questions(std::move(questions))
{
    if (m_questions.isEmpty())
        throw InvalidValue(tr("A deck needs at least one question."));
    if (inOrder) {
        m_pile.resize(m_questions.size());
        std::iota(m_pile.rbegin(), m_pile.rend(), 0);
    }
}

Questions Deck::filterQuestions(const Questions &bank, const QStringList &topics, const QString &language)
{
    const QSet<QString> topicSet(topics.begin(), topics.end());
    Questions filteredQuestions;
    for (const Question &question : bank) {
        const bool onTopic = topicSet.isEmpty() || topicSet.contains(question.getTopic());
        const bool inLanguage =
            language.isEmpty() || question.getLanguage().isEmpty() || question.getLanguage() == language;
        if (onTopic && inLanguage)
            filteredQuestions.append(question);
    }
    return filteredQuestions;
}

Questions Deck::sampleQuestions(const Questions &bank, int count, Random &random)
{
    Questions hand;
    QSet<QUuid> taken;
    for (const int index : createShuffledIndexes(bank.size(), random)) {
        if (hand.size() >= count)
            break;
        if (const QUuid contentId = bank[index].getContentId(); !taken.contains(contentId)) {
            taken.insert(contentId);
            hand.append(bank[index].copyWithoutLetters());
        }
    }
    return hand;
}

qsizetype Deck::countDistinct(const Questions &bank)
{
    constexpr int MaxCount = 100;
    Random random(0);
    return sampleQuestions(bank, MaxCount, random).size();
}

Question Deck::drawQuestion(Random &random, const QString &topic)
{
    if (m_pile.isEmpty()) {
        m_pile = createShuffledIndexes(m_questions.size(), random);
        // Avoids asking the same question twice in a row across passes.
        if (m_pile.last() == m_lastIndex)
            std::swap(m_pile.first(), m_pile.last());
    }
    m_lastIndex = m_pile.takeAt(findPileIndex(topic));
    return m_questions.at(m_lastIndex).copyShuffled(random);
}

std::optional<Question> Deck::peekQuestion(const QString &topic) const
{
    return m_pile.isEmpty() ? std::nullopt : std::optional(m_questions[m_pile[findPileIndex(topic)]]);
}

qsizetype Deck::findPileIndex(const QString &topic) const
{
    const qsizetype top = m_pile.size() - 1;
    for (qsizetype index = top; index >= 0 && !topic.isEmpty(); --index) {
        if (m_questions[m_pile[index]].getTopic() == topic)
            return index;
    }
    return top;
}

} // namespace duelo
