#include "core/formats/lessons/teacher_key.h"

#include "core/classroom/handouts/personal_code.h"
#include "core/files/atomic_write.h"
#include "core/model/failure.h"

#include <QDir>
#include <QRegularExpression>

#include <sodium.h>

namespace duelo {
namespace {

static_assert(TeacherKey::PublicKeySize == crypto_box_PUBLICKEYBYTES);

const unsigned char *toSodiumInput(const QByteArray &bytes)
{
    return reinterpret_cast<const unsigned char *>(bytes.constData());
}

unsigned char *toSodiumOutput(QByteArray &bytes)
{
    return reinterpret_cast<unsigned char *>(bytes.data());
}

void initializeSodium()
{
    if (sodium_init() < 0)
        throw Failure(TeacherKey::tr("The encryption library could not start. Restart the game."));
}

/** Each `index` gives an independent key of 32 bytes. */
QByteArray deriveSubkey(const QByteArray &secret, quint64 index)
{
    QByteArray subkey(crypto_box_SEEDBYTES, '\0');
    crypto_kdf_derive_from_key(toSodiumOutput(subkey), subkey.size(), index, "duelokey", toSodiumInput(secret));
    return subkey;
}

} // namespace

TeacherKey::TeacherKey(const QByteArray &secret)
    : m_publicKey(crypto_box_PUBLICKEYBYTES, '\0'), m_privateKey(crypto_box_SECRETKEYBYTES, '\0'),
      m_codeKey(deriveSubkey(secret, 2))
{
    const QByteArray seed = deriveSubkey(secret, 1);
    crypto_box_seed_keypair(toSodiumOutput(m_publicKey), toSodiumOutput(m_privateKey), toSodiumInput(seed));
}

QString TeacherKey::getPath(const QString &dataDirectory)
{
    return QDir(dataDirectory).filePath("teacher.key");
}

std::optional<TeacherKey> TeacherKey::load(const QString &dataDirectory)
{
    QFile file(getPath(dataDirectory));
    if (!file.exists())
        return std::nullopt;
    static const QRegularExpression format(R"(^duelo-teacher-key 1 ([0-9a-f]{64}) ([0-9a-f]{64})\s*$)");
    const QRegularExpressionMatch match = format.match(file.open(QIODevice::ReadOnly) ? file.read(1000) : QByteArray());
    if (match.hasMatch()) {
        initializeSodium();
        // The public key is stored as a checksum: a damaged secret would otherwise be another valid key.
        const TeacherKey key(QByteArray::fromHex(match.captured(1).toLatin1()));
        if (key.m_publicKey.toHex() == match.captured(2))
            return key;
    }
    throw Failure(
        tr("The key in %1 is unreadable, damaged or from a newer version. Restore a backup or update the game.")
            .arg(QDir::toNativeSeparators(file.fileName())));
}

TeacherKey TeacherKey::loadOrCreate(const QString &dataDirectory)
{
    if (const std::optional<TeacherKey> stored = load(dataDirectory))
        return *stored;
    initializeSodium();
    QByteArray secret(crypto_kdf_KEYBYTES, '\0');
    crypto_kdf_keygen(toSodiumOutput(secret));
    TeacherKey key(secret);
    const QString path = getPath(dataDirectory);
    const QByteArray content = "duelo-teacher-key 1 " + secret.toHex() + ' ' + key.m_publicKey.toHex() + '\n';
    if (const WriteResult result = writeFileAtomically(path, content, QFile::ReadOwner | QFile::WriteOwner); !result) {
        throw Failure(tr("Cannot write the key to %1 (%2). Check the free space and the permissions.")
                          .arg(QDir::toNativeSeparators(path), result.error()));
    }
    return key;
}

QByteArray TeacherKey::seal(const QByteArray &message, const QByteArray &publicKey)
{
    initializeSodium();
    QByteArray box(message.size() + crypto_box_SEALBYTES, '\0');
    if (publicKey.size() != PublicKeySize ||
        crypto_box_seal(toSodiumOutput(box), toSodiumInput(message), message.size(), toSodiumInput(publicKey)) != 0)
        throw InvalidValue(tr("The lesson's public key is damaged. Copy the lesson again."));
    return box;
}

std::optional<QByteArray> TeacherKey::unseal(const QByteArray &box) const
{
    if (box.size() < qsizetype{crypto_box_SEALBYTES})
        return std::nullopt;
    QByteArray message(box.size() - crypto_box_SEALBYTES, '\0');
    if (crypto_box_seal_open(toSodiumOutput(message), toSodiumInput(box), box.size(), toSodiumInput(m_publicKey),
                             toSodiumInput(m_privateKey)) != 0)
        return std::nullopt;
    return message;
}

QString TeacherKey::derivePersonalCode(const QUuid &lessonId, const QUuid &studentId) const
{
    const QByteArray message = lessonId.toRfc4122() + studentId.toRfc4122();
    QByteArray digest(crypto_auth_BYTES, '\0');
    crypto_auth(toSodiumOutput(digest), toSodiumInput(message), message.size(), toSodiumInput(m_codeKey));
    return PersonalCode::create(digest, lessonId, studentId);
}

} // namespace duelo
