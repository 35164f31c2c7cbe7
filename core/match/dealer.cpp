#include "core/match/dealer.h"

#include "core/model/random.h"

#include <QMap>

#include <algorithm>
#include <map>

namespace duelo {
namespace {

constexpr int Easy = 1;
constexpr int Medium = 2;
constexpr int Hard = Question::MaxLevel;

int getEffectiveLevel(const Question &question)
{
    return question.getLevel() == 0 ? Medium : question.getLevel();
}

bool isEasier(const Question &first, const Question &second)
{
    return getEffectiveLevel(first) < getEffectiveLevel(second);
}

} // namespace

Dealer::Dealer(Questions bank, QSet<QUuid> seen, Random &random) : m_bank(std::move(bank)), m_seen(std::move(seen))
{
    random.shuffle(m_bank);
}

Questions Dealer::dealByLevel(int count, int rampLength) const
{
    QSet<QUuid> taken;
    const Questions hand = pairByLevel(takeQuestions(m_bank, count, taken));
    Questions ramp = hand.mid(0, rampLength);
    std::stable_sort(ramp.begin(), ramp.end(), isEasier);
    Questions remainder = hand.mid(rampLength);
    sortByLevels(remainder, {Hard, Medium, Easy});
    return ramp + remainder;
}

Questions Dealer::dealRounds(int roundLength) const
{
    // Allows at least six topics, and bounds the size of the stored match.
    constexpr int MaxHandSize = 120;
    QSet<QUuid> considered;
    Questions hand = takeQuestions(m_bank, 2 * roundLength, considered);
    sortByLevels(hand, {Easy, Medium, Hard});
    hand = hand.mid(0, roundLength);

    QSet<QUuid> taken;
    for (const Question &question : std::as_const(hand))
        taken.insert(question.getContentId());
    for (const Questions &group : takeTopicGroups(roundLength, taken)) {
        if (hand.size() < MaxHandSize)
            hand += group;
    }
    return hand;
}

/** One group of questions per topic, for two rounds. Sorted by first-round size, then by unseen count, descending. */
QList<Questions> Dealer::takeTopicGroups(int roundLength, QSet<QUuid> &taken) const
{
    QStringList topics;
    QHash<QString, Questions> byTopic;
    for (const Question &question : m_bank) {
        if (!byTopic.contains(question.getTopic()))
            topics.append(question.getTopic());
        byTopic[question.getTopic()].append(question);
    }
    // Half as many again as `roundLength`, so that the easy questions, sorted last, are seldom asked.
    const int batchSize = roundLength * 3 / 2;
    std::multimap<std::pair<qsizetype, qsizetype>, Questions, std::greater<>> byScore;
    for (const QString &topic : std::as_const(topics)) {
        Questions group;
        for (int round = 0; round < 2; ++round) {
            Questions batchQuestions = takeQuestions(byTopic[topic], batchSize, taken);
            sortByLevels(batchQuestions, {Medium, Hard, Easy});
            group += batchQuestions;
        }
        const Questions asked = group.mid(0, roundLength);
        byScore.emplace(std::pair(asked.size(), countUnseen(asked)), group);
    }
    QList<Questions> groups;
    for (const auto &[score, group] : byScore)
        groups.append(group);
    return groups;
}

qsizetype Dealer::countUnseen(const Questions &questions) const
{
    return std::count_if(questions.begin(), questions.end(),
                         [this](const Question &question) { return !isSeen(question); });
}

/** Returns up to `count` `candidates` whose content id is not in `taken`, unseen first, and adds them to `taken`. */
Questions Dealer::takeQuestions(const Questions &candidates, int count, QSet<QUuid> &taken) const
{
    Questions picked;
    for (const bool seen : {false, true}) {
        for (const Question &question : candidates) {
            if (picked.size() >= count)
                return picked;
            if (isSeen(question) == seen && !taken.contains(question.getContentId())) {
                taken.insert(question.getContentId());
                picked.append(question);
            }
        }
    }
    return picked;
}

/** Moves unseen questions to the front in pairs of equal level, so that alternating players get equal difficulty. */
Questions Dealer::pairByLevel(const Questions &hand) const
{
    Questions paired;
    Questions seen;
    QMap<int, Question> unpaired;
    for (const Question &question : hand) {
        const int level = getEffectiveLevel(question);
        if (isSeen(question)) {
            seen.append(question);
        } else if (const auto partner = unpaired.constFind(level); partner != unpaired.constEnd()) {
            paired << *partner << question;
            unpaired.remove(level);
        } else {
            unpaired.insert(level, question);
        }
    }
    return paired + unpaired.values() + seen;
}

/** Sorts `questions` with the unseen first, each part in the order of `levels`. */
void Dealer::sortByLevels(Questions &questions, const QList<int> &levels) const
{
    Questions sorted;
    for (const bool seen : {false, true}) {
        for (const int level : levels) {
            for (const Question &question : std::as_const(questions)) {
                if (getEffectiveLevel(question) == level && isSeen(question) == seen)
                    sorted.append(question);
            }
        }
    }
    questions = sorted;
}

} // namespace duelo
