#pragma once

#include "core/classroom/reports/report.h"
#include "core/files/output_files.h"

namespace duelo {

/** An output format for reports. To add one, subclass this and list it in getAllReportFormats(). */
class ReportFormat {
public:
    /** Formats are owned through this base class. */
    virtual ~ReportFormat() = default;

    /** The file extension, in lower case and without the dot. */
    virtual QString getExtension() const = 0;

    /** The translated name for file dialogs. */
    virtual QString getName() const = 0;

    /** Whether render() draws text, and so needs a QGuiApplication. */
    virtual bool needsFonts() const { return false; }

    /** The bytes of the file. */
    virtual QByteArray render(const Report &report) const = 0;

    /** Writes `report` to `path` atomically. @throws Failure; an existing file is then unchanged. */
    void save(const Report &report, const QString &path) const { OutputFiles::replaceFile(path, render(report)); }
};

} // namespace duelo
