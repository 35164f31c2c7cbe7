#include "ui/lesson/lesson_form.h"

#include "core/classroom/handouts/deadline.h"
#include "core/model/failure.h"
#include "ui/classes/class_picker.h"
#include "ui/line_up/terms_picker.h"
#include "ui/widgets/choice_row.h"
#include "ui/widgets/field.h"
#include "ui/widgets/scene_view.h"
#include "ui/widgets/surface.h"

namespace duelo {

LessonForm::LessonForm(Questions questions, QList<Mode> modes, const QList<SchoolClass> &classes, const QUuid &classId)
    : Page(tr("Make a lesson"), "scroll"), m_questions(std::move(questions)),
      m_title(new Field(tr("Title"), tr("Title of the lesson"), tr("what the students will see"))),
      m_deadline(new Field(tr("Deadline"), tr("Deadline"), tr("optional: dd/mm/yyyy, or dd/mm/yyyy hh:mm"))),
      m_classes(new ClassPicker),
      m_purposes(new ChoiceRow(
          tr("Purpose"),
          {Lesson::getPurposeName(Lesson::Purpose::Study), Lesson::getPurposeName(Lesson::Purpose::Assessment)}, 17)),
      m_formats(new ChoiceRow(tr("How it is answered"), {tr("Each on their own"), tr("In a duel")}, 17)),
      m_description(new Label({}, 16, QFont::Medium)),
      m_terms(new TermsPicker(std::move(modes), TopicFilter(QuestionBank(), {}),
                              [this](const MatchTerms &) { return m_questions.size(); }))
{
    m_terms->leaveOutConfirming();
    auto *row = new HBox(24, {{new VBox(0, {m_title, m_deadline}), 2}, {m_classes, 1, Qt::AlignTop}});
    body()->addWidget(new Surface(Tone::Sunken, 16, 4, {row}));
    body()->addWidget(
        new Surface(Tone::Sunken, 16, 10, {new HBox(32, {{m_purposes, 1}, {m_formats, 1}}), m_description}));
    body()->addWidget(m_terms);
    body()->addWidget(new SceneView("scenes/landscape", Art::figure("tucano", Pose::Attack)), 1);
    setStatus(tr("%Ln questions", nullptr, m_questions.size()));
    m_classes->present(classes, classId);
    m_classes->setItemText(0, tr("No class"));
    updateControls();
    connect(m_classes, &ClassPicker::currentIndexChanged, this, &LessonForm::updateControls);
    for (const ChoiceRow *choices : {m_purposes, m_formats})
        connect(choices, &ChoiceRow::chosen, this, &LessonForm::updateControls);
    addButton(tr("Save the lesson"), Button::Look::Main, [this] {
        if (const std::optional<Lesson> lesson = createLesson())
            emit issueRequested(*lesson);
    });
    setFirstFocus(m_title);
}

void LessonForm::copyFrom(const Lesson &lesson)
{
    m_title->setText(lesson.getTitle());
    m_purposes->setCurrent(lesson.getPurpose() == Lesson::Purpose::Study ? 0 : 1);
    m_formats->setCurrent(lesson.getDuelTerms() ? 1 : 0);
    if (const std::optional<MatchTerms> &terms = lesson.getDuelTerms())
        m_terms->select(*terms);
    updateControls();
}

void LessonForm::editLesson(const Lesson &lesson)
{
    copyFrom(lesson);
    m_editedLesson = lesson;
    setTitle(tr("Edit the lesson"));
    m_deadline->setText(Deadline::formatForInput(lesson.getDeadline()));
    m_purposes->button(1 - m_purposes->current())->setEnabled(false);
    addButton(tr("Save without a new file"), Button::Look::Plain, [this] {
        if (const std::optional<Lesson> edited = createLesson())
            emit saveRequested(*edited);
    });
}

bool LessonForm::isAssessment() const
{
    return m_purposes->current() == 1;
}

void LessonForm::updateControls()
{
    if (isAssessment())
        m_formats->setCurrent(0);
    m_formats->button(1)->setEnabled(!isAssessment());
    m_terms->setVisible(m_formats->current() == 1);
    QStringList sentences(
        isAssessment()
            ? tr("The file has no key and no explanation. Each student types a personal code, which you print, and gets their own order. The mark is the right answers over all the questions.")
            : tr("Students see the right answer after each question, and can stop and resume. The mark is for completion."));
    if (!m_classes->classId().isNull())
        sentences.append(tr("The file lists the names of the class, and nothing else about them."));
    else
        sentences.append(isAssessment() ? tr("Choose a class, or first create one in \"Classes\".")
                                        : tr("With no class, each student types their name."));
    m_description->setText(sentences.join(' '));
    m_description->setTone(isAssessment() && m_classes->classId().isNull() ? Tone::Gold : Tone::Text);
}

/** Returns nothing, after showing the error under its field, if the form is invalid. */
std::optional<Lesson> LessonForm::createLesson()
{
    Field *field = m_title;
    try {
        const auto purpose = isAssessment() ? Lesson::Purpose::Assessment : Lesson::Purpose::Study;
        Lesson lesson = m_editedLesson.value_or(Lesson(QUuid::createUuid(), m_title->text(), purpose, m_questions));
        lesson.setTitle(m_title->text());
        lesson.setQuestions(m_questions);
        lesson.setClassId(m_classes->classId());
        lesson.setDuelTerms(m_formats->current() == 1 ? std::optional(m_terms->terms()) : std::nullopt);
        if (isAssessment() && lesson.getClassId().isNull())
            throw InvalidValue(tr("An assessment needs a class."));
        field = m_deadline;
        if (m_deadline->text() != Deadline::formatForInput(lesson.getDeadline())) {
            const QDateTime issueTime = m_editedLesson ? lesson.getIssueTime() : QDateTime::currentDateTime();
            lesson.setDeadline(Deadline::parse(m_deadline->text(), issueTime));
        }
        return lesson;
    } catch (const InvalidValue &failure) {
        field->reject(failure.getMessage());
        return std::nullopt;
    }
}

} // namespace duelo
