#include "core/bank/bank_diagnostics.h"

#include "core/bank/draft_question.h"
#include "core/files/file_error.h"
#include "core/files/text/text_utils.h"

#include <algorithm>

namespace duelo {

BankDiagnostics::BankDiagnostics(const QuestionBank &bank)
    : m_review(bank), m_problems(m_review.getProblems(Numbering::Questions))
{
    QHash<QString, QString> spellings;
    for (const QString &topic : bank.getTopics()) {
        const QString foldedTopic = foldCaseAndAccents(topic);
        if (const QString other = spellings.value(foldedTopic); other.isEmpty()) {
            spellings.insert(foldedTopic, topic);
        } else {
            const QString message =
                tr("The topics \"%1\" and \"%2\" will be counted apart in reports. Spell them the same way.");
            m_problems.append(Problem::createWarning(0, "twin-topics", message.arg(other, topic)));
        }
    }
    for (qsizetype index = 0; index < bank.getQuestions().size(); ++index) {
        FileError::throwIfInterrupted();
        for (const DraftProblem &issue : DraftQuestion(bank.getQuestions()[index]).validate())
            m_problems.append(issue.getProblem().withLocation(bank.getLineNumber(index)));
    }
    std::stable_sort(m_problems.begin(), m_problems.end(),
                     [](const Problem &a, const Problem &b) { return a.getLine() < b.getLine(); });
}

} // namespace duelo
