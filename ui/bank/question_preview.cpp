#include "ui/bank/question_preview.h"

#include "core/model/question/single_choice_kind.h"
#include "ui/question/answer_panel.h"
#include "ui/question/question_pane.h"

namespace duelo {

QuestionPreview::QuestionPreview(qreal magnification)
    : m_pane(new QuestionPane), m_explanation(new AnswerPanel), m_below(new ScrollPane)
{
    setAccessibleName(tr("Preview"));
    filling(this);
    m_pane->setParent(this);
    m_pane->setMagnification(magnification);
    m_below->setParent(this);
    m_below->column()->addWidget(m_explanation);
    m_explanation->getTextView().setTextSize(18 * magnification);
    // A line of code that fits a match may well be wider than a preview.
    for (ScrollPane *pane : findChildren<ScrollPane *>())
        pane->setProperty("wide", true);
    m_pause.setSingleShot(true);
    m_pause.setInterval(150);
    connect(&m_pause, &QTimer::timeout, this, &QuestionPreview::fill);
    connect(&Theme::instance(), &Theme::changed, this, &QuestionPreview::place, Qt::QueuedConnection);
}

Question QuestionPreview::shownFor(const DraftQuestion &draft)
{
    if (draft.isValid())
        return draft.toQuestion();
    const auto orDots = [](const QString &text) { return text.isEmpty() ? QString(QChar(0x2026)) : text; };
    QList<Alternative> alternatives;
    for (const Alternative &alternative : draft.getAlternatives().mid(0, Question::MaxAlternatives))
        alternatives.append({orDots(alternative.getText()), alternatives.isEmpty()});
    while (alternatives.size() < Question::MinKindAlternatives)
        alternatives.append({orDots({}), alternatives.isEmpty()});
    Question standIn(orDots(draft.getStatement()), alternatives,
                     draft.getKind().isMultiSelect() ? draft.getKind() : SingleChoiceKind::getInstance());
    standIn.setTopic(draft.getTopic());
    standIn.setExplanation(draft.getExplanation());
    standIn.setLanguage(draft.getLanguage());
    standIn.setPictures(draft.getPictures());
    return standIn;
}

void QuestionPreview::preview(const DraftQuestion &draft)
{
    m_draft = draft;
    fill();
}

void QuestionPreview::follow(const DraftQuestion &draft)
{
    m_draft = draft;
    if (draft.getStatement().contains("```"))
        m_pause.start();
    else
        fill();
}

void QuestionPreview::fill()
{
    m_pause.stop();
    const Question question = shownFor(m_draft);
    m_pane->setQuestion(QuestionView(question.copyWithoutLetters()));
    if (Button *send = m_pane->getInput().getSubmitButton())
        send->hide();
    const QList<AnswerButton *> buttons = m_pane->getInput().getButtons();
    for (int place = 0; place < buttons.size(); ++place) {
        const bool right = place < m_draft.getAlternatives().size() && m_draft.getAlternatives()[place].isRight();
        buttons[place]->setFocusPolicy(Qt::NoFocus);
        buttons[place]->setAttribute(Qt::WA_TransparentForMouseEvents);
        buttons[place]->setMark(right ? "right" : "");
        buttons[place]->setChecked(right);
        buttons[place]->setAccessibleDescription(right ? tr("Right answer") : QString());
    }
    m_explanation->showExplanation(question);
    m_filled = true;
    place();
}

/** The explanation takes what the question leaves, and no less than a fifth if it needs that much. */
void QuestionPreview::place()
{
    if (!m_filled)
        return;
    const int gap = Theme::px(8);
    m_explanation->getTextView().setMaxContentHeight(height() / 4);
    forgetSizes(*m_below);
    const int wanted = m_explanation->isHidden() ? 0 : m_below->contentHeight(width()) + gap;
    const int needed = m_pane->fitInto({width(), height() - std::min(wanted, height() / 3)});
    const int below = std::min(wanted, std::max(height() - needed, height() / 5));
    m_pane->setGeometry(0, 0, width(), height() - below);
    m_below->setVisible(below > 0);
    m_below->setVerticalScrollBarPolicy(below < wanted ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff);
    m_below->setGeometry(0, height() - below + gap, width(), std::max(0, below - gap));
}

void QuestionPreview::resizeEvent(QResizeEvent * /*event*/)
{
    place();
}

} // namespace duelo
