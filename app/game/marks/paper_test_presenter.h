#pragma once

#include "app/game/bank/bank_presenter.h"
#include "app/game/shared/class_choice.h"
#include "app/game/shared/navigator.h"
#include "app/game/shared/store_error_reporter.h"
#include "core/storage/lessons/lesson_repository.h"
#include "core/storage/marks/mark_repository.h"

namespace duelo {

class PrintedTest;

/** Prints a test, stores it as a Lesson with each version's shuffle, and stores the answers that the teacher types. */
class PaperTestPresenter : public QObject {
    Q_OBJECT

public:
    /** The references must outlive it. */
    PaperTestPresenter(Navigator &navigator, BankPresenter &banks, LessonRepository lessonRepository,
                       MarkRepository markRepository, StoreErrorReporter &errors, ClassChoice &classChoice);

    /** Asks for questions, a title, a class and a number of versions, and saves the PDF files. */
    void printTest();

    /** Shows the entry screen of the paper test `lessonId`. */
    void showEntry(const QUuid &lessonId);

private:
    void showTestDialog(const Questions &questions);
    void saveLesson(const PrintedTest &test, const QUuid &classId);

    Navigator &m_navigator;
    BankPresenter &m_banks;
    LessonRepository m_lessonRepository;
    MarkRepository m_markRepository;
    StoreErrorReporter &m_errors;
    ClassChoice &m_classChoice;
};

} // namespace duelo
