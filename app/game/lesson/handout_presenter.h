#pragma once

#include "app/game/bank/bank_presenter.h"
#include "app/game/shared/class_choice.h"
#include "app/game/shared/navigator.h"
#include "core/storage/lessons/lesson_repository.h"
#include "ui/lesson/lesson_list_screen.h"

namespace duelo {

/** Presents the teacher's lessons: creating, editing and issuing them, their personal codes and their corrections. */
class HandoutPresenter : public QObject {
    Q_OBJECT

public:
    /** Stores the references, which must outlive it. */
    HandoutPresenter(Navigator &navigator, BankPresenter &banks, LessonRepository lessonRepository,
                     StoreErrorReporter &errors, ClassChoice &classChoice)
        : m_navigator(navigator), m_banks(banks), m_lessonRepository(lessonRepository), m_errors(errors),
          m_classChoice(classChoice)
    {
    }

    /** Shows the list of lessons. If it is empty, starts a new one at once. */
    void showLessons();

signals:
    /** The first lesson was issued, so the data directory now has a key that must not be lost. */
    void firstLessonIssued();

private:
    QList<Lesson> refreshList(LessonListScreen &screen);
    void handleCommand(LessonListScreen &screen, LessonListScreen::Command command, const Lesson &lesson);
    void chooseQuestions(const std::optional<Lesson> &source, bool isEditing);
    void showForm(const Questions &questions, const std::optional<Lesson> &source, bool isEditing);
    void closeForm();
    void issueLesson(const Lesson &lesson, bool isFormOpen);
    void announceIssue(const Lesson &lesson, const QString &path);
    void printCodes(const Lesson &lesson);
    void issueCorrection(LessonListScreen &screen, const Lesson &lesson);

    Navigator &m_navigator;
    BankPresenter &m_banks;
    LessonRepository m_lessonRepository;
    StoreErrorReporter &m_errors;
    ClassChoice &m_classChoice;
};

} // namespace duelo
