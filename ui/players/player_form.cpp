#include "ui/players/player_form.h"

#include "core/classroom/classes/student.h"
#include "core/model/failure.h"
#include "ui/players/player_fields.h"
#include "ui/widgets/field.h"
#include <QLineEdit>

namespace duelo {

PlayerForm::PlayerForm(QWidget *owner, const std::optional<Player> &player, const QString &enrolment, const Save &save)
    : Dialog(owner, "pencil", player ? tr("Edit player") : tr("New player"), tr("Only the nickname is needed."))
{
    auto *fields = new PlayerFields(0);
    auto *number = new Field(tr("ID number"), tr("ID number"));
    number->setText(enrolment);
    body()->addLayout(new VBox(0, {fields, number}));
    fields->allowBlanks();
    fields->showAll(player);
    setBoxWidth(860);
    setFirstFocus(fields->findChild<QLineEdit *>());
    addButton(tr("Cancel"), Button::Look::Quiet);
    addSubmitButton(tr("Save"), [fields, number, save, id = player ? player->getId() : QUuid::createUuid()] {
        const std::optional<Player> typed = fields->read(id);
        if (!typed) {
            fields->focusMistake();
            return false;
        }
        Student student(id, {}, {});
        try {
            student.setEnrolment(number->text());
        } catch (const InvalidValue &mistake) {
            number->reject(mistake.getMessage());
            return false;
        }
        try {
            return save(*typed, student.getEnrolment());
        } catch (const InvalidValue &mistake) {
            fields->rejectNickname(mistake.getMessage());
            return false;
        }
    });
}

} // namespace duelo
