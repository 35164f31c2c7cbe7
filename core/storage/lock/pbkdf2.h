#pragma once

#include <QByteArray>

namespace duelo {

/** The PBKDF2 iteration count. Stored PIN hashes depend on it. */
constexpr int Pbkdf2Iterations = 200'000;

/** The 32 bytes of PBKDF2 with HMAC-SHA-256. */
QByteArray computePbkdf2(const QByteArray &secret, const QByteArray &salt);

} // namespace duelo
