#include "ui/lesson/lesson_list_screen.h"

#include "core/classroom/handouts/deadline.h"
#include "core/classroom/reports/period.h"
#include "ui/charts/row_table.h"
#include "ui/window/dialog.h"

namespace duelo {

LessonListScreen::LessonListScreen()
    : Page(tr("Lessons"), "scroll"), m_table(new RowTable(tr("List of lessons"), true)),
      m_emptyState(emptyState(
          "coruja", tr("No lesson yet"),
          tr("A lesson is one file that students open in the lab or at home. It becomes a column in \"Marks\".")))
{
    m_table->addColumn(tr("Lesson"), 3);
    m_table->addColumn(tr("Class"), 1);
    m_table->addNarrowColumn(tr("Issued on"), "00/00/0000");
    m_table->addNarrowColumn(tr("Deadline"), "00/00/0000 00:00");
    m_table->addNarrowColumn(tr("Handed in"), "000");
    body()->addWidget(m_table, 1);
    body()->addWidget(m_emptyState, 1);
    m_menuButton = addButton(tr("Options…"), Button::Look::Plain, [this] { showMenu(); });
    addButton(tr("New lesson"), Button::Look::Main, [this] { emit createRequested(); });
    connect(m_table, &RowTable::opened, this, &LessonListScreen::showMenu);
}

void LessonListScreen::setLessons(const QList<Lesson> &lessons, const QList<SchoolClass> &classes,
                                  const QHash<QUuid, int> &submissionCounts)
{
    const int selectedRow = lessons.size() == m_lessons.size() ? m_table->currentRow() : 0;
    m_lessons = {lessons.rbegin(), lessons.rend()};
    QHash<QUuid, QString> classLabels;
    for (const SchoolClass &schoolClass : classes)
        classLabels.insert(schoolClass.getId(), schoolClass.getLabel());
    const auto createCells = [classLabels, submissionCounts](const Lesson &lesson) {
        QStringList facts = {Lesson::getPurposeName(lesson.getPurpose()),
                             tr("%Ln questions", nullptr, lesson.getQuestions().size())};
        if (lesson.getCorrectionTime())
            facts.append(tr("correction issued"));
        const std::optional<QDateTime> &deadline = lesson.getDeadline();
        return QList{Cell(lesson.getTitle(), facts.join(" · ")), Cell(classLabels.value(lesson.getClassId(), "–")),
                     Cell(Period::formatDay(lesson.getIssueTime().date()))
                         .ranked(static_cast<double>(lesson.getIssueTime().toMSecsSinceEpoch())),
                     Cell(deadline ? Deadline::formatForDisplay(*deadline) : "–")
                         .ranked(deadline ? static_cast<double>(deadline->toMSecsSinceEpoch()) : 0),
                     Cell::number(submissionCounts.value(lesson.getId()))};
    };
    m_table->setItems(m_lessons, createCells, selectedRow);
    m_table->setVisible(!lessons.isEmpty());
    m_menuButton->setVisible(!lessons.isEmpty());
    m_emptyState->setVisible(lessons.isEmpty());
}

void LessonListScreen::showMenu()
{
    if (m_table->currentRow() < 0)
        return;
    const Lesson lesson = m_lessons[m_table->currentRow()];
    auto *dialog = new Dialog(this, "scroll", lesson.getTitle());
    const auto addTile = [&](Command command, const QString &label, const QString &symbol) {
        dialog->addTile(new Button(label, Button::Look::Tile, symbol),
                        [this, command, lesson] { confirmCommand(command, lesson); });
    };
    if (lesson.getPurpose() != Lesson::Purpose::Paper) {
        addTile(Command::Edit, tr("Edit"), "pencil");
        addTile(Command::Reissue, tr("Save the file again"), "folder");
    }
    if (lesson.getPurpose() == Lesson::Purpose::Assessment) {
        addTile(Command::PrintCodes, tr("Print the codes"), "lock");
        addTile(Command::IssueCorrection, tr("Issue the correction"), "right");
    }
    addTile(Command::Duplicate, tr("Duplicate"), "book");
    addTile(Command::Remove, tr("Delete"), "wrong");
    dialog->addButton(tr("Cancel"), Button::Look::Quiet);
    dialog->setBoxWidth(760);
    dialog->open();
}

void LessonListScreen::confirmCommand(Command command, const Lesson &lesson)
{
    const auto emitCommand = [this, command, lesson] { emit commandChosen(command, lesson); };
    if (command == Command::Remove) {
        Dialog::confirm(
            this, tr("Delete the lesson?"),
            tr("\"%1\" leaves the marks, with all its answers. Its results files will no longer be accepted.")
                .arg(lesson.getTitle()),
            tr("Delete"), emitCommand);
    } else if (command == Command::IssueCorrection && !lesson.getCorrectionTime()) {
        Dialog::confirm(
            this, tr("Issue the correction?"),
            tr("Its file shows every key, so the assessment ends now and later answers do not count. Add the results first: work from a computer with a wrong clock is dated by when you add it."),
            tr("Issue the correction"), emitCommand);
    } else {
        emitCommand();
    }
}

} // namespace duelo
