#pragma once

#include "core/classroom/classes/school_class.h"
#include "core/classroom/lessons/lesson.h"
#include "ui/window/page.h"

namespace duelo {

class ChoiceRow;
class ClassPicker;
class Field;
class TermsPicker;

/** Edits the title, class, purpose, deadline and duel terms of a lesson whose questions are chosen. */
class LessonForm : public Page {
    Q_OBJECT

public:
    /** An empty form for `questions`, with the class `classId` selected. */
    LessonForm(Questions questions, QList<Mode> modes, const QList<SchoolClass> &classes, const QUuid &classId);

    /** Fills the form from `lesson`, to create a new lesson like it. */
    void copyFrom(const Lesson &lesson);

    /** Fills the form from `lesson`, to change it. Its purpose is fixed. */
    void editLesson(const Lesson &lesson);

signals:
    /** `lesson` should be saved, and written to a file for the students. */
    void issueRequested(const duelo::Lesson &lesson);

    /** The edited `lesson` should be saved, with no new file. */
    void saveRequested(const duelo::Lesson &lesson);

private:
    std::optional<Lesson> createLesson();
    bool isAssessment() const;
    void updateControls();

    Questions m_questions;
    std::optional<Lesson> m_editedLesson;
    Field *m_title;
    Field *m_deadline;
    ClassPicker *m_classes;
    ChoiceRow *m_purposes;
    ChoiceRow *m_formats;
    Label *m_description;
    TermsPicker *m_terms;
};

} // namespace duelo
