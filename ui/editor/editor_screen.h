#pragma once

#include "core/bank/editing/edit_session.h"
#include "core/formats/questions/bank_document_file.h"
#include "ui/window/page.h"

#include <memory>

namespace duelo {

class ChoiceRow;
class BankDiagnostics;
class ReviewPanel;
class EditingPanel;

/** The editor of a bank. It changes the questions itself, and asks for whatever concerns files. */
class EditorScreen : public Page {
    Q_OBJECT

public:
    /** The name is the title for as long as the document has no file. */
    EditorScreen(BankDocumentFile file, QString name);

    /** Deletes the views before the session that they show. */
    ~EditorScreen() override;

    /** The bank being edited. */
    EditSession &session() { return m_session; }

    /** The file as last opened or saved; its document lacks the session's unsaved edits. */
    const BankDocumentFile &getFile() const { return m_file; }

    /** Adopts `file`, to which the session's snapshot has been saved. */
    void markSaved(const BankDocumentFile &file);

    /** The indices of the questions that the search and the topic let through. */
    const QList<int> &listed() const;

    /** The selected questions if there are several, else listed(). */
    QList<int> getExportIndexes() const;

    /** Turns to a question, with the focus on what is wrong in it. */
    void reveal(int index);

    /** Shows the answer to reviewRequested(). */
    void showFindings(const BankDiagnostics &findings);

    /** Turns back to the questions, when no answer to reviewRequested() will come. */
    void leaveReview();

    /** Shows or hides the notice that another program changed the file. */
    void setChangedOnDisk(bool changed);

    /** Puts the picture in this file into the field last used, or says why not. */
    void insertPicture(const QString &path);

    /** Says that something was done, until the next change. */
    void announce(const QString &message);

    /** False, after closeRequested(), if there are unsaved changes. */
    bool mayClose() override;

signals:
    /** "Save" was pressed. */
    void saveRequested();

    /** "Save as" was pressed. */
    void saveAsRequested();

    /** "Export" was pressed. */
    void exportRequested();

    /** "Example" was pressed. */
    void exampleRequested();

    /** The user wants to choose a picture's file: answer with insertPicture(). */
    void pictureRequested();

    /** The file should be read again. */
    void reloadRequested();

    /** The review is in view and out of date: call showFindings(). */
    void reviewRequested();

    /** The window wants to close over unsaved changes. */
    void closeRequested();

protected:
    /** The keys for save, undo, redo, search and a new question. */
    void keyPressEvent(QKeyEvent *event) override;

private:
    enum Tab { QuestionsTab, ReviewTab };

    QWidget *buildNotice();
    void showTab();
    void refresh();

    BankDocumentFile m_file;
    EditSession m_session;
    QString m_name;
    ChoiceRow *m_tabs;
    Button *m_undo;
    Button *m_redo;
    Button *m_save = nullptr;
    Button *m_saveAs = nullptr;
    QWidget *m_notice = nullptr;
    std::unique_ptr<EditingPanel> m_editing;
    std::unique_ptr<ReviewPanel> m_review;
    qsizetype m_unreadCount = 0;
};

} // namespace duelo
