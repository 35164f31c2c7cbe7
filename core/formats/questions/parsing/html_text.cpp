#include "core/formats/questions/parsing/html_text.h"

#include "core/bank/picture_marks.h"
#include "core/files/text/tex.h"
#include "core/files/text/text_utils.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextDocument>
#include <QTextList>

namespace duelo {
namespace {

// QTextDocument keeps the style of code but not its tags, so these Unicode noncharacters mark it during parsing.
constexpr QChar ListingStart = u'\uFDE0';
constexpr QChar ListingEnd = u'\uFDE1';
constexpr QChar CodeStart = u'\uFDE2';
constexpr QChar CodeEnd = u'\uFDE3';
constexpr QChar LanguageEnd = u'\uFDE4';
constexpr QChar LineBreak = u'\uFDE5';
constexpr QChar PicturePlaceholder = u'\uFDE6';

constexpr int MaxHtmlLength = 200'000; // Far above the length limits, once images and styles are removed.

// Replaces <pre>, for which Qt queries a system font and crashes without a display.
const char *const Preformatted = "<p style='white-space:pre'>";

QRegularExpression compileHtmlPattern(const QString &pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption |
                                           QRegularExpression::DotMatchesEverythingOption);
}

/** Removes, with their content, the elements that are deleted, struck through or hidden. */
QString removeHiddenElements(const QString &html)
{
    static const QRegularExpression tag = compileHtmlPattern(R"(<(/?)([a-z][\w:]*+)([^<>]*+)>)");
    static const QRegularExpression hiddenTag = compileHtmlPattern(
        R"(^<(?:(?:del|s|strike|template)[\s>]|(?:"[^"]*+"|'[^']*+'|[^"'])*?\s(?:hidden[\s=/>])"
        R"(|style\s*+=\s*+["'][^"]{0,1000}?(?:display\s*+:\s*+none|visibility\s*+:\s*+hidden|line-through))))");
    static const QRegularExpression hint =
        compileHtmlPattern(R"(<(?:del|s|strike|template)[\s>]|hidden|none|line-through)");
    static const QStringList voidElements{"br", "col", "hr", "img", "input", "wbr"};
    if (!html.contains(hint))
        return html;
    QString visible;
    QString hiddenName;
    qsizetype offset = 0;
    int depth = 0;
    for (const QRegularExpressionMatch &match : tag.globalMatch(html)) {
        const QString name = match.captured(2).toLower();
        if (depth == 0 && match.captured().contains(hiddenTag)) {
            visible += QStringView(html).sliced(offset, match.capturedStart() - offset);
            hiddenName = name;
        } else if (depth == 0 || name != hiddenName) {
            continue;
        }
        if (!voidElements.contains(name) && !match.capturedView(3).endsWith(u'/'))
            depth += match.capturedLength(1) > 0 ? -1 : 1;
        offset = match.capturedEnd();
    }
    return depth > 0 ? visible : visible + html.sliced(offset);
}

