#include "core/render/pdf/code_slips.h"

#include "core/classroom/handouts/personal_code.h"
#include "core/render/pdf/paged_pdf.h"

namespace duelo {

QByteArray CodeSlips::renderPdf(const QString &lessonTitle, const QList<std::pair<Student, QString>> &codes)
{
    constexpr double SlipHeight = 72;
    PagedPdf pdf(tr("Personal codes: %1").arg(lessonTitle));
    for (const auto &[student, code] : codes) {
        const QRectF slip = pdf.reserve(SlipHeight);
        QPainter &painter = pdf.getPainter();
        painter.setPen(QPen(Qt::black, 0.5, Qt::DashLine));
        painter.drawRect(slip);
        const auto drawLine = [&](const QString &text, const QFont &font, double baseline) {
            painter.setFont(font);
            painter.drawText(
                slip.topLeft() + QPointF(12, baseline),
                painter.fontMetrics().elidedText(text, Qt::ElideMiddle, static_cast<int>(slip.width()) - 24));
        };
        QFont codeFont = PagedPdf::getFont(TextStyle::Title);
        codeFont.setLetterSpacing(QFont::PercentageSpacing, 115);
        drawLine(student.getLabel(), PagedPdf::getFont(TextStyle::Heading), 19);
        drawLine(PersonalCode::format(code), codeFont, 44);
        drawLine(tr("Your personal code for \"%1\". Show it to nobody.").arg(lessonTitle),
                 PagedPdf::getFont(TextStyle::Note), 62);
    }
    return pdf.finish();
}

} // namespace duelo
