#pragma once

#include <QString>

namespace duelo {

/** The subset of a workbook number format that affects meaning: dates, percentages, fractions and units. */
class CellFormat {
public:
    /** The general format. */
    CellFormat() = default;

    /** Parses a format `code` such as "0.00%" or "dd/mm/yyyy". */
    explicit CellFormat(const QString &code);

    /** The built-in format with the numFmtId `id`; the general format if it is unsupported. */
    static CellFormat fromBuiltInId(int id);

    /** Whether values represent dates or times. */
    bool isDate() const { return m_hasDate || m_hasTime; }

    /** Formats `value` as the sheet shows it, with a decimal point. `from1904` selects the 1904 date system. */
    QString formatValue(double value, bool from1904) const;

private:
    void parseFraction(const QString &pattern);
    void parseLiterals(const QString &code);
    QString formatFraction(double value) const;

    bool m_hasDate = false;
    bool m_hasTime = false;
    bool m_isElapsedTime = false;
    bool m_isPercent = false;
    int m_decimalCount = -1;
    int m_minDigitCount = 0;
    int m_denominator = 0; // The maximum denominator, or the exact one if m_fixedDenominator.
    bool m_fixedDenominator = false;
    bool m_mixedFraction = false;
    QString m_currency;
    QString m_prefix;
    QString m_unit;
};

} // namespace duelo
