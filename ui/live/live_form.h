#pragma once

#include "core/classroom/classes/school_class.h"
#include "core/live/live_setup.h"
#include "ui/line_up/topics_dialog.h"
#include "ui/window/page.h"

namespace duelo {

class ChoiceRow;
class ClassPicker;
class Picker;
class Random;

/** The setup form of a live class: its questions, its class and its answer method. */
class LiveForm : public Page {
    Q_OBJECT

public:
    /** Defaults to ten random questions of `bank`. `selectedClassId` preselects one of `classes`. */
    LiveForm(const QuestionBank &bank, const QList<SchoolClass> &classes, const QUuid &selectedClassId);

    /** Shows or hides the button that resumes an unfinished class. */
    void setResumeAvailable(bool available);

    /** Uses `questions` in order instead of a random draw; an empty list restores the draw. `title` may be empty. */
    void setFixedQuestions(const Questions &questions, const QString &title);

    /** Builds the setup from the form, drawing with `random`. @throws InvalidValue as LiveSetup does. */
    LiveSetup createSetup(Random &random) const;

signals:
    /** The teacher asked to select questions from the bank. */
    void choiceRequested();

    /** The teacher asked to load the questions of a lesson. */
    void lessonRequested();

    /** The teacher asked for the reports of past classes. */
    void historyRequested();

    /** The teacher asked to start, with `teams` card teams, or with browsers if it is 0. */
    void startRequested(int teams);

    /** The teacher asked to resume the unfinished class. */
    void resumeRequested();

private:
    QWidget *createQuestionsPanel();
    static QWidget *createAnswerMethodCard(const QString &characterId, const QString &title, const QString &text,
                                           QLayout *controls);
    Questions getFilteredQuestions() const;
    void updateQuestionsPanel();

    Questions m_bank;
    TopicFilter m_filter;
    Questions m_fixedQuestions;
    QString m_fixedTitle;
    ChoiceRow *m_length;
    Button *m_topics;
    Button *m_draw;
    Label *m_summary;
    ChoiceRow *m_timeLimit;
    ClassPicker *m_classes;
    Picker *m_teams;
    Button *m_resume;
};

} // namespace duelo
