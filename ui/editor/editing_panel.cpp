#include "ui/editor/editing_panel.h"

#include "core/bank/editing/edit_session.h"
#include "core/formats/questions/bank_document_file.h"
#include "ui/bank/question_list.h"
#include "ui/bank/question_preview.h"
#include "ui/editor/filing_fields.h"
#include "ui/editor/fit_notice.h"
#include "ui/editor/question_form.h"
#include "ui/widgets/field.h"
#include "ui/widgets/picker.h"
#include "ui/widgets/surface.h"
#include "ui/window/dialog.h"
#include "ui/window/page.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScopedValueRollback>

namespace duelo {

EditingPanel::EditingPanel(EditSession &session, const BankDocumentFile &file)
    : m_session(session), m_search(new QLineEdit), m_topics(new Picker(tr("Filter by topic"))),
      m_list(new QuestionList([&session](int index) { return session.getDraft(index); })),
      m_form(new QuestionForm([&session, &file](const QString &name) {
          return session.findPicture(name).or_else([&] { return file.findPicture(name); });
      })),
      m_preview(new QuestionPreview(0.75)), m_fit(new FitNotice),
      m_emptyBank(Page::emptyState("mico", tr("No questions yet"), tr("Press \"Create\" to write the first one."))),
      m_nothingFound(
          Page::emptyState("camaleao", tr("Nothing found"), tr("Try other words, or another topic."), Pose::Hurt))
{
    m_pane = grouped(new HBox(12, {{filling(m_form), 15}, {filling(buildPreview()), 12}}));
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    setLayout(new HBox(12, {{buildFinder(), 8},
                            {filling(m_pane), 27},
                            {filling(buildSelectionPane()), 27},
                            {filling(m_emptyBank), 27},
                            {filling(m_nothingFound), 27}}));

    connect(m_list, &QuestionList::chosen, this, &EditingPanel::showQuestion);
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, &EditingPanel::updateSelectionPane);
    connect(&session, &EditSession::batchChanged, this, [this](const QList<int> &indexes) {
        m_topicsStale = true;
        select(indexes.first());
        m_list->selectIndexes(indexes);
    });
    connect(m_search, &QLineEdit::textEdited, this, [this] { filter(0); });
    connect(m_topics, &Picker::activated, this, [this] { filter(0); });
    connect(m_form, &QuestionForm::edited, this, &EditingPanel::applyEdit);
    connect(qApp, &QApplication::focusChanged, this, [this] {
        if (m_topics->hasFocus())
            refreshTopics();
    });
    connect(&session, &EditSession::changed, this, [this](int index) {
        if (!m_typing) {
            m_topicsStale = true;
            select(index);
        }
    });
    connect(&session, &EditSession::removed, this, [this](int index) {
        m_topicsStale = true;
        filter(index);
    });
    refreshTopics();
    filter(0);
    setFocusProxy(m_search);
}

QWidget *EditingPanel::buildFinder()
{
    m_search->setAccessibleName(tr("Search"));
    m_search->setPlaceholderText(tr("Search"));
    auto *actions = new HBox(6);
    const auto add = [&](const QString &label, Button::Look look, void (EditingPanel::*act)()) {
        auto *button = new Button(label, look, 13);
        connect(button, &Button::clicked, this, act);
        actions->addWidget(button);
        return button;
    };
    add(tr("Create"), Button::Look::Main, &EditingPanel::addQuestion);
    m_needQuestion = {add(tr("Duplicate"), Button::Look::Plain, &EditingPanel::duplicateQuestion),
                      add(tr("Delete"), Button::Look::Plain, &EditingPanel::removeQuestion)};
    return grouped(new VBox(6, {m_search, m_topics, {m_list, 1}, actions}));
}

QWidget *EditingPanel::buildPreview()
{
    auto *fullSize = new Button(tr("See it at full size"), Button::Look::Quiet, 13);
    connect(fullSize, &Button::clicked, this, &EditingPanel::showFullSize);
    return grouped(new VBox(6, {{m_preview, 1}, m_fit, {fullSize, 0, Qt::AlignHCenter}}));
}

/** Replaces the form while several questions are selected. */
QWidget *EditingPanel::buildSelectionPane()
{
    m_selectionCount = (new Label({}, 24, QFont::ExtraBold))->centred();
    auto *setTopic = new Button(tr("Set their topic…"), Button::Look::Plain, 15);
    connect(setTopic, &Button::clicked, this, &EditingPanel::askSelectionTopic);
    auto *hint = new Label(tr("\"Duplicate\", \"Delete\" and \"Export…\" apply to all of them."), 16, QFont::Medium,
                           Tone::Muted);
    m_selectionPane = new Surface(
        Tone::Sunken, 18, 12, {nullptr, m_selectionCount, hint->centred(), {setTopic, 0, Qt::AlignHCenter}, nullptr});
    return m_selectionPane;
}

void EditingPanel::updateSelectionPane()
{
    const qsizetype selectedCount = m_list->getSelectedIndexes().size();
    m_selectionCount->setText(tr("%Ln questions selected", nullptr, selectedCount));
    m_selectionPane->setVisible(selectedCount > 1);
    m_pane->setVisible(selectedCount == 1);
    // Ctrl+click leaves a deselected question current, but the form must show the one that "Delete" would remove.
    if (selectedCount == 1 && m_list->getSelectedIndexes().first() != m_list->selected() && m_list->selected() >= 0) {
        const auto makeSelectionCurrent = [this] {
            if (const QModelIndexList rows = m_list->selectionModel()->selectedIndexes(); rows.size() == 1)
                m_list->selectionModel()->setCurrentIndex(rows.first(), QItemSelectionModel::NoUpdate);
        };
        QMetaObject::invokeMethod(this, makeSelectionCurrent, Qt::QueuedConnection);
    }
}

