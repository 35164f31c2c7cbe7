#include "core/model/player/names.h"

#include "core/model/failure.h"

#include <QRegularExpression>

namespace duelo {
namespace {

/** Collapses whitespace, removes control, zero-width and bidirectional characters, and normalizes to NFC. */
QString normalizeName(const QString &rawText)
{
    static const QRegularExpression controlPattern(R"([\p{Cc}\x{200B}\x{202A}-\x{202E}\x{2066}-\x{2069}\x{FEFF}])");
    return rawText.simplified().remove(controlPattern).simplified().normalized(QString::NormalizationForm_C);
}

} // namespace

PersonName::PersonName(const QString &rawText) : m_text(normalizeName(rawText))
{
    static const QRegularExpression letterPattern(R"(\pL)");
    static const QRegularExpression digitPattern(R"(\p{Nd})");
    if (m_text.isEmpty())
        throw InvalidValue(tr("Type the name."));
    if (m_text.contains(digitPattern) || !m_text.contains(letterPattern))
        throw InvalidValue(tr("A name is written with letters, not with digits."));
    if (m_text.toUcs4().size() > MaxLength)
        throw InvalidValue(tr("Shorten the name to %1 characters.").arg(MaxLength));
}

Nickname::Nickname(const QString &rawText) : m_text(normalizeName(rawText))
{
    static const QRegularExpression visiblePattern(R"([\pL\pN\pP\pS])");
    if (!m_text.contains(visiblePattern))
        throw InvalidValue(tr("Type a nickname: it is what the screen will show."));
    if (m_text.toUcs4().size() > MaxLength)
        throw InvalidValue(tr("Shorten the nickname to %1 characters.").arg(MaxLength));
}

QString Nickname::getKey() const
{
    return m_text.normalized(QString::NormalizationForm_KC).toCaseFolded().normalized(QString::NormalizationForm_KC);
}

} // namespace duelo
