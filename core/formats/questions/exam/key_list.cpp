#include "core/formats/questions/exam/key_list.h"

#include <QRegularExpression>

namespace duelo {
namespace {

/** The text of `token` that may hold number/key pairs. */
QString getPairsText(const ExamToken &token)
{
    return token.hasType(ExamLine::Type::Answer) ? token.getText() : token.getContent().left(limits::StatementLength);
}

/** Parses `token` as a line of a key list, in which an entry may have a bullet or a label such as "Answer 3". */
ExamLine parseEntryLine(const ExamToken &token)
{
    static const QRegularExpression prefix(R"(^\s*+(?:[-*+>]\s++)?(\**)(?:(?:Answer|Resposta|A|R)\s?(?=\d))?)");
    return token.hasType(ExamLine::Type::Text) ? ExamLine(token.getContent().replace(prefix, "\\1")) : ExamLine(token);
}

} // namespace

bool KeyList::isTitle(const ExamSource &source, int index)
{
    using enum ExamLine::Type;
    constexpr int MaxIntroductionLength = 4;
    static const QRegularExpression title(
        R"(^(?:<[^<>]*+>|\W)*+(?:\w++\W++){0,2}?(?:gabarito|answer (?:key|summary|sheet)s?|answers|solutions|respostas|resolu[çc][õo]es|solu[çc][õo]es|respuestas|soluciones|chave de|clave de)\b(?::.*|[^?]{0,50})$)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    const ExamToken &token = source[index];
    if ((!token.hasType(Answer) && !token.hasType(Text) && token.getHeadingLevel() == 0) || token.hasKeyword() ||
        token.getRawText().size() > limits::StatementLength || !token.getRawText().toString().contains(title))
        return false;
    if (token.hasType(Answer) && !token.getText().isEmpty())
        return !ParsedKey::parsePairs(token.getText()).isEmpty();
    for (int next = index + 1; next <= index + MaxIntroductionLength; ++next) {
        const ExamLine line = parseEntryLine(source[next]);
        const bool isTableRow = source[next].getText().contains(u'|') || source[next].getText().contains(u'\t');
        if (isTableRow || !ParsedKey::parsePairs(getPairsText(source[next])).isEmpty())
            return true;
        // Prose that mentions answers also precedes questions, and "Gabarito" also labels one question's key.
        if (line.getType() == Number)
            return ParsedKey::startsWithKey(line.getText()) || source[next + 1].hasType(Answer) ||
                   (!token.hasType(Text) && line.getNumber() == 1);
        if (line.getType() == Alternative || line.getType() == Answer ||
            (token.hasType(Answer) && ParsedKey::startsWithKey(line.getText())))
            return false;
    }
    return false;
}

bool KeyList::isUntitledStart(const ExamSource &source, int index)
{
    const ExamToken &token = source[index];
    const auto pairs = ParsedKey::parsePairs(getPairsText(token));
    if (!pairs.isEmpty())
        return pairs.first().first == 1;
    const ExamToken &next = source[index + 1];
    return token.hasSameNumbering(next) && token.getNumber() == 1 && ParsedKey::startsWithKey(token.getText()) &&
           ParsedKey::startsWithKey(next.getText());
}

KeyList::KeyList(const ExamSource &source, int begin, int end) : m_source(source), m_isTitled(isTitle(source, begin))
{
    for (int index = begin; index < end; ++index) {
        if (m_entries.size() > limits::RowCount)
            throw FileError::createTooManyQuestions();
        if (index == begin && m_isTitled)
            m_headerTokens.append(index);
        if (index > begin || !m_isTitled || source[index].hasType(ExamLine::Type::Answer))
            parseToken(index);
    }
}

void KeyList::parseToken(int index)
{
    using enum ExamLine::Type;
    const ExamToken &token = m_source[index];
    const QString text = getPairsText(token);
    const auto pairs = ParsedKey::parsePairs(text);
    for (const auto &[number, key] : pairs)
        m_entries.append({number, {key}, {index}, {}});
    if (!pairs.isEmpty() || (token.hasType(Text) && parseTableRow(text, index))) {
        m_openEntry = pairs.size() == 1 ? static_cast<int>(m_entries.size()) - 1 : -1;
        return;
    }
    const ExamLine line = parseEntryLine(token);
    const ExamToken &entryHead = m_source[m_openEntry < 0 ? -1 : m_entries[m_openEntry].keyTokens.first()];
    const bool isNested = m_openEntry >= 0 && !token.hasSameNumbering(entryHead) &&
                          (entryHead.hasKeyword() || entryHead.getHeadingLevel() > 0 || token.getIndent() > 1) &&
                          token.hasType(Number) && !token.hasKeyword() && token.getHeadingLevel() == 0 &&
                          !ParsedKey::startsWithKey(line.getText());
    if (line.getType() == Number && !isNested) {
        const ExamLine nestedLine(line.getText());
        m_openEntry = static_cast<int>(m_entries.size());
        m_entries.append(
            {line.getNumber(), {nestedLine.getType() == Answer ? nestedLine.getText() : line.getText()}, {index}, {}});
    } else if (token.hasType(Heading) || token.hasType(Rule)) {
        m_openEntry = -1;
    } else if (m_openEntry >= 0) {
        // The number may be followed by the statement or a worked solution, and the key by a later line.
        Entry &entry = m_entries[m_openEntry];
        const bool isOnlyAlternative = token.hasType(Alternative) && entry.explanationTokens.isEmpty() &&
                                       !m_source[index + 1].hasType(Alternative);
        const bool isKey = token.hasType(Answer) || isOnlyAlternative ||
                           (entry.texts.first().isEmpty() && ParsedKey::startsWithKey(text));
        if (isKey && !ParsedKey::startsWithKey(entry.texts.first())) {
            entry.texts = {text};
            entry.keyTokens.append(index);
        } else {
            if (token.hasType(Answer) && ParsedKey::startsWithKey(text))
                entry.texts.append(text);
            entry.explanationTokens.append(index);
        }
    }
}

/** Parses a row with a number and its key, a row of numbers, or the row of keys below those. */
bool KeyList::parseTableRow(const QString &line, int index)
{
    static const QRegularExpression separator(R"([|\t]|\s{2,})");
    static const QRegularExpression questionPrefix(R"(^Q\D{0,9}(?=\d))");
    static const QRegularExpression columnTitle(R"(^(?:#|q|n[º°o.]?|quest\w++|pergunta)$)",
                                                QRegularExpression::CaseInsensitiveOption |
                                                    QRegularExpression::UseUnicodePropertiesOption);
    const auto isNumber = [](const QString &cell) { return cell.toInt() > 0; };
    QStringList cells;
    for (const QString &cell : line.split(separator)) {
        if (!cell.trimmed().isEmpty())
            cells.append(cell.trimmed().remove(u'*').remove(questionPrefix));
    }
    if (cells.size() < 2)
        return false;
    if (isNumber(cells[0]) && std::none_of(cells.begin() + 1, cells.end(), isNumber)) {
        QStringList keys;
        for (const QString &cell : cells.sliced(1)) {
            if (ParsedKey::startsWithKey(cell) && (keys.isEmpty() || cell.size() == 1))
                keys.append(cell);
        }
        if (keys.size() == 1 && cells.last() != keys.first() && cells.last().count(u' ') > 3)
            keys.first() += " - " + cells.last();
        m_entries.append({cells[0].toInt(), keys.isEmpty() ? QStringList{cells[1]} : keys, {index}, {}});
        return true;
    }
    // A row of a horizontal table may start with a label.
    const QStringList values =
        cells.size() > 2 && !isNumber(cells[0]) && !ParsedKey::startsWithKey(cells[0]) ? cells.sliced(1) : cells;
    if (std::ranges::all_of(values, isNumber)) {
        m_headerNumbers.clear();
        for (const QString &cell : values)
            m_headerNumbers.append(cell.toInt());
    } else if (values.size() == m_headerNumbers.size() && std::ranges::all_of(values, ParsedKey::startsWithKey)) {
        for (qsizetype i = 0; i < values.size(); ++i)
            m_entries.append({m_headerNumbers[i], {values[i]}, {index}, {}});
        return true;
    } else if (!cells[0].contains(columnTitle)) {
        return false;
    }
    m_headerTokens.append(index);
    return true;
}

/** Whether there is one consecutively numbered entry per question, and the questions' own numbers cannot match them. */
bool KeyList::isMatchedByPosition(std::span<ExamQuestion> questions) const
{
    const auto isGap = [](const Entry &left, const Entry &right) { return right.number != left.number + 1; };
    if (!m_isTitled || std::cmp_not_equal(questions.size(), m_entries.size()) ||
        std::ranges::adjacent_find(m_entries, isGap) != m_entries.end())
        return false;
    // A question that was not recognized would shift the keys.
    qsizetype questionMarkCount = 0;
    for (int index = m_headerTokens.first() - 1; index >= 0 && !isTitle(m_source, index); --index)
        questionMarkCount += m_source[index].getText().endsWith(u'?') ? 1 : 0;
    if (questionMarkCount > std::ssize(questions))
        return false;
    const auto countQuestions = [&](int number) {
        return std::ranges::count(questions, number, &ExamQuestion::getNumber);
    };
    // Word's automatic numbering may run on from the questions into the list.
    return m_entries.first().number == questions.back().getNumber() + 1 ||
           (m_entries.first().number == 1 &&
            (countQuestions(1) > 1 || std::cmp_equal(countQuestions(-1), questions.size())));
}

QList<int> KeyList::assignKeys(std::span<ExamQuestion> questions) const
{
    const auto isKey = [](const Entry &entry) { return ParsedKey::startsWithKey(entry.texts.first()); };
    if (m_entries.isEmpty() || questions.empty() ||
        (!m_isTitled &&
         (m_entries.last().number != questions.back().getNumber() || !std::ranges::all_of(m_entries, isKey))))
        return {};
    const bool isByPosition = isMatchedByPosition(questions);
    // Among unnumbered questions, a number is more likely a list item than a question number.
    if (!isByPosition && 2 * std::ranges::count(questions, -1, &ExamQuestion::getNumber) >= std::ssize(questions))
        return {};
    QList<int> usedTokens;
    QMap<int, QList<const Entry *>> entriesByNumber;
    for (const Entry &entry : m_entries)
        entriesByNumber[entry.number].append(&entry);
    QHash<int, QList<ExamQuestion *>> questionsByNumber;
    for (int position = m_entries.first().number; ExamQuestion &question : questions)
        questionsByNumber[isByPosition ? position++ : question.getNumber()].append(&question);

    for (const auto &[number, entries] : entriesByNumber.asKeyValueRange()) {
        QList<ExamQuestion *> candidates = questionsByNumber.value(number);
        if (candidates.size() > entries.size())
            candidates.removeIf([](const ExamQuestion *question) { return question->getAlternatives().isEmpty(); });
        if (candidates.size() > entries.size() || !m_isTitled)
            candidates.removeIf([](const ExamQuestion *question) { return question->hasExplicitKey(); });
        // One question may have several entries, as in a summary followed by comments; they must then agree.
        if (candidates.size() != entries.size() && candidates.size() != 1)
            continue;
        const bool isNextMissing = entriesByNumber.contains(number + 1) && !questionsByNumber.contains(number + 1);
        for (qsizetype i = 0; i < entries.size(); ++i) {
            ExamQuestion &question = *candidates[std::min(i, candidates.size() - 1)];
            const bool isSubtitle = m_source[entries[i]->keyTokens.last()].getHeadingLevel() > 0 &&
                                    entries.size() > 1 && !isKey(*entries[i]);
            if (isSubtitle || (isNextMissing && question.hasListInStatement()))
                continue;
            for (const QString &text : entries[i]->texts)
                question.addListedKey(text, isByPosition);
            for (const int index : entries[i]->explanationTokens)
                question.appendToExplanation(index);
            usedTokens += entries[i]->keyTokens;
        }
    }
    return usedTokens.isEmpty() ? usedTokens : usedTokens + m_headerTokens;
}

} // namespace duelo
