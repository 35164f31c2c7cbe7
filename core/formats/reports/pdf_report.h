#pragma once

#include "core/formats/reports/report_format.h"

namespace duelo {

class PagedPdf;

/** The report on A4 pages, with charts by topic, day and student. */
class PdfReport : public ReportFormat {
    Q_DECLARE_TR_FUNCTIONS(PdfReport)

public:
    /** "pdf". */
    QString getExtension() const override { return "pdf"; }

    /** The translated "PDF document". */
    QString getName() const override { return tr("PDF document"); }

    /** Always true. */
    bool needsFonts() const override { return true; }

    /** The class as a whole first, then each student, then each question. */
    QByteArray render(const Report &report) const override;

private:
    static void addDays(PagedPdf &pdf, const Report &report);
    static void addStudentTopics(PagedPdf &pdf, const Report &report);
    static void addMisconceptions(PagedPdf &pdf, const Report &report);
    static void addQuestions(PagedPdf &pdf, const Report &report);
};

} // namespace duelo
