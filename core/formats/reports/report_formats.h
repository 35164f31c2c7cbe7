#pragma once

#include "core/formats/reports/report_format.h"

#include <memory>

namespace duelo {

/** Every report format, the default first. File dialogs, duelo-cli and the privacy test read this list. */
QList<std::shared_ptr<const ReportFormat>> getAllReportFormats();

/** The format for the extension of `path`; null if there is none. */
std::shared_ptr<const ReportFormat> findReportFormat(const QString &path);

} // namespace duelo
