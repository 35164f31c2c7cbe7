#include "core/formats/reports/report_formats.h"

#include "core/formats/reports/csv_report.h"
#include "core/formats/reports/json_report.h"
#include "core/formats/reports/pdf_report.h"

namespace duelo {

QList<std::shared_ptr<const ReportFormat>> getAllReportFormats()
{
    return {
        std::make_shared<PdfReport>(),
        std::make_shared<CsvReport>(),
        std::make_shared<JsonReport>(),
    };
}

std::shared_ptr<const ReportFormat> findReportFormat(const QString &path)
{
    for (const auto &format : getAllReportFormats()) {
        if (path.endsWith('.' + format->getExtension(), Qt::CaseInsensitive))
            return format;
    }
    return nullptr;
}

} // namespace duelo
