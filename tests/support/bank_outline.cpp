#include "tests/support/bank_outline.h"

namespace duelo::test {

QString formatOutline(const QuestionBank &bank)
{
    QStringList parts;
    for (const Question &question : bank.getQuestions()) {
        QString part = question.getStatement();
        for (const Alternative &alternative : question.getAlternatives())
            part += (alternative.isRight() ? "|*" : "|") + alternative.getText();
        parts.append(part);
    }
    for (const Problem &problem : bank.getProblems()) {
        if (problem.getCode() != "small-bank")
            parts.append((problem.isError() ? "E" : "W") + QString::number(problem.getLine()) + ':' +
                         problem.getCode());
    }
    return parts.join(" // ");
}

Question parseOutline(const QString &outline, const QString &topic, const QString &explanation)
{
    const QStringList parts = outline.split('|');
    QList<Alternative> alternatives;
    for (const QString &part : parts.mid(1))
        alternatives.append({part.mid(part.startsWith('*') ? 1 : 0), part.startsWith('*')});
    Question question(parts.first(), alternatives);
    question.setTopic(topic);
    question.setExplanation(explanation);
    return question;
}

} // namespace duelo::test
