#include "core/formats/questions/word/word_document.h"

#include "core/bank/picture_marks.h"
#include "core/formats/questions/exam/exam_line.h"
#include "core/formats/table/xml_part.h"

#include <QRegularExpression>

namespace duelo {
namespace {

/** Whether the RGB color `hex`, such as "FF0000", is not black, white or gray. */
bool isChromaticColor(const QString &hex)
{
    const int rgb = hex.toInt(nullptr, 16);
    const auto [minChannel, maxChannel] = std::minmax({rgb & 0xFF, (rgb >> 8) & 0xFF, (rgb >> 16) & 0xFF});
    return maxChannel - minChannel > 40;
}

/** The path of the main part, which Word for the web names document2.xml. */
QString findMainPartPath(ZipArchive &archive)
{
    return PartRelationships(archive, {}).findPathByType("officeDocument", "word/document.xml");
}

/** Whether the current element is a drawn shape, other than a plain text box or a separator line. */
bool isDrawnShape(const XmlPart &part)
{
    static const QStringList plainShapes{"rect", "roundRect", "line"};
    return part.hasName(u"wgp") || part.hasName(u"wpc") || part.hasName(u"custGeom") || part.hasName(u"group") ||
           part.hasName(u"oval") || part.hasName(u"chart") || part.hasName(u"relIds") ||
           (part.hasName(u"prstGeom") && !plainShapes.contains(part.getAttribute(u"prst"))) ||
           (part.hasName(u"tailEnd") && !part.getAttribute(u"type").isEmpty() && part.getAttribute(u"type") != u"none");
}

} // namespace

bool WordDocument::isWordArchive(ZipArchive &archive)
{
    const QString path = findMainPartPath(archive);
    return path.startsWith(u"word/") && archive.contains(path);
}

WordDocument::WordDocument(ZipArchive &archive, const QString &partPath, BankBuilder &builder)
    : m_builder(builder), m_relationships(archive, partPath), m_numbering(archive.extractEntry("word/numbering.xml"))
{
    // A style may be based on a later one; each pass resolves one such reference of a chain.
    constexpr int StylePassCount = 3;
    const QByteArray styles = archive.extractEntry("word/styles.xml");
    for (int pass = 0; pass < StylePassCount; ++pass)
        readStyles(styles);
}

QString WordDocument::extractText(ZipArchive &archive, BankBuilder &builder)
{
    const QString partPath = findMainPartPath(archive);
    WordDocument document(archive, partPath, builder);
    for (XmlPart part(archive.extractEntry(partPath)); part.readNextElement();) {
        builder.getOptions().throwIfCancelled();
        if (part.hasName(u"tr")) {
            document.readRow(part);
        } else if (part.hasName(u"p")) {
            for (const WordParagraph &line : document.readParagraph(part))
                document.appendParagraph(line);
        }
    }
    document.closeListing();
    return document.m_text;
}

void WordDocument::readStyles(const QByteArray &xml)
{
    for (XmlPart part(xml); part.readNextElement();) {
        if (!part.hasName(u"style"))
            continue;
        const QString id = part.getAttribute(u"styleId");
        Format format;
        for (const int depth = part.getDepth(); part.readNextElement(depth);) {
            if (part.hasName(u"name"))
                format.isHeading = part.getAttribute(u"val").startsWith(u"heading", Qt::CaseInsensitive);
            if (part.hasName(u"basedOn")) {
                const bool isHeading = format.isHeading;
                format = m_styles.value(part.getAttribute(u"val"));
                format.isHeading = isHeading;
            }
            readProperty(part, format);
        }
        m_styles.insert(id, format);
    }
}

void WordDocument::readProperty(const XmlPart &part, Format &format) const
{
    static const QRegularExpression monospaced("courier|consol|mono(?!type)|menlo|monaco|cascadia| code",
                                               QRegularExpression::CaseInsensitiveOption);
    const QString value = part.getAttribute(u"val");
    const bool isOn = value != u"0" && value != u"false" && value != u"none";
    if (part.hasName(u"pStyle")) {
        format = m_styles.value(value);
    } else if (part.hasName(u"rStyle") && m_styles.contains(value)) {
        const Format style = m_styles.value(value);
        format.styles = style.styles;
        format.isHidden = format.isHidden || style.isHidden;
        format.isStruck = format.isStruck || style.isStruck;
    } else if (part.hasName(u"numId")) {
        format.listId = value;
    } else if (part.hasName(u"ilvl")) {
        format.level = value.toInt();
    } else if (part.hasName(u"b") || (part.hasName(u"u") && isOn)) {
        format.styles.setFlag(WordParagraph::Bold, isOn);
    } else if (part.hasName(u"color")) {
        format.styles.setFlag(WordParagraph::Colored, isChromaticColor(value));
    } else if ((part.hasName(u"highlight") && isOn && value != u"white") ||
               (part.hasName(u"shd") && isChromaticColor(part.getAttribute(u"fill")))) {
        format.styles.setFlag(WordParagraph::Colored, true);
    } else if (part.hasName(u"rFonts") && !part.getAttribute(u"ascii").isEmpty()) {
        format.styles.setFlag(WordParagraph::Monospaced, part.getAttribute(u"ascii").contains(monospaced));
    } else if (part.hasName(u"vertAlign")) {
        format.styles.setFlag(WordParagraph::Superscript, value == u"superscript");
        format.styles.setFlag(WordParagraph::Subscript, value == u"subscript");
    } else if (part.hasName(u"vanish")) {
        format.isHidden = isOn;
    } else if (part.hasName(u"strike") || (part.hasName(u"dstrike") && isOn)) {
        format.isStruck = isOn;
    }
}

/** Returns whether the paragraph mark is deleted or hidden, in which case Word does not number the paragraph. */
bool WordDocument::readParagraphProperties(XmlPart &part, Format &format) const
{
    bool isMarkDeleted = false;
    Format markFormat;
    for (const int depth = part.getDepth(); part.readNextElement(depth);) {
        if (part.hasName(u"pPrChange")) {
            part.readText();
        } else if (part.hasName(u"rPr")) {
            for (const int markDepth = part.getDepth(); part.readNextElement(markDepth);) {
                isMarkDeleted = isMarkDeleted || part.hasName(u"del") || part.hasName(u"moveFrom");
                if (part.hasName(u"rPrChange"))
                    part.readText();
                readProperty(part, markFormat);
            }
        } else {
            readProperty(part, format);
        }
    }
    return isMarkDeleted || markFormat.isHidden || format.isHidden;
}

/** The picture reference for the current element, if it is a figure. One that cannot be shown rejects its question. */
std::optional<QString> WordDocument::readFigure(XmlPart &part, const QString &description)
{
    const auto readId = [&] {
        return part.getAttribute(u"embed") + part.getAttribute(u"link") + part.getAttribute(u"id");
    };
    QString id;
    QMargins margins;
    if (part.hasName(u"blipFill")) {
        for (const int depth = part.getDepth(); part.readNextElement(depth);) {
            if (part.hasName(u"blip"))
                id = readId();
            else if (part.hasName(u"srcRect"))
                margins = {part.getAttribute(u"l").toInt(), part.getAttribute(u"t").toInt(),
                           part.getAttribute(u"r").toInt(), part.getAttribute(u"b").toInt()};
        }
    } else if (part.hasName(u"blip") || part.hasName(u"imagedata")) {
        // VML gives a crop as a fraction, or in 65536ths with the suffix "f".
        const auto readMargin = [&](QStringView name) {
            QString value = part.getAttribute(name);
            const double unit = value.endsWith(u'f') ? 65536 : 1;
            return qRound(qBound(0.0, value.remove(u'f').toDouble() / unit, 1.0) * PictureCropper::FullExtent);
        };
        id = readId();
        margins = {readMargin(u"cropleft"), readMargin(u"croptop"), readMargin(u"cropright"),
                   readMargin(u"cropbottom")};
    } else if (!isDrawnShape(part)) {
        return std::nullopt;
    }
    const QString fileName = id.isEmpty() ? description : m_relationships.findPathById(id).section(u'/', -1);
    return formatPictureReference(
        description,
        m_builder.embedPicture(fileName, m_cropper.cropPicture(m_relationships.readPartById(id), margins)));
}

/** Returns several lines if the paragraph has line breaks or a text box with nested paragraphs. */
QList<WordParagraph> WordDocument::readParagraph(XmlPart &part)
{
    QList<WordParagraph> lines(1);
    Format paragraphFormat;
    Format runFormat;
    QString description;
    bool isMarkHidden = false;
    bool hasHiddenText = false;
    for (const int depth = part.getDepth(); part.readNextElement(depth);) {
        if (part.hasName(u"pPr")) {
            isMarkHidden = readParagraphProperties(part, paragraphFormat);
        } else if (part.hasName(u"Fallback") || part.hasName(u"del") || part.hasName(u"moveFrom") ||
                   part.hasName(u"rPrChange")) {
            part.readText();
        } else if (part.hasName(u"r")) {
            runFormat = paragraphFormat;
        } else if (part.hasName(u"rPr")) {
            for (const int runDepth = part.getDepth(); part.readNextElement(runDepth);) {
                if (part.hasName(u"rPrChange"))
                    part.readText();
                readProperty(part, runFormat);
            }
        } else if (part.hasName(u"oMath")) {
            lines.last().addRun(readFormula(part), {});
        } else if (runFormat.isHidden || runFormat.isStruck) {
            hasHiddenText = true;
            if (part.hasName(u"drawing") || part.hasName(u"pict"))
                part.readText();
        } else if (part.hasName(u"p")) {
            lines += readParagraph(part);
            lines.emplaceBack();
        } else if (part.hasName(u"t")) {
            lines.last().addRun(part.readText().replace(QChar::Nbsp, u' '), runFormat.styles);
        } else if (part.hasName(u"tab") || part.hasName(u"noBreakHyphen")) {
            lines.last().addRun(part.hasName(u"tab") ? "\t" : "-", runFormat.styles);
        } else if (part.hasName(u"br") || part.hasName(u"cr")) {
            lines.emplaceBack();
        } else if (part.hasName(u"sym")) {
            lines.last().addRun(QChar(QChar::ReplacementCharacter), runFormat.styles);
        } else if (part.hasName(u"docPr")) {
            description = part.getAttribute(u"descr").left(200);
        } else if (const std::optional<QString> figure = readFigure(part, description)) {
            lines.last().addRun(*figure, {});
        }
    }
    const bool isEmpty = lines.size() == 1 && lines.first().toPlainText().trimmed().isEmpty();
    if (isEmpty && isMarkHidden)
        return lines;
    // A struck paragraph keeps its number, to which the key may refer.
    const QString label = m_numbering.generateNextLabel(paragraphFormat.listId, paragraphFormat.level);
    if (!isEmpty || !hasHiddenText)
        lines.first().setLabel((paragraphFormat.isHeading ? "# " : "") + label);
    return lines;
}

/**
 * Joins a table row with one line per cell, such as a key or a letter and its text, into one line. Any other row is
 * layout, and its paragraphs are appended separately.
 */
void WordDocument::readRow(XmlPart &part)
{
    QList<WordParagraph> lines;
    qsizetype cellCount = 0;
    for (const int depth = part.getDepth(); part.readNextElement(depth);) {
        cellCount += part.hasName(u"tc") ? 1 : 0;
        if (part.hasName(u"p"))
            lines += readParagraph(part);
    }
    const auto isAlternative = [](const WordParagraph &line) {
        const ExamLine parsedLine(line.toPlainText());
        return parsedLine.getType() == ExamLine::Type::Alternative && !parsedLine.getText().isEmpty();
    };
    if (cellCount < 2 || lines.size() > cellCount || std::ranges::any_of(lines, isAlternative)) {
        for (const WordParagraph &line : std::as_const(lines))
            appendParagraph(line);
        return;
    }
    QStringList texts;
    for (const WordParagraph &line : std::as_const(lines))
        texts.append(line.toMarkdown().trimmed());
    const ExamLine first(texts.value(0));
    const bool startsWithLabel = first.isStructure() && first.getText().isEmpty();
    closeListing();
    m_text += texts.join(startsWithLabel ? " " : " | ") + u'\n';
}

/** The text of a linear equation. Any other is wrapped in a math tag, which KeyResolver reports as a formula error. */
QString WordDocument::readFormula(XmlPart &part)
{
    QString text;
    bool isLinear = true;
    for (const int depth = part.getDepth(); part.readNextElement(depth);) {
        isLinear = isLinear && !part.hasName(u"e") && !part.hasName(u"num");
        if (part.hasName(u"del"))
            part.readText();
        else if (part.hasName(u"t"))
            text += part.readText();
    }
    return isLinear ? text : "<math>" + text + "</math>";
}

void WordDocument::appendParagraph(const WordParagraph &paragraph)
{
    if (paragraph.isListing() || (m_isInListing && paragraph.toPlainText().trimmed().isEmpty())) {
        m_text += (m_isInListing ? "" : "```\n") + paragraph.toPlainText() + u'\n';
        m_isInListing = true;
    } else {
        closeListing();
        m_text += paragraph.toMarkdown() + u'\n';
    }
    if (m_text.size() > limits::FileBytes)
        throw FileError::createTooLarge();
}

void WordDocument::closeListing()
{
    if (!m_isInListing)
        return;
    m_isInListing = false;
    while (m_text.back().isSpace())
        m_text.chop(1);
    m_text += "\n```\n";
}

} // namespace duelo
