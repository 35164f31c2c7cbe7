#include "core/formats/questions/moodle/moodle_text.h"

#include "core/bank/picture_marks.h"
#include "core/content/blocks.h"
#include "core/formats/questions/parsing/html_text.h"

#include <QRegularExpression>

namespace duelo {
namespace {

QString convertProseToHtml(const Block &prose)
{
    static const QRegularExpression collapsibleSpace("(?<=^| |\n) | (?=\n)");
    const MarkedText marked = prose.toMarkedText();
    QString html;
    qsizetype offset = 0;
    for (const auto &[start, length] : marked.getCodeSpans()) {
        html += marked.getPlainText().sliced(offset, start - offset).toHtmlEscaped() + "<code>" +
                marked.getPlainText().sliced(start, length).toHtmlEscaped() + "</code>";
        offset = start + length;
    }
    html += marked.getPlainText().sliced(offset).toHtmlEscaped();
    return html.replace(collapsibleSpace, "&nbsp;").replace(u'\n', "<br>");
}

QString escapeHtmlAttribute(const QString &text)
{
    return text.toHtmlEscaped().replace(u'\n', "&#10;");
}

} // namespace

MoodleText::MoodleText(const QString &rawText, const Pictures &pictures, PictureStorage storage)
    : m_storage(storage), m_text(rawText)
{
    const bool hasFigure = rawText.contains(u"```") || (!pictures.isEmpty() && rawText.contains(u"!["));
    // With one of these tags unescaped, libmagic detects a .gift upload as HTML or SVG, and Moodle rejects it.
    static const QRegularExpression documentTag(R"(<(?:!doctype|a\s+href|head|html|script|style|svg|table|title))",
                                                QRegularExpression::CaseInsensitiveOption);
    const bool requiresHtml = hasFigure || (rawText.contains(u'<') && rawText.contains(documentTag));
    if (!requiresHtml && rawText.count(u'`') < 2)
        return;
    // Stays plain text if the HTML does not round-trip, as with unmatched backticks.
    const QString html = convertToHtml(rawText, pictures);
    m_isHtml = requiresHtml || HtmlText(html).getText() == rawText;
    if (m_isHtml)
        m_text = html;
}

QString MoodleText::convertToHtml(const QString &rawText, const Pictures &pictures)
{
    QString html;
    for (const Block &block : parseBlocks(rawText)) {
        if (block.getKind() == Block::Kind::Prose) {
            html += "<p>" + convertProseToHtml(block) + "</p>";
        } else if (block.getKind() == Block::Kind::Picture) {
            html += createImageTag(pictures.value(block.getPictureName()), block.getText());
        } else if (block.getKind() == Block::Kind::Diagram && pictures.contains(block.getText())) {
            const QString source = "```" + block.getLanguage() + u'\n' + block.getText() + "\n```";
            html += createImageTag(pictures.value(block.getText()), block.toSpokenText(),
                                   " data-diagram=\"" + escapeHtmlAttribute(source) + u'"');
        } else {
            const QString language =
                rawText.contains(u"```") ? " class=\"language-" + block.getLanguage() + u'"' : QString();
            html += "<pre" + language + "><code>" + block.getText().toHtmlEscaped() + "</code></pre>";
        }
    }
    return html;
}

QString MoodleText::createImageTag(const Picture &picture, const QString &description, const QString &extraAttributes)
{
    const QString name = getDigestName(picture).section(u'/', -1);
    QString url = "@@PLUGINFILE@@/" + name;
    if (m_storage == PictureStorage::Files)
        m_files.insert(name, picture);
    else
        url = "data:image/" + picture.getFormat() + ";base64," + picture.getBytes().toBase64();
    return "<p><img src=\"" + url + "\" alt=\"" + escapeHtmlAttribute(description) + "\" style=\"max-width:100%\"" +
           extraAttributes + "></p>";
}

} // namespace duelo
