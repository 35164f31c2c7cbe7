#include "ui/line_up/topics_dialog.h"

#include "core/model/question/programming_language.h"
#include "ui/widgets/choice_row.h"
#include "ui/widgets/label.h"

namespace duelo {

TopicFilter::TopicFilter(const QuestionBank &bank, QString language)
    : m_allTopics(bank.getTopics()), m_language(std::move(language))
{
    constexpr int MostLanguages = 6;
    for (const Question &question : bank.getQuestions()) {
        if (!question.getLanguage().isEmpty() && !m_allLanguages.contains(question.getLanguage()) &&
            m_allLanguages.size() < MostLanguages)
            m_allLanguages.append(question.getLanguage());
    }
    m_allLanguages.sort();
}

void TopicFilter::chooseTopics(const QStringList &topics)
{
    m_topics = topics;
    m_topics.removeIf([this](const QString &topic) { return !m_allTopics.contains(topic); });
}

TopicsDialog::TopicsDialog(QWidget *owner, TopicFilter &filter, const Reply &then) : Dialog(owner, "book", tr("Topics"))
{
    setBoxWidth(980);
    const QStringList ids = QStringList{QString()} + filter.allLanguages();
    auto *languages = new ChoiceRow(tr("Programming language"));
    for (const QString &id : ids)
        languages->add(new Button(id.isEmpty() ? tr("Any language") : getProgrammingLanguageName(id)));
    languages->setCurrent(static_cast<int>(ids.indexOf(filter.language())));
    auto *caption = new Label(tr("Your programming language. Questions that need none always come."), 17, QFont::Medium,
                              Tone::Muted);
    for (QWidget *part : std::initializer_list<QWidget *>{caption, languages}) {
        body()->addWidget(part);
        part->setVisible(filter.allLanguages().size() > 1);
    }

    constexpr int Columns = 3;
    body()->addWidget(
        new Label(tr("Mark the topics to ask about. With none marked, all count."), 17, QFont::Medium, Tone::Muted));
    auto *grid = new Grid(8, 6);
    body()->addLayout(grid);
    QList<Button *> buttons;
    for (const QString &topic : filter.allTopics()) {
        auto *button = new Button(topic, Button::Look::Plain, 16);
        button->setCheckable(true);
        connect(button, &Button::toggled, button, [button](bool on) { button->setSymbol(on ? "right" : ""); });
        button->setChecked(filter.topics().contains(topic));
        grid->setColumnStretch(grid->count() % Columns, 1);
        grid->addWidget(button, grid->count() / Columns, grid->count() % Columns);
        buttons.append(button);
    }
    addButton(tr("Cancel"), Button::Look::Quiet);
    addButton(tr("Use these"), Button::Look::Main, [=, &filter] {
        QStringList topics;
        for (const Button *button : buttons) {
            if (button->isChecked())
                topics.append(button->label());
        }
        filter.chooseTopics(topics);
        filter.chooseLanguage(ids.at(languages->current()));
        then();
    });
    setFirstFocus(buttons.value(0));
}

} // namespace duelo
