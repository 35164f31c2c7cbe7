#include "ui/lesson/question_choice_screen.h"

#include "core/classroom/lessons/lesson.h"
#include "core/content/blocks.h"
#include "core/model/question/programming_language.h"
#include "ui/charts/row_table.h"
#include "ui/line_up/topics_dialog.h"
#include "ui/widgets/picker.h"

#include <QLineEdit>

namespace duelo {

QuestionChoiceScreen::QuestionChoiceScreen(const QString &title, const QString &symbol, const QuestionBank &bank)
    : Page(title, symbol), m_bank(bank.getQuestions()), m_search(new QLineEdit),
      m_topic(new Picker(tr("Topic"), {tr("All topics")})),
      m_level(new Picker(tr("Level"), QStringList(tr("All levels")) + levelNames())),
      m_language(new Picker(tr("Programming language"), {tr("Any language")})),
      m_table(new RowTable(tr("Questions to choose from")))
{
    const TopicFilter has(bank, {});
    m_topic->addItems(has.allTopics());
    for (const QString &id : has.allLanguages())
        m_language->addItem(getProgrammingLanguageName(id), id);
    m_table->addNarrowColumn({}, {});
    m_table->addColumn(tr("Question"), 3);
    m_table->addColumn(tr("Topic"), 1);
    m_table->addNarrowColumn(tr("Level"), tr("Medium") + "  ");
    m_search->setAccessibleName(tr("Search"));
    m_search->setPlaceholderText(tr("Search the questions"));
    body()->addLayout(new HBox(12, {{m_search, 4}, {m_topic, 3}, {m_level, 3}, {m_language, 3}}));
    body()->addWidget(m_table, 1);

    connect(m_search, &QLineEdit::textChanged, this, &QuestionChoiceScreen::filter);
    for (const Picker *picker : {m_topic, m_level, m_language})
        connect(picker, &Picker::currentIndexChanged, this, &QuestionChoiceScreen::filter);
    connect(m_table, &RowTable::toggled, this, [this](int row) { toggle({m_listed[row]}); });
    addButton(tr("Tick all"), Button::Look::Plain, [this] { toggle(m_listed); });
    m_next = addButton(tr("Continue"), Button::Look::Main, [this] { emit submitted(chosen()); });
    filter();
    setFirstFocus(m_search);
}

void QuestionChoiceScreen::preselectQuestions(const Questions &questions)
{
    QHash<QUuid, qsizetype> bankIndexes;
    for (qsizetype index = 0; index < m_bank.size(); ++index)
        bankIndexes.insert(m_bank[index].getId(), index);
    Questions selected;
    for (const Question &question : questions) {
        selected.append(m_bank.value(bankIndexes.value(question.getId(), -1), question));
        m_ticked.insert(question.getId());
    }
    m_bank.removeIf([this](const Question &question) { return m_ticked.contains(question.getId()); });
    m_bank = selected + m_bank;
    filter();
}

QStringList QuestionChoiceScreen::levelNames()
{
    return {tr("Easy"), tr("Medium"), tr("Hard")};
}

QList<Cell> QuestionChoiceScreen::cellsOf(const Question &question) const
{
    return {Cell::tick(m_ticked.contains(question.getId())), Cell(formatSummaryText(question.getStatement())),
            Cell(question.getTopic()),
            Cell(levelNames().value(question.getLevel() - 1, "–")).ranked(question.getLevel())};
}

void QuestionChoiceScreen::filter()
{
    const QStringList topics = m_topic->currentIndex() > 0 ? QStringList(m_topic->currentText()) : QStringList();
    const QList<int> levels = m_level->currentIndex() > 0 ? QList{m_level->currentIndex()} : QList<int>();
    m_listed = Lesson::filterQuestions(m_bank, topics, levels, m_language->currentData().toString());
    m_listed = Lesson::searchQuestions(m_listed, m_search->text());
    m_table->setItems(m_listed, [this](const Question &question) { return cellsOf(question); });
    showCount();
}

/** Ticks them; or unticks them, if all of them are ticked. */
void QuestionChoiceScreen::toggle(const Questions &questions)
{
    QSet<QUuid> ids;
    for (const Question &question : questions)
        ids.insert(question.getId());
    m_ticked = m_ticked.contains(ids) ? m_ticked - ids : m_ticked + ids;
    m_table->refresh();
    showCount();
}

Questions QuestionChoiceScreen::chosen() const
{
    if (m_ticked.isEmpty())
        return m_listed;
    Questions ticked = m_bank;
    ticked.removeIf([this](const Question &question) { return !m_ticked.contains(question.getId()); });
    return ticked;
}

void QuestionChoiceScreen::showCount()
{
    m_next->setEnabled(!m_ticked.isEmpty() || !m_listed.isEmpty());
    setStatus(m_ticked.isEmpty() ? tr("With none ticked, all that are listed go in: %L1").arg(m_listed.size())
                                 : tr("%Ln questions ticked", nullptr, m_ticked.size()),
              Tone::Gold);
}

} // namespace duelo
