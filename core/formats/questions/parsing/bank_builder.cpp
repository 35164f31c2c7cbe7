#include "core/formats/questions/parsing/bank_builder.h"

#include "core/files/text/tex.h"
#include "core/files/text/text_utils.h"
#include "core/formats/questions/parsing/shipped_notes.h"

namespace duelo {

void BankBuilder::accountForSource(const ParserInput &source)
{
    m_sourceMap.visitUnassignedLines(source, [&](int line, QStringView text) {
        if (m_options.getRoleOverrides().value(line, LineRole::Statement) != LineRole::Unused)
            skipLine(line, text);
    });
    if (m_options.keepsSource())
        m_sourceLines = m_sourceMap.buildLines(source);
}

bool BankBuilder::applyKeyOverride(int line, DraftQuestion &draft) const
{
    const auto key = m_options.getKeyOverrides().constFind(line);
    if (key == m_options.getKeyOverrides().cend())
        return false;
    for (int index = 0; index < draft.getAlternatives().size(); ++index)
        draft.setRight(index, key->contains(index));
    draft.inferKind();
    return true;
}

bool BankBuilder::addWithoutKey(int line, DraftQuestion draft, const char *code, const QString &message,
                                QStringView rawText)
{
    if (m_options.getKeyOverrides().contains(line))
        return addImported(line, std::move(draft), rawText);
    for (int index = 0; index < draft.getAlternatives().size(); ++index)
        draft.setRight(index, false);
    addPartialDraft(line, draft);
    rejectQuestion(line, code, message, rawText);
    return false;
}

bool BankBuilder::add(int line, DraftQuestion draft, QStringView rawText, KeyEvidence evidence)
{
    if (!applyKeyOverride(line, draft)) {
        m_detection.addKeyEvidence(evidence);
        if (evidence == KeyEvidence::Ambiguous)
            return addWithoutKey(
                line, std::move(draft), "ambiguous-key",
                tr("The key of this question can be read in more than one way. Choose the right answer, or say how the keys are written."),
                rawText);
    }
    const QList<Note> *rows = m_notes.findRows(draft.getStatement());
    const std::optional<Notes> shipped =
        !rows && m_usesShippedNotes ? findShippedNotes(draft.getStatement()) : std::nullopt;
    if (shipped)
        rows = shipped->findRows(draft.getStatement());
    if (!rows)
        return validateAndAppend(line, std::move(draft), rawText);

    qsizetype &useCount = m_noteUseCounts[draft.getStatement()];
    const Note &note = rows->at(std::min(useCount, rows->size() - 1));
    DraftQuestion annotated = draft;
    note.applyTo(annotated);
    if (note.getKind() && !annotated.hasKind())
        annotated.setKind(*note.getKind());
    if (!validateAndAppend(line, std::move(annotated), rawText))
        return false;
    if (useCount++ < rows->size())
        setLastId(note.getId());
    return true;
}

bool BankBuilder::addImported(int line, DraftQuestion draft, QStringView rawText, KeyEvidence evidence)
{
    if (!draft.hasKind())
        draft.inferKind();
    QString unsupportedFormula;
    // In a question about regular expressions, "\(a\)" is an escaped parenthesis instead of TeX.
    static const QRegularExpression regexTerm(R"(regex|regular expr|express\S+ regular|\be?grep\b|\bsed\b)",
                                              QRegularExpression::CaseInsensitiveOption);
    const QString statement = draft.getStatement();
    draft.transformTexts([&](const QString &text) {
        return text.contains(u'\\') && statement.contains(regexTerm) ? text
                                                                     : convertTexToPlainText(text, unsupportedFormula);
    });
    if (!add(line, std::move(draft), rawText, evidence))
        return false;
    if (!unsupportedFormula.isEmpty())
        addWarning(
            line, "formula",
            tr("The formula \"%1\" will be shown as it was typed. Rewrite it in plain characters, or as a picture.")
                .arg(createExcerpt(unsupportedFormula)));
    return true;
}

bool BankBuilder::validateAndAppend(int line, DraftQuestion draft, QStringView rawText)
{
    countQuestion(line);
    QList<DraftProblem> problems = draft.validate();
    if (!problems.isEmpty() && problems.first().getProblem().getCode() == u"has-media") {
        try {
            for (const QString &name : draft.findMissingPictures())
                draft.setPicture(name, m_pictureDirectory.load(name));
            problems = draft.validate();
        } catch (const InvalidValue &error) {
            problems.first() = {Problem::createError(0, "has-media", error.getMessage()), problems.first().getField()};
        }
    }
    if (!problems.isEmpty() && problems.first().getProblem().isError()) {
        m_problems.append(problems.first().getProblem().withLocation(line, rawText.toString()));
        if (m_options.keepsSource())
            addPartialDraft(line, draft);
        return false;
    }
    for (const DraftProblem &warning : std::as_const(problems))
        m_problems.append(warning.getProblem().withLocation(line));
    m_questions.append(draft.buildUnchecked());
    m_lines.append(line);
    return true;
}

void BankBuilder::rejectQuestion(int line, const char *code, const QString &message, QStringView rawText)
{
    countQuestion(line);
    m_problems.append(Problem::createError(line, code, message).withLocation(line, rawText.toString()));
}

void BankBuilder::rejectUnsupportedType(int line, const QString &type, QStringView rawText)
{
    const QString message =
        type.isEmpty()
            ? tr("This question is not multiple choice. Rewrite it with alternatives to choose from.")
            : tr("This question is of type \"%1\", not multiple choice. Rewrite it with alternatives to choose from.")
                  .arg(createExcerpt(type));
    rejectQuestion(line, "not-multiple-choice", message, rawText);
}

void BankBuilder::rejectUnsupportedMedia(int line, QStringView rawText)
{
    rejectQuestion(
        line, "has-media",
        tr("This question has a sound, a video or a drawing that the game cannot show. Rewrite it without that, or use a PNG, JPEG or GIF."),
        rawText);
}

void BankBuilder::rejectUnsupportedFormula(int line, QStringView rawText)
{
    rejectQuestion(
        line, "formula",
        tr("This question has a formula that the game cannot show. Rewrite it in plain characters, or as a picture."),
        rawText);
}

void BankBuilder::reportTruncatedFile()
{
    addProblem(Problem::createError(
        0, "cut-short", tr("The file ends too soon, so questions may be missing. Download or export it again.")));
}

void BankBuilder::skipLine(int line, QStringView rawText)
{
    if (++m_skippedCount > limits::QuestionCount)
        throw FileError::createTooManyQuestions();
    markLines(line, line + static_cast<int>(rawText.count(u'\n')), LineRole::Unused);
    const QString message = tr("\"%1\" was skipped as a title, header or comment. If it is a question, complete it.");
    m_problems.append(Problem::createWarning(line, "skipped-line", message.arg(createExcerpt(rawText)))
                          .withLocation(line, rawText.toString()));
}

void BankBuilder::addWarning(int line, const char *code, const QString &message)
{
    m_problems.append(Problem::createWarning(line, code, message));
}

void BankBuilder::reportProgress(qint64 completed, qint64 total)
{
    if (m_progressCallCount++ % 512 == 0)
        m_options.reportProgress(completed, total);
}

QuestionBank BankBuilder::buildBank() const
{
    QuestionBank bank(m_questions, m_lines, m_problems, m_detection);
    bank.setDrafts(m_drafts);
    bank.setSourceLines(m_sourceLines);
    return bank;
}

void BankBuilder::countQuestion(int line)
{
    if (!m_sourceMap.isAssigned(line))
        markLines(line, line, LineRole::Statement, line);
    if (++m_questionCount > limits::QuestionCount)
        throw FileError::createTooManyQuestions();
}

} // namespace duelo
