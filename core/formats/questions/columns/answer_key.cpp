#include "core/formats/questions/columns/answer_key.h"

#include "core/files/file_error.h"
#include "core/files/text/text_utils.h"
#include "core/model/question/true_false_kind.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <array>
#include <cmath>

namespace duelo {
namespace {

constexpr int KeySampleRowCount = 2000;

/** The alternative index that `cell` specifies by letter or column name, or -1. */
qsizetype parseKeyLetter(const QString &cell, int firstOrdinal)
{
    if (cell.size() == 1 && cell[0].unicode() < 0x80)
        return cell[0].isLetter() ? cell[0].toUpper().unicode() - u'A' : -1;
    static const QRegularExpression letterPattern(
        R"(^(?:(?:letra|alternativa|alt|opcao|option|answer|resposta|choice|item)[\s_]*(?:([a-j])|(\d|10))\.?|\(?([a-j])(?:[.)]?|(?:[.)]|\s-)\s+\S\S.*))$)");
    const QRegularExpressionMatch match =
        letterPattern.match(foldCaseAndAccents(cell.left(80).normalized(QString::NormalizationForm_KC)));
    if (!match.hasMatch())
        return -1;
    return match.hasCaptured(2) ? match.captured(2).toInt() - firstOrdinal
                                : (match.captured(1) + match.captured(3))[0].unicode() - u'a';
}

QString stripTypedLetter(const QString &text)
{
    static const QRegularExpression label(R"(^\(?[A-Ja-j](?:[.)]| -)\s+(?=\S))");
    return QString(text).remove(label);
}

} // namespace

AnswerKey::AnswerKey(const QList<TableRow> &rows, qsizetype column, QList<qsizetype> alternatives, int firstOrdinal)
    : m_column(column), m_alternativeColumns(std::move(alternatives)), m_firstOrdinal(firstOrdinal)
{
    // A kind that trails the best by this many rows is no longer tested, which keeps a large file fast.
    constexpr int MaxLag = 200;
    int keyCount = 0;
    int letterCount = 0;
    int textCount = 0;
    int numberCount = 0;
    bool textDiffers = false;
    for (const TableRow &row : rows) {
        const QString cell = row.getCell(column);
        if (cell.isEmpty())
            continue;
        ++keyCount;
        const int minCount = std::max({letterCount, textCount, numberCount}) - MaxLag;
        const qsizetype letter = letterCount < minCount ? -1 : findIndexAs(KeyKind::Letter, row, 0);
        const qsizetype text = textCount < minCount ? -1 : findIndexByText(row);
        const std::optional<int> number = parseInteger(cell);
        const bool isMultiple = text < 0 && isKeyList(cell);
        letterCount += (letter >= 0 && letter < countAlternatives(row)) || (isMultiple && cell[0].isLetter()) ? 1 : 0;
        numberCount += (number && *number <= countAlternatives(row)) || (isMultiple && cell[0].isDigit()) ? 1 : 0;
        textCount += text >= 0 ? 1 : 0;
        textDiffers = textDiffers || (text >= 0 && (number || letter >= 0) && text != (number ? *number - 1 : letter));
    }
    const int positionCount = std::max(letterCount, numberCount);
    const int bestCount = std::max(positionCount, textCount);
    m_isAmbiguousWithText = textDiffers && std::min(positionCount, textCount) >= MinFitRatio * bestCount;
    m_kind = textCount > positionCount && !m_isAmbiguousWithText ? KeyKind::Text
             : letterCount >= numberCount                        ? KeyKind::Letter
                                                                 : KeyKind::Number;
    m_matchRatio = keyCount > 0 ? static_cast<double>(bestCount) / keyCount : 0;
    if (m_kind != KeyKind::Letter)
        detectBase(rows);
    // With base 0, a key that is also the text at its 1-based position selects another alternative.
    if (m_kind == KeyKind::Number && m_evidentBase == 0 && textCount >= MinFitRatio * bestCount)
        m_isAmbiguousWithText = std::ranges::any_of(rows, [&](const TableRow &row) {
            return findIndexByText(row) >= 0 && findIndexByText(row) != findIndex(row, 0);
        });
}

bool AnswerKey::isKeyList(const QString &cell)
{
    static const QRegularExpression list(
        R"(^(?:[a-j](?:\s*(?:[,;/&+|]|\s(?:e|and|ou|or)\s|\s)\s*[a-j])+|\d(?:\s*(?:[,;./&+|]|\s(?:e|and|ou|or)\s|\s)\s*[1-9])+)$)",
        QRegularExpression::CaseInsensitiveOption);
    return cell.size() > 2 && cell.size() < 40 && cell.contains(list);
}

std::optional<int> AnswerKey::parseInteger(const QString &cell)
{
    if (cell.isEmpty() || !cell[0].isDigit())
        return std::nullopt;
    if (cell.size() == 1)
        return cell[0].digitValue();
    QString digits = cell.left(40).replace(u',', u'.');
    bool isNumber = false;
    const double number =
        (digits.endsWith(u')') || digits.endsWith(u'.') ? digits.chopped(1) : digits).toDouble(&isNumber);
    return isNumber && number < 1e6 && number == std::floor(number) ? std::optional(static_cast<int>(number))
                                                                    : std::nullopt;
}

KeyExample AnswerKey::findExample(const QList<TableRow> &rows, qsizetype statementColumn, int assumedBase) const
{
    QList<std::optional<int>> bases = {assumedBase};
    if (m_kind == KeyKind::Number)
        bases.append(1 - assumedBase);
    if (m_isAmbiguousWithText)
        bases.append(std::nullopt);
    KeyExample bestCount;
    qsizetype maxDistinctCount = -1;
    for (const TableRow &row : rows.mid(0, KeySampleRowCount)) {
        QList<KeyInterpretation> readings;
        QStringList answers;
        for (const std::optional<int> base : bases) {
            const qsizetype index = base ? findIndex(row, *base) : findIndexByText(row);
            answers.append(index < 0 ? QString() : row.getCell(m_alternativeColumns[index]));
            readings.append({base, answers.last().isEmpty() ? -1 : static_cast<int>(index), answers.last()});
        }
        const qsizetype distinctCount = std::count_if(answers.cbegin(), answers.cend(), [&](const QString &answer) {
            return !answer.isEmpty() && answers.count(answer) == 1;
        });
        if (distinctCount > maxDistinctCount && !row.getCell(statementColumn).isEmpty()) {
            maxDistinctCount = distinctCount;
            bestCount = KeyExample(row.getCell(statementColumn), readings);
        }
    }
    return bestCount;
}

QList<qsizetype> AnswerKey::findIndexes(const TableRow &row, int base) const
{
    static const QRegularExpression textSeparator(R"(\s*[,;|]\s*)");
    static const QRegularExpression indexSeparator(R"(\s*(?:[,;./&+|]|\s(?:e|and)\s(?=\S+$)|\s)\s*)");
    const QString key = row.getCell(m_column);
    const bool isList = m_kind != KeyKind::Text && isKeyList(key);
    if (const qsizetype index = isList ? -1 : findIndex(row, base); index >= 0)
        return {index};
    if (!isList && (m_kind != KeyKind::Text || key.size() > limits::StatementLength))
        return {};
    QList<qsizetype> indexes;
    for (const QString &part : key.split(isList ? indexSeparator : textSeparator))
        indexes.append(parseIndex(part, m_kind, row, base));
    return indexes.contains(-1) ? QList<qsizetype>() : indexes;
}

qsizetype AnswerKey::findIndexAs(KeyKind kind, const TableRow &row, int base) const
{
    return parseIndex(row.getCell(m_column), kind, row, base);
}

qsizetype AnswerKey::parseIndex(const QString &key, KeyKind kind, const TableRow &row, int base) const
{
    if (kind == KeyKind::Text)
        return findIndexByText(key, row);
    const qsizetype index =
        kind == KeyKind::Letter ? parseKeyLetter(key, m_firstOrdinal) : parseInteger(key).value_or(-1) - base;
    if (index < 0 || index >= m_alternativeColumns.size())
        return -1;
    return kind == KeyKind::Letter && contradictsLetter(key, index, row) ? -1 : index;
}

/** Whether the text after the letter in `key`, or the letter typed in the alternative at `index`, denotes another. */
bool AnswerKey::contradictsLetter(const QString &key, qsizetype index, const TableRow &row) const
{
    const QString alternative = row.getCell(m_alternativeColumns[index]);
    if (alternative.size() > 3 && alternative[1] == u')' && alternative[2] == u' ' && alternative[0].isLetter() &&
        parseKeyLetter(alternative.first(1), 1) != index)
        return true;
    const qsizetype textIndex = key.size() > 3 ? findIndexByText(stripTypedLetter(key), row) : -1;
    return textIndex >= 0 && textIndex != index;
}

bool AnswerKey::agreesWith(const AnswerKey &other, const QList<TableRow> &rows) const
{
    const auto getColumns = [](const AnswerKey &key, const TableRow &row, int base) {
        QSet<qsizetype> columns;
        for (const qsizetype index : key.findIndexes(row, key.m_evidentBase.value_or(base)))
            columns.insert(key.m_alternativeColumns[index]);
        return columns;
    };
    return std::ranges::any_of(std::array{0, 1, 2, 3}, [&](int bases) {
        return std::ranges::all_of(rows, [&](const TableRow &row) {
            return !isValid(row) || !other.isValid(row) ||
                   getColumns(*this, row, bases / 2) == getColumns(other, row, bases % 2);
        });
    });
}

qsizetype AnswerKey::findIndexByText(const QString &key, const TableRow &row) const
{
    if (key.isEmpty())
        return -1;
    for (qsizetype index = 0; index < m_alternativeColumns.size(); ++index) {
        if (row.getCell(m_alternativeColumns[index]) == key)
            return index;
    }
    // Fallback: ignores case, accents, spacing, a typed letter and a trailing period, and requires a unique match.
    const bool isTrueOrFalse = row.getCell(m_alternativeColumns.value(2, -1)).isEmpty();
    const auto normalize = [&](const QString &text) {
        if (const std::optional<bool> truth = TrueFalseKind::parseTruthValue(text); truth && isTrueOrFalse)
            return QString(*truth ? "true" : "false");
        return foldCaseAndAccents(stripTypedLetter(text.endsWith(u'.') ? text.chopped(1) : text).simplified());
    };
    const QString normalizedKey = normalize(key);
    const auto matchesKey = [&](qsizetype column) {
        return !normalizedKey.isEmpty() && normalize(row.getCell(column)) == normalizedKey;
    };
    if (std::count_if(m_alternativeColumns.begin(), m_alternativeColumns.end(), matchesKey) != 1)
        return -1;
    return std::find_if(m_alternativeColumns.begin(), m_alternativeColumns.end(), matchesKey) -
           m_alternativeColumns.begin();
}

/** The number of alternatives in `row`, up to its last non-empty one. */
qsizetype AnswerKey::countAlternatives(const TableRow &row) const
{
    qsizetype count = m_alternativeColumns.size();
    while (count > 0 && row.getCell(m_alternativeColumns[count - 1]).isEmpty())
        --count;
    return count;
}

void AnswerKey::detectBase(const QList<TableRow> &rows)
{
    bool hasZeroKey = false;
    bool hasCountKey = false;
    for (const TableRow &row : rows) {
        const qsizetype count = countAlternatives(row);
        if (const std::optional<int> number = count > 1 ? parseInteger(row.getCell(m_column)) : std::nullopt) {
            hasZeroKey = hasZeroKey || *number == 0;
            hasCountKey = hasCountKey || *number == count;
        }
    }
    if (hasZeroKey != hasCountKey)
        m_evidentBase = hasZeroKey ? 0 : 1;
}

} // namespace duelo
