#include "core/files/text/text_utils.h"

#include <algorithm>
#include <array>

namespace duelo {
namespace {

constexpr char16_t FirstCombiningMark = 0x300;
constexpr int MaxNormalizedLength = 16'000;

bool isTrimmable(QChar c)
{
    return c.isSpace() || c == u'\u200B' || c == u'\uFEFF';
}

bool isUnprintable(QChar c)
{
    return (c.unicode() < 0x20 && c != u'\n' && c != u'\t') || c.unicode() >= 0xFFFE;
}

} // namespace

QString normalizeText(QString text)
{
    // Fast path: plain Latin text needs only this scan and trimming.
    quint16 maxOffset = 0; // A reduction, unlike all_of(), is vectorised.
    for (const QChar c : std::as_const(text))
        maxOffset = std::max(maxOffset, static_cast<quint16>(c.unicode() - 0x20));
    if (maxOffset >= FirstCombiningMark - 0x20) {
        text.replace("\r\n", "\n").replace(u'\r', u'\n').replace(u'\v', u'\n').removeIf(isUnprintable);
        if (!text.isValidUtf16())
            text = QString::fromUtf8(text.toUtf8());
        // NFC normalization can take quadratic time, and longer text exceeds the length limits anyway.
        if (text.size() <= MaxNormalizedLength)
            text = text.normalized(QString::NormalizationForm_C);
    }
    QStringView trimmedText = text;
    while (!trimmedText.isEmpty() && isTrimmable(trimmedText.front()))
        trimmedText = trimmedText.sliced(1);
    while (!trimmedText.isEmpty() && isTrimmable(trimmedText.back()))
        trimmedText.chop(1);
    if (trimmedText.size() < text.size())
        return trimmedText.toString();
    return text;
}

bool hasEncodingErrors(QStringView text)
{
    // This loop has no branch, so it is vectorised, and it rules out most texts.
    quint16 isSuspect = 0;
    for (const char16_t c : std::u16string_view(text.utf16(), text.size()))
        isSuspect |= static_cast<quint16>(static_cast<quint16>(c - 0x80) <= u'Ã' - 0x80) |
                     static_cast<quint16>(c == u'â') | static_cast<quint16>(c == 0xFFFD);
    if (isSuspect == 0)
        return false;
    for (qsizetype i = 0; i < text.size(); ++i) {
        const char16_t c = text[i].unicode();
        if (c < 0x80)
            continue;
        if (c == QChar::ReplacementCharacter || c < 0xA0)
            return true;
        const char16_t next = i + 1 < text.size() ? text[i + 1].unicode() : u' ';
        if (c == u'â' && next == u'€')
            return true;
        // Closing quotes and ellipses can follow a valid capital A with a tilde, so they are excluded.
        if ((c == u'Ã' || c == u'Â') &&
            ((next >= 0xA0 && next <= 0xBF && next != u'»') || QStringView(u"‡ƒ‰Š•š‚").contains(next)))
            return true;
    }
    return false;
}

bool isSpreadsheetError(QStringView text)
{
    static constexpr std::array<QStringView, 10> Errors{u"#NAME?",  u"#NOME?", u"#VALUE!", u"#VALOR!", u"#REF!",
                                                        u"#DIV/0!", u"#N/A",   u"#N/D",    u"#ERROR!", u"#NUM!"};
    return text.startsWith(u'#') && std::find(Errors.begin(), Errors.end(), text) != Errors.end();
}

bool startsWithJson(QStringView text)
{
    static const QRegularExpression start(R"(\A\s*(?://.*\s*)*(?:\[\s*(?:\[\s*\[|\]|\[?\s*\{)|\{\s*(?://.*\s*)*["}]))");
    return text.left(1000).toString().contains(start);
}

QString createExcerpt(QStringView text)
{
    constexpr int MaxLength = 40;
    text = text.trimmed();
    if (text.size() <= MaxLength)
        return text.toString().simplified();
    return text.first(text[MaxLength].isLowSurrogate() ? MaxLength - 1 : MaxLength).toString().simplified() + u'…';
}

QString replaceMatches(const QString &text, const QRegularExpression &pattern,
                       const std::function<QString(const QRegularExpressionMatch &)> &replacement)
{
    QString result;
    qsizetype offset = 0;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(text)) {
        result.append(QStringView(text).sliced(offset, match.capturedStart() - offset)).append(replacement(match));
        offset = match.capturedEnd();
    }
    return offset == 0 ? text : result.append(QStringView(text).sliced(offset));
}

QString foldCaseAndAccents(const QString &text)
{
    // NFD normalization is slow, so Latin characters use a precomputed table.
    static const std::array<QChar, FirstCombiningMark> latin = [] {
        std::array<QChar, FirstCombiningMark> table;
        for (char16_t c = 0; c < FirstCombiningMark; ++c)
            table[c] = QString(QChar(c)).normalized(QString::NormalizationForm_D).front().toCaseFolded();
        return table;
    }();
    QString result(text.size(), Qt::Uninitialized);
    QChar *const start = result.data();
    QChar *end = start;
    for (const QChar c : text) {
        if (c.unicode() < FirstCombiningMark)
            *end++ = latin[c.unicode()];
        else if (!c.isMark())
            *end++ = c.toCaseFolded();
    }
    result.truncate(end - start);
    return result;
}

} // namespace duelo
