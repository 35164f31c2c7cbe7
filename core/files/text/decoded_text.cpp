#include "core/files/text/decoded_text.h"

#include "core/files/file_error.h"

#include <QStringDecoder>

#include <algorithm>
#include <array>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace duelo {
namespace {

constexpr qsizetype EncodingSampleSize = 4096;

/** A single-byte encoding: its name and its Windows code page number. */
struct CodePage {
    const char *name;
    unsigned number;
};

// What a spreadsheet writes for "CSV", "CSV (MS-DOS)" and "CSV (Macintosh)" in Western Europe and the Americas.
constexpr std::array<CodePage, 3> CodePages{{{"Windows-1252", 1252}, {"IBM850", 850}, {"Macintosh", 10000}}};

QString decodeCodePage(const CodePage &page, QByteArrayView bytes)
{
#ifdef Q_OS_WIN
    // Qt supports these code pages only when built with ICU.
    QString text(bytes.size(), Qt::Uninitialized);
    const int size = static_cast<int>(bytes.size());
    text.truncate(
        MultiByteToWideChar(page.number, 0, bytes.data(), size, reinterpret_cast<wchar_t *>(text.data()), size));
    return text;
#else
    return QStringDecoder(page.name).decode(bytes);
#endif
}

/** The code page that decodes `bytes` to the most plausible text; ties go to Windows-1252. */
const CodePage &detectCodePage(QByteArrayView bytes)
{
    const auto computeScore = [&](const CodePage &page) {
        const QString text = decodeCodePage(page, bytes.first(std::min(bytes.size(), 64 * EncodingSampleSize)));
        int score = &page == CodePages.data() ? 1 : 0;
        for (qsizetype i = 1; i + 1 < text.size(); ++i) {
            if (text[i].unicode() < 0x80)
                continue;
            const bool capitalInWord = text[i].isUpper() && text[i - 1].isLower();
            if (QStringView(u"áàâãçéêíóôõúüñäöè").contains(text[i].toLower()) && !capitalInWord)
                score += text[i].isLower() ? 2 : 1;
            else if (&page == CodePages.data() && QStringView(u"“”‘’–—…ºª°\u00A0").contains(text[i]))
                score += text[i - 1].isLetter() && text[i + 1].isLetter() && text[i] != u'’' ? 0 : 2;
            else if (text[i].category() == QChar::Symbol_Currency && &page == CodePages.data())
                score += text[i - 1].isLetter() || text[i + 1].isLetter() ? 0 : 2;
        }
        return score;
    };
    return *std::max_element(CodePages.begin(), CodePages.end(),
                             [&](const CodePage &a, const CodePage &b) { return computeScore(a) < computeScore(b); });
}

/** Detects UTF-16 without a byte order mark by the zeros at alternating offsets. */
std::optional<QStringConverter::Encoding> detectUtf16WithoutBom(const QByteArray &bytes)
{
    const qsizetype size = std::min(bytes.size(), EncodingSampleSize);
    std::array<qsizetype, 2> zeros{};
    for (qsizetype i = 0; i < size; ++i)
        zeros[i % 2] += bytes[i] == '\0' ? 1 : 0;
    if (std::max(zeros[0], zeros[1]) <= size / 4 || std::min(zeros[0], zeros[1]) > size / 16)
        return std::nullopt;
    return zeros[1] > zeros[0] ? QStringConverter::Utf16LE : QStringConverter::Utf16BE;
}

QString decodeUnicode(QStringConverter::Encoding encoding, QByteArrayView bytes)
{
    return QStringDecoder(encoding, QStringDecoder::Flag::Stateless).decode(bytes);
}

void normalizeLineEndings(QString &text)
{
    if (!text.contains(u'\r'))
        return;
    QChar *const start = text.data();
    QChar *end = start;
    QChar previous;
    for (const QChar c : std::as_const(text)) {
        if (c != u'\n' || previous != u'\r')
            *end++ = c == u'\r' ? u'\n' : c;
        previous = c;
    }
    text.truncate(end - start);
}

} // namespace

