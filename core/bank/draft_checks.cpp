// The validation methods of DraftQuestion.

#include "core/bank/draft_question.h"
#include "core/files/file_error.h"
#include "core/files/text/text_utils.h"
#include "core/model/question/true_false_kind.h"

#include <algorithm>

namespace duelo {
namespace {

using Field = DraftProblem::Field;

/** Counts code points, not UTF-16 units, so that an emoji counts as one. */
bool isLongerThan(const QString &text, int limit)
{
    if (text.size() <= limit || text.size() > 2 * limit)
        return text.size() > limit;
    return text.toUcs4().size() > limit;
}

} // namespace

QList<DraftProblem> DraftQuestion::validate() const
{
    QList<DraftProblem> issues = findErrors();
    checkSuspiciousTexts(issues);
    return issues;
}

/** Returns the errors, followed by the diagram warnings, which the same scan finds. */
QList<DraftProblem> DraftQuestion::findErrors() const
{
    QList<DraftProblem> issues;
    checkTexts(issues);
    checkAlternatives(issues);
    checkFigures(issues);
    return issues;
}

void DraftQuestion::checkTexts(QList<DraftProblem> &issues) const
{
    if (m_statement.isEmpty()) {
        const QString message = tr("The question has no statement. Write it before the alternatives.");
        issues.append({Problem::createError(0, "no-statement", message), Field::Statement});
    } else if (isLongerThan(m_statement, limits::StatementLength)) {
        const QString message = tr("The statement has more than 4,000 characters, which is the limit. Shorten it.");
        issues.append({Problem::createError(0, "statement-too-long", message), Field::Statement});
    }
    for (int i = 0; i < std::min<qsizetype>(m_alternatives.size(), Question::MaxAlternatives); ++i) {
        const QString &text = m_alternatives[i].getText();
        if (text.isEmpty()) {
            const QString message =
                tr("Alternative %1 is empty. Write its text or remove it.").arg(getAlternativeLetter(i));
            issues.append({Problem::createError(0, "empty-alternative", message), Field::Alternative, i});
        } else if (isLongerThan(text, limits::AlternativeLength)) {
            const QString message = tr("Alternative %1 has more than 1,000 characters, which is the limit. Shorten it.")
                                        .arg(getAlternativeLetter(i));
            issues.append({Problem::createError(0, "alternative-too-long", message), Field::Alternative, i});
        }
    }
    if (isLongerThan(m_explanation, limits::ExplanationLength)) {
        const QString message = tr("The explanation has more than 16,000 characters, which is the limit. Shorten it.");
        issues.append({Problem::createError(0, "explanation-too-long", message), Field::Explanation});
    }
    if (isLongerThan(m_topic, limits::TopicLength) || isLongerThan(m_language, limits::TopicLength)) {
        const QString message =
            tr("The topic or the language has more than 1,000 characters, which is the limit. Shorten it.");
        issues.append({Problem::createError(0, "topic-too-long", message), Field::Explanation});
    }
}

void DraftQuestion::checkAlternatives(QList<DraftProblem> &issues) const
{
    const auto add = [&](const char *code, const QString &message) {
        issues.append({Problem::createError(0, code, message), Field::Alternatives});
    };
    const qsizetype count = m_alternatives.size();
    if (getKind() == TrueFalseKind::getInstance() && count != 2)
        add(count < 2 ? "too-few-alternatives" : "too-many-alternatives",
            tr("A true-or-false question has two alternatives, and this one has %1. Correct them, or change its kind.")
                .arg(count));
    else if (hasKind() && count < Question::MinKindAlternatives)
        add("too-few-alternatives", tr("A question needs at least 2 alternatives. Add the missing ones."));
    else if (!hasKind() && getKind() == SingleChoiceKind::getInstance() && count < Question::MinAlternatives)
        add("too-few-alternatives",
            tr("A question needs at least 4 alternatives, and this one has %1. Add the missing ones, or write \"one\" in the \"tipo\" column of its notes.")
                .arg(count));
    else if (count > Question::MaxAlternatives)
        add("too-many-alternatives",
            tr("A question takes at most 10 alternatives, and this one has more. Remove some."));

    const auto rightCount =
        std::count_if(m_alternatives.begin(), m_alternatives.end(), std::mem_fn(&Alternative::isRight));
    if (rightCount == 0 && getKind().isMultiSelect())
        add("no-right-answer", tr("No alternative is marked as right. Mark at least one."));
    else if (rightCount == 0)
        add("no-right-answer", tr("No alternative is marked as right. Mark exactly one."));
    else if (rightCount > 1 && !hasKind())
        add("several-right-answers",
            tr("%1 alternatives are marked as right. Mark exactly one, or write \"several\" in the \"tipo\" column of its notes.")
                .arg(rightCount));
    else if (rightCount > 1 && !getKind().isMultiSelect())
        add("several-right-answers", tr("%1 alternatives are marked as right. Mark exactly one.").arg(rightCount));
}

void DraftQuestion::checkSuspiciousTexts(QList<DraftProblem> &issues) const
{
    const auto checkText = [&](const QString &text, Field field, int index) {
        if (hasEncodingErrors(text)) {
            const QString message = tr(
                "The text \"%1\" looks garbled by a wrong encoding. Retype it, or save the original file again as UTF-8.");
            issues.append({Problem::createWarning(0, "garbled-text", message.arg(createExcerpt(text))), field, index});
        } else if (isSpreadsheetError(text)) {
            const QString message = tr(
                "\"%1\" is a spreadsheet's error: it took the text for a formula. Retype the cell with an apostrophe in front.");
            issues.append({Problem::createWarning(0, "spreadsheet-error", message.arg(text)), field, index});
        }
    };
    checkText(m_statement, Field::Statement, -1);
    for (int i = 0; i < std::min<qsizetype>(m_alternatives.size(), Question::MaxAlternatives); ++i) {
        const QString &text = m_alternatives[i].getText();
        checkText(text, Field::Alternative, i);
        for (int earlier = 0; earlier < i && !text.isEmpty(); ++earlier) {
            if (m_alternatives[earlier].getText() == text) {
                const QString message = tr("Alternatives %1 and %2 are identical. Change one of them.")
                                            .arg(getAlternativeLetter(earlier), getAlternativeLetter(i));
                issues.append({Problem::createWarning(0, "identical-alternatives", message), Field::Alternative, i});
                break;
            }
        }
    }
}

void DraftQuestion::checkFigures(QList<DraftProblem> &issues) const
{
    QList<DraftProblem> warnings;
    const QList<Figure> all = findFigures();
    for (const auto &[block, field, alternative] : all) {
        if (block.getKind() == Block::Kind::Picture && !m_pictures.contains(block.getPictureName())) {
            const QString message = tr("The picture \"%1\" is missing. Add it, or take it out of the question.");
            issues.append(
                {Problem::createError(0, "has-media", message.arg(block.getPictureName())), field, alternative});
        } else if (!block.getWarning().isEmpty()) {
            warnings.append({Problem::createWarning(0, "bad-diagram", block.getWarning()), field, alternative});
        }
    }
    issues.append(warnings);
}

} // namespace duelo
