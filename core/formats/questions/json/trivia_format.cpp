#include "core/formats/questions/json/trivia_format.h"

#include "core/files/text/line_counter.h"
#include "core/files/text/text_utils.h"
#include "core/formats/questions/json/json_object_scanner.h"
#include "core/formats/questions/parsing/html_text.h"
#include "core/model/question/true_false_kind.h"

#include <QJsonArray>

namespace duelo {

FormatConfidence TriviaFormat::detectFormat(const ParserInput &source) const
{
    const bool hasTriviaFields =
        source.getPrefix().contains(u"correct_answer\"") && source.getPrefix().contains(u"\"incorrect_answers\"");
    return hasTriviaFields && startsWithJson(source.getPrefix()) ? FormatConfidence::Certain
                                                                 : FormatConfidence::NoMatch;
}

void TriviaFormat::parse(const ParserInput &source, BankBuilder &builder) const
{
    const JsonObjectScanner scanner(source.getText(), [](QStringView name, QChar) {
        return name == u"correct_answer" || name == u"incorrect_answers";
    });
    const QList<QStringView> &objects = scanner.getObjects();
    if (objects.isEmpty())
        throw FileError(
            "unknown-format",
            tr("This JSON file has no Open Trivia DB questions. Each needs \"question\", \"correct_answer\" and \"incorrect_answers\"."));
    scanner.markSource(builder);
    LineCounter lines(source.getText());
    for (qsizetype i = 0; i < objects.size(); ++i) {
        builder.reportProgress(i, objects.size());
        readQuestion(objects[i], lines.getLineNumber(objects[i]), builder);
    }
    if (!scanner.isComplete())
        builder.reportTruncatedFile();
}

void TriviaFormat::readQuestion(QStringView object, int line, BankBuilder &builder)
{
    QJsonObject json;
    try {
        json = JsonObjectScanner::parse(object);
    } catch (const FileError &error) {
        return builder.rejectQuestion(line, qPrintable(error.toProblem().getCode()), error.getMessage(), object);
    }

    // The service uses one of four text encodings, and the response does not identify it.
    const QString type = json["type"].toString();
    const QString statement = json["question"].toString();
    const bool isBase64 = type == "bXVsdGlwbGU=" || type == "Ym9vbGVhbg==";
    const bool isFormEncoded = statement.contains(u'+') && !statement.contains(u' ') &&
                               (statement.contains(u'%') || statement.count(u'+') > 2);
    const bool isPercentEncoded = isFormEncoded || (statement.contains("%20") && !statement.contains(u' '));
    const auto decodeText = [&](const QJsonValue &value) {
        QString text = value.isString() ? value.toString() : value.toVariant().toString();
        if (isFormEncoded && !isBase64)
            text.replace(u'+', u' ');
        if (isBase64 || isPercentEncoded)
            return QString::fromUtf8(isBase64 ? QByteArray::fromBase64(text.toUtf8())
                                              : QByteArray::fromPercentEncoding(text.toUtf8()));
        return HtmlText::decodeEntities(text);
    };

    DraftQuestion draft;
    draft.setStatement(decodeText(json["question"]));
    draft.setTopic(decodeText(json["category"]));
    draft.setExplanation(decodeText(json["explanation"]));
    if (json.contains("correct_answer"))
        draft.addAlternative(decodeText(json["correct_answer"]), true);
    for (const auto &wrong : json["incorrect_answers"].toArray())
        draft.addAlternative(decodeText(wrong));
    draft.setLevel(Note::parseLevel(decodeText(json["difficulty"])));
    draft.inferKind();
    // The right answer comes first and true-or-false questions are not shuffled, so restore the order true, false.
    if (draft.getKind() == TrueFalseKind::getInstance() &&
        TrueFalseKind::parseTruthValue(draft.getAlternatives().first().getText()) == false) {
        const QString falseText = draft.getAlternatives().first().getText();
        draft.removeAlternative(0);
        draft.addAlternative(falseText, true);
    }
    builder.addImported(line, draft, object);
}

} // namespace duelo
