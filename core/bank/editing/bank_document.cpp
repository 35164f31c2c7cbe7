#include "core/bank/editing/bank_document.h"

#include "core/bank/picture_marks.h"
#include "core/files/text/text_utils.h"

#include <QSet>

#include <algorithm>

namespace duelo {
namespace {

QString buildSearchText(const Question &question)
{
    QString text = question.getStatement();
    for (const Alternative &alternative : question.getAlternatives())
        text.append(u'\n').append(alternative.getText());
    return foldCaseAndAccents(
        text.append(u'\n').append(question.getTopic()).append(u'\n').append(question.getExplanation()));
}

} // namespace

BankDocument::BankDocument(const QuestionBank &bank) : m_sourceBank(bank), m_questions(bank.getQuestions())
{
    m_searchTexts.reserve(m_questions.size());
    for (const Question &question : bank.getQuestions())
        m_searchTexts.append(buildSearchText(question));
    qsizetype questionCount = 0;
    for (const Problem &problem : bank.getProblems()) {
        while (questionCount < m_questions.size() && bank.getLineNumber(questionCount) < problem.getLine())
            ++questionCount;
        if (!problem.getSkippedText().isEmpty())
            m_unparsedLines.append({problem, questionCount});
    }
}

void BankDocument::insert(qsizetype index, const Question &question)
{
    m_questions.insert(index, question);
    m_searchTexts.insert(index, buildSearchText(question));
    for (UnparsedLine &line : m_unparsedLines)
        line.questionsBefore += line.questionsBefore > index ? 1 : 0;
}

Questions BankDocument::filterNewQuestions(const Questions &candidates) const
{
    QSet<QUuid> knownIds;
    for (const Question &question : m_questions)
        knownIds << question.getId() << renameAllPictures(question).getContentId();
    Questions newQuestions;
    for (const Question &other : candidates) {
        const Question question = renameAllPictures(other);
        // With pictures, an equal id proves nothing: two banks may each have a different "figura1.png".
        const bool sharesId = knownIds.contains(question.getId());
        if (knownIds.contains(question.getContentId()) || (sharesId && question.getPictures().isEmpty()))
            continue;
        newQuestions.append(question);
        if (sharesId)
            newQuestions.last().setId({});
        knownIds << question.getId() << question.getContentId();
    }
    return newQuestions;
}

void BankDocument::replace(qsizetype index, Question question)
{
    const Question &old = m_questions.at(index);
    const QUuid id = old.getId();
    const auto sameIdCount = std::count_if(m_questions.cbegin(), m_questions.cend(), [&](const Question &other) {
        return other.hasSameContent(old) && other.getId() == id;
    });
    question.setId(sameIdCount > 1 ? QUuid() : id);
    restore(index, question);
}

void BankDocument::restore(qsizetype index, const Question &question)
{
    m_questions[index] = question;
    m_searchTexts[index] = buildSearchText(question);
}

Question BankDocument::remove(qsizetype index)
{
    m_searchTexts.removeAt(index);
    for (UnparsedLine &line : m_unparsedLines)
        line.questionsBefore -= line.questionsBefore > index ? 1 : 0;
    return m_questions.takeAt(index);
}

QList<int> BankDocument::find(const QString &words, const std::optional<QString> &topic) const
{
    const QStringList searchTerms = foldCaseAndAccents(words).simplified().split(u' ', Qt::SkipEmptyParts);
    QList<int> indexes;
    for (int i = 0; i < m_questions.size(); ++i) {
        const auto occurs = [&](const QString &word) { return m_searchTexts[i].contains(word); };
        if ((!topic || m_questions[i].getTopic() == *topic) &&
            std::all_of(searchTerms.begin(), searchTerms.end(), occurs))
            indexes.append(i);
    }
    return indexes;
}

QList<Problem> BankDocument::getUnparsedLines() const
{
    QList<Problem> lines;
    for (const UnparsedLine &line : m_unparsedLines)
        lines.append(line.problem);
    return lines;
}

} // namespace duelo
