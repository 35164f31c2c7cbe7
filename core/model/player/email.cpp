#include "core/model/player/email.h"

#include "core/model/failure.h"

#include <QRegularExpression>

namespace duelo {

Email::Email(const QString &rawText) : m_address(rawText.trimmed())
{
    constexpr int MaxLength = 254;
    static const QRegularExpression localPartPattern(R"(^[^\s.,;:<>()\[\]\\"]+(\.[^\s.,;:<>()\[\]\\"]+)*$)");
    static const QRegularExpression domainPattern(R"(^([\pL\pN]([\pL\pN-]*[\pL\pN])?\.)+\pL[\pL\pN-]+$)");
    if (m_address.isEmpty())
        throw InvalidValue(tr("Type the e-mail, such as name@example.com."));
    if (m_address.size() > MaxLength)
        throw InvalidValue(tr("An e-mail has %1 characters at most.").arg(MaxLength));
    if (m_address.simplified().contains(' '))
        throw InvalidValue(tr("An e-mail has no spaces. Remove them."));
    if (m_address.count('@') != 1)
        throw InvalidValue(tr("An e-mail has one @, as in name@example.com."));
    if (!localPartPattern.match(m_address.section('@', 0, 0)).hasMatch())
        throw InvalidValue(tr("Check the part before the @, as in name@example.com."));
    if (!domainPattern.match(m_address.section('@', 1)).hasMatch())
        throw InvalidValue(tr("Check the part after the @, as in name@example.com."));
}

} // namespace duelo
