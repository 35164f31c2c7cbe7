#pragma once

#include "core/match/question_view.h"
#include "ui/window/screen.h"

namespace duelo {

class QuizPane;
class Dialog;
class HBox;
class QuestionPane;
class PanePreloader;
class ResultPane;

/** Base of the match, practice and live screens: a picture on top, a QuizPane under it, and a button bar. */
class QuizScreen : public Screen {
    Q_OBJECT

public:
    /** Sets whether a response opens the "Are you sure?" dialog; true by default. */
    void setConfirmationEnabled(bool enabled) { m_confirmationEnabled = enabled; }

    /** Warms the rendering caches for the upcoming `question` and its result. */
    void preloadQuestion(const Question &question);

signals:
    /** "Continue" was pressed. */
    void continued();

    /** The user asked for the rules. */
    void helpRequested();

    /** The user asked to leave. A match or a live class can be resumed; a practice cannot. */
    void leaveRequested();

protected:
    /** Takes ownership of `picture`. `name` is the screen's accessible name. */
    QuizScreen(const QString &name, QWidget *picture);

    /** The minimum height of the picture; its minimumSizeHint() by default. */
    virtual int getMinPictureHeight() const { return m_picture->minimumSizeHint().height(); }

    /** The picture's height, given the `totalHeight` of picture and pane and the pane's required `paneHeight`. */
    virtual int computePictureHeight(int totalHeight, int paneHeight) const = 0;

    /** Preloads the picture for an upcoming height. */
    virtual void preloadPicture(int /*height*/) {}

    /** Handles a confirmed `response`. */
    virtual void submitResponse(const Response &response) = 0;

    /** Handles the key of a seat's side button. */
    virtual void pressSideButton(int /*seat*/) {}

    /** Handles the log key. */
    virtual void showLog() {}

    /** Handles the "Stop" button. */
    virtual void showStopDialog() = 0;

    /** Handles the "Pause" button and Esc. */
    virtual void showPauseDialog() = 0;

    /** The pane for the question. */
    QuestionPane &getQuestionPane() const { return *m_questionPane; }

    /** The pane for the result of an answer. */
    ResultPane &getResultPane() const { return *m_resultPane; }

    /** The visible pane. */
    QuizPane &getCurrentPane() const { return *m_pane; }

    /** The "Stop" button. */
    Button &getStopButton() const { return *m_stopButton; }

    /** The "Continue" button. */
    Button &getContinueButton() const { return *m_continueButton; }

    /** Shows `pane`, with "Continue" as the main button if `showContinue` is set, else with "Stop". */
    void showPane(QuizPane &pane, bool showContinue);

    /** Adds a widget after "Stop". */
    void addToBar(QWidget *widget);

    /** Adds `left` and `right` at the ends of the button bar. */
    void addToBarEnds(QWidget *left, QWidget *right);

    /** Shows `question`, read-only if `locked`. `context` is added to its accessible description. */
    void showQuestion(const QuestionView &question, const QString &context, bool locked = false);

    /** Creates an unopened dialog that covers the question, with `text` and the settings but no buttons. */
    Dialog *createPauseDialog(const QString &text);

    /** Dispatches the QuizKey of `event`. */
    void keyPressEvent(QKeyEvent *event) override;

    /** Shares the height between the picture and the pane. */
    void resizeEvent(QResizeEvent *event) override;

private:
    void confirmResponse(const Response &response);
    QRect fitPane(QuizPane &pane) const;
    void layOutChildren();

    QWidget *m_picture;
    QuestionPane *m_questionPane;
    ResultPane *m_resultPane;
    QuizPane *m_pane;
    PanePreloader *m_preloader = nullptr;
    std::optional<QuestionView> m_question;
    Button *m_stopButton;
    Button *m_continueButton;
    HBox *m_middle;
    HBox *m_row;
    QWidget *m_bar;
    bool m_confirmationEnabled = true;
};

} // namespace duelo
