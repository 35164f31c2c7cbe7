#include "core/formats/table/cell_format.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QTimeZone>

#include <algorithm>
#include <cmath>

namespace duelo {

CellFormat::CellFormat(const QString &code)
{
    static const QRegularExpression literals(R"("[^"]*"|\[[^\]]*\]|[\\_*].)");
    static const QRegularExpression elapsed(R"(\[(?:h+|m+|s+)\])", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression currency(R"(R\\?\$|€|£|(?<!\[)\$)");
    static const QRegularExpression digits(R"((0+)(?:\.(0+))?)");
    const QString positiveSection = code.left(255).section(u';', 0, 0);
    m_isElapsedTime = positiveSection.contains(elapsed);
    const QString pattern = QString(positiveSection).replace(elapsed, "h").remove(literals).toLower();
    m_hasTime = pattern.contains(u'h') || pattern.contains(u's');
    m_hasDate = pattern.contains(u'd') || pattern.contains(u'y') || (pattern.contains(u'm') && !m_hasTime);
    m_isPercent = pattern.contains(u'%');
    m_currency = currency.match(positiveSection).captured().remove(u'\\');
    if (const QRegularExpressionMatch match = digits.match(pattern);
        match.hasMatch() && !pattern.contains(u'e') && !pattern.contains(".#") && !pattern.contains("0#")) {
        m_minDigitCount = static_cast<int>(std::min<qsizetype>(match.capturedLength(1), 20));
        m_decimalCount = static_cast<int>(std::min<qsizetype>(match.capturedLength(2), 20));
    }
    parseFraction(pattern);
    parseLiterals(positiveSection);
}

void CellFormat::parseFraction(const QString &pattern)
{
    static const QRegularExpression fraction(R"([#?0]/(?:([1-9]\d{0,3})|([#?0]{1,4})))");
    static const QRegularExpression mixed(R"([#?0]\s+[#?0]+/)");
    const QRegularExpressionMatch match = fraction.match(pattern);
    if (!match.hasMatch())
        return;
    m_fixedDenominator = match.hasCaptured(1);
    m_denominator = m_fixedDenominator ? match.captured(1).toInt() : QString(match.capturedLength(2), u'9').toInt();
    m_mixedFraction = pattern.contains(mixed) || pattern.startsWith(u"#?");
}

/** Extracts the quoted or escaped literals before and after the digit placeholders, such as the unit in "5 km". */
void CellFormat::parseLiterals(const QString &code)
{
    static const QRegularExpression pieces(R"re(\[[^\]]*\]|[_*].|(?|"([^"]*)"|\\(.)|([ °ºª]))|([0#?]|General))re");
    bool afterDigits = false;
    for (const QRegularExpressionMatch &piece : pieces.globalMatch(code)) {
        if (piece.hasCaptured(2)) {
            afterDigits = true;
            m_unit.clear();
        } else {
            (afterDigits ? m_unit : m_prefix) += piece.captured(1);
        }
    }
    if (!m_currency.isEmpty()) {
        m_prefix.clear();
        m_unit.remove(m_currency);
    }
    if (m_unit.trimmed().isEmpty())
        m_unit.clear();
}

QString CellFormat::formatFraction(double value) const
{
    const double magnitude = std::abs(value);
    const auto getError = [&](int denominator) {
        return std::abs(magnitude - std::round(magnitude * denominator) / denominator);
    };
    int bestDenominator = m_fixedDenominator ? m_denominator : 1;
    for (int denominator = 2;
         !m_fixedDenominator && denominator <= std::min(m_denominator, 999) && getError(bestDenominator) > 1e-9;
         ++denominator)
        bestDenominator = getError(denominator) < getError(bestDenominator) ? denominator : bestDenominator;
    const qint64 numerator = std::llround(magnitude * bestDenominator);
    const qint64 integerPart = m_mixedFraction || bestDenominator == 1 ? numerator / bestDenominator : 0;
    QStringList terms;
    if (integerPart > 0 || numerator == 0)
        terms.append(QString::number(integerPart));
    if (numerator > integerPart * bestDenominator)
        terms.append(QString("%1/%2").arg(numerator - integerPart * bestDenominator).arg(bestDenominator));
    return (value < 0 ? "-" : "") + terms.join(u' ');
}

CellFormat CellFormat::fromBuiltInId(int id)
{
    if (id == 1 || id == 3)
        return CellFormat("0");
    if (id == 2 || id == 4)
        return CellFormat("0.00");
    if (id == 9 || id == 10)
        return CellFormat(id == 9 ? "0%" : "0.00%");
    if (id == 12 || id == 13)
        return CellFormat(id == 12 ? "# ?/?" : "# ?\?/?\?");
    if (id >= 14 && id <= 17)
        return CellFormat("d/m/y");
    if (id == 46)
        return CellFormat("[h]:mm");
    if ((id >= 18 && id <= 21) || (id >= 45 && id <= 47))
        return CellFormat("h:mm");
    return id == 22 ? CellFormat("d/m/y h:mm") : CellFormat();
}

QString CellFormat::formatValue(double value, bool from1904) const
{
    constexpr double MaxSerialDate = 2'958'465; // 31/12/9999
    if (isDate() && value >= 0 && value <= MaxSerialDate) {
        // The 1900 date system includes the nonexistent 29 February 1900.
        const QDate epoch = from1904 ? QDate(1904, 1, 1) : QDate(1899, 12, value < 61 ? 31 : 30);
        const QDateTime dateTime = epoch.startOfDay(QTimeZone::utc()).addSecs(std::llround(value * 86'400));
        const qint64 hours = dateTime.time().hour() + (m_isElapsedTime ? 24 * epoch.daysTo(dateTime.date()) : 0);
        const QString time = QString::number(hours).rightJustified(2, u'0') +
                             dateTime.toString(dateTime.time().second() == 0 ? ":mm" : ":mm:ss");
        return !m_hasDate ? time : dateTime.toString("dd/MM/yyyy") + (m_hasTime ? u' ' + time : QString());
    }
    if (m_denominator > 0 && std::abs(value) < 1e9)
        return m_prefix + formatFraction(value) + m_unit;
    const double scaledValue = m_isPercent ? 100 * value : value;
    // Spreadsheets show 15 significant digits; more would expose floating-point error.
    QString text = m_decimalCount < 0 || std::abs(scaledValue) >= 1e15
                       ? QString::number(scaledValue, 'g', 15)
                       : QString::number(scaledValue, 'f', m_decimalCount);
    if (m_decimalCount == 0 && scaledValue >= 0)
        text = text.rightJustified(m_minDigitCount, u'0');
    if (!m_currency.isEmpty())
        text.prepend(m_currency + u' ');
    return m_prefix + (m_isPercent ? text + u'%' : text) + m_unit;
}

} // namespace duelo