void EditingPanel::askSelectionTopic()
{
    auto *topic = new Field(tr("Topic"), tr("Topic of the selected questions"));
    auto *dialog = new Dialog(this, "pencil", m_selectionCount->text());
    dialog->body()->addWidget(topic);
    dialog->addButton(tr("Cancel"), Button::Look::Quiet);
    dialog->addSubmitButton(tr("Set the topic"), [this, topic] {
        m_session.setTopics(m_list->getSelectedIndexes(), topic->text());
        return true;
    });
    dialog->setFirstFocus(topic);
    dialog->open();
}

void EditingPanel::showFullSize()
{
    auto *preview = new QuestionPreview(1);
    preview->setFixedHeight(window()->height() - Theme::px(180));
    auto *dialog = new Dialog(this, {}, tr("As the players will see it"));
    dialog->openToRead(QWIDGETSIZE_MAX / 100, preview);
    preview->preview(m_session.getDraft(m_list->selected()));
}

void EditingPanel::applyEdit(const DraftQuestion &draft, int field)
{
    const QScopedValueRollback typing(m_typing, true);
    const int index = m_list->selected();
    m_topicsStale |= draft.getTopic() != m_session.getDocument().getQuestions()[index].getTopic();
    m_session.edit(index, draft, field);
    m_preview->follow(draft);
    m_fit->check(draft);
    m_list->viewport()->update();
}

std::optional<QString> EditingPanel::chosenTopic() const
{
    const QVariant topic = m_topics->currentData();
    return topic.isValid() ? std::optional(topic.toString()) : std::nullopt;
}

void EditingPanel::refreshTopics()
{
    if (!m_topicsStale)
        return;
    m_topicsStale = false;
    constexpr int MostTopics = 1000;
    const std::optional<QString> chosen = chosenTopic();
    QStringList topics = m_session.getDocument().toBank().getTopics().mid(0, MostTopics);
    m_form->filing().setTopics(topics);
    // The list must not change under the user because the last question of its topic was moved to another.
    if (chosen && !chosen->isEmpty() && !topics.contains(*chosen))
        topics.append(*chosen);
    m_topics->clear();
    m_topics->addItem(tr("All topics"));
    for (const QString &topic : std::as_const(topics))
        m_topics->addItem(topic, topic);
    m_topics->addItem(tr("No topic"), QString(""));
    if (chosen)
        m_topics->setCurrentIndex(chosen->isEmpty() ? m_topics->count() - 1 : m_topics->findData(*chosen));
}

void EditingPanel::filter(int wanted)
{
    m_list->present(m_session.getDocument().find(m_search->text(), chosenTopic()), wanted);
    emit filtered();
}

void EditingPanel::select(int index)
{
    filter(index);
    if (m_list->selected() != index) {
        m_search->clear();
        if (chosenTopic() != m_session.getDocument().getQuestions()[index].getTopic())
            m_topics->setCurrentIndex(0);
        filter(index);
    }
}

void EditingPanel::showQuestion(int index)
{
    const bool losesFocus = index < 0 && isAncestorOf(QApplication::focusWidget()) && !m_topics->hasFocus();
    if (losesFocus)
        m_search->setFocus();
    updateSelectionPane();
    m_emptyBank->setVisible(m_session.getQuestionCount() == 0);
    m_nothingFound->setVisible(index < 0 && m_session.getQuestionCount() > 0);
    for (Button *button : std::as_const(m_needQuestion))
        button->setEnabled(index >= 0);
    refreshTopics();
    if (index >= 0) {
        const DraftQuestion draft = m_session.getDraft(index);
        m_form->present(draft);
        m_preview->preview(draft);
        m_fit->check(draft);
    }
}

void EditingPanel::reveal(int index)
{
    select(index);
    m_form->focusProblem();
}

void EditingPanel::addQuestion()
{
    DraftQuestion draft = DraftQuestion::createBlank();
    draft.setTopic(chosenTopic().value_or(QString()));
    m_session.add(m_list->selected() < 0 ? m_session.getQuestionCount() : m_list->selected() + 1, draft);
    m_form->focusStatement();
}

void EditingPanel::duplicateQuestion()
{
    const QList<int> indexes = m_list->getSelectedIndexes();
    m_session.duplicateAll(indexes);
    if (indexes.size() == 1)
        m_form->focusStatement();
}

void EditingPanel::removeQuestion()
{
    m_session.removeAll(m_list->getSelectedIndexes());
}

void EditingPanel::focusSearch()
{
    m_search->setFocus();
    m_search->selectAll();
}

void EditingPanel::keyPressEvent(QKeyEvent *event)
{
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (m_list->hasFocus() && event->key() == Qt::Key_Delete)
        removeQuestion();
    else if (m_list->hasFocus() && enter && m_pane->isVisible())
        m_form->focusStatement();
    else if (m_search->hasFocus() && (enter || event->key() == Qt::Key_Down))
        m_list->setFocus();
    else
        QWidget::keyPressEvent(event);
}

} // namespace duelo
