#pragma once

#include "core/formats/reports/report_format.h"

namespace duelo {

/** The report's tables in sequence, for a Portuguese Excel: semicolon-delimited UTF-8 with a BOM. */
class CsvReport : public ReportFormat {
    Q_DECLARE_TR_FUNCTIONS(CsvReport)

public:
    /** "csv". */
    QString getExtension() const override { return "csv"; }

    /** The translated "CSV spreadsheet". */
    QString getName() const override { return tr("CSV spreadsheet"); }

    /** Prefixes an apostrophe to text that a spreadsheet would parse as a formula, a date or a number. */
    QByteArray render(const Report &report) const override;
};

} // namespace duelo
