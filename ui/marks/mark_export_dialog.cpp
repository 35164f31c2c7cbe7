#include "ui/marks/mark_export_dialog.h"

#include "core/model/failure.h"
#include "ui/widgets/choice_row.h"
#include "ui/widgets/field.h"

namespace duelo {

MarkExportDialog::MarkExportDialog(QWidget *owner, const MarkTable &marks, const QList<Player> &players,
                                   const SubmitHandler &onSubmit)
    : Dialog(owner, "star", tr("Export the marks"),
             tr("The scale must be the maximum of the grade item that gets the marks. A new item in Moodle has a "
                "maximum of 100."))
{
    // In the order of MarkFiles::Format.
    auto *formats = new ChoiceRow(tr("Format"), {"Moodle", "Canvas", "Excel"}, 17);
    auto *scale = new Field(tr("Scale"), tr("Highest mark in the file"));
    auto *emails = new ChoiceRow(tr("E-mail"), {tr("Without e-mail"), tr("With e-mail")});
    const auto getFormat = [formats] { return static_cast<MarkFiles::Format>(formats->current()); };
    const auto suggestScale = [scale, getFormat] {
        scale->setText(QString::number(getFormat() == MarkFiles::Format::Moodle ? MarkFiles::MoodleScale
                                                                                : MarkTable::DefaultScale));
    };
    suggestScale();
    connect(formats, &ChoiceRow::chosen, this, suggestScale);
    body()->addWidget(formats);
    body()->addWidget(scale);
    body()->addWidget(emails);
    addButton(tr("Cancel"), Button::Look::Quiet);
    addSubmitButton(tr("Save"), [=] {
        MarkTable table = marks;
        try {
            table.setScale(scale->text().toInt());
        } catch (const InvalidValue &failure) {
            scale->reject(failure.getMessage());
            return false;
        }
        table.setEmails(emails->current() == 1 ? players : QList<Player>());
        // Queued, so that the file prompt opens after this dialog has closed.
        QMetaObject::invokeMethod(owner, std::bind_front(onSubmit, table, getFormat()), Qt::QueuedConnection);
        return true;
    });
    setBoxWidth(780);
}

} // namespace duelo
