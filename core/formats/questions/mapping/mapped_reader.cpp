#include "core/formats/questions/mapping/mapped_reader.h"

#include "core/formats/questions/exam/exam_format.h"
#include "core/formats/questions/exam/parsed_key.h"
#include "core/model/question/true_false_kind.h"

namespace duelo {
namespace {

QString joinMappedLines(std::span<const MappedLine> lines)
{
    QStringList texts;
    for (const MappedLine &line : lines) {
        if (line.getRole() != LineRole::Unused && line.getRole() != LineRole::Topic)
            texts.append(line.getSource().getText());
    }
    return texts.join(u'\n').trimmed();
}

QList<int> getMarkedIndexes(const DraftQuestion &draft)
{
    QList<int> indexes;
    for (int index = 0; index < draft.getAlternatives().size(); ++index) {
        if (draft.getAlternatives()[index].isRight())
            indexes.append(index);
    }
    return indexes;
}

/** Whether `problem` reports content that is absent from the source lines, so that no role can restore it. */
bool isUnsupportedContent(const Problem &problem)
{
    return problem.isError() && (problem.getCode() == u"has-media" || problem.getCode() == u"formula");
}

} // namespace

MappedReader::MappedReader(const QuestionBank &detected, BankBuilder &builder)
    : m_detected(detected), m_builder(builder),
      m_lines(MappedLine::resolveRoles(detected.getSourceLines(), builder.getOptions()))
{
    for (qsizetype index = 0; index < detected.getQuestions().size(); ++index)
        m_detectedIndexes.insert(detected.getLineNumber(index), index);
    // The builder already has the problems that were found before parsing.
    QSet<std::pair<int, QString>> knownProblems;
    const QuestionBank initialBank = builder.buildBank();
    for (const Problem &problem : initialBank.getProblems())
        knownProblems.insert({problem.getLine(), problem.getCode()});
    for (const Problem &problem : detected.getProblems()) {
        if (problem.getCode() != u"skipped-line" && !knownProblems.contains({problem.getLine(), problem.getCode()}))
            m_detectedProblems.insert(problem.getLine(), problem);
    }
    m_isKeyListChanged = std::ranges::any_of(m_lines, [](const MappedLine &line) {
        return line.isChanged() && (line.getRole() == LineRole::Key || line.getSource().getRole() == LineRole::Key) &&
               !ParsedKey::parsePairs(line.getSource().getText().trimmed()).isEmpty();
    });
}

void MappedReader::read()
{
    const QList<Lines> groups = MappedQuestion::groupLines(m_lines);
    for (const Lines lines : groups) {
        m_builder.getOptions().throwIfCancelled();
        m_questions.emplaceBack(lines);
    }
    const MappedKeys keys(m_lines, m_questions, m_builder.getOptions());
    m_hasAnyKey = !m_detected.getQuestions().isEmpty() && !m_detected.getDetection().hasNoKeys();
    for (qsizetype index = 0; index < groups.size() && !m_hasAnyKey; ++index)
        m_hasAnyKey = !keys.getKeyTexts(index).isEmpty() || !getMarkedIndexes(m_questions[index].getDraft()).isEmpty();

    DetectionResult &detection = m_builder.getDetection();
    const bool keepsAnyQuestion = std::ranges::any_of(groups, [this](Lines lines) { return isUnchanged(lines); });
    if (keepsAnyQuestion)
        detection = m_detected.getDetection();
    else
        detection.setColumns(m_detected.getDetection().getColumns());
    const Lines preamble(m_lines.constData(),
                         groups.isEmpty() ? m_lines.constData() + m_lines.size() : groups.first().data());
    markLines(preamble, 0);
    updateTopic(preamble);
    copyProblems(preamble, [&](const Problem &) { return std::ranges::none_of(preamble, &MappedLine::isChanged); });
    bool isAnyRebuilt = false;
    for (qsizetype index = 0; index < groups.size(); ++index) {
        m_builder.reportProgress(index, groups.size());
        markLines(groups[index], groups[index].front().getSource().getNumber());
        if (!isUnchanged(groups[index]) || !copyDetected(groups[index])) {
            rebuildQuestion(groups[index], index, keys);
            isAnyRebuilt = true;
        }
        updateTopic(groups[index]);
    }
    for (const Problem &problem : m_detectedProblems.values(0)) {
        if (keepsAnyQuestion || groups.isEmpty())
            m_builder.addProblem(problem);
    }
    // A format that the editor saves in place would lose the lines that the user marked as unused.
    if (!groups.isEmpty() && std::ranges::any_of(m_lines, &MappedLine::isChanged))
        detection.setFormatId(ExamFormat().getId());
    if (isAnyRebuilt) {
        const auto hasAlternatives = [](const MappedQuestion &question) {
            return question.getDraft().getAlternatives().size() > 1;
        };
        detection.setHasNoKeys(!m_hasAnyKey && std::ranges::any_of(m_questions, hasAlternatives));
        keys.updateDetection(detection);
    }
}

/** An unresolved line is left unmarked, so that BankBuilder::accountForSource() reports it. */
void MappedReader::markLines(Lines lines, int questionLine)
{
    for (const MappedLine &line : lines) {
        const int number = line.getSource().getNumber();
        const bool isInQuestion =
            !line.isShared() && line.getRole() != LineRole::Unused && line.getRole() != LineRole::Topic;
        if (!line.isUnresolved())
            m_builder.markLines(number, number, line.getRole(), isInQuestion ? questionLine : 0);
    }
}

void MappedReader::updateTopic(Lines lines)
{
    for (const MappedLine &line : lines) {
        if (line.getRole() == LineRole::Topic && !line.getShape().isBlank()) {
            m_topic =
                line.getShape().getContent().isEmpty() ? line.getSource().getText() : line.getShape().getContent();
            m_isTopicChanged = line.isChanged();
        } else if (line.getSource().getRole() == LineRole::Topic && line.isChanged()) {
            m_isTopicChanged = true;
        }
    }
}

/** Whether `lines` are exactly those of a detected question, with the same roles. */
bool MappedReader::isUnchanged(Lines lines) const
{
    const int questionLine = lines.front().getSource().getQuestionLine();
    const auto affectsQuestion = [](const MappedLine &line) {
        const auto isOutside = [](LineRole role) { return role == LineRole::Unused || role == LineRole::Topic; };
        return line.isChanged() && !(isOutside(line.getRole()) && isOutside(line.getSource().getRole()));
    };
    const MappedLine *next = std::to_address(lines.end());
    const bool isTruncated = next != m_lines.constData() + m_lines.size() && next->isChanged() &&
                             next->getSource().getQuestionLine() == questionLine;
    return questionLine > 0 && !isTruncated && std::ranges::none_of(lines, affectsQuestion) &&
           lines.front().getSource().getNumber() == questionLine;
}

/** @return false, having copied nothing, if the question must be rebuilt although its own lines are unchanged. */
bool MappedReader::copyDetected(Lines lines)
{
    const int firstLine = lines.front().getSource().getNumber();
    const bool hasKeyLine = std::ranges::contains(lines, LineRole::Key, &MappedLine::getRole);
    const bool isAccepted = m_detectedIndexes.contains(firstLine);
    const bool isConfirmed = std::ranges::any_of(lines, &MappedLine::isAssigned);
    const bool hasMarkLine = std::ranges::contains(lines, LineRole::RightAlternative, &MappedLine::getRole);
    if ((m_isKeyListChanged && !hasKeyLine && !hasMarkLine) || (!isAccepted && isConfirmed))
        return false;
    QSet<QString> validationCodes;
    for (const MappedLine &line : lines) {
        const int number = line.getSource().getNumber();
        if (const std::optional<DraftQuestion> draft = m_detected.findDraft(number))
            m_builder.addPartialDraft(number, *draft);
        if (!m_detectedIndexes.contains(number))
            continue;
        const Question &question = m_detected.getQuestions()[m_detectedIndexes.value(number)];
        DraftQuestion draft(question);
        if (m_isTopicChanged)
            draft.setTopic(m_topic);
        for (const DraftProblem &problem : draft.validate())
            validationCodes.insert(problem.getProblem().getCode());
        if (m_builder.add(number, draft, line.getSource().getText()) && question.getId() != question.getContentId())
            m_builder.setLastId(question.getId());
    }
    copyProblems(lines, [&](const Problem &problem) { return !validationCodes.contains(problem.getCode()); });
    return true;
}

void MappedReader::copyProblems(Lines lines, const std::function<bool(const Problem &)> &isRelevant)
{
    for (const MappedLine &line : lines) {
        for (const Problem &problem : m_detectedProblems.values(line.getSource().getNumber())) {
            if (isRelevant(problem))
                m_builder.addProblem(problem);
        }
    }
}

/** The parser's statement, which may include a shared listing, if the question still has the same statement lines. */
std::optional<QString> MappedReader::findDetectedStatement(Lines lines) const
{
    const int firstLine = lines.front().getSource().getNumber();
    const auto changesStatement = [firstLine](const MappedLine &line) {
        const SourceLine &source = line.getSource();
        const bool wasStatement = source.getRole() == LineRole::Statement && source.getQuestionLine() == firstLine;
        return !line.isShared() && !line.getShape().isBlank() &&
               wasStatement != (line.getRole() == LineRole::Statement);
    };
    const auto hasDetectedAlternative = [firstLine](const MappedLine &line) {
        return line.isAlternative() && !line.isChanged() && line.getSource().getQuestionLine() == firstLine;
    };
    if (std::ranges::any_of(lines, changesStatement) || std::ranges::none_of(lines, hasDetectedAlternative))
        return std::nullopt;
    if (m_detectedIndexes.contains(firstLine))
        return m_detected.getQuestions()[m_detectedIndexes.value(firstLine)].getStatement();
    return m_detected.findDraft(firstLine).transform([](const DraftQuestion &draft) { return draft.getStatement(); });
}

/** The key that the parser found for the same alternatives, unless the user changed a line that gives a key. */
QList<int> MappedReader::findDetectedKey(Lines lines, const QStringList &alternativeTexts) const
{
    const auto isChangedKey = [](const MappedLine &line) {
        const LineRole role = line.getSource().getRole();
        return line.isChanged() && (role == LineRole::Key || role == LineRole::RightAlternative);
    };
    const auto alternative = std::ranges::find_if(lines, &MappedLine::isAlternative);
    if (alternative == lines.end() || m_isKeyListChanged || std::ranges::any_of(lines, isChangedKey) ||
        m_detected.getDetection().hasNoKeys() || m_detected.getDetection().isKeyAmbiguous() ||
        !m_detectedIndexes.contains(alternative->getSource().getQuestionLine()))
        return {};
    const DraftQuestion detected(
        m_detected.getQuestions()[m_detectedIndexes.value(alternative->getSource().getQuestionLine())]);
    const bool hasSameAlternatives =
        std::ranges::equal(detected.getAlternatives(), alternativeTexts, {}, &Alternative::getText);
    return hasSameAlternatives ? getMarkedIndexes(detected) : QList<int>();
}

void MappedReader::rebuildQuestion(Lines lines, qsizetype index, const MappedKeys &keys)
{
    const MappedQuestion &question = m_questions[index];
    const int firstLine = lines.front().getSource().getNumber();
    const QString rawText = joinMappedLines(lines);
    bool isGuess = question.isKeyGuessed();
    for (const MappedLine &line : lines) {
        for (const Problem &problem : m_detectedProblems.values(line.getSource().getNumber())) {
            if (isUnsupportedContent(problem)) {
                m_builder.addProblem(problem.withLocation(firstLine, rawText));
                return;
            }
            isGuess |= problem.getCode() == u"guessed-key";
        }
    }
    if (!question.getStructureError().isEmpty()) {
        m_builder.rejectQuestion(firstLine, "bad-roles", question.getStructureError(), rawText);
        return;
    }
    DraftQuestion draft = question.getDraft();
    draft.setTopic(m_topic);
    if (const std::optional<QString> statement = findDetectedStatement(lines))
        draft.setStatement(*statement);
    const QStringList keyTexts = keys.getKeyTexts(index);
    if (const std::optional<bool> truth = TrueFalseKind::parseTruthValue(keyTexts.value(0));
        truth && keyTexts.size() == 1 && draft.getAlternatives().isEmpty()) {
        for (const Alternative &alternative : TrueFalseKind::createAlternatives(*truth))
            draft.addAlternative(alternative.getText(), alternative.isRight());
        m_builder.addImported(firstLine, draft, rawText);
        return;
    }
    if (draft.getAlternatives().isEmpty()) {
        m_builder.rejectQuestion(
            firstLine, "bad-roles",
            tr("This statement has no alternatives. Give their lines that role, or mark it as unused."), rawText);
        return;
    }

    // Every source of the key must agree.
    QList<QList<int>> candidates;
    if (const QList<int> marked = getMarkedIndexes(draft); !marked.isEmpty())
        candidates.append(marked);
    for (const QString &keyText : keyTexts)
        candidates += keys.interpretKey(keyText, question);
    if (candidates.isEmpty())
        candidates.append(findDetectedKey(lines, question.getAlternativeTexts()));
    if (!m_hasAnyKey && m_builder.getOptions().isFirstRight())
        candidates = {{0}};
    const QList<int> key = candidates.first();
    const bool isAmbiguous = candidates.count(key) < candidates.size();
    for (int alternative = 0; alternative < draft.getAlternatives().size(); ++alternative)
        draft.setRight(alternative, key.contains(alternative));
    if (key.isEmpty() && !isAmbiguous) {
        m_builder.addWithoutKey(firstLine, draft, "no-right-answer",
                                keyTexts.isEmpty()
                                    ? tr("This question has no key. Type its letter, or mark the line that gives it.")
                                    : tr("The key matches no alternative. Type its letter."),
                                rawText);
        return;
    }
    const KeyEvidence evidence = isAmbiguous ? KeyEvidence::Ambiguous
                                 : isGuess   ? KeyEvidence::Guess
                                             : KeyEvidence::Explicit;
    if (m_builder.addImported(firstLine, draft, rawText, evidence) && isGuess &&
        !m_builder.getOptions().getKeyOverrides().contains(firstLine))
        m_builder.addWarning(firstLine, "guessed-key",
                             tr("Only a mark or the formatting shows the right answer. Check it."));
}

} // namespace duelo
