#include "core/storage/lock/pbkdf2.h"

#ifdef DUELO_LIBCRYPTO
#include <openssl/evp.h>
#else
#include <QtNetwork/QPasswordDigestor>
#endif

#include <array>

namespace duelo {

QByteArray computePbkdf2(const QByteArray &secret, const QByteArray &salt)
{
    constexpr int Length = 32;
#ifdef DUELO_LIBCRYPTO
    std::array<uchar, Length> hash{};
    if (PKCS5_PBKDF2_HMAC(secret.constData(), static_cast<int>(secret.size()),
                          reinterpret_cast<const uchar *>(salt.constData()), static_cast<int>(salt.size()),
                          Pbkdf2Iterations, EVP_sha256(), Length, hash.data()) != 1)
        throw std::bad_alloc();
    return QByteArrayView(hash).toByteArray();
#else
    return QPasswordDigestor::deriveKeyPbkdf2(QCryptographicHash::Sha256, secret, salt, Pbkdf2Iterations, Length);
#endif
}

} // namespace duelo
