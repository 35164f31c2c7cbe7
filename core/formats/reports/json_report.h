#pragma once

#include "core/formats/reports/report_format.h"

namespace duelo {

/** The report for other programs: an export of its matches, with the statistics under the key "report". */
class JsonReport : public ReportFormat {
    Q_DECLARE_TR_FUNCTIONS(JsonReport)

public:
    /** "json". */
    QString getExtension() const override { return "json"; }

    /** The translated "JSON data". */
    QString getName() const override { return tr("JSON data"); }

    /** Its keys are never translated. */
    QByteArray render(const Report &report) const override;
};

} // namespace duelo
