#include "core/render/pdf/printed_test.h"

#include "core/bank/bank_review.h"
#include "core/bank/read_options.h"
#include "core/model/random.h"
#include "core/render/pdf/pdf_grid.h"

#include <QFileInfo>
#include <QSet>

#include <algorithm>
#include <array>

namespace duelo {
namespace {

constexpr double QuestionIndent = 28;
constexpr double AlternativeIndent = 50;
constexpr double CheckBoxIndent = 15;

/** The texts of one question, stacked vertically and kept on one page if they fit. */
class PrintedQuestion {
public:
    PrintedQuestion(PagedPdf &pdf, const Question &question) : m_pdf(pdf), m_question(question) {}

    void addStatement(const QString &label)
    {
        addPart(m_question.getStatement(), TextStyle::Heading, QuestionIndent, label, false);
    }

    void addAlternative(int index, const QString &number, bool withCheckBox)
    {
        addPart(m_question.getAlternatives()[index].getText(), TextStyle::Body,
                AlternativeIndent + (withCheckBox ? CheckBoxIndent : 0), number + getAlternativeLetter(index) + u')',
                withCheckBox);
    }

    void addNote(const QString &text, double indent) { addPart(text, TextStyle::Note, indent, {}, false); }

    void print()
    {
        double height = 0;
        for (const Part &part : std::as_const(m_parts))
            height += part.blocks.getSize().height() + part.gapAfter;
        m_pdf.keepTogether(height);
        for (const Part &part : std::as_const(m_parts)) {
            m_pdf.keepTogether(part.blocks.getSize().height());
            if (part.hasCheckBox)
                drawCheckBox(part.blocks);
            m_pdf.addBlocks(part.blocks, part.indent, part.label, part.style);
            m_pdf.addSpace(part.gapAfter);
        }
    }

private:
    struct Part {
        BlockLayout blocks;
        TextStyle style;
        double indent;
        double gapAfter;
        QString label;
        bool hasCheckBox;
    };

    void addPart(const QString &text, TextStyle textStyle, double indent, const QString &label, bool hasTickBox)
    {
        const Blocks blocks = parseBlocks(text);
        if (blocks.isEmpty())
            return;
        const bool isStatement = textStyle == TextStyle::Heading;
        BlockStyle style = PagedPdf::getBlockStyle(textStyle);
        style.setLanguage(m_question.getLanguage());
        style.setLineNumbers(isStatement);
        // Reduces the code size if that keeps the statement on one page with its alternatives.
        constexpr double MaxStatementHeight = 620;
        BlockLayout layout = layOutBlocks(blocks, style, indent, isStatement);
        while (layout.getSize().height() > MaxStatementHeight && style.getCodeSize() > style.getMinFontSize() + 1) {
            style.setCodeSize(style.getCodeSize() - 1);
            const BlockLayout smaller = layOutBlocks(blocks, style, indent, isStatement);
            if (smaller.getSize().height() <= MaxStatementHeight)
                layout = smaller;
        }
        const double gap = blocks.last().getKind() == Block::Kind::Prose ? 2 : 6;
        m_parts.append({layout, textStyle, indent, gap, label, hasTickBox});
    }

    /** Allows each figure 260 points of height in a statement and 130 elsewhere. */
    BlockLayout layOutBlocks(const Blocks &blocks, const BlockStyle &style, double indent, bool isStatement) const
    {
        const BlockLayout natural(blocks, m_question.getPictures(), style, m_pdf.getWidth() - indent);
        double height = natural.getSize().height();
        for (const qsizetype figure : natural.getFigureIndexes())
            height += (isStatement ? 260 : 130) - natural.getBlockRect(figure).height();
        return {blocks, m_question.getPictures(), style, m_pdf.getWidth() - indent, height};
    }

    /** Draws a check box beside the first line of `next`. */
    void drawCheckBox(const BlockLayout &next)
    {
        constexpr double Side = 9;
        m_pdf.keepTogether(next.getLineTops().value(1));
        const QPointF corner = m_pdf.reserve(0).topLeft();
        const double baseline = next.getBaseline() > 0 ? next.getBaseline() : Side + 2;
        m_pdf.getPainter().setPen(QPen(Qt::black, 0.7));
        m_pdf.getPainter().drawRect(
            QRectF(corner + QPointF(QuestionIndent + 4, baseline + 0.5 - Side), QSizeF(Side, Side)));
    }

