#include "ui/editor/review_panel.h"

#include "core/bank/editing/edit_session.h"
#include "core/formats/questions/bank_document_file.h"
#include "core/formats/questions/bank_reader.h"
#include "core/formats/questions/duelo/duelo_format.h"
#include "core/formats/questions/exam/exam_format.h"
#include "ui/bank/problem_list.h"
#include "ui/widgets/art_view.h"
#include "ui/widgets/surface.h"
#include "ui/widgets/text_box.h"
#include "ui/window/dialog.h"
#include "ui/window/page.h"

namespace duelo {
namespace {

Button *addCardButton(HBox &row, const QString &label, const QString &name)
{
    auto *button = new Button(label, Button::Look::Quiet, 15);
    button->setAccessibleName(name);
    row.addWidget(button, 0, Qt::AlignVCenter);
    return button;
}

QString keyInWords(const Question &question)
{
    return question.getKeyTexts().join(" + ");
}

} // namespace

ReviewPanel::ReviewPanel(EditSession &session, const BankDocumentFile &file)
    : m_session(session), m_file(file), m_unreadHeading(new Label({}, 17, QFont::Bold)),
      m_allClear(Page::emptyState("onca", tr("Nothing to fix"),
                                  tr("No repeats, no identical alternatives, and no trick beats this bank."),
                                  Pose::Victory))
{
    m_unread = new ProblemList(Numbering::Lines, [this](const Problem &problem, HBox &row) {
        const int line = problem.getLine();
        connect(addCardButton(row, tr("Mend"), tr("Mend line %1").arg(line)), &Button::clicked, this,
                [this, problem] { offerToMend(problem); });
        connect(addCardButton(row, tr("Discard"), tr("Discard line %1").arg(line)), &Button::clicked, this,
                [this, line] { m_session.replaceUnparsedLine(line, {}); });
    });
    m_problems = new ProblemList(Numbering::Questions, [this](const Problem &problem, HBox &row) {
        if (const int place = problem.getLine(); place > 0)
            connect(addCardButton(row, tr("Open"), tr("Open question %1").arg(place)), &Button::clicked, this,
                    [this, place] { emit questionWanted(place - 1); });
    });
    m_meterRow = grouped(new HBox(12, {addMeter("boitata"), addMeter("tatu"), addMeter("tucano")}));
    setLayout(new VBox(10, {m_meterRow, m_unreadHeading, m_unread, m_problems, m_allClear, nullptr}));
}

QWidget *ReviewPanel::addMeter(const QString &character)
{
    const Meter meter{new Label({}, 30, QFont::ExtraBold, Tone::Gold), new Label({}, 15, QFont::Medium, Tone::Muted)};
    m_meters.append(meter);
    meter.caption->setFocusPolicy(Qt::TabFocus);
    auto *row = new HBox(10, {ArtView::figure(character, Pose::Idle, 91),
                              {new VBox(0, {nullptr, meter.score, meter.caption, nullptr}), 1}});
    return evenShare(new Surface(Tone::Sunken, 12, row));
}

void ReviewPanel::present(const BankDiagnostics &findings)
{
    const BankReview &review = findings.getReview();
    const QList<std::pair<double, QString>> tricks = {
        {review.getLongestScore(), tr("right by always picking the longest")},
        {review.getShortestScore(), tr("right by always picking the shortest")},
        {review.getSameIndexScore(),
         tr("right by always picking %1").arg(getAlternativeLetter(review.getBestIndex()))}};
    for (int n = 0; n < tricks.size(); ++n) {
        m_meters[n].score->setText(QString::number(qRound(100 * tricks[n].first)) + '%');
        m_meters[n].caption->setText(tricks[n].second);
        m_meters[n].caption->setAccessibleDescription(m_meters[n].score->text());
    }

    const QList<Problem> unread = m_session.getUnparsedLines();
    m_unread->present(unread);
    m_unreadHeading->setText(
        m_file.canKeepUnparsedLines()
            ? tr("These lines are not questions. They stay in the file until you mend or discard them.")
            : tr("These lines are not questions. Mend them, or the saved bank will not have them."));
    QList<Problem> problems = findings.getProblems();
    for (const int index : m_session.getInvalidIndexes())
        problems.append(m_session.getDraft(index).validate().first().getProblem().withLocation(index + 1));
    if (m_session.getQuestionCount() == 0)
        problems.append(Problem::createWarning(0, "no-questions", tr("The bank has no questions yet.")));
    m_problems->present(problems);

    m_meterRow->setVisible(m_session.getQuestionCount() > m_session.getInvalidIndexes().size());
    m_unreadHeading->setVisible(!unread.isEmpty());
    m_unread->setVisible(!unread.isEmpty());
    m_problems->setVisible(!problems.isEmpty());
    m_allClear->setVisible(unread.isEmpty() && problems.isEmpty());
}

void ReviewPanel::offerToMend(const Problem &problem)
{
    // A row means nothing without its table's columns, so it is finished in the form and not read again as text.
    if (const std::optional<DraftQuestion> draft =
            m_session.getDocument().getSourceBank().findDraft(problem.getLine())) {
        m_session.replaceUnparsedLine(problem.getLine(), {*draft});
        emit questionWanted(m_session.getQuestionCount() - 1);
        return;
    }
    const QString format = m_session.getDocument().getSourceBank().getDetection().getFormatId();
    QString advice;
    if (format == DueloFormat().getId())
        advice = tr("For example: Question?,right-true,wrong-false,wrong-false,wrong-false");
    else if (format == ExamFormat().getId())
        advice = tr("Letter the alternatives a), b) and so on, and end with a line such as \"Answer: B\".");
    auto *dialog = new Dialog(this, "pencil", tr("Mend line %1").arg(problem.getLine()), advice);
    dialog->setBoxWidth(900);
    auto *text = new TextBox(tr("Text of the line"), {}, 4);
    auto *verdict = new Label({}, 16, QFont::DemiBold, Tone::Gold);
    dialog->body()->addWidget(text);
    dialog->body()->addWidget(verdict);
    dialog->setFirstFocus(text);
    const auto read = [text] { return BankReader::fromBytes(text->toPlainText().toUtf8()); };
    dialog->addButton(tr("Cancel"));
    Button *accept =
        dialog->addButton(tr("Add to the bank"), Button::Look::Main, [this, read, line = problem.getLine()] {
            const Questions mended = read().getQuestions();
            m_session.replaceUnparsedLine(line, QList<DraftQuestion>(mended.begin(), mended.end()));
        });
    connect(text, &TextBox::textChanged, dialog, [=] {
        const QuestionBank bank = read();
        const auto error = std::find_if(bank.getProblems().begin(), bank.getProblems().end(), [](const Problem &found) {
            return found.isError() || found.getCode() == "guessed-columns";
        });
        const bool good = error == bank.getProblems().end();
        accept->setEnabled(good);
        verdict->setText(good ? tr("Now it reads. Right answer: %1").arg(keyInWords(bank.getQuestions().first()))
                              : error->getMessage());
        verdict->setTone(good ? Tone::Right : Tone::Gold);
        text->setAccessibleDescription(verdict->text());
        QCoreApplication::postEvent(dialog, new QEvent(QEvent::LayoutRequest));
    });
    text->setText(problem.getSkippedText());
    dialog->open();
}

} // namespace duelo
