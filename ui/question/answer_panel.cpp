#include "ui/question/answer_panel.h"

#include "ui/widgets/art_view.h"
#include "ui/widgets/label.h"

namespace duelo {

AnswerPanel::AnswerPanel()
    : Surface(Tone::Sunken, 12), m_mark(ArtView::symbol("right", 32)), m_caption(new Label({}, 15, QFont::Bold)),
      m_text(new BlockView(19, QFont::Medium))
{
    column()->addLayout(new HBox(12, {m_mark, {new VBox(2, {nullptr, m_caption, m_text, nullptr}), 1}}));
    hide();
}

void AnswerPanel::showResponse(const QString &caption, const Question &question, const Response &response)
{
    const bool right = question.isRight(response);
    const QString text = m_showsLetters ? formatLetteredResponse(QuestionView(question), response)
                                        : question.summarize(response).join('\n');
    m_text->setContent(response.isEmpty() ? tr("No answer") : text, question.getPictures(), question.getLanguage());
    showCaption(caption, right ? "right" : "wrong", right ? Tone::Right : Tone::Wrong);
    setOutline(right ? Tone::Right : Tone::Wrong);
}

void AnswerPanel::showExplanation(const Question &question)
{
    m_text->setContent(question.getExplanation(), question.getPictures(), question.getLanguage());
    showCaption(tr("Why"), "book", Tone::Gold);
}

void AnswerPanel::showCaption(const QString &caption, const QString &symbol, Tone tone)
{
    m_mark->setName(Art::symbol(symbol));
    m_caption->setText(caption);
    m_caption->setTone(tone);
    setVisible(!m_text->text().isEmpty());
}

QString AnswerPanel::getAccessibleText() const
{
    return isHidden() ? QString() : m_caption->text() + ": " + m_text->text() + ". ";
}

} // namespace duelo
