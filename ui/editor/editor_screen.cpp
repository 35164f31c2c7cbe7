#include "ui/editor/editor_screen.h"

#include "ui/bank/question_list.h"
#include "ui/editor/editing_panel.h"
#include "ui/editor/question_form.h"
#include "ui/editor/review_panel.h"
#include "ui/widgets/art_view.h"
#include "ui/widgets/choice_row.h"
#include "ui/widgets/surface.h"
#include "ui/window/dialog.h"

#include <QAccessible>
#include <QFileInfo>
#include <QKeyEvent>

namespace duelo {

EditorScreen::EditorScreen(BankDocumentFile file, QString name)
    : Page(name, "pencil"), m_file(std::move(file)), m_session(m_file.getDocument()), m_name(std::move(name)),
      m_tabs(new ChoiceRow(tr("View"), {QString(), tr("Review")})),
      m_undo(new Button(tr("Undo"), Button::Look::Quiet, 13)), m_redo(new Button(tr("Redo"), Button::Look::Quiet, 13)),
      m_editing(std::make_unique<EditingPanel>(m_session, m_file)),
      m_review(std::make_unique<ReviewPanel>(m_session, m_file))
{
    for (Button *button : {m_undo, m_redo}) {
        button->setRepeatable(true);
        header()->addWidget(button, 0, Qt::AlignVCenter);
    }
    header()->addWidget(m_tabs);
    m_notice = buildNotice();
    body()->addWidget(m_notice);
    body()->addWidget(m_editing.get(), 1);
    body()->addWidget(m_review.get(), 1);
    m_notice->hide();
    m_review->hide();

    Button *example = addButton(tr("Example"), Button::Look::Quiet, [this] { emit exampleRequested(); });
    example->setToolTip(tr("Opens a short lesson with every kind of question"));
    addButton(tr("Export…"), Button::Look::Plain, [this] { emit exportRequested(); });
    m_saveAs = addButton(tr("Save as…"), Button::Look::Plain, [this] { emit saveAsRequested(); });
    m_save = addButton(tr("Save"), Button::Look::Main, [this] { emit saveRequested(); });
    // Enter in a field must not write the file.
    setMainButton(nullptr);
    setFirstFocus(m_editing.get());
    connect(m_undo, &Button::clicked, &m_session.getUndoStack(), &QUndoStack::undo);
    connect(m_redo, &Button::clicked, &m_session.getUndoStack(), &QUndoStack::redo);
    connect(m_tabs, &ChoiceRow::chosen, this, &EditorScreen::showTab);
    connect(m_review.get(), &ReviewPanel::questionWanted, this, &EditorScreen::reveal);
    connect(m_editing.get(), &EditingPanel::filtered, this, &EditorScreen::refresh);
    connect(&m_editing->form(), &QuestionForm::pictureRequested, this, &EditorScreen::pictureRequested);
    connect(&m_session.getUndoStack(), &QUndoStack::cleanChanged, this, &EditorScreen::refresh);
    connect(&m_session.getUndoStack(), &QUndoStack::indexChanged, this, [this] {
        refresh();
        if (m_tabs->current() == ReviewTab) {
            m_tabs->button(ReviewTab)->setFocus();
            emit reviewRequested();
        }
    });
    const auto countUnread = [this] {
        m_unreadCount = m_session.getUnparsedLines().size();
        refresh();
    };
    connect(&m_session, &EditSession::unparsedLinesChanged, this, countUnread);
    countUnread();
}

EditorScreen::~EditorScreen()
{
    // A QUndoStack signals as it is destroyed.
    m_session.getUndoStack().disconnect(this);
}

QWidget *EditorScreen::buildNotice()
{
    auto *reload = new Button(tr("Open it again"), Button::Look::Quiet, 14);
    connect(reload, &Button::clicked, this, &EditorScreen::reloadRequested);
    auto *row = new HBox(12, {ArtView::symbol("warning", 30)});
    row->addWidget(new Label(tr("Another program changed this file."), 16, QFont::Bold, Tone::Gold), 1);
    row->addWidget(reload);
    auto *notice = new Surface(Tone::Panel, 8, row);
    notice->setOutline(Tone::Gold);
    return notice;
}

const QList<int> &EditorScreen::listed() const
{
    return m_editing->list().indices();
}

QList<int> EditorScreen::getExportIndexes() const
{
    const QList<int> selectedIndexes = m_editing->list().getSelectedIndexes();
    return selectedIndexes.size() > 1 ? selectedIndexes : listed();
}

void EditorScreen::markSaved(const BankDocumentFile &file)
{
    m_file = file;
    m_session.markSaved(file.getDocument());
}

void EditorScreen::showTab()
{
    const bool reviewing = m_tabs->current() == ReviewTab;
    if (reviewing)
        emit reviewRequested();
    else
        m_review->hide();
    m_editing->setVisible(!reviewing);
}

void EditorScreen::showFindings(const BankDiagnostics &findings)
{
    m_review->present(findings);
    m_review->setVisible(m_tabs->current() == ReviewTab);
}

void EditorScreen::leaveReview()
{
    m_tabs->setCurrent(QuestionsTab);
    m_tabs->button(QuestionsTab)->setFocus();
}

void EditorScreen::reveal(int index)
{
    m_tabs->setCurrent(QuestionsTab);
    m_editing->reveal(index);
}

void EditorScreen::refresh()
{
    setTitle(m_file.getPath().isEmpty() ? m_name : QFileInfo(m_file.getPath()).fileName());
    m_tabs->button(QuestionsTab)
        ->setLabel(listed().size() == m_session.getQuestionCount()
                       ? tr("Questions (%L1)").arg(m_session.getQuestionCount())
                       : tr("%L1 of %L2").arg(listed().size()).arg(m_session.getQuestionCount()));
    m_tabs->button(ReviewTab)->setSymbol(m_unreadCount > 0 ? "warning" : "");
    if ((m_undo->hasFocus() && !m_session.getUndoStack().canUndo()) ||
        (m_redo->hasFocus() && !m_session.getUndoStack().canRedo()))
        m_tabs->button(m_tabs->current())->setFocus();
    m_undo->setEnabled(m_session.getUndoStack().canUndo());
    m_redo->setEnabled(m_session.getUndoStack().canRedo());
    const bool inPlace = !m_file.needsSaveAs();
    m_save->setVisible(inPlace);
    m_saveAs->setLook(inPlace ? Button::Look::Plain : Button::Look::Main);

    if (m_session.isModified())
        setStatus(tr("Unsaved changes"), Tone::Gold);
    else if (m_unreadCount > 0)
        setStatus(tr("Lines not read: %L1. See the review.").arg(m_unreadCount), Tone::Gold);
    else if (m_file.isReadOnly())
        setStatus(tr("The file is read-only: save a copy."));
    else
        setStatus(inPlace ? QString() : tr("Changes go to a new file."));
}

void EditorScreen::setChangedOnDisk(bool changed)
{
    m_notice->setVisible(changed);
}

void EditorScreen::insertPicture(const QString &path)
{
    m_tabs->setCurrent(QuestionsTab);
    if (m_editing->list().selected() >= 0)
        m_editing->form().insertPictureFile(path);
    else
        Dialog::tell(this, tr("The picture needs a question"), tr("Create or choose a question, and try again."));
}

void EditorScreen::announce(const QString &message)
{
    setStatus(message, Tone::Right);
    QAccessibleEvent alert(this, QAccessible::Alert);
    setAccessibleDescription(message);
    QAccessible::updateAccessibility(&alert);
}

bool EditorScreen::mayClose()
{
    if (!m_session.isModified())
        return true;
    emit closeRequested();
    return false;
}

void EditorScreen::keyPressEvent(QKeyEvent *event)
{
    const auto whileEditing = [this](void (EditingPanel::*act)()) {
        m_tabs->setCurrent(QuestionsTab);
        std::invoke(act, *m_editing);
    };
    if (event->matches(QKeySequence::Save))
        emit saveRequested();
    else if (event->matches(QKeySequence::Undo))
        m_session.getUndoStack().undo();
    else if (event->matches(QKeySequence::Redo))
        m_session.getUndoStack().redo();
    else if (event->matches(QKeySequence::Find))
        whileEditing(&EditingPanel::focusSearch);
    else if (event->matches(QKeySequence::New))
        whileEditing(&EditingPanel::addQuestion);
    else
        Page::keyPressEvent(event);
}

} // namespace duelo
