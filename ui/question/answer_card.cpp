#include "ui/question/answer_card.h"

#include "core/classroom/statistics/scorecard.h"
#include "ui/question/answer_panel.h"
#include "ui/widgets/label.h"

namespace duelo {

AnswerCard::AnswerCard(const Question &question, const QString &keyCaption, const QString &mistakeCaption,
                       std::optional<Response> mistake)
{
    auto *topic = new Label(Scorecard::getTopicName(question.getTopic()), 13, QFont::Bold, Tone::Code);
    topic->setTag(Tone::Chip);
    auto *statement = new BlockView(19, QFont::DemiBold, Tone::Ink);
    statement->showLineNumbers();
    statement->setContent(question.getStatement(), question.getPictures(), question.getLanguage());
    statement->setFocusPolicy(Qt::TabFocus);
    setFocusProxy(statement);
    auto *card = new Surface(Tone::Card, 20, 8, {{topic, 0, Qt::AlignLeft}, statement});

    auto *chosen = new AnswerPanel;
    auto *key = new AnswerPanel;
    auto *explanation = new AnswerPanel;
    setLayout(new VBox(10, {card, chosen, key, explanation, nullptr}));
    chosen->hideLetters();
    key->hideLetters();
    if (mistake)
        chosen->showResponse(mistakeCaption, question, *mistake);
    key->showResponse(keyCaption, question, question.getKey());
    explanation->showExplanation(question);
    statement->setAccessibleDescription(chosen->getAccessibleText() + key->getAccessibleText() +
                                        explanation->getAccessibleText());
}

} // namespace duelo
