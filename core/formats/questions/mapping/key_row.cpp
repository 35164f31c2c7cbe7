#include "core/formats/questions/mapping/key_row.h"

#include "core/model/question/true_false_kind.h"

#include <QRegularExpression>

#include <algorithm>

namespace duelo {
namespace {

/** The keys in `text`, ordered by their numbers if each has one, since a pasted table may list them by column. */
QStringList tokenizeKeyRow(const QString &text)
{
    static const QRegularExpression token(R"((?:(\d++)[^\p{L}\d?]*+)?(\p{L}(?:\+\p{L})*+|\?))");
    QStringList keys;
    QMap<int, QString> numberedKeys;
    for (const QRegularExpressionMatch &match : token.globalMatch(text.toUpper())) {
        keys.append(match.captured(2));
        if (match.hasCaptured(1))
            numberedKeys.insert(match.captured(1).toInt(), match.captured(2));
    }
    return numberedKeys.size() == keys.size() ? numberedKeys.values() : keys;
}

/** For true or false, "V", "T" and "C" (certo) also select the true alternative, and "F" and "E" the false one. */
int findTypedIndex(QChar letter, const QList<Alternative> &alternatives)
{
    if (TrueFalseKind::isTrueFalsePair(alternatives) && QStringView(u"VTCFE").contains(letter))
        return TrueFalseKind::parseTruthValue(alternatives.first().getText()) == QStringView(u"VTC").contains(letter)
                   ? 0
                   : 1;
    const int index = letter.unicode() - u'A';
    return index < alternatives.size() ? index : -1;
}

} // namespace

KeyRow::KeyRow(const QuestionBank &bank) : m_bank(bank)
{
    for (qsizetype index = 0; index < bank.getQuestions().size(); ++index)
        m_questionIndexes.insert(m_questionIndexes.cend(), bank.getLineNumber(index), index);
    for (const Problem &problem : bank.getProblems()) {
        if (!problem.isError() || problem.getLine() == 0 || m_questionIndexes.contains(problem.getLine()))
            continue;
        m_questionIndexes.insert(problem.getLine(), -1);
        const QList<Alternative> alternatives = getAlternatives(problem.getLine());
        if (alternatives.size() > 1 && std::ranges::none_of(alternatives, &Alternative::isRight))
            m_keylessLines.append(problem.getLine());
    }
}

QList<Alternative> KeyRow::getAlternatives(int line) const
{
    const qsizetype index = m_questionIndexes.value(line, -1);
    return index >= 0 ? m_bank.getQuestions()[index].getAlternatives()
                      : m_bank.findDraft(line).value_or(DraftQuestion()).getAlternatives();
}

std::expected<KeyRow::Keys, QString> KeyRow::parse(const QString &text, int selectedLine) const
{
    const QStringList tokens = tokenizeKeyRow(text);
    QList<int> lines;
    if (tokens.size() == 1 && m_questionIndexes.contains(selectedLine))
        lines = {selectedLine};
    else if (tokens.size() == m_keylessLines.size())
        lines = m_keylessLines;
    else if (tokens.size() == m_questionIndexes.size())
        lines = m_questionIndexes.keys();
    if (lines.isEmpty())
        return std::unexpected(
            tr("Keys typed: %L1. Questions without a key: %L2, of %L3. Type one letter for each, or ? to skip one.")
                .arg(tokens.size())
                .arg(m_keylessLines.size())
                .arg(m_questionIndexes.size()));
    Keys keys;
    for (qsizetype position = 0; position < tokens.size(); ++position) {
        const QList<Alternative> alternatives = getAlternatives(lines[position]);
        if (tokens[position] == u"?" || (alternatives.isEmpty() && tokens.size() > 1))
            continue;
        for (const QString &letter : tokens[position].split(u'+')) {
            const int index = findTypedIndex(letter.front(), alternatives);
            if (index < 0)
                return std::unexpected(tr("Key %L1 is %2, but the question on line %3 has no such alternative.")
                                           .arg(position + 1)
                                           .arg(letter)
                                           .arg(lines[position]));
            keys[lines[position]].append(index);
        }
    }
    return keys;
}

} // namespace duelo
