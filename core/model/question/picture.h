#pragma once

#include <QCoreApplication>
#include <QMap>
#include <QSize>

namespace duelo {

/** The encoded bytes of a question's picture. Only the header is parsed; copies share the bytes. */
class Picture {
    Q_DECLARE_TR_FUNCTIONS(Picture)

public:
    static constexpr qint64 MaxBytes = 10 * 1024 * 1024; ///< Maximum file size.
    static constexpr qint64 MaxPixels = 40'000'000;      ///< Maximum width times height.

    /** A null picture, as returned by a lookup of an unknown name. */
    Picture() = default;

    /** @throws InvalidValue unless the header is that of a PNG, JPEG or GIF within the limits. */
    explicit Picture(QByteArray bytes);

    /** A placeholder with `digest` and no bytes; it cannot be displayed. */
    static Picture fromDigest(const QString &digest);

    /** The SHA-256 of the bytes, in hexadecimal; the storage key. */
    const QString &getDigest() const { return m_digest; }

    /** The original file contents; empty for a placeholder. */
    const QByteArray &getBytes() const { return m_bytes; }

    /** The size in pixels from the header, after the EXIF rotation. */
    QSize getSize() const { return m_size; }

    /** "png", "jpeg" or "gif": the file extension and the media subtype. */
    QString getFormat() const;

    /** Pictures are equal when their digests are. */
    bool operator==(const Picture &other) const { return m_digest == other.m_digest; }

private:
    QByteArray m_bytes;
    QString m_digest;
    QSize m_size;
};

/** Pictures keyed by the name in `![description](name)`. */
using Pictures = QMap<QString, Picture>;

} // namespace duelo
