#include "ui/report/period_dialog.h"

#include "core/model/failure.h"
#include "ui/widgets/field.h"

namespace duelo {

PeriodDialog::PeriodDialog(QWidget *owner, Period &period, Reply then)
    : Dialog(owner, "chart", tr("Period of the report"), tr("Leave a date blank for no limit.")), m_period(period),
      m_then(std::move(then)), m_from(new Field(tr("From"), tr("First day"), tr("dd/mm/yyyy"))),
      m_to(new Field(tr("To"), tr("Last day"), tr("dd/mm/yyyy")))
{
    const QDate today = QDate::currentDate();
    auto *spans = new HBox(8);
    const auto addSpan = [&](const QString &label, const Period &span) {
        auto *button = new Button(label, Button::Look::Plain, 15);
        spans->addWidget(button);
        connect(button, &Button::clicked, this, [this, span] {
            dismiss();
            m_period = span;
            m_then();
        });
    };
    addSpan(tr("All dates"), Period());
    addSpan(tr("Today"), Period(today, today));
    for (const int days : {7, 30})
        addSpan(tr("Last %1 days").arg(days), Period(today.addDays(1 - days), today));
    m_from->setText(period.getFirstDay().toString("dd/MM/yyyy"));
    m_to->setText(period.getLastDay().toString("dd/MM/yyyy"));
    body()->addLayout(spans);
    body()->addGap(6);
    body()->addLayout(new VBox(0, {m_from, m_to}));
    addButton(tr("Cancel"), Button::Look::Quiet);
    addSubmitButton(tr("Apply"), [this] { return submit(); });
    setBoxWidth(820);
    setFirstFocus(m_from);
}

/** A null date for a blank field; nothing, with the mistake named, for what is no date. */
std::optional<QDate> PeriodDialog::dayIn(Field &field)
{
    const QDate day = Period::parseDay(field.text());
    if (field.text().trimmed().isEmpty() || day.isValid())
        return day;
    field.reject(tr("Type a date as day/month/year, such as 25/03/2026."));
    return std::nullopt;
}

bool PeriodDialog::submit()
{
    const std::optional<QDate> to = dayIn(*m_to);
    const std::optional<QDate> from = dayIn(*m_from);
    if (!from || !to)
        return false;
    try {
        m_period = Period(*from, *to);
        m_then();
        return true;
    } catch (const InvalidValue &mistake) {
        m_to->reject(mistake.getMessage());
        return false;
    }
}

} // namespace duelo
