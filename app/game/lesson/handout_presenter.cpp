#include "app/game/lesson/handout_presenter.h"

#include "app/game/shared/file_prompt.h"
#include "core/files/output_files.h"
#include "core/modes/mode_list.h"
#include "core/render/pdf/code_slips.h"
#include "ui/lesson/lesson_form.h"
#include "ui/lesson/question_choice_screen.h"
#include "ui/window/dialog.h"

#include <QDir>
#include <QStandardPaths>

namespace duelo {

void HandoutPresenter::showLessons()
{
    auto *screen = new LessonListScreen;
    connect(screen, &Screen::returned, this, [this, screen] { refreshList(*screen); });
    connect(screen, &LessonListScreen::createRequested, this, [this] { chooseQuestions(std::nullopt, false); });
    connect(screen, &LessonListScreen::commandChosen, this,
            [this, screen](LessonListScreen::Command command, const Lesson &lesson) {
                handleCommand(*screen, command, lesson);
            });
    const bool isEmpty = refreshList(*screen).isEmpty();
    m_navigator.push(screen);
    if (isEmpty)
        chooseQuestions(std::nullopt, false);
}

QList<Lesson> HandoutPresenter::refreshList(LessonListScreen &screen)
{
    QList<Lesson> lessons = m_errors.check(m_lessonRepository.getAll()).value_or({});
    screen.setLessons(lessons, m_classChoice.getClasses(ClassChoice::Audience::Teacher),
                      m_errors.check(m_lessonRepository.countSubmissions()).value_or({}));
    return lessons;
}

void HandoutPresenter::handleCommand(LessonListScreen &screen, LessonListScreen::Command command, const Lesson &lesson)
{
    using enum LessonListScreen::Command;
    switch (command) {
    case Edit:
    case Duplicate:
        chooseQuestions(lesson, command == Edit);
        break;
    case Reissue:
        issueLesson(lesson, false);
        break;
    case PrintCodes:
        printCodes(lesson);
        break;
    case IssueCorrection:
        issueCorrection(screen, lesson);
        break;
    case Remove:
        m_errors.check(m_lessonRepository.remove(lesson.getId()));
        refreshList(screen);
        break;
    }
}

void HandoutPresenter::chooseQuestions(const std::optional<Lesson> &source, bool isEditing)
{
    m_banks.ensureReady([=, this] {
        auto *screen = new QuestionChoiceScreen(tr("Questions for the lesson"), "scroll", m_banks.getBank());
        if (source)
            screen->preselectQuestions(source->getQuestions());
        connect(screen, &QuestionChoiceScreen::submitted, this,
                [=, this](const Questions &questions) { showForm(questions, source, isEditing); });
        m_navigator.push(screen);
    });
}

void HandoutPresenter::showForm(const Questions &questions, const std::optional<Lesson> &source, bool isEditing)
{
    const QList<SchoolClass> classes =
        m_classChoice.getClasses(source ? ClassChoice::Audience::Teacher : ClassChoice::Audience::Students);
    const QUuid defaultClassId = m_classChoice.getClassId().isNull() && !classes.isEmpty() ? classes.first().getId()
                                                                                           : m_classChoice.getClassId();
    auto *form = new LessonForm(questions, getAllModes(), classes, source ? source->getClassId() : defaultClassId);
    if (source && isEditing)
        form->editLesson(*source);
    else if (source)
        form->copyFrom(*source);
    connect(form, &LessonForm::issueRequested, this, [this](const Lesson &lesson) { issueLesson(lesson, true); });
    connect(form, &LessonForm::saveRequested, this, [this](const Lesson &lesson) {
        if (m_errors.check(m_lessonRepository.save(lesson)))
            closeForm();
    });
    m_navigator.push(form);
}

/** Pops the form and the question choice under it. */
void HandoutPresenter::closeForm()
{
    m_navigator.pop();
    m_navigator.pop();
}

void HandoutPresenter::issueLesson(const Lesson &lesson, bool isFormOpen)
{
    const bool isFirst =
        std::ranges::all_of(m_errors.check(m_lessonRepository.getAll()).value_or({}),
                            [](const Lesson &other) { return other.getPurpose() == Lesson::Purpose::Paper; });
    const auto write = [this, lesson](const QString &path) { getOrThrow(m_lessonRepository.issue(lesson, path)); };
    const auto handleSaved = [=, this](const QString &path) {
        if (isFormOpen)
            closeForm();
        // The receiver's dialog stays under the announcement, and is seen next.
        if (isFirst)
            emit firstLessonIssued();
        announceIssue(lesson, path);
    };
    FilePrompt(m_navigator.getCurrentScreen(), tr("Save the lesson"))
        .saveFileThen(Handout::createFileStem(lesson.getTitle()), tr("Lesson"), "duelo", write, handleSaved);
}

void HandoutPresenter::announceIssue(const Lesson &lesson, const QString &path)
{
    auto *dialog = new Dialog(
        m_navigator.getCurrentScreen(), "right", FilePrompt::tr("File saved"),
        QDir::toNativeSeparators(path) + "\n\n" +
            tr("Put it in a shared folder or on a pen drive, and the results will appear beside it. Or send it, and ask each student for their results file."));
    if (lesson.getPurpose() == Lesson::Purpose::Assessment) {
        dialog->addButton(tr("Later"), Button::Look::Quiet);
        dialog->addButton(tr("Print the codes"), Button::Look::Main, [this, lesson] { printCodes(lesson); });
    } else {
        dialog->addButton(Dialog::tr("OK"), Button::Look::Main);
    }
    dialog->open();
}

void HandoutPresenter::printCodes(const Lesson &lesson)
{
    const auto write = [this, lesson](const QString &path) {
        OutputFiles::replaceFile(
            path, CodeSlips::renderPdf(lesson.getTitle(), getOrThrow(m_lessonRepository.getPersonalCodes(lesson))));
    };
    // The last chosen directory is the lesson's, which students can read.
    const QString stem = tr("%1 - codes").arg(Handout::createFileStem(lesson.getTitle()));
    const QDir documents(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    FilePrompt(m_navigator.getCurrentScreen(), tr("Print the codes"), documents.filePath(stem + ".pdf"))
        .saveFile(
            stem, "PDF", "pdf", write,
            tr("Print it, cut it and give each student their slip. Keep this file where students cannot read it."));
}

void HandoutPresenter::issueCorrection(LessonListScreen &screen, const Lesson &lesson)
{
    const auto write = [this, &screen, id = lesson.getId()](const QString &path) {
        getOrThrow(m_lessonRepository.issueCorrection(id, path));
        refreshList(screen);
    };
    FilePrompt(&screen, tr("Issue the correction"))
        .saveFile(tr("%1 - correction").arg(Handout::createFileStem(lesson.getTitle())), tr("Lesson"), "duelo", write,
                  tr("Students open it as a lesson, and see each key and its explanation."));
}

} // namespace duelo
