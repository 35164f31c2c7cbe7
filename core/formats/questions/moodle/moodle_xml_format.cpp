#include "core/formats/questions/moodle/moodle_xml_format.h"

#include "core/files/text/line_counter.h"
#include "core/files/text/xml_limits.h"
#include "core/formats/questions/moodle/moodle_question.h"
#include "core/formats/questions/moodle/moodle_writers.h"
#include "core/formats/questions/parsing/hidden_content.h"
#include "core/formats/questions/parsing/html_text.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

#include <algorithm>

namespace duelo {
namespace {

/** Resolves HTML entities, which hand-written files use but XML does not declare. */
class HtmlEntityResolver : public QXmlStreamEntityResolver {
public:
    QString resolveUndeclaredEntity(const QString &name) override
    {
        const QString character = HtmlText::decodeEntities(QString(u'&' + name + u';'));
        return character.size() == 1 ? character : QString();
    }
};

/** An element that holds a text, such as questiontext or answer. */
struct MoodleField {
    QString text;
    QString markup;

    QString feedback;
    QString feedbackMarkup;
};

/** The content of the current element. Child elements (HTML outside CDATA) are serialized back to markup. */
QString readInnerMarkup(QXmlStreamReader &xml)
{
    QString text;
    for (int depth = 1; !xml.atEnd();) {
        xml.readNext();
        if (xml.isCharacters()) {
            text += xml.text();
        } else if (xml.isStartElement()) {
            ++depth;
            text += u'<' + xml.name().toString();
            for (const QXmlStreamAttribute &attribute : xml.attributes())
                text +=
                    u' ' + attribute.name().toString() + "=\"" + attribute.value().toString().toHtmlEscaped() + u'"';
            text += u'>';
        } else if (xml.isEndElement()) {
            if (--depth == 0)
                break;
            text += xml.name() == u"br" || xml.name() == u"img" ? QString() : "</" + xml.name().toString() + u'>';
        }
    }
    return text;
}

MoodleField readMoodleField(QXmlStreamReader &xml, MoodleQuestion &question, const QString &defaultMarkup = {})
{
    MoodleField field;
    field.markup =
        xml.attributes().hasAttribute("format") ? xml.attributes().value("format").toString() : defaultMarkup;
    while (xml.readNextStartElement()) {
        if (xml.name() == u"text") {
            field.text = readInnerMarkup(xml);
        } else if (xml.name() == u"feedback") {
            const MoodleField feedback = readMoodleField(xml, question, field.markup);
            field.feedback = feedback.text;
            field.feedbackMarkup = feedback.markup;
        } else if (xml.name() == u"file") {
            const QString name = xml.attributes().value("name").toString();
            question.addFile(name, QByteArray::fromBase64(readInnerMarkup(xml).toLatin1()));
        } else {
            xml.skipCurrentElement();
        }
    }
    return field;
}

bool isMoodleFalse(const QString &value)
{
    return value.trimmed() == u"0" || value.trimmed().toLower() == u"false";
}

void readChoiceQuestion(QXmlStreamReader &xml, MoodleQuestion &question)
{
    QString markup;
    QString picture;
    while (xml.readNextStartElement()) {
        if (xml.name() == u"questiontext") {
            const MoodleField field = readMoodleField(xml, question);
            markup = field.markup;
            question.setStatement(field.text, field.markup);
        } else if (xml.name() == u"generalfeedback") {
            const MoodleField field = readMoodleField(xml, question, markup);
            question.setFeedback(field.text, field.markup);
        } else if (xml.name() == u"answer") {
            const double weight = xml.attributes().value("fraction").toString().replace(u',', u'.').toDouble();
            const MoodleField field = readMoodleField(xml, question, markup);
            question.addAnswer(field.text, field.markup, weight, field.feedback, field.feedbackMarkup);
        } else if (xml.name() == u"single") {
            question.setMultiSelect(isMoodleFalse(readInnerMarkup(xml)));
        } else if (xml.name() == u"shuffleanswers") {
            question.setFixedOrder(isMoodleFalse(readInnerMarkup(xml)));
        } else if (xml.name() == u"hidden" || xml.name() == u"status") {
            const QString name = xml.name().toString();
            if (isDraftStatus(name, readInnerMarkup(xml).trimmed()))
                question.markAsDraft();
        } else if (xml.name() == u"image") {
            picture = readInnerMarkup(xml).trimmed();
        } else if (xml.name() == u"image_base64") {
            if (const QByteArray bytes = QByteArray::fromBase64(readInnerMarkup(xml).toLatin1()); !bytes.isEmpty()) {
                picture = picture.isEmpty() ? "image" : picture;
                question.addFile(picture, bytes);
            }
        } else {
            xml.skipCurrentElement();
        }
    }
    if (!picture.isEmpty())
        question.addPictureToStatement(picture);
}

bool startsWithTag(QStringView text, QStringView tag)
{
    return text.size() > tag.size() && text.startsWith(tag) && (text[tag.size()].isSpace() || text[tag.size()] == u'>');
}

/** The length of the tag, comment or CDATA section at the start of `text`. */
qsizetype getMarkupLength(QStringView text)
{
    const QStringView terminator = text.startsWith(u"<![CDATA[") ? u"]]>" : text.startsWith(u"<!--") ? u"-->" : u"";
    if (!terminator.isEmpty()) {
        const qsizetype end = text.indexOf(terminator);
        return end < 0 ? text.size() : end + terminator.size();
    }
    const auto *const end = std::find_if(text.begin() + 1, text.end(), [](QChar c) { return c == u'>' || c == u'<'; });
    return end - text.begin() + (end != text.end() && *end == u'>' ? 1 : 0);
}

/** Marks the tags and comments around `elements`. A line of other text stays unmarked, and so is reported. */
void markEnvelope(QStringView text, const QList<QStringView> &elements, BankBuilder &builder)
{
    LineCounter lines(text);
    auto element = elements.begin();
    for (qsizetype offset = text.indexOf(u'<'); offset >= 0; offset = text.indexOf(u'<', offset)) {
        if (element != elements.end() && text.begin() + offset >= element->begin()) {
            offset = (element++)->end() - text.begin();
            continue;
        }
        const QStringView markup = text.sliced(offset, getMarkupLength(text.sliced(offset)));
        offset += markup.size();
        const int line = lines.getLineNumber(markup);
        builder.markLines(line, line + static_cast<int>(markup.count(u'\n')), LineRole::Markup);
    }
}

} // namespace

FormatConfidence MoodleXmlFormat::detectFormat(const ParserInput &source) const
{
    const QStringView text = source.getPrefix().trimmed();
    const bool hasDeclaration = text.startsWith(u"<?xml") || text.startsWith(u"<!DOCTYPE", Qt::CaseInsensitive);
    const bool hasQuizElement = text.startsWith(u'<') && (text.contains(u"<quiz") || text.contains(u"<question "));
    if (hasQuizElement)
        return FormatConfidence::Certain;
    return hasDeclaration ? FormatConfidence::Possible : FormatConfidence::NoMatch;
}

void MoodleXmlFormat::parse(const ParserInput &source, BankBuilder &builder) const
{
    checkXmlAttributeLimit(source.getText());
    bool isComplete = false;
    const QList<QStringView> elements = findQuestions(source.getText(), isComplete);
    if (elements.isEmpty() && !source.getPrefix().contains(u"<quiz"))
        throw FileError(
            "unknown-format",
            tr("This XML or HTML file is no Moodle quiz. In Moodle's question bank, export in the \"Moodle XML\" format."));
    LineCounter lines(source.getText());
    QString topic;
    markEnvelope(source.getText(), elements, builder);
    for (qsizetype i = 0; i < elements.size(); ++i) {
        builder.reportProgress(i, elements.size());
        readQuestion(elements[i], lines.getLineNumber(elements[i]), topic, builder);
    }
    if (!isComplete)
        builder.reportTruncatedFile();
}

QList<QStringView> MoodleXmlFormat::findQuestions(QStringView text, bool &isComplete)
{
    QList<QStringView> elements;
    const QChar *start = nullptr;
    int categoryCount = 0;
    const auto close = [&](const QChar *end) {
        if (start)
            elements.append(QStringView(std::exchange(start, nullptr), end));
        if (elements.size() - std::min(categoryCount, limits::QuestionCount) > limits::QuestionCount)
            throw FileError::createTooManyQuestions();
    };
    int depth = 0;
    isComplete = true;
    for (qsizetype offset = text.indexOf(u'<'); offset >= 0; offset = text.indexOf(u'<', offset)) {
        const QStringView tag = text.sliced(offset).first(getMarkupLength(text.sliced(offset)));
        offset += tag.size();
        if (tag.startsWith(u"<!ENTITY"))
            throw FileError::createXmlEntities();
        if (startsWithTag(tag, u"<question")) {
            // Resets the depth, so that an unclosed element in one question does not affect the next.
            depth = start ? 1 : depth;
            close(tag.begin());
            start = tag.begin();
            categoryCount += tag.contains(u"category") ? 1 : 0;
        } else if (startsWithTag(tag, u"</question")) {
            close(tag.end());
            depth = 2;
        } else if (startsWithTag(tag, u"<quiz") || startsWithTag(tag, u"</quiz")) {
            isComplete = tag[1] == u'/';
        }
        if (tag.startsWith(u"</"))
            depth = std::max(depth - 1, 0);
        else if (tag.size() > 2 && tag[1].isLetter() && !tag.endsWith(u"/>") && ++depth > limits::NestingDepth)
            throw FileError::createTooDeep();
    }
    close(text.end());
    return elements;
}

void MoodleXmlFormat::readQuestion(QStringView element, int line, QString &topic, BankBuilder &builder)
{
    HtmlEntityResolver resolver;
    QXmlStreamReader xml(element.toString());
    xml.setNamespaceProcessing(false);
    xml.setEntityResolver(&resolver);
    xml.readNextStartElement();
    const QString type = xml.attributes().value("type").toString();
    MoodleQuestion question;
    builder.markRecord(line, element);
    if (type == "category") {
        builder.markLines(line, line + static_cast<int>(element.count(u'\n')), LineRole::Topic);
        while (xml.readNextStartElement()) {
            if (xml.name() == u"category")
                topic = MoodleQuestion::toTopic(readMoodleField(xml, question).text);
            else
                xml.skipCurrentElement();
        }
    } else if (type == "multichoice" || type == "multichoiceset" || type == "oumultiresponse" || type == "truefalse") {
        question.setMultiSelect(type == "multichoiceset" || type == "oumultiresponse");
        readChoiceQuestion(xml, question);
        if (type == "truefalse")
            question.localizeTrueOrFalse();
    } else if (!xml.hasError()) {
        return builder.rejectUnsupportedType(line, type, element);
    }

    if (xml.hasError()) {
        const QString message =
            tr("The XML of this question is broken on line %1 (%2). Correct it, or export the file again.");
        builder.rejectQuestion(line, "bad-syntax",
                               message.arg(QString::number(line + xml.lineNumber() - 1), xml.errorString()), element);
    } else if (type != "category") {
        question.addTo(builder, line, topic, element);
    }
}

QString MoodleXmlFormat::serialize(const Questions &questions) const
{
    return toMoodleXml(questions);
}

} // namespace duelo
