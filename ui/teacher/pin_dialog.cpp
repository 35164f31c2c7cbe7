#include "ui/teacher/pin_dialog.h"

#include "core/model/failure.h"
#include "ui/widgets/field.h"
#include "ui/widgets/label.h"

namespace duelo {

void PinDialog::ask(QWidget *owner, const TeacherLock &lock, const Reply &then)
{
    if (lock.isSet())
        (new PinDialog(owner, lock, then))->open();
    else
        then();
}

PinDialog::PinDialog(QWidget *owner, TeacherLock lock, const Reply &then)
    : Dialog(owner, "lock", tr("For the teacher only"), tr("Type the PIN, or the recovery code.")),
      m_lock(std::move(lock)), m_pin(new Field(tr("PIN"), tr("PIN")))
{
    m_pin->hideTyping();
    body()->addWidget(m_pin);
    addButton(tr("Cancel"), Button::Look::Quiet);
    addSubmitButton(tr("Unlock"), [this, then] {
        // It closes before going on, so that what comes next finds the screen in use.
        if (tryPin()) {
            dismiss();
            then();
        }
        return false;
    });
    setBoxWidth(720);
    setFirstFocus(m_pin);
}

bool PinDialog::tryPin()
{
    if (!m_pin->text().isEmpty() && m_lock.verifyPin(m_pin->text()))
        return true;
    const int wait = m_lock.getLockoutSeconds();
    m_pin->setText({});
    m_pin->reject(wait > 0 ? tr("Too many wrong tries. Wait %1 s.").arg(wait) : tr("That is not the PIN."));
    return false;
}

NewPinDialog::NewPinDialog(QWidget *owner, TeacherLock lock, Reply changed)
    : Dialog(
          owner, "lock", tr("The teacher's PIN"),
          tr("It keeps students out of keys, contact details and erasing, here and in the lessons that you make from now on. It is a classroom lock, not encryption.")),
      m_owner(owner), m_changed(std::move(changed)), m_lock(std::move(lock)),
      m_pin(new Field(tr("New PIN"), tr("New PIN"))), m_again(new Field(tr("Again"), tr("The same PIN again")))
{
    m_pin->hideTyping();
    m_again->hideTyping();
    body()->addLayout(new VBox(0, {m_pin, m_again}));
    if (m_lock.isSet())
        addButton(tr("Remove the PIN"), Button::Look::Quiet, [this] { removePin(); });
    addButton(tr("Cancel"), Button::Look::Quiet);
    addSubmitButton(tr("Save"), [this] {
        setPin();
        return false;
    });
    setBoxWidth(820);
    setFirstFocus(m_pin);
}

void NewPinDialog::setPin()
{
    if (m_again->text() != m_pin->text()) {
        m_again->reject(tr("Type the same PIN in both fields."));
        return;
    }
    try {
        const QString code = m_lock.setPin(m_pin->text());
        dismiss();
        m_changed();
        showCode(code);
    } catch (const Failure &failure) {
        m_pin->reject(failure.getMessage());
    }
}

void NewPinDialog::removePin()
{
    try {
        m_lock.removePin();
        m_changed();
    } catch (const Failure &failure) {
        tell(m_owner, tr("The PIN was not removed"), failure.getMessage());
    }
}

void NewPinDialog::showCode(const QString &code)
{
    auto *dialog = new Dialog(m_owner, "lock", tr("Write down this recovery code"),
                              tr("It opens the lock if you forget the PIN, and it is shown only now."));
    auto *shown = new Label(code, 32, QFont::ExtraBold, Tone::Gold);
    shown->setFocusPolicy(Qt::TabFocus);
    dialog->body()->addWidget(shown->centred());
    dialog->body()->addWidget(new Label(m_lock.getResetInstructions(), 15, QFont::Medium, Tone::Muted));
    dialog->addButton(tr("I wrote it down"), Button::Look::Main);
    dialog->guardMainButton();
    dialog->setFirstFocus(shown);
    dialog->setBoxWidth(860);
    dialog->open();
}

} // namespace duelo
