#include "core/model/question/question.h"

#include "core/model/failure.h"
#include "core/model/question/programming_language.h"
#include "core/model/question/single_choice_kind.h"
#include "core/model/random.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace duelo {
namespace {

/** A cheap prefilter for hasAlternativeReference(): false for nearly every text, with no false negatives. */
bool canHaveAlternativeReference(QStringView text)
{
    static constexpr std::array<QStringView, 9> Starts{u"tod", u"nen", u"amb", u"dua", u"trê",
                                                       u"all", u"non", u"bot", u"nei"};
    static constexpr std::array<QStringView, 4> Labels{u"alt", u"let", u"opç", u"opt"};
    const auto toLowerAt = [&](qsizetype i) { return static_cast<char16_t>(text[i].unicode() | 0x20); };
    const auto isLetter = [&](qsizetype i) {
        return (toLowerAt(i) >= u'a' && toLowerAt(i) <= u'z') || (toLowerAt(i) >= u'à' && toLowerAt(i) <= u'ö');
    };
    qsizetype letterCount = 0;
    int singleLetterCount = 0;
    for (qsizetype end = 0; end < text.size(); ++end) {
        const qsizetype start = end;
        while (end < text.size() && isLetter(end))
            ++end;
        letterCount += end - start;
        singleLetterCount += end - start == 1 && toLowerAt(start) <= u'j' ? 1 : 0;
        if (end - start < 3)
            continue;
        const auto isPrefix = [&](QStringView word) {
            return word[0] == toLowerAt(start) && word[1] == toLowerAt(start + 1) && word[2] == toLowerAt(start + 2);
        };
        if (std::ranges::any_of(Starts, isPrefix))
            return true;
        if (std::ranges::any_of(Labels, isPrefix)) // A label counts as one letter, as in "opção B".
            singleLetterCount = std::max(singleLetterCount, 1);
    }
    return singleLetterCount > 1 || letterCount == 3; // As in "A e B" and "N.D.A."
}

/**
 * Whether the alternative `text` refers to others by position or by letter.
 * Replay of stored matches depends on the result: a change requires raising every mode's version.
 */
bool hasAlternativeReference(const QString &text)
{
    constexpr auto Options = QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption;
    static const QRegularExpression byPosition(
        R"(\b(tod[ao]s|nenhuma?|amb[ao]s|duas|três|all|none|both|neither)\b.*)"
        R"(\b(anteriores|acima|abaixo|alternativas|opções|respostas|demais|corret[ao]s|above|below|these|previous|options|answers)\b)"
        R"(|^\W*(n\.?d\.?a|n\.?r\.?a|todas|ambas)\W*$)",
        Options);
    static const QRegularExpression byLetter(
        R"(^(?:(?:apenas|somente|só|tanto|nem|ambas|only|both|neither|either|as|alternativas?|letras?|opções|options?)\s+)*)"
        R"(\(?[a-j]\)?(?:\s*(?:,|&|\be\b|\bou\b|\bnem\b|\bquanto\b|\band\b|\bor\b|\bnor\b)\s*\(?[a-j]\)?)+)"
        R"((?:[\s,]+(?:estão|são|are|corretas|certas|erradas|incorretas|verdadeiras|falsas|correct|right|true|only|apenas))*\.?$)"
        R"(|\b(?:alternativas?|letras?|opção|opções|options?)\s+\(?(?-i:[A-J])\b)",
        Options);
    return canHaveAlternativeReference(text) && (byPosition.match(text).hasMatch() || byLetter.match(text).hasMatch());
}

} // namespace

Question::Question(QString statement, QList<Alternative> alternatives)
    : m_kind(&SingleChoiceKind::getInstance()), m_statement(std::move(statement)),
      m_alternatives(std::move(alternatives))
{
    validate(MinAlternatives);
}

Question::Question(QString statement, QList<Alternative> alternatives, const QuestionKind &kind)
    : m_kind(&kind), m_statement(std::move(statement)), m_alternatives(std::move(alternatives))
{
    validate(MinKindAlternatives);
}

void Question::validate(int minAlternatives) const
{
    if (QStringView(m_statement).trimmed().isEmpty())
        throw InvalidValue(tr("A question needs a statement."));
    if (m_alternatives.size() < minAlternatives || m_alternatives.size() > MaxAlternatives)
        throw InvalidValue(tr("A question needs %1 to %2 alternatives.").arg(minAlternatives).arg(MaxAlternatives));
    m_kind->validateAlternatives(m_alternatives);
}

bool Question::hasClassicShape() const
{
    return getKind() == SingleChoiceKind::getInstance() && m_alternatives.size() >= MinAlternatives;
}

QList<int> Question::getRightIndexes() const
{
    QList<int> indexes;
    for (int index = 0; index < m_alternatives.size(); ++index) {
        if (m_alternatives[index].isRight())
            indexes.append(index);
    }
    return indexes;
}

Response Question::drawWrongResponse(Random &random) const
{
    const QList<Response> wrong = m_kind->getWrongResponses(*this);
    return wrong[random.generateInt(0, static_cast<int>(wrong.size()) - 1)];
}

void Question::setLanguage(const QString &name)
{
    m_language = getProgrammingLanguageId(name);
}

QUuid Question::getContentId() const
{
    static const QUuid namespaceId("6f1d3c52-8a47-4b0e-9c55-d0e10c1a55e5");
    QStringList texts;
    for (const Alternative &alternative : m_alternatives)
        texts.append(alternative.getText().simplified());
    texts.sort();
    return QUuid::createUuidV5(namespaceId, m_statement.simplified() + '\n' + texts.join('\n'));
}

bool Question::isOrderPreserved() const
{
    if (m_fixedOrder || m_kind->isOrderPreserved())
        return true;
    return std::any_of(m_alternatives.begin(), m_alternatives.end(),
                       [](const Alternative &alternative) { return hasAlternativeReference(alternative.getText()); });
}

Question Question::copyWithAlternatives(QList<Alternative> alternatives) const
{
    Question copy = *this;
    copy.m_alternatives = std::move(alternatives);
    copy.validate(hasClassicShape() ? MinAlternatives : MinKindAlternatives);
    copy.m_id = getId();
    return copy;
}

Question Question::copyWithoutLetters() const
{
    // Not "A. ", which may be the initial of a name.
    static const QRegularExpression label(R"(^(?|\(?([A-Ja-j])\)|([a-j])\.)\s+(?=\S))");
    QList<Alternative> stripped;
    for (const Alternative &alternative : m_alternatives) {
        const QRegularExpressionMatch match = label.match(alternative.getText());
        if (match.captured(1).toUpper() != getAlternativeLetter(stripped.size()))
            return *this;
        stripped.append({alternative.getText().mid(match.capturedEnd()), alternative.isRight()});
    }
    return copyWithAlternatives(stripped);
}

Question Question::copyShuffled(Random &random) const
{
    Question copy = *this;
    if (!isOrderPreserved())
        random.shuffle(copy.m_alternatives);
    return copy;
}

bool Question::hasSameContent(const Question &other) const
{
    return m_kind == other.m_kind && m_statement == other.m_statement && m_alternatives == other.m_alternatives;
}

bool Question::operator==(const Question &other) const
{
    return hasSameContent(other) && m_topic == other.m_topic && m_explanation == other.m_explanation &&
           m_level == other.m_level && m_language == other.m_language && m_pictures == other.m_pictures &&
           m_fixedOrder == other.m_fixedOrder && (m_id == other.m_id || getId() == other.getId());
}

} // namespace duelo
