#pragma once

#include "core/bank/question_bank.h"
#include "core/bank/read_options.h"
#include "ui/window/page.h"

#include <QSet>

namespace duelo {

class ChoiceRow;
class ArtView;
class ProblemList;
class QuestionList;
class ReadingForm;
class SourcePanel;

/** A file as it was read: its questions with their keys, what was left out and why, and the guesses to correct. */
class ImportScreen : public Page {
    Q_OBJECT

public:
    /** Where the questions come from, which decides what can be done with them. */
    enum class Origin {
        BankInUse, ///< It cannot be added to itself.
        OtherFile, ///< It can take the place of the bank in use, or be added to it.
        Clipboard, ///< It must be saved to be used, and has no encoding.
    };

    /** Starts empty. */
    ImportScreen();

    /** Shows a bank that was read with these options, leaving the tab as it is. */
    void present(const QString &name, Origin origin, const QuestionBank &bank, const ReadOptions &options);

    /** Sets the options that the next correction extends, while the file is being read with them. */
    void setOptions(const ReadOptions &options);

    /** Enables the undo and redo buttons. */
    void setHistoryState(bool canUndo, bool canRedo);

    /** Shows the questions or, if the bank has errors, the tab in which they can be corrected. */
    void selectInitialTab();

    /** Turns to the problems or, if false, to the questions. */
    void turnToProblems(bool problems);

    /** Asks, with one of the bank's own questions, whether its keys count from 0, from 1 or are the answers' texts. */
    void askKeyBase();

    /** Asks whether this many keys, which were guessed from bold or colour, are right; and goes on if they are. */
    void askToConfirmKeys(int count, const std::function<void()> &confirmed);

signals:
    /** The good questions should be added to the bank in use. */
    void addRequested();

    /** The good questions should become the bank in use. */
    void useRequested();

    /** The bank should open in the editor. */
    void editRequested();

    /** The bank should be saved as the game's CSV or as Markdown. */
    void saveRequested();

    /** The user wants to choose another file. */
    void otherFileRequested();

    /** The user wants the built-in bank instead. */
    void builtInRequested();

    /** The file should be read again with these options. */
    void corrected(const duelo::ReadOptions &options);

    /** The last correction should be undone. */
    void undoRequested();

    /** The last undone correction should be applied again. */
    void redoRequested();

    /** The corrections should be saved as a mapping file. */
    void mappingExportRequested();

protected:
    /** Handles the undo and redo shortcuts. */
    void keyPressEvent(QKeyEvent *event) override;

private:
    enum Tab { QuestionsTab, SourceTab, ProblemsTab, ReadingTab };

    void addProblemActions(const Problem &problem, HBox &row);
    void updateCurrentTab();
    bool lacksKeys() const;
    QWidget *buildVerdict();
    void presentVerdict();
    void presentButtons();
    void showTab();

    Origin m_origin = Origin::OtherFile;
    QuestionBank m_bank;
    ReadOptions m_options;
    ChoiceRow *m_tabs;
    ArtView *m_mascot;
    Label *m_headline;
    Label *m_detail;
    QuestionList *m_list;
    ProblemList *m_problems;
    ReadingForm *m_reading;
    SourcePanel *m_sourcePanel;
    Button *m_undo;
    Button *m_redo;
    QSet<int> m_outdatedTabs;
    QWidget *m_verdict = nullptr;
    Button *m_otherFile = nullptr;
    Button *m_builtIn = nullptr;
    Button *m_firstIsRight = nullptr;
    Button *m_add = nullptr;
    Button *m_edit = nullptr;
    Button *m_save = nullptr;
    Button *m_use = nullptr;
    QList<QWidget *> m_pages;
    QWidget *m_noQuestions = nullptr;
    QWidget *m_noProblems = nullptr;
    QWidget *m_restIsReady = nullptr;
};

} // namespace duelo
