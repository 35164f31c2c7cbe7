#include "ui/lesson/lesson_screen.h"

#include "core/classroom/handouts/deadline.h"
#include "core/classroom/handouts/personal_code.h"
#include "core/model/failure.h"
#include "ui/bank/question_list.h"
#include "ui/players/player_picker.h"
#include "ui/question/answer_card.h"
#include "ui/widgets/field.h"
#include "ui/widgets/scene_view.h"
#include "ui/widgets/scroll_pane.h"
#include "ui/widgets/surface.h"
#include "ui/window/dialog.h"

namespace duelo {

LessonScreen::LessonScreen(Handout handout, const QString &prompt, const QUuid &excludedId)
    : Page(handout.getTitle(), "scroll"), m_handout(std::move(handout))
{
    const bool isStudy = m_handout.getType() == Handout::Type::Study;
    QStringList facts = {Lesson::getPurposeName(isStudy ? Lesson::Purpose::Study : Lesson::Purpose::Assessment),
                         tr("%Ln questions", nullptr, m_handout.getQuestions().size())};
    for (const SchoolClass &schoolClass : m_handout.getRoster().getClasses().mid(0, 1))
        facts.prepend(schoolClass.getLabel());
    auto *scene = new SceneView("scenes/landscape", Art::figure("coruja", Pose::Attack));
    auto *card =
        new Surface(Tone::Sunken, 12, 10, {{scene, 1}, (new Label(facts.join(" · "), 17, QFont::Bold))->centred()});
    if (const std::optional<QDateTime> &deadline = m_handout.getDeadline()) {
        const QString text = tr("Deadline: %1").arg(Deadline::formatForDisplay(*deadline));
        card->layout()->addWidget((new Label(text, 17, QFont::Bold, Tone::Gold))->centred());
    }

    auto *column = new VBox(10, {new Label(prompt, 20, QFont::ExtraBold)});
    body()->addLayout(new HBox(16, {{card, 2}, {grouped(column), 3}}), 1);
    QList<Student> students = m_handout.getStudents();
    if (students.isEmpty()) {
        m_name = new Field(tr("Name"), tr("Your full name"), tr("as your teacher knows it"));
        column->addWidget(m_name);
        column->addStretch(1);
    } else {
        students.removeIf([&excludedId](const Student &student) { return student.getId() == excludedId; });
        m_picker = new PlayerPicker(PlayerPicker::Use::Finding);
        column->addWidget(m_picker);
        m_picker->setPlayers(students);
        connect(m_picker, &PlayerPicker::moved, this, [this] { setStatus({}); });
    }
    addButton(tr("Start"), Button::Look::Main, [this] {
        if (const std::optional<Student> student = readStudent())
            confirmStudent(*student);
    });
    setFirstFocus(m_picker ? static_cast<QWidget *>(m_picker) : m_name);
}

/** Returns nothing, after showing the cause, if no valid name is picked or typed. */
std::optional<Student> LessonScreen::readStudent()
{
    if (m_picker) {
        if (!m_picker->current()) {
            setStatus(tr("First type your name, or click it in the list."), Tone::Gold);
            m_picker->setFocus();
        }
        return m_picker->current();
    }
    try {
        return Handout::createTypedStudent(m_name->text());
    } catch (const InvalidValue &failure) {
        m_name->reject(failure.getMessage());
        return std::nullopt;
    }
}

void LessonScreen::confirmStudent(const Student &student)
{
    const bool needsCode = m_handout.getType() == Handout::Type::Assessment;
    auto *dialog =
        new Dialog(this, "people", tr("Are you %1?").arg(m_picker ? student.getLabel() : student.getName()),
                   needsCode ? tr("Type the code on your slip. Only your first answer to each question counts.")
                             : tr("Your answers go to the teacher under this name."));
    dialog->addButton(tr("That's not me"));
    if (needsCode) {
        auto *codeField = new Field(tr("Code"), tr("Personal code"), "XXXXX-XXXXX-XXXXX");
        dialog->body()->addWidget(codeField);
        dialog->addSubmitButton(tr("That's me"), [this, student, codeField] {
            try {
                const QString code = PersonalCode::parse(codeField->text(), m_handout.getLessonId(), student.getId());
                // Queued, so that the dialog closes before the screen changes.
                QMetaObject::invokeMethod(this, [=, this] { emit identified(student, code); }, Qt::QueuedConnection);
                return true;
            } catch (const InvalidValue &failure) {
                codeField->reject(failure.getMessage());
                return false;
            }
        });
        dialog->setFirstFocus(codeField);
    } else {
        dialog->addButton(tr("That's me"), Button::Look::Main, [this, student] { emit identified(student, {}); });
    }
    dialog->setBoxWidth(760);
    dialog->open();
}

CorrectionScreen::CorrectionScreen(const Handout &handout) : Page(tr("Correction: %1").arg(handout.getTitle()), "right")
{
    const Questions questions = handout.getKeyedQuestions();
    auto *list = new QuestionList([questions](int index) { return DraftQuestion(questions[index]); });
    auto *detail = new ScrollPane;
    connect(list, &QuestionList::chosen, detail, [questions, detail](int index) {
        clearLayout(detail->column());
        detail->column()->addWidget(new AnswerCard(questions[index], tr("Right answer"), {}, std::nullopt));
        detail->column()->addStretch(1);
    });
    QList<int> all(questions.size());
    std::iota(all.begin(), all.end(), 0);
    list->present(all, 0);
    body()->addLayout(new HBox(16, {{list, 2}, {detail, 3}}), 1);
    setFirstFocus(list);
}

} // namespace duelo
