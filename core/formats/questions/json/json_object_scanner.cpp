#include "core/formats/questions/json/json_object_scanner.h"

#include "core/files/text/line_counter.h"

#include <QJsonDocument>

#include <algorithm>

namespace duelo {
namespace {

/** The offset of the quote that closes the string at `open`, or of the end of its line. */
qsizetype findJsonStringEnd(QStringView text, qsizetype open)
{
    qsizetype i = open + 1;
    while (i < text.size() && text[i] != u'"' && text[i] != u'\n')
        i += text[i] == u'\\' ? 2 : 1;
    return std::min(i, text.size());
}

/** The first character of the field value in `remaining`, the text after a string; null if that string is not a key. */
QChar peekJsonValue(QStringView remaining)
{
    remaining = remaining.left(100).trimmed();
    if (remaining.startsWith(u':'))
        remaining = remaining.sliced(1).trimmed();
    return remaining.isEmpty() || QStringView(u",]}").contains(remaining.front()) ? QChar() : remaining.front();
}

} // namespace

JsonObjectScanner::JsonObjectScanner(QStringView text, const FieldPredicate &isQuestionField) : m_text(text)
{
    struct Container {
        qsizetype start;
        qsizetype objectCountAtStart;
        bool isQuestion;
        QList<QStringView> otherObjects; // The children of an array that contain no question.
    };
    std::vector<Container> stack;
    for (qsizetype i = 0; i < text.size(); ++i) {
        const QChar c = text[i];
        if (c == u'"') {
            const qsizetype start = i + 1;
            i = findJsonStringEnd(text, i);
            const QStringView word = text.sliced(start, i - start);
            const QChar value = peekJsonValue(text.mid(i + 1));
            if (!stack.empty() && text[stack.back().start] == u'{' && !stack.back().isQuestion && !value.isNull())
                stack.back().isQuestion = isQuestionField(word, value);
        } else if (c == u'{' || c == u'[') {
            stack.push_back({i, m_objects.size(), false, {}});
            if (stack.size() > limits::NestingDepth)
                throw FileError::createTooDeep();
        } else if ((c == u'}' || c == u']') && !stack.empty()) {
            // An unclosed array ends with its enclosing object.
            while (c == u'}' && stack.size() > 1 && text[stack.back().start] == u'[')
                stack.pop_back();
            const Container closed = std::move(stack.back());
            stack.pop_back();
            const QStringView span = text.sliced(closed.start, i + 1 - closed.start);
            const bool isInArray = !stack.empty() && text[stack.back().start] == u'[';
            if (closed.objectCountAtStart < m_objects.size())
                m_unusedObjects += closed.otherObjects;
            else if (closed.isQuestion)
                m_objects.append(span);
            else if (isInArray && c == u'}' && span.contains(u'"') &&
                     stack.back().otherObjects.size() <= limits::QuestionCount)
                stack.back().otherObjects.append(span);
            if (m_objects.size() > limits::QuestionCount)
                throw FileError::createTooManyQuestions();
        }
    }
    m_isComplete = stack.empty();
}

void JsonObjectScanner::markSource(BankBuilder &builder) const
{
    builder.markLines(1, static_cast<int>(m_text.count(u'\n')) + 1, LineRole::Markup);
    QList<QStringView> unusedObjects = m_unusedObjects;
    std::ranges::sort(unusedObjects, {}, &QStringView::data);
    LineCounter unusedLines(m_text);
    for (const QStringView object : std::as_const(unusedObjects))
        builder.skipLine(unusedLines.getLineNumber(object), object);
    LineCounter lines(m_text);
    for (const QStringView object : m_objects)
        builder.markRecord(lines.getLineNumber(object), object);
}

QJsonObject JsonObjectScanner::parse(QStringView object)
{
    constexpr int MaxObjectLength = 500'000;
    if (object.size() > MaxObjectLength)
        throw FileError(
            "statement-too-long",
            tr("The question is far longer than the limits of 4,000 characters a statement and 1,000 an alternative. Shorten it."));
    QJsonParseError error;
    QJsonObject json = QJsonDocument::fromJson(object.toUtf8(), &error).object();
    if (error.error != QJsonParseError::NoError)
        throw FileError(
            "bad-syntax",
            tr("The JSON of this question is broken (%1). Check its commas and quotes.").arg(error.errorString()));
    return json;
}

} // namespace duelo
