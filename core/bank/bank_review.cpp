#include "core/bank/bank_review.h"

#include <QHash>

#include <algorithm>
#include <array>
#include <cmath>

namespace duelo {
namespace {

/** FNV-1a of `text` with whitespace runs collapsed. Hashing a simplified() copy costs three times as much. */
size_t hashWords(const QString &text)
{
    constexpr quint64 Prime = 0x100000001B3;
    quint64 hash = 0;
    quint64 gap = 0;
    for (const QChar c : QStringView(text).trimmed()) {
        if ((c.unicode() > u' ' && c.unicode() < 0x80) || !c.isSpace()) {
            hash = (hash ^ gap ^ c.unicode()) * Prime;
            gap = 0;
        } else {
            gap = 0x10000;
        }
    }
    return qHash(hash);
}

/** Equal for questions with the same content id, and much cheaper to compute. */
size_t hashContent(const Question &question)
{
    size_t alternatives = 0;
    for (const Alternative &alternative : question.getAlternatives())
        alternatives += hashWords(alternative.getText());
    return qHashMulti(0, hashWords(question.getStatement()), alternatives);
}

QStringList getSortedRightTexts(const Question &question)
{
    QStringList texts;
    for (const QString &text : question.getKeyTexts())
        texts.append(text.simplified());
    texts.sort();
    return texts;
}

/** Excludes multiple-response and true-or-false questions, whose length and position bias is meaningless. */
bool isGuessable(const Question &question)
{
    return !question.getKind().isMultiSelect() && !question.getKind().isOrderPreserved();
}

/** The probability that a random pick among the alternatives of extreme length, by `compare`, is correct. */
template <typename Compare>
double computeLengthScore(const Question &question, Compare compare)
{
    const qsizetype right = std::ranges::find_if(question.getAlternatives(), &Alternative::isRight)->getText().size();
    int tieCount = 0;
    for (const Alternative &alternative : question.getAlternatives()) {
        if (compare(alternative.getText().size(), right))
            return 0;
        tieCount += alternative.getText().size() == right ? 1 : 0;
    }
    return 1.0 / tieCount;
}

} // namespace

BankReview::BankReview(QuestionBank bank) : m_bank(std::move(bank))
{
    if (m_bank.getQuestions().isEmpty())
        return;
    findDuplicates();
    scoreStrategies();
}

QList<Problem> BankReview::getProblems(Numbering numbering) const
{
    QList<Problem> warnings;
    const Questions &questions = m_bank.getQuestions();
    if (!questions.isEmpty() && questions.size() - m_duplicates.size() < MinRecommendedSize)
        warnings.append(Problem::createWarning(
            0, "small-bank",
            tr("The bank has fewer than 20 different questions, so a Classic match may be shorter and the other modes may repeat them. Add more.")));

    const auto percent = [](double score) { return QString::number(qRound(100 * score)); };
    if (isAboveChance(m_longestScore))
        warnings.append(Problem::createWarning(
            0, "longest-is-right",
            tr("Always picking the longest alternative scores %1%. Lengthen some wrong alternatives.")
                .arg(percent(m_longestScore))));
    if (isAboveChance(m_shortestScore))
        warnings.append(Problem::createWarning(
            0, "shortest-is-right",
            tr("Always picking the shortest alternative scores %1%. Shorten some wrong alternatives.")
                .arg(percent(m_shortestScore))));
    if (hasPositionBias())
        warnings.append(Problem::createWarning(
            0, "same-place-is-right",
            tr("Always picking %1 scores %2%. The game shuffles the alternatives, but vary their order before you use the file elsewhere.")
                .arg(getAlternativeLetter(m_bestIndex), percent(m_sameIndexScore))));

    for (const auto &[index, first] : m_duplicates)
        warnings.append(createDuplicateWarning(index, first, numbering));
    return warnings;
}

Problem BankReview::createDuplicateWarning(int index, int first, Numbering numbering) const
{
    const Questions &questions = m_bank.getQuestions();
    const bool byLine = numbering == Numbering::Lines;
    if (getSortedRightTexts(questions[index]) == getSortedRightTexts(questions[first])) {
        const QString message =
            byLine ? tr("This question repeats the one on line %1, and a match asks it only once. Delete one of them.")
                   : tr("It repeats question %1, and a match asks it only once. Delete one of them.");
        return Problem::createWarning(m_bank.getLineNumber(index), "repeated-question",
                                      message.arg(m_bank.getLineNumber(first)));
    }
    const QString message =
        byLine
            ? tr("This question repeats the one on line %1, but with another right answer. Delete the one that is wrong.")
            : tr("It repeats question %1, but with another right answer. Delete the wrong one.");
    return Problem::createWarning(m_bank.getLineNumber(index), "conflicting-keys",
                                  message.arg(m_bank.getLineNumber(first)));
}

void BankReview::findDuplicates()
{
    const Questions &questions = m_bank.getQuestions();
    // Only questions with equal statements can be duplicates, so the alternatives of the others are never hashed.
    QList<size_t> statementHashes;
    QHash<size_t, int> countByStatement;
    countByStatement.reserve(questions.size());
    for (const Question &question : questions)
        ++countByStatement[statementHashes.emplaceBack(hashWords(question.getStatement()))];
    if (countByStatement.size() == questions.size())
        return;
    QHash<size_t, int> firstWithHash;
    for (int i = 0; i < questions.size(); ++i) {
        if (countByStatement.value(statementHashes[i]) == 1)
            continue;
        const size_t hash = hashContent(questions[i]);
        const int first = firstWithHash.value(hash, -1);
        if (first < 0)
            firstWithHash.insert(hash, i);
        else if (questions[i] == questions[first] || questions[i].getContentId() == questions[first].getContentId())
            m_duplicates.append({i, first});
    }
}

void BankReview::scoreStrategies()
{
    m_scoredCount = std::ranges::count_if(m_bank.getQuestions(), isGuessable);
    const double weight = 1.0 / static_cast<double>(std::max<qsizetype>(m_scoredCount, 1));
    std::array<int, Question::MaxAlternatives> rightCountByIndex{};
    for (const Question &question : m_bank.getQuestions()) {
        if (!isGuessable(question))
            continue;
        m_longestScore += weight * computeLengthScore(question, std::greater());
        m_shortestScore += weight * computeLengthScore(question, std::less());
        m_chanceScore += weight / static_cast<double>(question.getAlternatives().size());
        const QList<Alternative> &alternatives = question.getAlternatives();
        ++rightCountByIndex[std::ranges::find_if(alternatives, &Alternative::isRight) - alternatives.begin()];
    }
    m_bestIndex = static_cast<int>(std::max_element(rightCountByIndex.begin(), rightCountByIndex.end()) -
                                   rightCountByIndex.begin());
    m_sameIndexScore = weight * rightCountByIndex[m_bestIndex];
}

bool BankReview::isAboveChance(double score) const
{
    // Three standard deviations prevent false positives in a small bank; Margin prevents them in a large one.
    constexpr double Margin = 0.15;
    const auto count = static_cast<double>(m_scoredCount);
    return count >= 5 &&
           score > m_chanceScore + std::max(Margin, 3 * std::sqrt(m_chanceScore * (1 - m_chanceScore) / count));
}

} // namespace duelo