DecodedText::DecodedText(const QByteArray &bytes, const QString &encoding) : m_encoding(encoding)
{
    rejectDocumentFormats(bytes);
    const auto *page = std::find_if(CodePages.begin(), CodePages.end(), [&](const CodePage &candidate) {
        return encoding.compare(QLatin1String(candidate.name), Qt::CaseInsensitive) == 0;
    });
    if (encoding.isEmpty())
        detectAndDecode(bytes);
    else if (page != CodePages.end())
        m_text = decodeCodePage(*page, bytes);
    else if (getSupportedEncodings().contains(encoding, Qt::CaseInsensitive))
        m_text = decodeUnicode(*QStringConverter::encodingForName(encoding.toLatin1()), bytes);
    else
        throw FileError("unknown-encoding", tr("The encoding \"%1\" is unknown. Use one of these: %2.")
                                                .arg(encoding, getSupportedEncodings().join(", ")));
    rejectBinaryData();
    normalizeLineEndings(m_text);
    while (m_text.startsWith(u'\uFEFF'))
        m_text.remove(0, 1);
    if (m_text.endsWith(u'\x1A') || bytes.endsWith("\n\x1A")) // The end-of-file mark of DOS.
        m_text.chop(1);
}

QStringList DecodedText::getSupportedEncodings()
{
    QStringList names{"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"};
    for (const CodePage &page : CodePages)
        names.append(page.name);
    return names;
}

void DecodedText::rejectDocumentFormats(const QByteArray &bytes)
{
    if (bytes.startsWith("%PDF-"))
        throw FileError(
            "unsupported-file",
            tr("This is a PDF, which cannot be read. Copy its text into a spreadsheet or a text editor, and save that as .xlsx, .csv or .txt."));
    if (bytes.startsWith("\xD0\xCF\x11\xE0"))
        throw FileError(
            "unsupported-file",
            tr("This is an old Office file (.xls or .doc) or one with a password. Open it and use \"Save as\" to make an .xlsx, .csv or .txt with no password."));
    const QByteArray prefix = '\n' + bytes.left(2000);
    if (prefix.contains("\n\\documentclass") && !prefix.contains("```") && bytes.trimmed().endsWith("\\end{document}"))
        throw FileError(
            "unsupported-file",
            tr("This is a LaTeX source file. Copy the text of its PDF into a text editor, and save that as .txt."));
    if (bytes.startsWith("{\\rtf"))
        throw FileError(
            "unsupported-file",
            tr("This is a rich text document (.rtf). Open it and use \"Save as\" to make a plain text file (.txt)."));
}

void DecodedText::detectAndDecode(const QByteArray &bytes)
{
    std::optional<QStringConverter::Encoding> unicode = QStringConverter::encodingForData(bytes);
    if (!unicode)
        unicode = detectUtf16WithoutBom(bytes);
    if (unicode.value_or(QStringConverter::Utf8) != QStringConverter::Utf8 || bytes.isValidUtf8()) {
        m_encoding = QStringConverter::nameForEncoding(unicode.value_or(QStringConverter::Utf8));
        m_text = decodeUnicode(unicode.value_or(QStringConverter::Utf8), bytes);
        return;
    }
    // Decodes per line, since a line added by another editor may be the only one that is not UTF-8.
    const QByteArrayView content = QByteArrayView(bytes).sliced(unicode ? 3 : 0);
    const auto forEachLine = [&](const auto &visit) {
        for (const auto *start = content.begin(); start != content.end();) {
            const auto *end = std::find_if(start + 1, content.end(), [](char c) { return c == '\n' || c == '\r'; });
            visit(QByteArrayView(start, end));
            start = end;
        }
    };
    QByteArray nonUtf8Sample;
    forEachLine([&](QByteArrayView line) {
        if (nonUtf8Sample.size() < 64 * EncodingSampleSize && !line.isValidUtf8())
            nonUtf8Sample.append(line).append(' ');
    });
    const CodePage &page = detectCodePage(nonUtf8Sample);
    m_text.reserve(content.size());
    forEachLine([&](QByteArrayView line) {
        m_text += line.isValidUtf8() ? QString::fromUtf8(line) : decodeCodePage(page, line);
    });
    m_encoding = page.name;
    m_isEncodingGuessed = true;
}

void DecodedText::rejectBinaryData() const
{
    const QStringView start = QStringView(m_text).left(EncodingSampleSize);
    const auto controlCount =
        std::count_if(start.begin(), start.end(), [](QChar c) { return c.unicode() < 0x20 && !c.isSpace(); });
    if (controlCount > 2 + start.size() / 25)
        throw FileError(
            "not-text",
            tr("This file is neither text nor an .xlsx workbook. Choose another, or save it as .csv or .xlsx."));
}

} // namespace duelo
