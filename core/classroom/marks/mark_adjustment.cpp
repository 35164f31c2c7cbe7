#include "core/classroom/marks/mark_adjustment.h"

#include "core/model/failure.h"

#include <QRegularExpression>

#include <cmath>

namespace duelo {

MarkAdjustment MarkAdjustment::createNote(const QString &note)
{
    MarkAdjustment adjustment;
    adjustment.m_note = note.simplified();
    return adjustment;
}

MarkAdjustment MarkAdjustment::createExcuse(const QString &note)
{
    MarkAdjustment adjustment = createNote(note);
    adjustment.m_isExcused = true;
    return adjustment;
}

MarkAdjustment MarkAdjustment::createOverride(double mark, const QString &note)
{
    if (!isValidMark(mark))
        throw InvalidValue(tr("Type a mark from 0 to 10."));
    MarkAdjustment adjustment = createNote(note);
    if (adjustment.m_note.isEmpty())
        throw InvalidValue(tr("Write the reason for the new mark."));
    adjustment.m_mark = mark;
    return adjustment;
}

std::optional<double> parseDecimal(const QString &rawText)
{
    static const QRegularExpression decimal(R"(^[0-9]{1,9}(\.[0-9]+)?$)");
    const QString text = rawText.trimmed().replace(',', '.');
    return decimal.match(text).hasMatch() ? std::optional(text.toDouble()) : std::nullopt;
}

double roundMark(double mark)
{
    // The epsilon makes an exact half round up despite floating-point error.
    return std::round(10 * mark + 1e-9) / 10;
}

} // namespace duelo
