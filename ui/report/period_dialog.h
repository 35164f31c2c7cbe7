#pragma once

#include "core/classroom/reports/period.h"
#include "ui/window/dialog.h"

namespace duelo {

class Field;

/** Asks which days a report covers: one of the usual spans, or two typed dates. */
class PeriodDialog : public Dialog {
    Q_OBJECT

public:
    /** Starts from the period in use, which must outlive it. Once the user settles on one, changes that and replies. */
    PeriodDialog(QWidget *owner, Period &period, Reply then);

private:
    static std::optional<QDate> dayIn(Field &field);
    bool submit();

    Period &m_period;
    Reply m_then;
    Field *m_from;
    Field *m_to;
};

} // namespace duelo
