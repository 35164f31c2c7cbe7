#include "core/formats/questions/exam/key_resolver.h"

#include "core/files/text/text_utils.h"

namespace duelo {
namespace {

/** Whether `key` is a number that could be the position of an alternative of `question`, from 0 or from 1. */
bool isPositionNumber(const QString &key, const ExamQuestion &question)
{
    bool isNumber = false;
    const int number = key.toInt(&isNumber);
    return isNumber && number >= 0 && number <= question.getAlternatives().size();
}

QList<int> findCheckedIndexes(const ExamQuestion &question)
{
    const QList<int> indexes = question.findMarkedIndexes(ExamLine::Mark::Check);
    return indexes.isEmpty() ? question.findMarkedIndexes(ExamLine::Mark::Bullet) : indexes;
}

} // namespace

KeyResolver::KeyResolver(const QList<ExamQuestion> &questions)
{
    for (const ExamQuestion &question : questions) {
        if (question.getAlternatives().size() > 1)
            countConventions(question);
    }
}

void KeyResolver::countConventions(const ExamQuestion &question)
{
    const QList<int> emphasizedIndexes = question.findMarkedIndexes(ExamLine::Mark::Emphasis);
    QList<int> explicitIndexes = findCheckedIndexes(question);
    ++m_choiceCount;
    m_keyedCount += question.hasExplicitKey() || !explicitIndexes.isEmpty() || !emphasizedIndexes.isEmpty() ||
                            !question.getBareKey().isEmpty()
                        ? 1
                        : 0;
    m_emphasisCount += emphasizedIndexes.isEmpty() ? 0 : 1;
    m_asteriskCount += question.findMarkedIndexes(ExamLine::Mark::Asterisk).size() == 1 ? 1 : 0;
    m_bareKeyCount += question.getBareKey().isEmpty() ? 0 : 1;
    if (const QString text = question.getKeyTexts().value(0, question.getBareKey()); !text.isEmpty()) {
        const ParsedKey key = question.parseKey(text);
        const bool isLabel = !key.getLabelIndexes().isEmpty();
        const bool isText = !key.getTextIndexes().isEmpty();
        m_labelKeyCount += isLabel && !isText ? 1 : 0;
        m_textKeyCount +=
            isText && !isLabel && !isPositionNumber(text, question) && !ParsedKey::parseTruthValue(text).has_value()
                ? 1
                : 0;
        m_unmatchedNumberCount += !isLabel && !isText && isPositionNumber(text, question) ? 1 : 0;
        explicitIndexes = key.getIndexes();
    }
    if (!emphasizedIndexes.isEmpty() && !explicitIndexes.isEmpty() && emphasizedIndexes != explicitIndexes)
        m_isEmphasisContradicted = true;
}

KeyResolver::Key KeyResolver::interpretKeyText(const ExamQuestion &question, const QString &text) const
{
    const ParsedKey parsedKey = question.parseKey(text);
    const QList<int> &labelIndexes = parsedKey.getLabelIndexes();
    const QList<int> &textIndexes = parsedKey.getTextIndexes();
    Key key;
    key.indexes = parsedKey.getIndexes();
    key.remark = parsedKey.getRemainder();
    if (!labelIndexes.isEmpty() && !textIndexes.isEmpty() && labelIndexes != textIndexes) {
        key.indexes = m_textKeyCount > 0 ? textIndexes : labelIndexes;
        key.evidence = (m_labelKeyCount > 0) == (m_textKeyCount > 0) ? KeyEvidence::Ambiguous : KeyEvidence::Explicit;
    } else if (labelIndexes.isEmpty() && isPositionNumber(text, question)) {
        const bool hasOtherConvention = m_labelKeyCount + m_textKeyCount > 0 || textIndexes == QList{text.toInt() - 1};
        key.evidence =
            m_unmatchedNumberCount == 0 && hasOtherConvention ? KeyEvidence::Explicit : KeyEvidence::Ambiguous;
    }
    return key;
}

KeyResolver::Key KeyResolver::resolveExplicitKey(const ExamQuestion &question) const
{
    Key key;
    key.indexes = findCheckedIndexes(question);
    for (const QString &text : question.getKeyTexts()) {
        const Key stated = interpretKeyText(question, text);
        if (stated.indexes.isEmpty() && key.indexes.isEmpty()) {
            key.error =
                tr("The answer \"%1\" does not clearly name an alternative. Write its letter, as in \"Answer: B\".")
                    .arg(createExcerpt(text));
            return key;
        }
        const QList<int> marked =
            key.indexes.isEmpty() ? question.findMarkedIndexes(ExamLine::Mark::Emphasis) : key.indexes;
        if (!stated.indexes.isEmpty() && !marked.isEmpty() && stated.indexes != marked) {
            key.error = tr("%1 is ticked, but the answer says %2. Correct one of them.")
                            .arg(formatLetters(marked), formatLetters(stated.indexes));
            return key;
        }
        if (key.indexes.isEmpty()) {
            key.indexes = stated.indexes;
            key.evidence =
                std::max(stated.evidence, question.hasPositionalKey() ? KeyEvidence::Guess : KeyEvidence::Explicit);
        }
        if (const QString remark = stated.indexes.isEmpty() ? text : stated.remark; !remark.isEmpty())
            key.remark += u'\n' + remark;
    }
    return key;
}

/** Takes a bare letter, an asterisk or emphasis as `key`, if enough questions of the exam have one. */
void KeyResolver::guessKey(const ExamQuestion &question, Key &key) const
{
    const QList<int> emphasizedIndexes = question.findMarkedIndexes(ExamLine::Mark::Emphasis);
    if (!question.getBareKey().isEmpty() && 2 * m_bareKeyCount > m_choiceCount) {
        key = interpretKeyText(question, question.getBareKey());
        key.isBare = true;
        if (!emphasizedIndexes.isEmpty() && emphasizedIndexes != key.indexes)
            key.evidence = KeyEvidence::Ambiguous;
    } else if (m_asteriskCount > 2 && 10 * m_asteriskCount >= 8 * m_choiceCount) {
        key.mark = ExamLine::Mark::Asterisk;
        key.indexes = question.findMarkedIndexes(key.mark);
        key.evidence = key.indexes.size() > 1 ? KeyEvidence::Ambiguous : KeyEvidence::Guess;
    } else if (!m_isEmphasisContradicted && 2 * m_emphasisCount >= m_choiceCount) {
        key.mark = ExamLine::Mark::Emphasis;
        key.indexes = emphasizedIndexes;
    }
    if (!key.indexes.isEmpty())
        key.evidence = std::max(key.evidence, KeyEvidence::Guess);
}

void KeyResolver::addTo(const ExamQuestion &question, BankBuilder &builder) const
{
    const int line = question.getHead().getLine();
    const QStringView rawText = question.getRawText();
    Key key = resolveExplicitKey(question);
    if (key.indexes.isEmpty() && key.error.isEmpty())
        guessKey(question, key);
    if (key.indexes.isEmpty() && hasNoKeys() && builder.getOptions().isFirstRight())
        key.indexes = {0};
    question.markLines(builder, key.indexes, key.isBare);

    if (question.getAlternatives().isEmpty())
        return builder.rejectQuestion(
            line, "not-multiple-choice",
            tr("\"%1\" has no alternatives, so it was left out. Add some, lettered a), b) and so on.")
                .arg(createExcerpt(rawText)),
            rawText);
    if (question.getMissingIndex() >= 0)
        return builder.rejectQuestion(
            line, "bad-syntax",
            tr("Alternative %1 is missing or out of order. Letter the alternatives A, B, C and so on.")
                .arg(getAlternativeLetter(question.getMissingIndex())),
            rawText);
    if (rawText.contains(u"</math>") && !rawText.contains(u'`'))
        return builder.rejectUnsupportedFormula(line, rawText);
    const DraftQuestion draft = question.createDraft(key.indexes, key.remark, key.mark);
    bool isAdded = false;
    if (!key.error.isEmpty())
        isAdded = builder.addWithoutKey(line, draft, "bad-key", key.error, rawText);
    else if (key.indexes.isEmpty())
        isAdded = builder.addWithoutKey(
            line, draft, "no-right-answer",
            tr("Nothing says which alternative is right. Add a line such as \"Answer: B\" after them."), rawText);
    else
        isAdded = builder.addImported(line, draft, rawText, key.evidence);
    if (!isAdded)
        return;
    if (key.evidence == KeyEvidence::Guess && key.error.isEmpty())
        builder.addWarning(
            line, "guessed-key",
            (key.mark == ExamLine::Mark::Emphasis
                 ? tr("Only bold or colour shows the right answer, and %1 was taken. Check it.")
                 : tr("No answer line names this question's key, and %1 was inferred from the layout. Check it."))
                .arg(formatLetters(key.indexes)));
    if (question.hasJoinedStatement())
        builder.addWarning(
            line, "joined-statement",
            tr("The statement has a blank line in it. Check that its first part is no title or comment."));
    if (question.hasJoinedAlternative())
        builder.addWarning(
            line, "joined-alternative",
            tr("A line with no letter was joined to the alternative above it. If it is an alternative, give it a letter."));
}

} // namespace duelo
