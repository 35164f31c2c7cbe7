#include "core/formats/questions/bank_writer.h"

#include "core/bank/picture_marks.h"
#include "core/formats/questions/moodle/portable_alternatives.h"
#include "core/formats/questions/parsing/notes.h"

#include <QFileInfo>

#include <algorithm>

namespace duelo {
namespace {

Questions parseWrittenText(const QString &text, const Questions &written, const QuestionFormat &format)
{
    BankBuilder builder;
    builder.setPictureDirectory(PictureDirectory(written));
    const auto *writable = dynamic_cast<const WritableFormat *>(&format);
    if (writable && writable->getNotesStorage() == NotesStorage::Sidecar &&
        !std::ranges::all_of(written, &Question::hasClassicShape))
        builder.setNotes(Notes::fromText(Notes::serialize(written)));
    try {
        format.parse(ParserInput(text), builder);
    } catch (const FileError &) {
        FileError::throwIfInterrupted();
        return {};
    }
    return builder.getQuestions();
}

/** Whether both texts parse to equal blocks, which ignores blank lines around a listing. */
bool haveEqualBlocks(const QString &a, const QString &b)
{
    const auto isSame = [](const Block &x, const Block &y) {
        return x.getKind() == y.getKind() && x.getText() == y.getText() && x.getLanguage() == y.getLanguage() &&
               x.getPictureName() == y.getPictureName();
    };
    return a == b || std::ranges::equal(parseBlocks(a), parseBlocks(b), isSame);
}

bool hasSameAnswers(const Question &written, const Question &read)
{
    return written.getAlternatives().size() == read.getAlternatives().size() && written.getKey() == read.getKey();
}

bool isPreserved(const Question &written, const Question &read, const WritableFormat &format)
{
    if (!hasSameAnswers(written, read) || !haveEqualBlocks(written.getStatement(), read.getStatement()) ||
        !std::ranges::equal(written.getAlternatives(), read.getAlternatives(), haveEqualBlocks, &Alternative::getText,
                            &Alternative::getText))
        return false;
    return format.getNotesStorage() != NotesStorage::Inline ||
           (written.getTopic() == read.getTopic() && haveEqualBlocks(written.getExplanation(), read.getExplanation()));
}

/** Renames the pictures by digest, as the parser will, and adds one per diagram, keyed by the diagram's text. */
Question prepareEmbeddedFigures(const Question &original, const BankWriter::DiagramPainter &painter)
{
    Question question = renameAllPictures(original);
    if (!painter)
        return question;
    QStringList texts{question.getStatement(), question.getExplanation()};
    for (const Alternative &alternative : question.getAlternatives())
        texts.append(alternative.getText());
    Pictures pictures = question.getPictures();
    for (const QString &text : texts.filter("```")) {
        for (const Block &block : parseBlocks(text)) {
            const QByteArray png = block.getKind() == Block::Kind::Diagram ? painter(block) : QByteArray();
            if (!png.isEmpty())
                pictures.insert(block.getText(), Picture(png));
        }
    }
    question.setPictures(pictures);
    return question;
}

} // namespace

BankWriter::BankWriter(const QuestionBank &bank, const WritableFormat &format, const DiagramPainter &painter)
    : m_format(&format)
{
    for (qsizetype i = 0; i < bank.getQuestions().size(); ++i) {
        FileError::throwIfInterrupted();
        prepareQuestion(bank.getQuestions()[i], bank.getLineNumber(i), painter);
    }
    Questions read;
    if (std::ranges::all_of(m_questions, [&](const Question &question) { return format.canRepresent(question); })) {
        m_text = format.serialize(m_questions);
        read = parseWrittenText(m_text, m_questions, format);
    }
    if (!std::ranges::equal(m_questions, read,
                            [&](const Question &a, const Question &b) { return isPreserved(a, b, format); }))
        read = filterWritableQuestions();
    reportLostNotes(read);
}

const WritableFormat *BankWriter::findFormat(const QString &path)
{
    // Moodle guesses the type of a .gift upload from its content, but always accepts .txt.
    const QString extension =
        path.endsWith(".gift.txt", Qt::CaseInsensitive) ? "gift" : QFileInfo(path).suffix().toLower();
    for (const WritableFormat *format : getWritableFormats()) {
        if (format->getExtensions().first() == extension || format->getId() == extension)
            return format;
    }
    return nullptr;
}

bool BankWriter::isRoundTripExact(const QString &text, const Questions &questions, const QuestionFormat &format)
{
    const Questions read = parseWrittenText(text, questions, format);
    return std::equal(questions.begin(), questions.end(), read.begin(), read.end(),
                      std::mem_fn(&Question::hasSameContent));
}

OutputFiles BankWriter::createOutputFiles(const QString &path) const
{
    const PictureDirectory directory(path);
    const Questions renamed = m_format->embedsPictures() ? m_questions : directory.resolveNameConflicts(m_questions);
    OutputFiles output;
    const auto add = [&](const QString &file, const QString &text) {
        const QByteArray bytes = text.toUtf8();
        if (bytes.size() > limits::FileBytes)
            throw FileError(
                "file-too-large",
                tr("Nothing was written: \"%1\" would have more than 64 MB, and could not be read again. Split the bank, or choose another format.")
                    .arg(file));
        output.add(file, bytes);
    };
    add(path, renamed == m_questions ? m_text : m_format->serialize(renamed));
    const QString notesPath = Notes::getSidecarPath(path);
    if (m_format->getNotesStorage() == NotesStorage::Sidecar &&
        (Notes::isSidecarNeeded(renamed) || QFileInfo::exists(notesPath)))
        add(notesPath, Notes::serialize(renamed));
    if (!m_format->embedsPictures())
        directory.addMissingPictures(renamed, output);
    return output;
}

/** Appends `question`, adapted to the format's importer, or records why it is left out. */
void BankWriter::prepareQuestion(Question question, int line, const DiagramPainter &painter)
{
    if (m_format->addsLetters())
        question = removeTypedLetters(question);
    if (!m_format->canFixOrder()) {
        const std::optional<Question> expanded = expandAlternativeReferences(question);
        if (!expanded) {
            const QString message = tr(
                "%1 cannot fix the order of the alternatives, and one of them refers to others, so this question was left out. Reword it, or choose Moodle XML.");
            m_problems.append(Problem::createError(line, "cannot-write", message.arg(m_format->getName())));
            return;
        }
        if (!expanded->hasSameContent(question)) {
            const QString message = tr(
                "%1 cannot fix the order of the alternatives, so those that refer to others now quote their texts. Check them, or choose Moodle XML.");
            m_problems.append(Problem::createWarning(line, "text-changed", message.arg(m_format->getName())));
        }
        question = *expanded;
    }
    m_questions.append(m_format->embedsPictures() ? prepareEmbeddedFigures(question, painter) : question);
    m_lines.append(line);
}

/** Round-trips each question separately, keeps the representable ones, and returns them as parsed. */
Questions BankWriter::filterWritableQuestions()
{
    const Questions all = std::exchange(m_questions, {});
    Questions allParsed;
    for (qsizetype i = 0; i < all.size(); ++i) {
        const Question &question = all[i];
        const Questions read = m_format->canRepresent(question)
                                   ? parseWrittenText(m_format->serialize({question}), {question}, *m_format)
                                   : Questions();
        if (read.size() != 1 || !hasSameAnswers(question, read[0])) {
            const QString message =
                tr("%1 cannot hold this question, so it was left out. Reword it, or choose another format.");
            m_problems.append(Problem::createError(m_lines[i], "cannot-write", message.arg(m_format->getName())));
            continue;
        }
        m_questions.append(question);
        allParsed.append(read[0]);
        if (!isPreserved(question, read[0], *m_format)) {
            const QString message = tr(
                "%1 cannot hold the line breaks or some characters of this question, so its text was changed. Check it, or choose another format.");
            m_problems.append(Problem::createWarning(m_lines[i], "text-changed", message.arg(m_format->getName())));
        }
    }
    m_text = m_format->serialize(m_questions);
    return allParsed;
}

void BankWriter::reportLostNotes(const Questions &read)
{
    if (m_format->getNotesStorage() == NotesStorage::Sidecar)
        return;
    bool lostNotes = false;
    bool lostLabels = false;
    bool lostIds = false;
    for (qsizetype i = 0; i < read.size(); ++i) {
        const Question &question = m_questions.at(i);
        lostNotes = lostNotes || !question.getTopic().isEmpty() || !question.getExplanation().isEmpty();
        lostLabels = lostLabels || question.getLevel() != read[i].getLevel() ||
                     question.getLanguage() != read[i].getLanguage() ||
                     (question.hasFixedOrder() && (!m_format->canFixOrder() || !read[i].isOrderPreserved()));
        lostIds = lostIds || (question.hasExplicitId() && question.getId() != read[i].getId());
    }
    const auto addWarning = [&](const char *code, const QString &message) {
        m_problems.prepend(Problem::createWarning(0, code, message.arg(m_format->getName())));
    };
    if (lostLabels)
        addWarning("notes-lost",
                   tr("%1 cannot hold every level, language or fixed order. Choose Markdown or CSV to keep them."));
    if (lostNotes && m_format->getNotesStorage() == NotesStorage::Unsupported)
        addWarning(
            "notes-lost",
            tr("%1 cannot hold topics or explanations, so they were not written. Choose another format to keep them."));
    if (lostIds)
        addWarning(
            "ids-lost",
            tr("%1 cannot hold the identity of corrected questions: read back, they count as new ones in reports."));
}

} // namespace duelo
