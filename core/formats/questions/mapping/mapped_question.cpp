#include "core/formats/questions/mapping/mapped_question.h"

#include "core/formats/questions/exam/exam_line.h"
#include "core/formats/questions/exam/parsed_key.h"

#include <QRegularExpression>

#include <algorithm>

namespace duelo {
namespace {

/** The text before the first letter, then the text after each consecutive letter; one element if there is no "b". */
QStringList splitAtLetters(const QString &text)
{
    static const QRegularExpression label(R"((?<!\S)(\*?)([(\[]?)([A-Ja-j])(\s?[)\]]|[.:](?=\s)|\s?[-–](?=\s)))");
    QStringList parts;
    QString style;
    QString mark;
    qsizetype start = 0;
    for (const QRegularExpressionMatch &match : label.globalMatch(text)) {
        const QChar letter = match.captured(3).front();
        const QString matchStyle = match.captured(2) + (letter.isUpper() ? u'A' : u'a') + match.captured(4).trimmed();
        if (letter.toLower().unicode() - u'a' != parts.size() || (!parts.isEmpty() && matchStyle != style))
            continue;
        parts.append(mark + text.sliced(start, match.capturedStart() - start).trimmed());
        style = matchStyle;
        mark = match.captured(1);
        start = match.capturedEnd();
    }
    return parts.size() < 2 ? QStringList{text} : parts << mark + text.sliced(start).trimmed();
}

/** Splits the only alternative line of a question at the first separator that it contains. */
QStringList splitAtSeparator(const QString &text)
{
    for (const char *separator : {"\t", "|", ";", " / ", "  ", ","}) {
        QStringList parts = text.split(separator);
        parts.removeIf([](const QString &part) { return part.trimmed().isEmpty(); });
        if (parts.size() > 1)
            return parts;
    }
    return {text};
}

/** Splits a line that holds a statement and at least three more fields; empty for any other `text`. */
QStringList splitDelimitedRecord(const QString &text)
{
    if (text.contains(u'\n'))
        return {};
    for (const QChar separator : QStringView(u"\t|#")) {
        const QStringList fields = text.trimmed().split(separator);
        if (fields.size() > 3 && !fields.contains(QString()))
            return fields;
    }
    return {};
}

bool isKeyListLine(const MappedLine &line)
{
    return line.getRole() == LineRole::Key && !ParsedKey::parsePairs(line.getSource().getText().trimmed()).isEmpty();
}

/** Whether only the mark tells `line` from the incorrect `reference`. In "+ TCP (reliable)", the prefix does. */
bool isMarkedInContent(const MappedLine &line, const MappedLine &reference)
{
    const LineShape &shape = line.getShape();
    return shape.hasMark() &&
           (shape.getBaseId() == reference.getShape().getBaseId() || shape.getBaseId().contains(u"**"));
}

/** A symbol that touches its text, as in "<stdio.h>" or "&x", is part of it, unless it is a usual bullet. */
bool hasLabelPrefix(const MappedLine *line)
{
    const LineShape &shape = line->getShape();
    if (shape.getPrefix() != LineShape::Prefix::Symbol)
        return shape.getPrefix() != LineShape::Prefix::None;
    const QString &prefix = shape.getPrefixText();
    return prefix.isEmpty() || !QStringView(u"<&*#$.:@%!/\\+-").contains(prefix.back()) ||
           (prefix == u"-" && shape.getContent().front().isUpper());
}

/** Whether the line at `index` is a delimited record that is followed by another one. */
bool isRecordLine(std::span<const MappedLine> lines, size_t index)
{
    if (splitDelimitedRecord(lines[index].getSource().getText()).isEmpty())
        return false;
    const auto remainingLines = lines.subspan(index + 1);
    const auto nextLine =
        std::ranges::find_if(remainingLines, [](const MappedLine &line) { return !line.getShape().isBlank(); });
    return nextLine != remainingLines.end() && !splitDelimitedRecord(nextLine->getSource().getText()).isEmpty();
}

bool hasOrdinalPrefix(const MappedLine &line)
{
    return line.getShape().getOrdinal() >= 0 && line.getShape().getPrefix() != LineShape::Prefix::Roman;
}

} // namespace

QList<std::span<const MappedLine>> MappedQuestion::groupLines(std::span<const MappedLine> lines)
{
    QList<size_t> startIndexes;
    bool isStatementComplete = true;
    for (size_t index = 0; index < lines.size(); ++index) {
        const MappedLine &line = lines[index];
        const SourceLine &source = line.getSource();
        if (line.getShape().isBlank() || line.isShared())
            continue;
        if (line.getRole() == LineRole::Statement) {
            const LineShape *firstShape = startIndexes.isEmpty() ? nullptr : &lines[startIndexes.last()].getShape();
            const bool repeatsPrefix = firstShape && firstShape->getPrefix() == LineShape::Prefix::Number &&
                                       firstShape->getBaseId() == line.getShape().getBaseId() &&
                                       firstShape->getOrdinal() + 1 == line.getShape().getOrdinal();
            // The user can join a detected question to the statement lines that were assigned above it.
            const bool isDetectedStart = !line.isChanged() && source.getQuestionLine() == source.getNumber() &&
                                         !(firstShape && lines[startIndexes.last()].isChanged());
            if (isStatementComplete || repeatsPrefix || isDetectedStart) {
                startIndexes.append(index);
                isStatementComplete = false;
            }
            isStatementComplete |=
                line.isAssigned() && (splitAtLetters(source.getText()).size() > 3 || isRecordLine(lines, index));
        } else if (line.isAlternative() || line.getRole() == LineRole::Key) {
            if (startIndexes.isEmpty() && line.isAlternative())
                startIndexes.append(index);
            isStatementComplete = true;
        }
    }
    startIndexes.append(lines.size());
    QList<std::span<const MappedLine>> groups;
    for (qsizetype index = 0; index + 1 < startIndexes.size(); ++index)
        groups.append(lines.subspan(startIndexes[index], startIndexes[index + 1] - startIndexes[index]));
    return groups;
}

MappedQuestion::MappedQuestion(std::span<const MappedLine> lines)
{
    QStringList statementLines;
    QStringList explanationLines;
    QList<const MappedLine *> alternativeLines;
    int unresolvedLine = 0;
    for (const MappedLine &line : lines) {
        const LineShape &shape = line.getShape();
        if (line.isShared())
            continue;
        if (shape.isBlank()) {
            if (alternativeLines.isEmpty() && !statementLines.isEmpty())
                statementLines.append(QString());
        } else if (line.getRole() == LineRole::Statement) {
            appendStatementLine(line, statementLines);
        } else if (line.isAlternative()) {
            alternativeLines.append(&line);
            if (unresolvedLine > 0)
                m_structureError =
                    tr("Line %1 is inside this question but has no role. Give it one.").arg(unresolvedLine);
        } else if (line.getRole() == LineRole::Key && !isKeyListLine(line)) {
            const bool isLetterKey = shape.getPrefix() == LineShape::Prefix::Letter || shape.getContent().isEmpty();
            m_keyTexts.append(isLetterKey ? line.getSource().getText().trimmed() : shape.getContent());
        } else if (line.getRole() == LineRole::Explanation) {
            explanationLines.append(explanationLines.isEmpty() ? shape.getContent() : line.getSource().getText());
        } else if (line.isUnresolved() && unresolvedLine == 0) {
            unresolvedLine = line.getSource().getNumber();
        }
    }
    m_draft.setStatement(ExamLine::stripEmphasis(statementLines.join(u'\n').trimmed()));
    m_draft.setExplanation(explanationLines.join(u'\n'));
    if (!alternativeLines.isEmpty()) {
        readAlternatives(alternativeLines);
    } else if (QStringList parts = splitAtLetters(m_draft.getStatement()); parts.size() > 1) {
        m_draft.setStatement(parts.takeFirst());
        readInlineAlternatives(parts);
    } else if (QStringList fields = splitDelimitedRecord(m_draft.getStatement()); !fields.isEmpty()) {
        m_draft.setStatement(fields.takeFirst().trimmed());
        // A last field of one character may also be an alternative, so the key needs confirmation.
        if (m_keyTexts.isEmpty() && fields.last().trimmed().size() == 1) {
            m_keyTexts.append(fields.takeLast().trimmed());
            m_isKeyGuessed = true;
        }
        readInlineAlternatives(fields);
    }
}

/** Removes the prefix of the first line, unless it may be part of the wording, as in "In Java: what is...". */
void MappedQuestion::appendStatementLine(const MappedLine &line, QStringList &statementLines)
{
    static const QRegularExpression word(
        R"((?<!\p{L})(?!quest|pergunta|pregunta|enunciado|statement|exerc|item|problem|task)\p{L}{3})",
        QRegularExpression::CaseInsensitiveOption);
    const LineShape &shape = line.getShape();
    const QString text = line.getSource().getText();
    const QString &prefix = shape.getPrefixText();
    const bool isWording = prefix.contains(word);
    if (statementLines.isEmpty() && shape.getPrefix() == LineShape::Prefix::Number)
        m_number = shape.getOrdinal();
    if (!statementLines.isEmpty() || isWording) {
        statementLines.append(text);
        return;
    }
    const bool hasOpenEmphasis = prefix.count(u"**") == 1 && shape.getContent().endsWith(u"**");
    statementLines.append(shape.getContent().chopped(hasOpenEmphasis ? 2 : 0));
}

void MappedQuestion::readAlternatives(const QList<const MappedLine *> &lines)
{
    QStringList rawTexts;
    for (const MappedLine *line : lines)
        rawTexts.append(line->getSource().getText());
    const QStringList parts = splitAtLetters(rawTexts.join(u'\n'));
    if (parts.first().isEmpty() && parts.size() - 1 > std::ranges::count_if(lines, [](const MappedLine *line) {
                                       return line->getShape().getPrefix() == LineShape::Prefix::Letter;
                                   })) {
        readInlineAlternatives(parts.sliced(1));
        return;
    }
    if (lines.size() == 1) {
        readInlineAlternatives(splitAtSeparator(lines.first()->getShape().getContent()));
        return;
    }
    // In a list without labels, such as "-x", "y", "z", the start of a line is part of its text.
    const auto firstIncorrect = std::ranges::find(lines, LineRole::Alternative, &MappedLine::getRole);
    const MappedLine &reference = firstIncorrect == lines.end() ? *lines.first() : **firstIncorrect;
    const auto labelCount = std::ranges::count_if(lines, [&](const MappedLine *line) {
        return hasLabelPrefix(line) && (line->getShape().getBaseId() == reference.getShape().getBaseId() ||
                                        line->getRole() == LineRole::RightAlternative);
    });
    const bool hasLabels =
        hasLabelPrefix(&reference) && hasLabelPrefix(lines.first()) && labelCount > 1 &&
        (reference.getShape().getPrefix() == LineShape::Prefix::Letter || 2 * labelCount > lines.size());
    QList<const MappedLine *> firstLines;
    QStringList texts;
    for (const MappedLine *line : lines) {
        const LineShape &shape = line->getShape();
        const bool isRight = line->getRole() == LineRole::RightAlternative;
        const bool isWrapped = hasLabels && shape.getPrefix() == LineShape::Prefix::None && !texts.isEmpty() &&
                               (!isRight || firstLines.last()->getRole() == LineRole::RightAlternative);
        if (isWrapped) {
            texts.last() += u'\n' + line->getSource().getText();
            continue;
        }
        firstLines.append(line);
        if (isRight && isMarkedInContent(*line, reference))
            texts.append(shape.getUnmarkedContent());
        else
            texts.append(isRight || hasLabels ? shape.getContent() : line->getSource().getText());
    }
    int markCount = 0;
    for (qsizetype index = 0; index < texts.size(); ++index) {
        const bool isRight = firstLines[index]->getRole() == LineRole::RightAlternative;
        m_draft.addAlternative(texts[index], isRight);
        markCount += isRight && isMarkedInContent(*firstLines[index], reference) ? 1 : 0;
    }
    m_isKeyGuessed = markCount > 1;
    if (hasLabels && hasOrdinalPrefix(reference))
        checkOrdinals(firstLines);
}

/** A letter or number in a key refers to the printed label, so the labels must equal the positions. */
void MappedQuestion::checkOrdinals(const QList<const MappedLine *> &firstLines)
{
    const LineShape &firstShape = firstLines.first()->getShape();
    if (firstShape.getPrefix() == LineShape::Prefix::Number)
        m_firstAlternativeNumber = std::min(firstShape.getOrdinal(), 1);
    for (int index = 0; index < firstLines.size(); ++index) {
        if (firstLines[index]->getShape().getOrdinal() != index + m_firstAlternativeNumber.value_or(0)) {
            m_structureError =
                tr("The label of the alternative on line %1 is out of sequence. Check the roles of the lines around it.")
                    .arg(firstLines[index]->getSource().getNumber());
            return;
        }
    }
}

void MappedQuestion::readInlineAlternatives(QStringList texts)
{
    static const QRegularExpression trailingKey(
        R"((?<!\S)[(\[]?(?i:resp(?:osta|uesta)?|gabarito|ans(?:wer)?|key|r)(?i: corr\w+| certa)?\s?[:=]\s*+(\S.*?)[)\]]?$)");
    static const QRegularExpression keyMark(R"(\*|[✓✔✅√]|\b(?i:x|corre\w+|certa)\b)");
    if (const QRegularExpressionMatch match = trailingKey.match(texts.last()); match.hasMatch()) {
        m_keyTexts.append(match.captured(1));
        texts.last().truncate(match.capturedStart());
    }
    for (const QString &text : std::as_const(texts)) {
        const LineShape shape = LineShape::fromContent(text);
        const bool isRight = m_keyTexts.isEmpty() && shape.hasMark() &&
                             text.trimmed().remove(shape.getUnmarkedContent()).contains(keyMark);
        m_draft.addAlternative(isRight ? shape.getUnmarkedContent() : text, isRight);
        m_isKeyGuessed |= isRight;
    }
}

QStringList MappedQuestion::getAlternativeTexts() const
{
    QStringList texts;
    for (const Alternative &alternative : m_draft.getAlternatives())
        texts.append(alternative.getText());
    return texts;
}

} // namespace duelo
