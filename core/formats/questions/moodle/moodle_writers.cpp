#include "core/formats/questions/moodle/moodle_writers.h"

#include "core/files/text/text_utils.h"
#include "core/formats/questions/moodle/moodle_question.h"
#include "core/formats/questions/moodle/moodle_text.h"
#include "core/model/question/true_false_kind.h"

#include <QXmlStreamWriter>

namespace duelo {
namespace {

/** Moodle's true-or-false type stores no answer texts, so custom wordings are written as multiple choice. */
bool isMoodleTrueFalse(const Question &question)
{
    return question.getKind() == TrueFalseKind::getInstance() &&
           question.getAlternatives() ==
               TrueFalseKind::createAlternatives(question.getAlternatives().first().isRight());
}

/** In percent. In a multi-select question, the right alternatives share 100 and each wrong one has -100. */
QString formatMoodleWeight(const Question &question, const Alternative &alternative)
{
    if (!alternative.isRight())
        return question.getKind().isMultiSelect() ? "-100" : "0";
    const auto rightCount = std::ranges::count_if(question.getAlternatives(), &Alternative::isRight);
    return QString::number(100.0 / static_cast<double>(rightCount), 'g', 7);
}

/** Uses CDATA for special characters, since Moodle's parser drops a single space between two entities. */
void writeXmlText(QXmlStreamWriter &xml, const QString &text)
{
    xml.writeStartElement("text");
    if (std::ranges::any_of(text, [](QChar c) { return QStringView(u"<>&\"").contains(c); }))
        xml.writeCDATA(text);
    else
        xml.writeCharacters(text);
    xml.writeEndElement();
}

void writeXmlLabel(QXmlStreamWriter &xml, const QString &name, const QString &text)
{
    xml.writeStartElement(name);
    writeXmlText(xml, text);
    xml.writeEndElement();
}

void writeXmlField(QXmlStreamWriter &xml, const QString &name, const QString &rawText, const Question &question,
                   const QString &weight = {})
{
    const MoodleText text(rawText, question.getPictures(), MoodleText::PictureStorage::Files);
    xml.writeStartElement(name);
    xml.writeAttribute("format", text.isHtml() ? "html" : "plain_text");
    if (!weight.isEmpty())
        xml.writeAttribute("fraction", weight);
    writeXmlText(xml, text.getText());
    for (const auto &[file, picture] : text.getFiles().asKeyValueRange()) {
        xml.writeStartElement("file");
        xml.writeAttribute("name", file);
        xml.writeAttribute("path", "/");
        xml.writeAttribute("encoding", "base64");
        xml.writeCharacters(picture.getBytes().toBase64());
        xml.writeEndElement();
    }
    xml.writeEndElement();
}

void writeXmlQuestion(QXmlStreamWriter &xml, const Question &question)
{
    const bool isTrueFalse = isMoodleTrueFalse(question);
    xml.writeStartElement("question");
    xml.writeAttribute("type", isTrueFalse ? "truefalse" : "multichoice");
    writeXmlLabel(xml, "name", createExcerpt(formatSummaryText(question.getStatement())));
    writeXmlField(xml, "questiontext", question.getStatement(), question);
    writeXmlField(xml, "generalfeedback", question.getExplanation(), question);
    if (!isTrueFalse) {
        xml.writeTextElement("single", question.getKind().isMultiSelect() ? "false" : "true");
        xml.writeTextElement("shuffleanswers", question.isOrderPreserved() ? "false" : "true");
        xml.writeTextElement("answernumbering", "ABCD");
    }
    for (qsizetype i = 0; i < question.getAlternatives().size(); ++i) {
        const Alternative &alternative = question.getAlternatives()[i];
        const QString truth = i == 0 ? "true" : "false";
        writeXmlField(xml, "answer", isTrueFalse ? truth : alternative.getText(), question,
                      formatMoodleWeight(question, alternative));
    }
    xml.writeEndElement();
}

/** Escapes `text`. Without a markup prefix it inherits the statement's; a prefix also protects a leading "%" or "[". */
QString escapeGift(const MoodleText &text, bool forceMarkupPrefix)
{
    QString escaped;
    if (forceMarkupPrefix || text.isHtml() || text.getText().startsWith(u'%') || text.getText().startsWith(u'['))
        escaped = text.isHtml() ? "[html]" : "[plain]";
    for (const QChar c : text.getText()) {
        if (QStringView(u"\n~=#{}:\\").contains(c))
            escaped += u'\\';
        escaped += c == u'\n' ? u'n' : c;
    }
    return escaped;
}

QString formatGiftQuestion(const Question &question)
{
    const auto encodeText = [&](const QString &rawText) {
        return MoodleText(rawText, question.getPictures(), MoodleText::PictureStorage::Inline);
    };
    const MoodleText statement = encodeText(question.getStatement());
    const QString feedback = question.getExplanation().isEmpty()
                                 ? QString()
                                 : "####" + escapeGift(encodeText(question.getExplanation()), statement.isHtml());
    QString text = escapeGift(statement, true) + " {";
    if (isMoodleTrueFalse(question))
        return text + (question.getAlternatives().first().isRight() ? "TRUE" : "FALSE") + feedback + "}\n\n";
    for (const Alternative &alternative : question.getAlternatives()) {
        if (question.getKind().isMultiSelect())
            text += "\n  ~%" + formatMoodleWeight(question, alternative) + u'%';
        else
            text += alternative.isRight() ? "\n  =" : "\n  ~";
        text += escapeGift(encodeText(alternative.getText()), statement.isHtml());
    }
    return text + (feedback.isEmpty() ? QString() : "\n  " + feedback) + "\n}\n\n";
}

} // namespace

QString toMoodleXml(const Questions &questions)
{
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(2);
    xml.writeStartDocument();
    xml.writeStartElement("quiz");
    QString topic;
    for (const Question &question : questions) {
        FileError::throwIfInterrupted();
        if (topic != question.getTopic()) {
            topic = question.getTopic();
            xml.writeStartElement("question");
            xml.writeAttribute("type", "category");
            writeXmlLabel(xml, "category", MoodleQuestion::toCategory(topic));
            xml.writeEndElement();
        }
        writeXmlQuestion(xml, question);
    }
    xml.writeEndDocument();
    return QString::fromUtf8(bytes);
}

QString toGift(const Questions &questions)
{
    QString text;
    QString topic;
    for (const Question &question : questions) {
        FileError::throwIfInterrupted();
        if (topic != question.getTopic())
            text += "$CATEGORY: " + MoodleQuestion::toCategory(question.getTopic()) + "\n\n";
        topic = question.getTopic();
        text += formatGiftQuestion(question);
    }
    return text;
}

} // namespace duelo
