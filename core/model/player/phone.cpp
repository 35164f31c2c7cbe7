#include "core/model/player/phone.h"

#include "core/model/failure.h"

#include <QSet>

namespace duelo {
namespace {

constexpr int PhoneDigitCount = 11;

bool isAreaCode(int code)
{
    static const QSet<int> unassignedCodes = {23, 25, 26, 29, 36, 39, 52, 56, 57, 58, 59, 72, 76, 78};
    return code > 10 && code % 10 != 0 && !unassignedCodes.contains(code);
}

bool isPhonePunctuation(QChar c)
{
    // Numbers pasted from messaging apps contain invisible bidirectional marks (Other_Format).
    return c.isSpace() || c.category() == QChar::Punctuation_Dash || c.category() == QChar::Other_Format ||
           QStringView(u"().+").contains(c);
}

} // namespace

Phone::Phone(const QString &rawText)
{
    for (const QChar c : rawText) {
        if (c.isDigit())
            m_digits += QString::number(c.digitValue());
        else if (!isPhonePunctuation(c))
            throw InvalidValue(tr("A phone number takes digits only, no letters or symbols."));
    }
    if (m_digits.isEmpty())
        throw InvalidValue(tr("Type the phone number, such as (31) 99876-5432."));
    const bool isInternational = rawText.contains('+');
    if (isInternational && !m_digits.startsWith("55"))
        throw InvalidValue(tr("Use a Brazilian number: the country code is +55."));
    // 55 is also an area code, so without "+" it is the country code only if the number has two extra digits.
    if (isInternational || (m_digits.startsWith("55") && m_digits.size() >= PhoneDigitCount + 2))
        m_digits.remove(0, 2);
    if (m_digits.startsWith('0') && m_digits.size() > PhoneDigitCount)
        m_digits.remove(0, 1);
    if (m_digits.size() != PhoneDigitCount)
        throw InvalidValue(tr("It needs 11 digits, area code included; it has %1.").arg(m_digits.size()));
    if (!isAreaCode(m_digits.left(2).toInt()))
        throw InvalidValue(tr("The area code %1 does not exist. Check the first two digits.").arg(m_digits.left(2)));
}

QString Phone::toString() const
{
    return QString("(%1) %2-%3").arg(m_digits.left(2), m_digits.mid(2, 5), m_digits.mid(7));
}

} // namespace duelo
