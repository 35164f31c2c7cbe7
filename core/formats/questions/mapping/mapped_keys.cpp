#include "core/formats/questions/mapping/mapped_keys.h"

#include "core/formats/questions/exam/parsed_key.h"

#include <QRegularExpression>

#include <algorithm>

namespace duelo {
namespace {

/** The digits of a key such as "2", "(2)" or "option 2"; empty for any other key. */
QString extractKeyNumber(const QString &keyText)
{
    static const QRegularExpression number(R"(^(?i:op\w{3,5}\s|alternativ[ae]\s)?[(\[]?(\d{1,9})[)\].]?$)",
                                           QRegularExpression::UseUnicodePropertiesOption);
    return number.match(keyText).captured(1);
}

} // namespace

MappedKeys::MappedKeys(const QList<MappedLine> &lines, const QList<MappedQuestion> &questions,
                       const ReadOptions &options)
    : m_questions(questions), m_isKeyText(options.isKeyText())
{
    for (const MappedLine &line : lines) {
        if (line.getRole() != LineRole::Key)
            continue;
        for (const auto &[number, key] : ParsedKey::parsePairs(line.getSource().getText().trimmed()))
            m_listedKeys.insert(number, key);
    }
    for (qsizetype index = 0; index < questions.size(); ++index) {
        ++m_numberCounts[questions[index].getNumber()];
        for (const QString &keyText : questions[index].getKeyTexts()) {
            const QString number = extractKeyNumber(keyText);
            if (!number.isEmpty() && questions[index].getDraft().getAlternatives().size() > 1)
                m_numericKeys.append({index, number});
        }
    }
    selectBases(options);
}

/** Keeps the bases under which every numeric key is valid; if there is none, those under which any key is. */
void MappedKeys::selectBases(const ReadOptions &options)
{
    if (options.isKeyText() || options.getKeyBase()) {
        m_bases = {options.isKeyText() ? std::nullopt : options.getKeyBase()};
        return;
    }
    QList<Base> partialBases;
    for (const Base base : {Base(1), Base(0), Base()}) {
        const auto validCount = std::ranges::count_if(m_numericKeys, [&](const auto &key) {
            return findNumericIndex(key.second, m_questions[key.first], base) >= 0;
        });
        if (validCount > 0)
            (validCount == m_numericKeys.size() ? m_bases : partialBases).append(base);
    }
    if (m_bases.isEmpty())
        m_bases = partialBases;
}

int MappedKeys::findNumericIndex(const QString &number, const MappedQuestion &question, Base base)
{
    const QStringList texts = question.getAlternativeTexts();
    if (!base)
        return texts.count(number) == 1 ? static_cast<int>(texts.indexOf(number)) : -1;
    const int index = number.toInt() - question.getFirstAlternativeNumber().value_or(*base);
    return index >= 0 && index < texts.size() ? index : -1;
}

QStringList MappedKeys::getKeyTexts(qsizetype index) const
{
    const MappedQuestion &question = m_questions[index];
    const bool isUnnumberedFile = m_numberCounts.value(-1) == m_questions.size();
    if (isUnnumberedFile && m_listedKeys.size() == m_questions.size())
        return question.getKeyTexts() + m_listedKeys.values(static_cast<int>(index) + 1);
    if (m_numberCounts.value(question.getNumber()) == 1)
        return question.getKeyTexts() + m_listedKeys.values(question.getNumber());
    return question.getKeyTexts();
}

QList<QList<int>> MappedKeys::interpretKey(const QString &keyText, const MappedQuestion &question) const
{
    QList<QList<int>> keys;
    const auto addKey = [&keys](const QList<int> &key) {
        if (!key.isEmpty() && !keys.contains(key))
            keys.append(key);
    };
    if (const QString number = extractKeyNumber(keyText); !number.isEmpty()) {
        // An empty element stands for a base under which this key is invalid, since that base may be the true one.
        for (const Base base : m_bases) {
            const int index = findNumericIndex(number, question, base);
            if (const QList<int> key = index < 0 ? QList<int>() : QList{index}; !keys.contains(key))
                keys.append(key);
        }
        return keys;
    }
    // "C" can be a letter, or the text of another alternative.
    const QStringList texts = question.getAlternativeTexts();
    if (texts.count(keyText) == 1)
        addKey({static_cast<int>(texts.indexOf(keyText))});
    if (!m_isKeyText || keys.isEmpty())
        addKey(ParsedKey(keyText, texts).getIndexes());
    // A label that occurs once in the file is not a prefix of its line.
    if (const qsizetype colon = keyText.indexOf(u':'); keys.isEmpty() && colon >= 0)
        addKey(ParsedKey(keyText.sliced(colon + 1), texts).getIndexes());
    return keys;
}

void MappedKeys::updateDetection(DetectionResult &detection) const
{
    if (m_numericKeys.isEmpty() || m_bases.isEmpty() || detection.isKeyAmbiguous())
        return;
    const auto example = std::ranges::find_if(
        m_numericKeys, [this](const auto &key) { return interpretKey(key.second, m_questions[key.first]).size() > 1; });
    detection.setKeyBase(m_bases.first().value_or(1), example != m_numericKeys.end());
    if (example == m_numericKeys.end())
        return;
    const MappedQuestion &question = m_questions[example->first];
    QList<KeyInterpretation> interpretations;
    for (const Base base : m_bases) {
        const int index = findNumericIndex(example->second, question, base);
        interpretations.emplaceBack(base, index, question.getAlternativeTexts().value(index));
    }
    detection.setKeyExample(KeyExample(question.getDraft().getStatement(), interpretations));
}

} // namespace duelo