    PagedPdf &m_pdf;
    const Question &m_question;
    QList<Part> m_parts;
};

/** Adds a row of fill-in lines; each of `blanks` is a label and a fraction of the width. */
void addBlanks(PagedPdf &pdf, const QList<std::pair<QString, double>> &blanks)
{
    const QRectF band = pdf.reserve(28);
    QPainter &painter = pdf.getPainter();
    painter.setFont(PagedPdf::getFont(TextStyle::Body));
    painter.setPen(QPen(Qt::black, 0.5));
    double x = band.left();
    for (const auto &[label, fraction] : blanks) {
        const double end = x + fraction * band.width();
        painter.drawText(QPointF(x, band.bottom() - 4), label);
        painter.drawLine(QLineF(x + painter.fontMetrics().horizontalAdvance(label) + 6, band.bottom() - 3, end - 8,
                                band.bottom() - 3));
        x = end;
    }
}

/** Adds a grid with one numbered box per question, in groups of five, as the teacher types them. */
void addAnswerGrid(PagedPdf &pdf, qsizetype questionCount)
{
    constexpr qsizetype GroupSize = 5;
    constexpr qsizetype GroupsPerRow = 3;
    constexpr qsizetype BoxesPerRow = GroupSize * GroupsPerRow;
    constexpr double GroupGap = 10;
    constexpr double NumberHeight = 13;
    constexpr double BoxHeight = 25;
    const double boxWidth = (pdf.getWidth() - (GroupsPerRow - 1) * GroupGap) / BoxesPerRow;
    for (qsizetype first = 0; first < questionCount; first += BoxesPerRow) {
        const QRectF row = pdf.reserve(NumberHeight + BoxHeight + 4);
        QPainter &painter = pdf.getPainter();
        painter.setFont(PagedPdf::getFont(TextStyle::Note));
        painter.setPen(QPen(Qt::black, 0.7));
        for (qsizetype offset = 0; offset < std::min(BoxesPerRow, questionCount - first); ++offset) {
            const qsizetype group = offset / GroupSize;
            const double left = row.left() + offset * boxWidth + group * GroupGap;
            painter.drawText(QRectF(left, row.top(), boxWidth, NumberHeight), Qt::AlignCenter,
                             QString::number(first + offset + 1));
            painter.drawRect(QRectF(left, row.top() + NumberHeight, boxWidth, BoxHeight));
        }
    }
}

/** Whether marking one letter throughout gets more than half of the questions right. */
bool hasDominantKeyIndex(const Questions &questions)
{
    std::array<qsizetype, Question::MaxAlternatives> keyCounts{};
    for (const Question &question : questions)
        ++keyCounts.at(question.getRightIndexes().first());
    return 2 * *std::max_element(keyCounts.begin(), keyCounts.end()) > questions.size();
}

Questions removeDuplicateQuestions(const Questions &questions)
{
    Questions distinct;
    QSet<QUuid> seen;
    for (const Question &question : questions) {
        if (!seen.contains(question.getContentId()))
            distinct.append(question.copyWithoutLetters());
        seen.insert(question.getContentId());
    }
    return distinct;
}

/**
 * Bounds the retries: a short test may stay biased by chance, and fixed-order questions may make balance impossible.
 */
constexpr int MaxShuffles = 20;

void shuffleAlternatives(Questions &questions, Random &random)
{
    int shuffles = 0;
    do {
        for (Question &question : questions)
            question = question.copyShuffled(random);
    } while (++shuffles < MaxShuffles && hasDominantKeyIndex(questions));
}

/** The maximum number of indexes at which `version` has the same key as one of the `earlier` versions. */
qsizetype countMatchingKeys(const Questions &version, const QList<Questions> &earlier)
{
    qsizetype maxCount = 0;
    for (const Questions &other : earlier) {
        qsizetype same = 0;
        for (qsizetype i = 0; i < version.size(); ++i)
            same += version[i].getKey() == other[i].getKey() ? 1 : 0;
        maxCount = std::max(maxCount, same);
    }
    return maxCount;
}

/** Of MaxShuffles shuffles, the one with the fewest keys in common with any of the `earlier` versions. */
Questions createNextVersion(Questions questions, const QList<Questions> &earlier, Random &random)
{
    Questions best;
    for (int draw = 0; draw < MaxShuffles; ++draw) {
        random.shuffle(questions);
        shuffleAlternatives(questions, random);
        if (draw == 0 || countMatchingKeys(questions, earlier) < countMatchingKeys(best, earlier))
            best = questions;
    }
    return best;
}

} // namespace

PrintedTest::PrintedTest(QString title, Questions questions, int versions) : m_title(std::move(title))
{
    questions = removeDuplicateQuestions(questions);
    Random random(1);
    if (versions > 1) {
        while (getVersionCount() < std::min(versions, MaxVersions))
            m_versions.append(createNextVersion(questions, m_versions, random));
    } else {
        m_versions.append(questions);
        if (BankReview(QuestionBank(questions)).hasPositionBias() || hasDominantKeyIndex(questions))
            shuffleAlternatives(m_versions.first(), random);
    }
    m_shuffled = m_versions.first() != questions;
}

QString PrintedTest::getKeyPath(const QString &testPath)
{
    const QFileInfo test(testPath);
    return testPath.chopped(test.fileName().size()) + test.completeBaseName() + ".gabarito.pdf";
}

QByteArray PrintedTest::renderFirstTest() const
{
    return renderTest(0);
}

QByteArray PrintedTest::renderTest(int version) const
{
    const Questions &questions = getVersionQuestions(version);
    const QString name = getVersionCount() > 1 ? tr("Version %1").arg(getAlternativeLetter(version)) : QString();
    // The version comes first, since the footer truncates a long title.
    PagedPdf pdf(name.isEmpty() ? m_title : name + ' ' + QChar(0x2013) + ' ' + m_title);
    pdf.addText(m_title, TextStyle::Title);
    QStringList subtitle = {m_classLabel, name};
    subtitle.removeAll(QString());
    if (!subtitle.isEmpty())
        pdf.addText(subtitle.join(" · "), TextStyle::Heading);
    addBlanks(pdf, {{tr("Name:"), 1}});
    addBlanks(pdf, {{tr("ID number:"), 0.45}, {tr("Class:"), 0.3}, {tr("Date:"), 0.25}});
    pdf.addSpace(10);
    const bool hasBoxes = std::any_of(questions.begin(), questions.end(),
                                      [](const Question &question) { return question.getKind().isMultiSelect(); });
    pdf.addText(hasBoxes ? tr("Write each answer's letter in the grid. A question with boxes may take several letters.")
                         : tr("Write each answer's letter in the grid."),
                TextStyle::Note);
    addAnswerGrid(pdf, questions.size());
    for (qsizetype i = 0; i < questions.size(); ++i) {
        ReadOptions().throwIfCancelled();
        const Question &question = questions[i];
        PrintedQuestion printed(pdf, question);
        printed.addStatement(QString::number(i + 1) + u'.');
        printed.addNote(question.getKind().getInstruction(), QuestionIndent);
        for (int index = 0; index < question.getAlternatives().size(); ++index)
            printed.addAlternative(index, {}, question.getKind().isMultiSelect());
        pdf.addSpace(11);
        printed.print();
    }
    return pdf.finish();
}

QByteArray PrintedTest::renderKey() const
{
    const QString title = tr("Answer key: %1").arg(m_title);
    PagedPdf pdf(title);
    pdf.addText(title, TextStyle::Title);
    if (getVersionCount() > 1)
        addKeyGrid(pdf);
    for (qsizetype i = 0; i < getQuestions().size(); ++i) {
        ReadOptions().throwIfCancelled();
        const Question &question = getQuestions()[i];
        PrintedQuestion printed(pdf, question);
        QString number = QString::number(i + 1) + ". ";
        for (const int index : question.getRightIndexes())
            printed.addAlternative(index, std::exchange(number, {}), false);
        printed.addNote(formatOtherNumbers(question), AlternativeIndent);
        printed.addNote(question.getExplanation(), AlternativeIndent);
        pdf.addSpace(6);
        printed.print();
    }
    return pdf.finish();
}

void PrintedTest::addKeyGrid(PagedPdf &pdf) const
{
    pdf.addSpace(8);
    PdfGrid grid(pdf);
    grid.addColumn(tr("Question"), 1);
    for (int version = 0; version < getVersionCount(); ++version)
        grid.addColumn(tr("Version %1").arg(getAlternativeLetter(version)), 1);
    for (qsizetype i = 0; i < getQuestions().size(); ++i) {
        QStringList cells = {QString::number(i + 1)};
        for (const Questions &version : m_versions)
            cells.append(formatLetters(version[i].getRightIndexes()));
        grid.addRow(cells);
    }
    pdf.addSpace(18);
    pdf.keepTogether(90);
    pdf.addText(tr("Answers and explanations, in the order of version A"), TextStyle::Heading);
}

/** Which number a question has in each version after the first; empty if there is only one. */
QString PrintedTest::formatOtherNumbers(const Question &question) const
{
    QStringList numbers;
    const QUuid id = question.getId();
    for (int version = 1; version < getVersionCount(); ++version) {
        const Questions &others = m_versions[version];
        const auto same = std::find_if(others.begin(), others.end(), [&](const Question &other) {
            return other.getStatement() == question.getStatement() && other.getId() == id;
        });
        numbers.append(getAlternativeLetter(version) + QString::number(same - others.begin() + 1));
    }
    return numbers.isEmpty() ? QString() : tr("In the other versions: %1").arg(numbers.join(", "));
}

OutputFiles PrintedTest::createFiles(const QString &path) const
{
    OutputFiles output;
    const QString stem = path.endsWith(".pdf", Qt::CaseInsensitive) ? path.chopped(4) : path;
    for (int version = 0; version < getVersionCount(); ++version)
        output.add(getVersionCount() > 1 ? stem + '-' + getAlternativeLetter(version) + ".pdf" : path,
                   renderTest(version));
    output.add(getKeyPath(path), renderKey());
    return output;
}

} // namespace duelo
