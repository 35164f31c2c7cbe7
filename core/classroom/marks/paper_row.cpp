#include "core/classroom/marks/paper_row.h"

#include "core/model/failure.h"

#include <QRegularExpression>

namespace duelo {

PaperRow::PaperRow(const QString &rawText)
{
    static const QRegularExpression separator(R"([\s,;])");
    static const QRegularExpression answer(R"((?|\(([^()]*)\)|-()|(.)))");
    const QString text = rawText.toUpper().remove(separator);
    for (const QRegularExpressionMatch &match : answer.globalMatch(text))
        m_answers.append(match.captured(1));
}

int PaperRow::parseVersion(const QString &rawText, int versionCount)
{
    for (int version = 0; version < versionCount; ++version) {
        if (rawText.trimmed().toUpper() == getAlternativeLetter(version))
            return version;
    }
    throw InvalidValue(tr("Type the version on the sheet, from A to %1.").arg(getAlternativeLetter(versionCount - 1)));
}

QList<Response> PaperRow::toResponses(const Questions &printedQuestions) const
{
    if (m_answers.size() != printedQuestions.size()) {
        throw InvalidValue(tr("Answers typed: %1. Questions: %2. Type - for each blank.")
                               .arg(m_answers.size())
                               .arg(printedQuestions.size()));
    }
    QList<Response> responses;
    for (qsizetype index = 0; index < m_answers.size(); ++index)
        responses.append(parseLetters(printedQuestions[index], m_answers[index], index + 1));
    return responses;
}

Response PaperRow::parseLetters(const Question &question, const QString &letters, qsizetype number)
{
    const qsizetype alternativeCount = question.getAlternatives().size();
    QList<int> indexes;
    for (const QChar letter : letters) {
        const int index = letter.unicode() - 'A';
        if (index < 0 || index >= alternativeCount) {
            throw InvalidValue(
                tr("Question %1 takes A to %2, or - for a blank, but has \"%3\".")
                    .arg(QString::number(number), getAlternativeLetter(alternativeCount - 1), QString(letter)));
        }
        if (!indexes.contains(index))
            indexes.append(index);
    }
    std::ranges::sort(indexes);
    Response response = Response::fromIndexes(indexes);
    if (!response.isEmpty() && !question.isValidResponse(response))
        throw InvalidValue(tr("Question %1 takes one letter. If the student marked several, type -.").arg(number));
    return response;
}

} // namespace duelo
