#pragma once

#include "ui/window/page.h"

namespace duelo {

class ClassPicker;

/** The teacher's tasks: what comes before a class, what is handed out, and what comes back. */
class TeacherScreen : public Page {
    Q_OBJECT

public:
    /** What each tile leads to. */
    enum class Task { Classes, Import, Questions, Flags, Live, Lesson, Tests, Results, Report, Marks };

    /** Starts with no flags and no PIN. */
    TeacherScreen();

    /** Where the class is chosen. */
    ClassPicker &classPicker() const { return *m_classes; }

    /** Shows how many flags await the teacher, and whether there is a PIN. */
    void present(int flags, bool hasPin);

    /** Names the bank in use. One that the game would forget on closing gets a button to keep it. */
    void showBank(const QString &name, bool isTemporary);

    /** The tile of a task, for whoever carries that out to listen to. */
    Button *tile(Task task) const { return m_tiles.value(task); }

signals:
    /** The bank in use should be remembered. */
    void keepBankRequested();

    /** The screen that saves and restores a backup should be shown. */
    void backupRequested();

    /** The PIN should be set, changed or removed. */
    void pinRequested();

private:
    void addCard(const QString &title, const QString &characterId);
    void addTile(Task task, const QString &label, const QString &symbol, const QString &hint);

    ClassPicker *m_classes;
    HBox *m_cards;
    VBox *m_lastCard = nullptr;
    QMap<Task, Button *> m_tiles;
    Button *m_keepBank;
    Button *m_pin;
};

} // namespace duelo
