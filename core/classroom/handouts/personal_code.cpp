#include "core/classroom/handouts/personal_code.h"

#include "core/model/failure.h"

#include <QCryptographicHash>

namespace duelo {
namespace {

constexpr int CodeSecretLength = 12;
constexpr int CodeCheckLength = 3;

/** One character for the low 5 bits of each byte. */
QString encodeCrockford(const QByteArray &bytes)
{
    constexpr QStringView Alphabet = u"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    QString text;
    for (const char byte : bytes)
        text += Alphabet[static_cast<quint8>(byte) % Alphabet.size()];
    return text;
}

QString appendCheckCharacters(const QString &secret, const QUuid &lessonId, const QUuid &studentId)
{
    const QByteArray message = lessonId.toRfc4122() + studentId.toRfc4122() + secret.toUtf8();
    return secret +
           encodeCrockford(QCryptographicHash::hash(message, QCryptographicHash::Sha256).left(CodeCheckLength));
}

} // namespace

QString PersonalCode::create(const QByteArray &secretBytes, const QUuid &lessonId, const QUuid &studentId)
{
    return appendCheckCharacters(encodeCrockford(secretBytes.left(CodeSecretLength)), lessonId, studentId);
}

QString PersonalCode::parse(const QString &rawText, const QUuid &lessonId, const QUuid &studentId)
{
    QString code = rawText.toUpper().replace(u'O', u'0').replace(u'I', u'1').replace(u'L', u'1');
    code.removeIf([](QChar character) { return !character.isLetterOrNumber(); });
    if (code.size() != CodeSecretLength + CodeCheckLength)
        throw InvalidValue(tr("Type the %1 letters and digits on your slip.").arg(CodeSecretLength + CodeCheckLength));
    if (code != appendCheckCharacters(code.left(CodeSecretLength), lessonId, studentId))
        throw InvalidValue(tr("This code is not for this name and this lesson. Check both on your slip."));
    return code;
}

QString PersonalCode::format(const QString &code)
{
    return code.left(5) + '-' + code.mid(5, 5) + '-' + code.mid(10);
}

} // namespace duelo
