#include "core/formats/questions/json/json_format.h"

#include "core/files/text/line_counter.h"
#include "core/files/text/text_utils.h"
#include "core/formats/questions/json/json_object_scanner.h"
#include "core/formats/questions/json/json_question.h"
#include "core/formats/questions/parsing/hidden_content.h"

#include <numeric>
#include <set>

namespace duelo {
namespace {

JsonObjectScanner scanQuestionObjects(QStringView text, JsonFieldClassifier &classifier)
{
    return JsonObjectScanner(text, [&](QStringView name, QChar start) {
        const auto [field, ordinal] = classifier.classifyField(name);
        if (field == JsonFieldClassifier::Field::Statement)
            return start == u'"';
        const bool isList = start == u'[' || start == u'{';
        return name == u"correct_answer" || (isList && ordinal < 0 &&
                                             (field == JsonFieldClassifier::Field::Alternatives ||
                                              field == JsonFieldClassifier::Field::WrongAlternatives));
    });
}

/**
 * Whether the keys of the file are the labels of the alternatives. If they fit as texts too, and that gives other
 * answers, AnswerKey decides and reports the ambiguity.
 */
bool areKeysLabels(const QList<std::pair<QStringView, JsonQuestion>> &questions)
{
    double labeledCount = 0;
    double labelMatchCount = 0;
    double textMatchCount = 0;
    bool textDiffers = false;
    for (const auto &[object, question] : questions) {
        if (!question.hasLabelsAndKey())
            continue;
        const QList<qsizetype> byLabel = question.findIndexesByLabel();
        const QList<qsizetype> byText = question.findIndexesByText();
        ++labeledCount;
        labelMatchCount += byLabel.isEmpty() ? 0 : 1;
        textMatchCount += byText.isEmpty() ? 0 : 1;
        textDiffers = textDiffers || (!byText.isEmpty() && byText != byLabel);
    }
    return labelMatchCount >= AnswerKey::MinFitRatio * labeledCount &&
           (!textDiffers || textMatchCount < AnswerKey::MinFitRatio * labeledCount);
}

} // namespace

FormatConfidence JsonFormat::detectFormat(const ParserInput &source) const
{
    if (!startsWithJson(source.getPrefix()))
        return FormatConfidence::NoMatch;
    JsonFieldClassifier classifier;
    return scanQuestionObjects(source.getPrefix(), classifier).getObjects().isEmpty() ? FormatConfidence::Possible
                                                                                      : FormatConfidence::Certain;
}

void JsonFormat::parse(const ParserInput &source, BankBuilder &builder) const
{
    JsonFieldClassifier classifier;
    const JsonObjectScanner objects = scanQuestionObjects(source.getText(), classifier);
    if (objects.getObjects().isEmpty())
        throw FileError(
            "unknown-format",
            tr("This JSON file has no questions. Give each one fields such as \"question\", \"options\" and \"answer\"."));
    objects.markSource(builder);
    LineCounter lines(source.getText());
    QList<std::pair<QStringView, JsonQuestion>> questions;
    std::set<QString> unusedFields;
    bool lacksKeys = true;
    for (const QStringView object : objects.getObjects()) {
        builder.reportProgress(questions.size(), 2 * objects.getObjects().size());
        try {
            JsonQuestion question(JsonObjectScanner::parse(object), classifier);
            if (question.isDraft()) {
                const int line = lines.getLineNumber(object);
                reportHiddenQuestion(builder, line, line + static_cast<int>(object.count(u'\n')));
                continue;
            }
            lacksKeys = lacksKeys && question.lacksKey();
            unusedFields.insert(question.getUnusedFields().begin(), question.getUnusedFields().end());
            questions.emplaceBack(object, std::move(question));
        } catch (const FileError &error) {
            builder.rejectQuestion(lines.getLineNumber(object), qPrintable(error.toProblem().getCode()),
                                   error.getMessage(), object);
        }
    }
    builder.getDetection().setHasNoKeys(lacksKeys && !questions.isEmpty());

    if (!unusedFields.empty())
        builder.addWarning(
            0, "unused-column",
            tr("These fields have text that was not read: %1. If the questions need it, move it into their statements.")
                .arg(QStringList(unusedFields.begin(), unusedFields.end()).mid(0, 10).join(", ")));

    const bool usesLabels = !builder.getOptions().isKeyText() && areKeysLabels(questions);
    QList<TableRow> keyRows;
    for (auto &[object, question] : questions) {
        if (usesLabels)
            question.resolveLabelKeys();
        keyRows += question.createKeyRows();
    }
    QList<qsizetype> columns(Question::MaxAlternatives + 1);
    std::iota(columns.begin(), columns.end(), 2);
    const ResolvedKey key(AnswerKey(keyRows, 0, columns), ResolvedKey::BaseHint::DefaultZero, keyRows, 1, builder);
    for (qsizetype i = 0; i < questions.size(); ++i) {
        builder.reportProgress(objects.getObjects().size() + i, 2 * objects.getObjects().size());
        questions[i].second.addTo(builder, key, lines.getLineNumber(questions[i].first), questions[i].first);
    }
    if (!objects.isComplete())
        builder.reportTruncatedFile();
}

} // namespace duelo
