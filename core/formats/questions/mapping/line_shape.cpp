#include "core/formats/questions/mapping/line_shape.h"

#include "core/files/text/text_utils.h"
#include "core/model/question/question.h"

#include <QHash>

#include <algorithm>

namespace duelo {
namespace {

constexpr int MaxAffixLength = 60;
constexpr QLatin1StringView PlainShapeId("text");
constexpr QLatin1StringView CodeShapeId("code");

QRegularExpression compileShapePattern(const QString &pattern)
{
    return QRegularExpression(pattern, QRegularExpression::UseUnicodePropertiesOption);
}

/** Each pattern captures the variable part of its prefix, if it has one. The first match applies. */
const QList<std::pair<LineShape::Prefix, QRegularExpression>> &getPrefixPatterns()
{
    using enum LineShape::Prefix;
    static const QString symbols = R"((?:[^\w\s"'`“¿¡]{1,6}+\s*+){0,2})";
    static const QString delimiter = R"(\s?[^\w\s"'`“¿¡,(]{1,3}?(?:\*\*)?(?:\s++|$))";
    static const QString checkbox = R"((?:[(\[]\s*+[)\]]\s*+(?=\S))?)";
    static const QList<std::pair<LineShape::Prefix, QRegularExpression>> patterns{
        {Number, compileShapePattern("^" + symbols + R"((?:\p{L}{1,12}+[.\s_#]{0,2}(?:n[º°.]\s?)?)?(\d{1,6}+)[ªº°]?)" +
                                     R"((?:\s(?i:quest[ãa]o|pergunta))?(?:)" + delimiter + R"(|[.):\]-](?=[\p{L}¿])))" +
                                     checkbox)},
        {Number, compileShapePattern("^" + symbols + R"(\p{L}{1,12}+[.\s_#]{0,2}(\d{1,6}+)$)")},
        {Roman, compileShapePattern(R"(^\(?([IVX]{2,4}|[ivx]{2,4})\s?[.)\-–:]\s++)")},
        {Letter, compileShapePattern("^" + checkbox + R"((?:[(\[]\s?[xX]\s?[)\]]\s*+)?)" + symbols +
                                     R"((?:(?i:op\w{3,5}|alternativ[ae]|choice)\s)?([A-Ja-j])(?:)" + delimiter +
                                     R"(|[)\]]|[.\-](?=\p{Lu})))" + checkbox)},
        {Symbol, compileShapePattern(R"(^(?:[-*+]\s++)?[(\[]\s*+[xX*✓]?\s*+[)\]]\s*+(?=\S))")},
        {Symbol, compileShapePattern(R"(^(?:[#\\@]\p{L}{1,16}+\s|<[\w /]{1,16}+>|\[\p{L}{1,12}+\](?!\())\s*+(?=\S))")},
        {Label,
         compileShapePattern("^" + symbols +
                             R"(\p{L}{1,16}+(?:\s\p{L}{1,16}+){0,3}(?:\*\*)?\s?(?:[-=]{1,2}>|[:=→](?!:)|\s[-–]\s))" +
                             R"((?:\*\*)?\s*+)")},
        {Label, compileShapePattern(R"(^\p{L}{1,16}+[.)](?:\s++|(?=\w$))(?=\S))")},
        {Symbol, compileShapePattern(R"re(^(?!!\[|-\d)[^\w\s"'`“¿¡(\[]{1,6}+\s*+(?=\S))re")},
    };
    return patterns;
}

QString createPrefixId(const QRegularExpressionMatch &match, LineShape::Prefix prefix)
{
    QString id = match.captured();
    if (match.hasCaptured(1)) {
        const QString placeholder = prefix == LineShape::Prefix::Number  ? "<number>"
                                    : prefix == LineShape::Prefix::Roman ? "<roman>"
                                                                         : "<letter>";
        id.replace(match.capturedStart(1), match.capturedLength(1), placeholder);
    }
    return "prefix " + foldCaseAndAccents(id.simplified().remove(u' '));
}

int parsePrefixOrdinal(LineShape::Prefix prefix, const QString &token)
{
    if (prefix == LineShape::Prefix::Letter)
        return token.front().toLower().unicode() - u'a';
    return prefix == LineShape::Prefix::Number ? token.toInt() : -1;
}

/** The number of consecutive blank lines that separates paragraphs: 2 if nearly all lines are followed by a blank. */
int detectParagraphGap(const QList<LineShape> &shapes)
{
    qsizetype adjacentCount = 0;
    qsizetype separatedCount = 0;
    for (qsizetype index = 1; index < shapes.size(); ++index) {
        if (!shapes[index].isBlank())
            ++(shapes[index - 1].isBlank() ? separatedCount : adjacentCount);
    }
    return separatedCount > 4 * adjacentCount ? 2 : 1;
}

bool endsLikeQuestion(const LineShape &shape)
{
    return shape.getContent().endsWith(u'?') || shape.getContent().endsWith(u':');
}

/** Whether line `index` is one character, and no other such line follows before the next sentence or blank line. */
bool isLastSingleCharacter(const QList<LineShape> &shapes, qsizetype index)
{
    if (shapes[index].getContent().size() != 1)
        return false;
    for (qsizetype next = index + 1; next < shapes.size(); ++next) {
        if (shapes[next].isBlank() || endsLikeQuestion(shapes[next]) || shapes[next].getContent().count(u' ') > 1)
            break;
        if (shapes[next].getContent().size() == 1)
            return false;
    }
    return true;
}

} // namespace

LineShape LineShape::fromContent(const QString &text)
{
    LineShape shape;
    shape.m_baseId = text.trimmed().isEmpty() ? QString() : PlainShapeId;
    shape.setContent(text.trimmed());
    return shape;
}

std::optional<LineRole> LineShape::findRole(const QMap<QString, LineRole> &shapeRoles, LineRole currentRole) const
{
    if (const auto exact = shapeRoles.find(getId()); exact != shapeRoles.end())
        return *exact;
    const auto base = shapeRoles.find(m_baseId);
    if (base == shapeRoles.end())
        return std::nullopt;
    return *base == LineRole::Alternative && currentRole == LineRole::RightAlternative ? currentRole : *base;
}

void LineShape::setContent(const QString &content)
{
    static const QRegularExpression leadingMark =
        compileShapePattern(R"(^(?:[(\[]\s?[xX*]\s?[)\]]|\*{1,2}|[✓✔✅√])\s*+(?=\S))");
    static const QRegularExpression trailingMark = compileShapePattern(
        R"((?<=\S)(?:\s*+(?:\*++|[✓✔✅√←]\x{FE0F}?|<[-=]++(?:\s?\p{L}++)?)|\s++(?:[(\[][\p{L}*]++(?:\s\p{L}++)?[)\]]|[#@<+]++|[xX]))$)");
    m_content = m_unmarkedContent = content;
    const QRegularExpressionMatch leading = leadingMark.match(content.left(MaxAffixLength));
    const QRegularExpressionMatch trailing =
        trailingMark.match(content.sliced(leading.capturedLength()).right(MaxAffixLength));
    m_markId.clear();
    if (leading.hasMatch() || trailing.hasMatch()) {
        m_markId = foldCaseAndAccents(leading.captured().trimmed() + "..." + trailing.captured().simplified());
        m_unmarkedContent = content.sliced(leading.capturedLength()).chopped(trailing.capturedLength());
    }
}

LineShape LineShape::parseLine(const QString &text)
{
    static const QRegularExpression undelimited = compileShapePattern(R"(^(?:([A-Ja-j])|(\d{1,6}+))\s++(?=\S))");
    const QString trimmed = text.trimmed();
    const QString start = trimmed.left(MaxAffixLength);
    LineShape shape;
    const auto setPrefix = [&](Prefix prefix, const QString &id, const QString &token, qsizetype length) {
        shape.m_prefix = prefix;
        shape.m_baseId = id;
        shape.m_prefixText = trimmed.left(length);
        shape.m_ordinal = parsePrefixOrdinal(prefix, token);
        shape.setContent(trimmed.sliced(length).trimmed());
    };
    static const QRegularExpression element(R"(^(<(\w++)[^<>]*+>)(.+)</\2>$)");
    if (const QRegularExpressionMatch match = element.match(trimmed); match.hasMatch()) {
        shape.m_prefix = Prefix::Symbol;
        shape.m_baseId = "element " + match.captured(1);
        shape.setContent(match.captured(3).trimmed());
        return shape;
    }
    for (const auto &[prefix, pattern] : getPrefixPatterns()) {
        if (const QRegularExpressionMatch match = pattern.match(start); match.hasMatch()) {
            setPrefix(prefix, createPrefixId(match, prefix), match.captured(1), match.capturedLength());
            return shape;
        }
    }
    const QRegularExpressionMatch match = undelimited.match(start);
    if (!match.hasMatch())
        return fromContent(trimmed);
    const bool isLetter = match.hasCaptured(1);
    setPrefix(isLetter ? Prefix::Letter : Prefix::Number, isLetter ? "prefix <letter>" : "prefix <number>",
              match.captured(isLetter ? 1 : 2), match.capturedLength());
    shape.m_isDelimited = false;
    return shape;
}

/** Reclassifies a label that occurs once, an undelimited ordinal outside a sequence, and "I." that follows no "H.". */
void LineShape::rejectAccidentalPrefixes(const QList<SourceLine> &lines, QList<LineShape> &shapes)
{
    QHash<QString, int> idCounts;
    QList<qsizetype> nonBlankIndexes;
    for (qsizetype index = 0; index < shapes.size(); ++index) {
        if (!shapes[index].isBlank()) {
            ++idCounts[shapes[index].m_baseId];
            nonBlankIndexes.append(index);
        }
    }
    const auto hasLetter = [&](qsizetype position, int ordinal) {
        const qsizetype index = nonBlankIndexes.value(position, -1);
        return index >= 0 && shapes[index].m_prefix == Prefix::Letter && shapes[index].m_ordinal == ordinal;
    };
    int lastNumber = 0;
    for (qsizetype position = 0; position < nonBlankIndexes.size(); ++position) {
        const qsizetype index = nonBlankIndexes[position];
        LineShape &shape = shapes[index];
        const int ordinal = shape.m_ordinal;
        bool isAccidental = shape.m_prefix == Prefix::Label && idCounts.value(shape.m_baseId) == 1;
        if (shape.m_prefix == Prefix::Letter && !shape.m_isDelimited) {
            isAccidental = !hasLetter(position - 1, ordinal - 1) && !hasLetter(position + 1, ordinal + 1);
        } else if (shape.m_prefix == Prefix::Letter && ordinal == u'i' - u'a' &&
                   !hasLetter(position - 1, ordinal - 1)) {
            shape.m_prefix = Prefix::Roman;
            shape.m_baseId.replace("<letter>", "<roman>");
        } else if (shape.m_prefix == Prefix::Number && !shape.m_isDelimited) {
            isAccidental = ordinal != lastNumber + 1 || !shape.m_content.contains(u' ');
            lastNumber = isAccidental ? lastNumber : ordinal;
        }
        if (isAccidental)
            shape = fromContent(lines[index].getText());
    }
}

void LineShape::classifyByPosition(const QList<SourceLine> &lines, QList<LineShape> &shapes)
{
    const int paragraphGap = detectParagraphGap(shapes);
    int blankCount = paragraphGap;
    bool followsQuestion = false;
    bool followsKey = false;
    QStringList recentContents;
    for (qsizetype index = 0; index < shapes.size(); ++index) {
        LineShape &shape = shapes[index];
        if (shape.isBlank()) {
            ++blankCount;
            continue;
        }
        const bool startsParagraph = (std::exchange(blankCount, 0) >= paragraphGap && !followsQuestion) ||
                                     (followsKey && shape.m_content.contains(u' '));
        followsQuestion = endsLikeQuestion(shape);
        const bool isStart = followsQuestion || (startsParagraph && shape.m_content.size() > 1);
        if (isStart) {
            recentContents.clear();
            followsKey = false;
        }
        if (shape.m_baseId == PlainShapeId) {
            QString variant;
            if (isStart)
                shape.m_baseId = "paragraph start";
            else if (followsKey)
                variant = " after key";
            else if (isLastSingleCharacter(shapes, index))
                variant = " single character";
            else if (recentContents.contains(shape.m_content))
                variant = " repeated";
            else if (lines[index].getText().front().isSpace())
                variant = " indented";
            shape.m_variantId = variant.isEmpty() ? variant : shape.m_baseId + variant;
            followsKey |= variant == u" single character" || variant == u" repeated";
        } else {
            followsKey = false;
        }
        if (shape.hasMark())
            shape.m_variantId = shape.m_baseId + " mark " + shape.m_markId;
        recentContents.append(shape.m_content);
        if (recentContents.size() > Question::MaxAlternatives)
            recentContents.removeFirst();
    }
}

QList<LineShape> LineShape::classifyLines(const QList<SourceLine> &lines)
{
    QList<LineShape> shapes;
    shapes.reserve(lines.size());
    bool isInFence = false;
    for (const SourceLine &line : lines) {
        const bool isFence =
            QStringView(line.getText()).trimmed().startsWith(u"```") && line.getText().count("```") == 1;
        if (isInFence || isFence) {
            shapes.emplaceBack();
            shapes.last().m_baseId = CodeShapeId;
            shapes.last().m_content = shapes.last().m_unmarkedContent = line.getText();
        } else {
            shapes.append(parseLine(line.getText()));
        }
        isInFence = isInFence != isFence;
    }
    rejectAccidentalPrefixes(lines, shapes);
    classifyByPosition(lines, shapes);
    return shapes;
}

} // namespace duelo
