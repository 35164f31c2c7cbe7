#include "core/storage/lock/teacher_lock.h"

#include "core/files/ini_file.h"
#include "core/model/failure.h"
#include "core/storage/lock/pbkdf2.h"

#include <QCryptographicHash>
#include <QDir>
#include <QUuid>

namespace duelo {
namespace {

/** The dot-separated fields of getPinHash(). */
enum PinHashField { VersionField, SaltField, PinField, RecoveryField };

constexpr int FirstLockoutSeconds = 5;
constexpr int MaxLockoutSeconds = 15 * 60;

QString hashSecret(const QString &secret, const QString &salt)
{
    return computePbkdf2(secret.trimmed().normalized(QString::NormalizationForm_C).toUtf8(), salt.toUtf8()).toHex();
}

/** A recovery code is copied from paper, so its case, dashes and look-alike letters do not matter. */
QString normalizeRecoveryCode(const QString &input)
{
    return input.toUpper().remove('-').remove(' ').replace('O', '0').replace('I', '1');
}

QString generateHexDigits()
{
    return QUuid::createUuid().toString(QUuid::Id128);
}

/** Attempt counters that could not be written, by path, so that a full disk does not disable the delay. */
QHash<QString, QVariantMap> &getUnsavedAttempts()
{
    static QHash<QString, QVariantMap> attempts;
    return attempts;
}

QVariantMap loadAttempts(const QString &path)
{
    return getUnsavedAttempts().value(path, readIniFile(path).value_or(QVariantMap()));
}

void saveAttempts(const QString &path, const QVariantMap &attempts)
{
    if (writeIniFile(path, attempts))
        getUnsavedAttempts().remove(path);
    else
        getUnsavedAttempts().insert(path, attempts);
}

} // namespace

TeacherLock::TeacherLock(QString dataDirectory) : m_dataDirectory(std::move(dataDirectory)) {}

QString TeacherLock::getPinHash() const
{
    return readIniFile(getPath()).value_or(QVariantMap()).value("seal").toString();
}

QString TeacherLock::setPin(const QString &pin)
{
    if (pin.trimmed().size() < MinPinLength)
        throw InvalidValue(tr("Choose a PIN of at least %1 digits or letters.").arg(MinPinLength));
    const QString salt = generateHexDigits();
    // The last twelve digits of a UUID are all random.
    const QString code = generateHexDigits().right(12).toUpper();
    const QString newPinHash = QStringList{"1", salt, hashSecret(pin, salt), hashSecret(code, salt)}.join('.');
    const WriteResult result = writeIniFile(getPath(), {{"seal", newPinHash}}, QFile::ReadOwner | QFile::WriteOwner);
    if (!result)
        throw Failure(
            tr("The PIN could not be saved in %1 (%2). Free some disk space, or check the folder's permissions.")
                .arg(QDir::toNativeSeparators(getPath()), result.error()));
    return code.left(4) + '-' + code.mid(4, 4) + '-' + code.right(4);
}

void TeacherLock::removePin()
{
    if (QFile::exists(getPath()) && !QFile::remove(getPath()))
        throw Failure(tr("Cannot change %1. Check the folder's permissions.").arg(QDir::toNativeSeparators(getPath())));
}

/** Attempts are counted per PIN hash, so that unlocking one lesson does not reset the counter of another PIN. */
QString TeacherLock::getAttemptsKey(const QString &name) const
{
    return QCryptographicHash::hash(getPinHash().toUtf8(), QCryptographicHash::Sha256).toHex().left(16) + '/' + name;
}

bool TeacherLock::verifyPin(const QString &input)
{
    if (!isSet())
        return true;
    if (getLockoutSeconds() > 0)
        return false;
    const QStringList parts = getPinHash().split('.');
    const bool isCorrect =
        hashSecret(input, parts.value(SaltField)) == parts.value(PinField) ||
        hashSecret(normalizeRecoveryCode(input), parts.value(SaltField)) == parts.value(RecoveryField);
    QVariantMap attempts = loadAttempts(getAttemptsPath());
    attempts.insert(getAttemptsKey("wrong"), isCorrect ? 0 : attempts.value(getAttemptsKey("wrong")).toLongLong() + 1);
    attempts.insert(getAttemptsKey("last"), m_clock().toSecsSinceEpoch());
    saveAttempts(getAttemptsPath(), attempts);
    return isCorrect;
}

int TeacherLock::getLockoutSeconds() const
{
    const QVariantMap attempts = loadAttempts(getAttemptsPath());
    const int failureCount = attempts.value(getAttemptsKey("wrong")).toInt();
    if (failureCount < LockoutThreshold)
        return 0;
    const int lockoutSeconds =
        std::min(MaxLockoutSeconds, FirstLockoutSeconds << std::min(failureCount - LockoutThreshold, 10));
    // The absolute value bounds the lockout if the system clock was set back.
    const qint64 elapsedSeconds =
        std::abs(m_clock().toSecsSinceEpoch() - attempts.value(getAttemptsKey("last")).toLongLong());
    return elapsedSeconds >= lockoutSeconds ? 0 : static_cast<int>(lockoutSeconds - elapsedSeconds);
}

QString TeacherLock::getResetInstructions() const
{
    return tr("If both the PIN and the recovery code are lost, close the game and delete the file %1. Nothing else "
              "is lost.")
        .arg(QDir::toNativeSeparators(getPath()));
}

} // namespace duelo
