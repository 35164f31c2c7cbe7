#include "ui/question/quiz_screen.h"

#include "ui/question/question_pane.h"
#include "ui/question/quiz_key.h"
#include "ui/question/rehearsal.h"
#include "ui/question/result_pane.h"
#include "ui/settings/mute_button.h"
#include "ui/settings/settings_form.h"
#include "ui/widgets/surface.h"
#include "ui/window/dialog.h"

#include <QKeyEvent>

namespace duelo {
namespace {

constexpr int SectionSpacing = 10;

} // namespace

QuizScreen::QuizScreen(const QString &name, QWidget *picture)
    : Screen(name), m_picture(picture), m_questionPane(new QuestionPane), m_resultPane(new ResultPane),
      m_pane(m_questionPane), m_stopButton(new Button(tr("Stop"), Button::Look::Quiet)),
      m_continueButton(new Button(tr("Continue"), Button::Look::Main)),
      m_middle(new HBox(8, {nullptr, m_stopButton, m_continueButton, new MuteButton, nullptr})), m_row(new HBox(8)),
      m_bar(grouped(m_row))
{
    auto *pauseButton = new Button({}, Button::Look::Quiet, "pause");
    pauseButton->setAccessibleName(tr("Pause"));
    pauseButton->setToolTip(tr("Pause") + " (P)");
    m_middle->insertWidget(m_middle->indexOf(m_stopButton), pauseButton);
    m_row->addWidget(grouped(m_middle), 13);

    for (QWidget *child : std::initializer_list<QWidget *>{m_picture, m_questionPane, m_resultPane, m_bar})
        child->setParent(this);
    m_resultPane->hide();
    m_questionPane->hide();
    m_preloader = new PanePreloader(*this, [this](QuizPane &pane) {
        const QRect box = fitPane(pane);
        pane.resize(box.size());
        preloadPicture(box.top() - Theme::px(SectionSpacing));
    });

    // A screen reader's click is asynchronous and may arrive after a dialog has opened.
    connect(m_questionPane, &QuestionPane::answered, this, [this](const Response &response) {
        if (!isEnabled() || m_pane != m_questionPane)
            return;
        if (m_confirmationEnabled)
            confirmResponse(response);
        else
            submitResponse(response);
    });
    connect(m_stopButton, &Button::clicked, this, [this] {
        if (isEnabled())
            showStopDialog();
    });
    connect(pauseButton, &Button::clicked, this, &Screen::backRequested);
    connect(this, &Screen::backRequested, this, [this] {
        if (isEnabled())
            showPauseDialog();
    });
    connect(m_continueButton, &Button::clicked, this, &QuizScreen::continued);
    connect(&Theme::instance(), &Theme::changed, this, &QuizScreen::layOutChildren, Qt::QueuedConnection);
}

void QuizScreen::showPane(QuizPane &pane, bool showContinue)
{
    QuizPane *previous = m_pane;
    m_pane = &pane;
    pane.show();
    pane.focusText();
    if (previous != m_pane)
        previous->hide();
    m_continueButton->setVisible(showContinue);
    m_stopButton->setVisible(!showContinue);
    layOutChildren();
    setMainButton(showContinue ? m_continueButton : nullptr);
}

void QuizScreen::addToBar(QWidget *widget)
{
    m_middle->insertWidget(m_middle->indexOf(m_continueButton), widget);
}

void QuizScreen::addToBarEnds(QWidget *left, QWidget *right)
{
    m_row->insertWidget(0, left, 10);
    m_row->addWidget(right, 10);
}

void QuizScreen::showQuestion(const QuestionView &question, const QString &context, bool locked)
{
    m_question = question;
    m_questionPane->setQuestion(question);
    m_questionPane->getStatementView().setAccessibleDescription(
        (question.getKind().getInstruction() + ' ' + context).trimmed());
    for (Button *button : m_questionPane->getInput().getButtons())
        button->setEnabled(!locked);
    showPane(*m_questionPane, false);
    setMainButton(m_questionPane->getInput().getSubmitButton());
}

/** Opens "Are you sure?". Pressing another alternative's key replaces the dialog with one for that alternative. */
void QuizScreen::confirmResponse(const Response &response)
{
    auto *dialog = new Dialog(this, "star", tr("Are you sure?"));
    auto *text = new BlockView(21, QFont::DemiBold, Tone::Ink);
    text->setMaxContentHeight(Theme::px(220));
    text->setContent(formatLetteredResponse(*m_question, response), m_question->getPictures(),
                     m_question->getLanguage());
    dialog->body()->addWidget(new Surface(Tone::Card, 22, text));
    dialog->setAccessibleDescription(text->text());
    dialog->setAside();
    dialog->setBoxWidth(720);
    dialog->addButton(tr("No"));
    dialog->addButton(tr("Yes"), Button::Look::Main, [this, response] { submitResponse(response); });
    dialog->setKeyHandler([this, dialog](const QKeyEvent &event) {
        const QuizKey key(event);
        if (key.getCommand() != QuizKey::Command::Pick || key.getIndex() >= m_question->getAlternatives().size())
            return false;
        dialog->dismiss();
        m_questionPane->pressButton(key.getIndex());
        return true;
    });
    dialog->open();
}

Dialog *QuizScreen::createPauseDialog(const QString &text)
{
    auto *dialog = new Dialog(this, "pause", tr("Paused"), text);
    dialog->setKeyHandler([dialog](const QKeyEvent &event) {
        const bool resumes = QuizKey(event).getCommand() == QuizKey::Command::Pause;
        if (resumes)
            dialog->dismiss();
        return resumes;
    });
    dialog->setCovering();
    dialog->setBoxWidth(800);
    dialog->body()->addWidget(new SettingsForm);
    return dialog;
}

void QuizScreen::preloadQuestion(const Question &question)
{
    m_preloader->enqueueQuestion(question);
}

/** Lays out `pane`. @return its geometry, between the picture and the button bar. */
QRect QuizScreen::fitPane(QuizPane &pane) const
{
    const int margin = std::max(Theme::px(32), (width() - Theme::px(1440)) / 2);
    const int contentWidth = width() - 2 * margin;
    const int gap = Theme::px(SectionSpacing);
    const int totalHeight = height() - m_row->totalHeightForWidth(contentWidth) - 3 * gap;
    const int picture =
        computePictureHeight(totalHeight, pane.fitInto({contentWidth, totalHeight - getMinPictureHeight()}));
    return {margin, picture + gap, contentWidth, totalHeight - picture};
}

void QuizScreen::layOutChildren()
{
    const int gap = Theme::px(SectionSpacing);
    const QRect box = fitPane(*m_pane);
    const int barTop = box.top() + box.height() + gap;
    m_picture->setGeometry(0, 0, width(), box.top() - gap);
    m_pane->setGeometry(box);
    m_bar->setGeometry(box.left(), barTop, box.width(), height() - barTop - gap);
}

void QuizScreen::resizeEvent(QResizeEvent * /*event*/)
{
    layOutChildren();
}

void QuizScreen::keyPressEvent(QKeyEvent *event)
{
    using enum QuizKey::Command;
    const QuizKey key(*event);
    if (key.getCommand() == Pick)
        m_pane->pressButton(key.getIndex());
    else if (key.getCommand() == Enlarge)
        m_pane->enlargeFigures();
    else if (key.getCommand() == Side)
        pressSideButton(key.getIndex());
    else if (key.getCommand() == Log)
        showLog();
    else if (key.getCommand() == Help)
        emit helpRequested();
    else if (key.getCommand() == Pause)
        showPauseDialog();
    else if (key.getCommand() == Stop && m_stopButton->isVisible())
        m_stopButton->click();
    else if (key.getCommand() == Continue && m_continueButton->isVisible())
        m_continueButton->click();
    else
        Screen::keyPressEvent(event);
}

} // namespace duelo
