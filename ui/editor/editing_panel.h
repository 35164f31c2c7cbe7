#pragma once

#include <QWidget>

class QLineEdit;

namespace duelo {

class BankDocumentFile;
class Button;
class DraftQuestion;
class EditSession;
class FitNotice;
class Label;
class Picker;
class QuestionForm;
class QuestionList;
class QuestionPreview;

/** The editor's main view: the searchable list, the form of the selected question, and its live preview. */
class EditingPanel : public QWidget {
    Q_OBJECT

public:
    /** `session` and `file` must outlive the panel. */
    EditingPanel(EditSession &session, const BankDocumentFile &file);

    /** The questions that the search and the topic let through. */
    QuestionList &list() const { return *m_list; }

    /** Selects a question, dropping the filters if they hide it, and moves the focus to what is wrong in it. */
    void reveal(int index);

    /** Adds a blank question after the selected one, on the topic of the filter. */
    void addQuestion();

    /** Moves the focus to the search field. */
    void focusSearch();

    /** The form of the selected question. */
    QuestionForm &form() const { return *m_form; }

signals:

    /** Another number of questions is listed. */
    void filtered();

protected:
    /** In the list, Delete removes the selected questions and Enter goes to the form. */
    void keyPressEvent(QKeyEvent *event) override;

private:
    QWidget *buildFinder();
    QWidget *buildPreview();
    QWidget *buildSelectionPane();
    void updateSelectionPane();
    void askSelectionTopic();
    void showFullSize();
    void applyEdit(const DraftQuestion &draft, int field);
    void duplicateQuestion();
    void removeQuestion();
    void filter(int wanted);
    void select(int index);
    void showQuestion(int index);
    void refreshTopics();
    std::optional<QString> chosenTopic() const;

    EditSession &m_session;
    QLineEdit *m_search;
    Picker *m_topics;
    QuestionList *m_list;
    QuestionForm *m_form;
    QuestionPreview *m_preview;
    FitNotice *m_fit;
    QWidget *m_pane = nullptr;
    QWidget *m_selectionPane = nullptr;
    Label *m_selectionCount = nullptr;
    QWidget *m_emptyBank;
    QWidget *m_nothingFound;
    QList<Button *> m_needQuestion;
    bool m_typing = false;
    bool m_topicsStale = true;
};

} // namespace duelo
