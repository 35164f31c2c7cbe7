#pragma once

#include "core/classroom/handouts/handout.h"
#include "ui/window/page.h"

namespace duelo {

class Field;
class PlayerPicker;

/** Identifies a student for a lesson: they pick or type their name, confirm it and, in an assessment, type their code.
 */
class LessonScreen : public Page {
    Q_OBJECT

public:
    /** `prompt` is the heading over the names. The student `excludedId`, if any, is not listed. */
    LessonScreen(Handout handout, const QString &prompt, const QUuid &excludedId = {});

signals:
    /** `student` confirmed their name. `personalCode` is normalised, and empty unless the lesson is an assessment. */
    void identified(const duelo::Student &student, const QString &personalCode);

private:
    std::optional<Student> readStudent();
    void confirmStudent(const Student &student);

    Handout m_handout;
    PlayerPicker *m_picker = nullptr;
    Field *m_name = nullptr;
};

/** The correction of an assessment: its questions with their keys and explanations. */
class CorrectionScreen : public Page {
    Q_OBJECT

public:
    /** Opens on the first question. */
    explicit CorrectionScreen(const Handout &handout);
};

} // namespace duelo
