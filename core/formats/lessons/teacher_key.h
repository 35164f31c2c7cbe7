#pragma once

#include <QCoreApplication>
#include <QUuid>

#include <optional>

namespace duelo {

/** The teacher's secret, and the key pair and personal codes derived from it. The only class that calls libsodium. */
class TeacherKey {
    Q_DECLARE_TR_FUNCTIONS(TeacherKey)

public:
    static constexpr int PublicKeySize = 32; ///< In bytes.

    /** The path of the key file of `dataDirectory`. */
    static QString getPath(const QString &dataDirectory);

    /** The key of `dataDirectory`; nullopt if it has none. @throws Failure if the file is unreadable or damaged. */
    static std::optional<TeacherKey> load(const QString &dataDirectory);

    /** As load(), but first writes a random key that only the owner can read, if there is none. */
    static TeacherKey loadOrCreate(const QString &dataDirectory);

    /** Encrypts `message` in a sealed box for `publicKey`. @throws InvalidValue if `publicKey` is invalid. */
    static QByteArray seal(const QByteArray &message, const QByteArray &publicKey);

    /** The key that lessons carry. */
    const QByteArray &getPublicKey() const { return m_publicKey; }

    /** Inverse of seal(); nullopt if `box` was altered or is for another key. */
    std::optional<QByteArray> unseal(const QByteArray &box) const;

    /** The normalised PersonalCode of a student in an assessment. It is the same in every reissue. */
    QString derivePersonalCode(const QUuid &lessonId, const QUuid &studentId) const;

private:
    explicit TeacherKey(const QByteArray &secret);

    QByteArray m_publicKey;
    QByteArray m_privateKey;
    QByteArray m_codeKey;
};

} // namespace duelo