/** Keeps only blocks, lists, listings, sub- and superscripts, with no attribute that makes Qt load a file or font. */
QString sanitizeHtml(QString html)
{
    static const QString styleTags =
        "a|abbr|b|big|cite|col|colgroup|del|em|font|i|ins|label|mark|o:p|s|small|span|strike|strong|tbody|tfoot|thead|u|var|wbr|/t[dh]";
    static const QString blockTags =
        "article|blockquote|body|caption|center|dd|div|dl|dt|figcaption|figure|h[1-6]|hr|html|p|section|table|tr";
    static const QString tagTail = R"((?=[\s/>])[^<>]*+>)";
    static const QList<std::pair<QRegularExpression, QString>> rules{
        {compileHtmlPattern(R"(<!--.*?(?:-->|\z)|<(script|style))" + tagTail + R"(.*?(?:</\1>|\z)|</?(?:)" + styleTags +
                            ")" + tagTail),
         ""},
        {compileHtmlPattern("<br" + tagTail), LineBreak},
        {compileHtmlPattern("<tr" + tagTail + R"(\s*+<t[dh])" + tagTail), "<p>"},
        {compileHtmlPattern("<t[dh]" + tagTail), " | "},
        {compileHtmlPattern("</?(?:" + blockTags + ")" + tagTail), "<p>"},
        {compileHtmlPattern(R"(<pre(?=[\s>])(?:[^<>]*+>\s*+<code)?[^<>]*?\blang(?:uage)?-([\w+#]*+)[^<>]*+>)"),
         QString(Preformatted) + ListingStart + "\\1" + LanguageEnd},
        {compileHtmlPattern("<pre" + tagTail), QString(Preformatted) + ListingStart},
        {compileHtmlPattern("</pre>"), ListingEnd + QString("<p>")},
        {compileHtmlPattern("<(?:code|tt|kbd|samp)" + tagTail), CodeStart},
        {compileHtmlPattern("</(?:code|tt|kbd|samp)>"), CodeEnd},
        {compileHtmlPattern(R"(<ol\s[^<>]*?(upper|lower)-(roman|alpha)[^<>]*+>)"),
         "<ol style='list-style-type:\\1-\\2'>"},
        {compileHtmlPattern(R"(<ol\s[^<>]*?\btype\s*=\s*["']?([ai])\b[^<>]*+>)"), "<ol type='\\1'>"},
        {compileHtmlPattern(R"(<(ol(?! type='.'>| style='list-style-type:\w+-\w+'>)|ul|li|sup|sub))" + tagTail),
         "<\\1>"},
        {compileHtmlPattern("<(?!/?(?:p|ol|ul|li|sup|sub)>|(?:ol|p) [^<>]*+>)"), "&lt;"},
        {compileHtmlPattern(R"(\A\s*+<p>([^<]*+)<p>\s*+\z)"), "\\1"}};
    for (const auto &[pattern, replacement] : rules) {
        if (!html.contains(u'<'))
            break;
        html.replace(pattern, replacement);
    }
    return html;
}

QString formatListMarker(const QTextBlock &block)
{
    const QTextList *list = block.textList();
    if (!list)
        return {};
    const bool isNumbered = list->format().style() <= QTextListFormat::ListDecimal;
    return QString(2 * (std::clamp(list->format().indent(), 1, 5) - 1), QChar::Nbsp) +
           (isNumbered ? list->itemText(block) : "-") + u' ';
}

QString getBlockText(const QTextBlock &block)
{
    QString text;
    for (auto part = block.begin(); !part.atEnd(); ++part) {
        const QTextFragment fragment = part.fragment();
        const QTextCharFormat::VerticalAlignment alignment = fragment.charFormat().verticalAlignment();
        if (alignment == QTextCharFormat::AlignSuperScript)
            text += toSuperscript(fragment.text());
        else if (alignment == QTextCharFormat::AlignSubScript)
            text += toSubscript(fragment.text());
        else
            text += fragment.text();
    }
    return text;
}

QString parseWithTextDocument(const QString &html)
{
    QTextDocument document;
    document.setHtml(html);
    QString text;
    bool inListing = false;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        const QString line = getBlockText(block);
        if (inListing || (!line.isEmpty() && !text.isEmpty() && !text.endsWith(LineBreak)))
            text += LineBreak;
        if (!line.isEmpty())
            text += (inListing ? QString() : formatListMarker(block)) + line;
        if (line.contains(ListingStart) || line.contains(ListingEnd))
            inListing = line.lastIndexOf(ListingStart) > line.lastIndexOf(ListingEnd);
    }
    return text;
}

/** Uses a fence if the code has a language or contains a backtick, else the equivalent pair of backticks. */
QString formatCodeSpan(const QRegularExpressionMatch &match)
{
    const bool isListing = match.hasCaptured(u"listing");
    QString code =
        match.captured(isListing ? u"listing" : u"code").remove(CodeStart).remove(CodeEnd).replace(LineBreak, u'\n');
    const qsizetype languageEnd = code.indexOf(LanguageEnd);
    const QString language = code.left(std::max<qsizetype>(languageEnd, 0));
    code.remove(0, languageEnd + 1);
    while (isListing && code.startsWith(u'\n'))
        code.remove(0, 1);
    while (isListing && !code.isEmpty() && code.back().isSpace())
        code.chop(1);
    if (code.trimmed().isEmpty())
        return code;
    if (languageEnd < 0 && !code.contains(u'`'))
        return u'`' + code + u'`';
    const QString fence = code.contains(u"```") ? "````" : "```";
    return isListing ? fence + language + u'\n' + code + u'\n' + fence : fence + code + fence;
}

QString findHtmlAttribute(const QString &tag, const QString &name)
{
    static const QRegularExpression attribute(R"re(\s([\w-]++)\s*+=\s*+(?|"([^"]*+)"|'([^']*+)'|([^\s>]++)))re");
    for (const QRegularExpressionMatch &match : attribute.globalMatch(tag)) {
        if (match.captured(1).toLower() == name)
            return HtmlText::decodeEntities(match.capturedView(2));
    }
    return {};
}

} // namespace

HtmlText::HtmlText(QStringView html, const PictureNameResolver &resolveName) : m_text(html.toString())
{
    static const QRegularExpression media =
        compileHtmlPattern(R"(<(?:audio|canvas|embed|iframe|object|svg|video)[\s/>])");
    static const QRegularExpression formula = compileHtmlPattern(R"(<(?:\w+:)?math[\s>])");
    static const QRegularExpression spaces("[ \\t\\n]{2,}+|[\\t\\n]");
    static const QRegularExpression codeOrBreak(QString("%1(?<listing>[^%2]*+)%2?|%3(?<code>[^%4%1]*+)%4?| ?%5 ?|%2|%4")
                                                    .arg(ListingStart, ListingEnd, CodeStart, CodeEnd, LineBreak));
    QStringList pictures;
    if (m_text.contains(u'<')) {
        m_text = removeHiddenElements(m_text);
        m_hasMedia = m_text.contains(media);
        m_hasFormula = m_text.contains(formula);
        pictures = extractPictures(m_text, resolveName);
        m_text = sanitizeHtml(m_text);
    }
    // Qt's parser is quadratic in the nesting depth, and a text with this many tags exceeds the limits anyway.
    constexpr int MaxTagCount = 2'000;
    const qsizetype tagCount = m_text.count(u'<');
    if (tagCount > MaxTagCount || m_text.size() > MaxHtmlLength)
        return;
    m_text = tagCount > 0 ? parseWithTextDocument(m_text) : decodeEntities(m_text.replace(spaces, " "));
    m_text = replaceMatches(m_text, codeOrBreak, [](const QRegularExpressionMatch &match) {
        if (match.lastCapturedIndex() > 0)
            return formatCodeSpan(match);
        return match.capturedView().contains(LineBreak) ? QString("\n") : QString();
    });
    QStringList parts = m_text.replace(QChar::Nbsp, u' ').split(PicturePlaceholder);
    for (qsizetype i = 1; i < parts.size(); ++i)
        parts[i].prepend(pictures.value(i - 1));
    m_text = parts.join(QString()).trimmed();
}

QString HtmlText::decodeEntities(QStringView text)
{
    if (!text.contains(u'&') || !text.contains(u';') || text.size() > MaxHtmlLength)
        return text.toString();
    QTextDocument document;
    document.setHtml(Preformatted + text.toString().replace(u'<', "&lt;"));
    return document.toRawText().replace(QChar::ParagraphSeparator, u'\n');
}

/** Replaces each image by a placeholder, and returns the substitutes: picture references or diagram sources. */
QStringList HtmlText::extractPictures(QString &html, const PictureNameResolver &resolveName)
{
    static const QRegularExpression picture = compileHtmlPattern(R"(<img(?=[\s/>])[^<>]*+>)");
    QStringList references;
    html = replaceMatches(html, picture, [&](const QRegularExpressionMatch &match) {
        const QString tag = match.captured();
        const QString diagram = findHtmlAttribute(tag, "data-diagram");
        const QString name = resolveName && diagram.isEmpty() ? resolveName(findHtmlAttribute(tag, "src")) : QString();
        references.append(name.isEmpty() ? diagram : formatPictureReference(findHtmlAttribute(tag, "alt"), name));
        m_hasMedia = m_hasMedia || (!resolveName && diagram.isEmpty());
        return QString(PicturePlaceholder);
    });
    return references;
}

} // namespace duelo
