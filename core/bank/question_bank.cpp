#include "core/bank/question_bank.h"

#include "core/model/collation.h"

#include <QSet>

#include <algorithm>

namespace duelo {

QuestionBank::QuestionBank(Questions questions, QList<int> lines, const QList<Problem> &problems,
                           DetectionResult guesses)
    : m_questions(std::move(questions)), m_lines(std::move(lines)), m_detection(std::move(guesses))
{
    addProblems(problems);
}

void QuestionBank::addProblems(const QList<Problem> &problems)
{
    m_problems.append(problems);
    std::stable_sort(m_problems.begin(), m_problems.end(),
                     [](const Problem &a, const Problem &b) { return a.getLine() < b.getLine(); });
}

QStringList QuestionBank::getTopics() const
{
    QSet<QString> distinct;
    for (const Question &question : m_questions)
        distinct.insert(question.getTopic());
    distinct.remove({});
    QStringList sorted = distinct.values();
    sorted.sort(); // Makes the order deterministic: the collator compares "Aula 1" equal to "Aula 01".
    sortAlphabetically(sorted, std::identity());
    return sorted;
}

int QuestionBank::countErrors() const
{
    return static_cast<int>(std::count_if(m_problems.begin(), m_problems.end(), std::mem_fn(&Problem::isError)));
}

} // namespace duelo
