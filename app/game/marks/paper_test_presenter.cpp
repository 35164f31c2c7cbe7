#include "app/game/marks/paper_test_presenter.h"

#include "app/game/bank/bank_exporter.h"
#include "core/render/pdf/printed_test.h"
#include "ui/lesson/question_choice_screen.h"
#include "ui/marks/paper_entry_screen.h"
#include "ui/marks/paper_test_dialog.h"

namespace duelo {
namespace {

QList<Questions> getPrintedVersions(const Lesson &lesson)
{
    QList<Questions> versions;
    for (int version = 0; version < lesson.getPrintOrders().size(); ++version)
        versions.append(lesson.getPrintedQuestions(version));
    return versions;
}

} // namespace

PaperTestPresenter::PaperTestPresenter(Navigator &navigator, BankPresenter &banks, LessonRepository lessonRepository,
                                       MarkRepository markRepository, StoreErrorReporter &errors,
                                       ClassChoice &classChoice)
    : m_navigator(navigator), m_banks(banks), m_lessonRepository(lessonRepository), m_markRepository(markRepository),
      m_errors(errors), m_classChoice(classChoice)
{
}

void PaperTestPresenter::printTest()
{
    m_banks.ensureReady([this] {
        auto *screen = new QuestionChoiceScreen(tr("Questions for the test"), "book", m_banks.getBank());
        connect(screen, &QuestionChoiceScreen::submitted, this, &PaperTestPresenter::showTestDialog);
        m_navigator.push(screen);
    });
}

void PaperTestPresenter::showTestDialog(const Questions &questions)
{
    Screen *owner = m_navigator.getCurrentScreen();
    if (questions.size() > Lesson::MaxQuestions) {
        Dialog::tell(owner, tr("Too many questions"),
                     tr("A test takes up to %L1 questions. Choose fewer.").arg(Lesson::MaxQuestions));
        return;
    }
    const auto exportTest = [this, owner, questions](const QString &title,
                                                     const std::optional<SchoolClass> &schoolClass, int versionCount) {
        BankExporter::exportPaperTest(owner, questions, title, schoolClass ? schoolClass->getLabel() : QString(),
                                      versionCount,
                                      [this, classId = schoolClass ? schoolClass->getId() : QUuid()](
                                          const PrintedTest &test) { saveLesson(test, classId); });
    };
    (new PaperTestDialog(owner, static_cast<int>(questions.size()),
                         m_classChoice.getClasses(ClassChoice::Audience::Students), m_classChoice.getClassId(),
                         exportTest))
        ->open();
}

/** Saving the same test again, for more copies, adds no second column. */
void PaperTestPresenter::saveLesson(const PrintedTest &test, const QUuid &classId)
{
    try {
        Lesson lesson(QUuid::createUuid(), test.getTitle(), Lesson::Purpose::Paper, test.getQuestions());
        lesson.setPrintedVersions(test.getVersions());
        lesson.setClassId(classId);
        const auto isSameTest = [&](const Lesson &other) {
            return other.getTitle() == lesson.getTitle() && other.getClassId() == classId &&
                   other.getPrintOrders() == lesson.getPrintOrders() &&
                   std::ranges::equal(other.getQuestions(), lesson.getQuestions(), &Question::hasSameContent);
        };
        if (std::ranges::none_of(m_errors.check(m_lessonRepository.getAll()).value_or({}), isSameTest))
            m_errors.check(m_lessonRepository.save(lesson));
    } catch (const InvalidValue &failure) {
        emit m_errors.warningRaised(failure.getMessage());
    }
}

void PaperTestPresenter::showEntry(const QUuid &lessonId)
{
    const std::optional<Lesson> lesson = m_errors.check(m_lessonRepository.find(lessonId));
    if (!lesson)
        return;
    auto *screen = new PaperEntryScreen(lesson->getTitle(), getPrintedVersions(*lesson));
    const auto reload = [this, screen, lessonId, classId = lesson->getClassId()] {
        const Gradebook gradebook = m_errors.check(m_markRepository.loadGradebook(classId)).value_or(Gradebook());
        const qsizetype columnIndex = gradebook.findColumnIndex(lessonId);
        screen->setGradebook(columnIndex < 0 ? Gradebook() : gradebook, columnIndex);
    };
    connect(screen, &PaperEntryScreen::sheetSubmitted, this,
            [this, screen, lesson = *lesson, reload](const QUuid &studentId, int version,
                                                     const QList<Response> &responses) {
                if (!m_errors.check(m_lessonRepository.savePaperResponses(
                        lesson.getId(), studentId, lesson.unshuffleResponses(version, responses))))
                    return;
                reload();
                screen->startNextSheet();
            });
    connect(screen, &PaperEntryScreen::removalRequested, this, [this, lessonId, reload](const QUuid &studentId) {
        m_errors.check(m_lessonRepository.removeSubmission(lessonId, studentId));
        reload();
    });
    reload();
    m_navigator.push(screen);
}

} // namespace duelo
