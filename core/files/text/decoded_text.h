#pragma once

#include <QCoreApplication>
#include <QStringList>

namespace duelo {

/** A file's bytes decoded to text, with line endings normalized to line feeds and no byte order mark. */
class DecodedText {
    Q_DECLARE_TR_FUNCTIONS(DecodedText)

public:
    /**
     * Decodes `bytes` with `encoding`, one of getSupportedEncodings(), or detects the encoding if it is empty.
     * @throws FileError if `encoding` is unknown or `bytes` is not text. For a known document type, the message
     * explains how to export it as text.
     */
    explicit DecodedText(const QByteArray &bytes, const QString &encoding = {});

    /** The names of the supported encodings. */
    static QStringList getSupportedEncodings();

    /** The whole text. */
    const QString &getText() const { return m_text; }

    /** The encoding that was used. */
    const QString &getEncoding() const { return m_encoding; }

    /** Whether the bytes are not Unicode, so that the code page was chosen heuristically. */
    bool isEncodingGuessed() const { return m_isEncodingGuessed; }

private:
    static void rejectDocumentFormats(const QByteArray &bytes);
    void detectAndDecode(const QByteArray &bytes);
    void rejectBinaryData() const;

    QString m_text;
    QString m_encoding;
    bool m_isEncodingGuessed = false;
};

} // namespace duelo
