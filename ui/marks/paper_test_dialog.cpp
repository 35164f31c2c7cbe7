#include "ui/marks/paper_test_dialog.h"

#include "core/classroom/lessons/lesson.h"
#include "core/model/failure.h"
#include "core/render/pdf/printed_test.h"
#include "ui/classes/class_picker.h"
#include "ui/widgets/choice_row.h"
#include "ui/widgets/field.h"

namespace duelo {

PaperTestDialog::PaperTestDialog(QWidget *owner, int questionCount, const QList<SchoolClass> &classes,
                                 const QUuid &classId, const SubmitHandler &onSubmit)
    : Dialog(
          owner, "book", tr("A test of %Ln questions", nullptr, questionCount),
          tr("Each version is a PDF with the questions and the alternatives in another order. One more PDF has the key to all."))
{
    auto *title = new Field(tr("Title"), tr("Title of the test"));
    title->setText(tr("Test"));
    auto *versions = new ChoiceRow(tr("Versions"));
    for (int count = 1; count <= PrintedTest::MaxVersions; ++count)
        versions->add(new Button(QString::number(count)));
    versions->setCurrent(1);
    auto *classPicker = new ClassPicker;
    body()->addWidget(title);
    body()->addLayout(new HBox(10, {{new Label(tr("Versions"), 17, QFont::DemiBold, Tone::Muted), 3}, {versions, 10}}));
    body()->addWidget(classPicker);
    classPicker->present(classes, classId.isNull() && !classes.isEmpty() ? classes.first().getId() : classId);
    addButton(tr("Cancel"), Button::Look::Quiet);
    addSubmitButton(tr("Save"), [=] {
        const auto selected = std::ranges::find(classes, classPicker->classId(), &SchoolClass::getId);
        const auto schoolClass = selected == classes.end() ? std::nullopt : std::optional(*selected);
        try {
            // Queued, so that the file prompt opens after this dialog has closed.
            QMetaObject::invokeMethod(
                owner,
                std::bind_front(onSubmit, Lesson::validateTitle(title->text()), schoolClass, versions->current() + 1),
                Qt::QueuedConnection);
            return true;
        } catch (const InvalidValue &failure) {
            title->reject(failure.getMessage());
            return false;
        }
    });
    setBoxWidth(820);
    setFirstFocus(title);
}

} // namespace duelo
