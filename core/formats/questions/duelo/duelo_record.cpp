#include "core/formats/questions/duelo/duelo_record.h"

#include "core/files/text/text_utils.h"

#include <algorithm>
#include <array>

namespace duelo {
namespace {

struct StatusWord {
    QLatin1String word;
    bool value;
};

constexpr std::array<StatusWord, 4> StatusWords{{{QLatin1String("false"), false},
                                                 {QLatin1String("true"), true},
                                                 {QLatin1String("falso"), false},
                                                 {QLatin1String("verdadeiro"), true}}};

bool isDash(QChar c)
{
    return c == u'-' || (c >= u'\u2010' && c <= u'\u2015') || c == u'\u2212';
}

/** Whether `c` is trailing padding. A spreadsheet pads with its own delimiter, which may differ from the record's. */
bool isPadding(QChar c)
{
    return c.isSpace() || c == u';' || c == u',' || c == u'\u200B';
}

/** Removes a trailing status from `text` and returns its value, or nullopt. */
std::optional<bool> takeStatus(QStringView &text)
{
    QStringView remainder = text;
    while (!remainder.isEmpty() && isPadding(remainder.back()))
        remainder.chop(1);
    for (const StatusWord &status : StatusWords) {
        if (!remainder.endsWith(status.word) && !remainder.endsWith(status.word, Qt::CaseInsensitive))
            continue;
        remainder.chop(status.word.size());
        while (!remainder.isEmpty() && remainder.back().isSpace())
            remainder.chop(1);
        if (remainder.isEmpty() || !isDash(remainder.back()))
            return std::nullopt;
        text = remainder.chopped(1);
        return status.value;
    }
    return std::nullopt;
}

/** Counts the statuses at any position in `text`. */
int countStatuses(QStringView text)
{
    int count = 0;
    for (qsizetype i = 0; i < text.size(); ++i) {
        if (!isDash(text[i]))
            continue;
        const QStringView remainder = text.sliced(i + 1).left(16).trimmed();
        count += static_cast<int>(std::count_if(StatusWords.begin(), StatusWords.end(), [&](const StatusWord &status) {
            const qsizetype size = status.word.size();
            return remainder.startsWith(status.word, Qt::CaseInsensitive) &&
                   (remainder.size() == size || !remainder[size].isLetter());
        }));
    }
    return count;
}

bool endsSentence(QStringView text)
{
    text = text.trimmed();
    return !text.isEmpty() && QStringView(u"?:.!").contains(text.back());
}

} // namespace

bool DueloRecord::isQuotedField(QStringView body, QStringView tail)
{
    if (!tail.isEmpty() && !(takeStatus(tail).has_value() && tail.isEmpty()))
        return false;
    // An unclosed quote must not consume the following records; its first line then ends in a status.
    QStringView firstLine = body.left(body.indexOf(u'\n'));
    return firstLine.size() == body.size() || countStatuses(body) < Question::MinAlternatives || !takeStatus(firstLine);
}

bool DueloRecord::containsStatus(QStringView text)
{
    return countStatuses(text) > 0 || takeStatus(text).has_value();
}

void DueloRecord::assign(const std::vector<CsvField> &fields)
{
    m_tokens.clear();
    m_statusCount = 0;
    for (const CsvField &field : fields) {
        QStringView text = field.getBody();
        QStringView tail = field.getTail();
        // A quoted statement may end in a status word, which is literal text.
        const bool isStatement = m_tokens.empty() && field.isQuoted() && tail.isEmpty();
        const std::optional<bool> status = isStatement ? std::nullopt : takeStatus(tail.isEmpty() ? text : tail);
        if (!status && text.trimmed().isEmpty())
            continue;
        m_tokens.push_back({field, text, status});
        m_statusCount += status ? 1 : 0;
    }
    while (!m_tokens.empty() && !m_tokens.back().status &&
           std::all_of(m_tokens.back().text.begin(), m_tokens.back().text.end(), isPadding))
        m_tokens.pop_back();
}

bool DueloRecord::hasTrailingRemark() const
{
    const bool hasAllAlternatives = m_statusCount >= Question::MinAlternatives || (m_statusCount == 2 && size() == 4);
    return hasAllAlternatives && !m_tokens.back().status && m_tokens[size() - 2].status;
}

QStringView DueloRecord::takeRemark()
{
    const QStringView remark = m_tokens.back().text;
    m_tokens.pop_back();
    return remark;
}

const CsvField *DueloRecord::findWrappedField() const
{
    return size() == 1 && m_tokens.front().field.isQuoted() ? &m_tokens.front().field : nullptr;
}

void DueloRecord::addTo(BankBuilder &builder, int line, QStringView rawText) const
{
    if (m_tokens.empty())
        return;
    if (m_statusCount == 0) {
        const QStringView start = m_tokens.front().text.trimmed();
        const bool isQuestion = start.endsWith(u'?') && size() > Question::MinAlternatives;
        if ((!builder.hasStarted() && !isQuestion) || start.startsWith(u'#') || start.startsWith(u"//"))
            return builder.skipLine(line, rawText);
        return builder.rejectQuestion(
            line, "no-status",
            tr("No alternative on this line has a status. Write the question on one line, and end each alternative in -true or -false."),
            rawText);
    }
    if (!m_tokens.back().status) {
        const QString message = tr("The last alternative, \"%1\", has no status. End it in -true or -false.");
        return builder.rejectQuestion(line, "no-status", message.arg(createExcerpt(m_tokens.back().text)), rawText);
    }

    DraftQuestion draft;
    bool isStatementAmbiguous = false;
    qsizetype first = m_tokens.front().status.has_value() ? 0 : findStatementEnd(isStatementAmbiguous) + 1;
    if (first > 0)
        draft.setStatement(joinTokens(0, first - 1));
    QStringView textWithoutStatus;
    QStringView textWithInnerStatus;
    for (qsizetype i = first; i < size(); ++i) {
        const Token &token = m_tokens[i];
        if (!token.status) {
            textWithoutStatus = textWithoutStatus.isNull() ? token.text : textWithoutStatus;
            continue;
        }
        if (!token.field.isQuoted() && countStatuses(token.text) > 0)
            textWithInnerStatus = token.text;
        draft.addAlternative(joinTokens(first, i), *token.status);
        first = i + 1;
    }

    const QString missingStatusMessage =
        textWithoutStatus.isNull()
            ? QString()
            : tr("\"%1\" has no status, so it was joined to the next alternative. Add -true or -false to it, or put the whole alternative in quotes.")
                  .arg(createExcerpt(textWithoutStatus));
    if (!missingStatusMessage.isEmpty() && draft.getAlternatives().size() < Question::MinAlternatives)
        return builder.rejectQuestion(line, "no-status", missingStatusMessage, rawText);
    if (!builder.add(line, draft, rawText))
        return;
    if (!missingStatusMessage.isEmpty())
        builder.addWarning(line, "joined-alternative", missingStatusMessage);
    if (isStatementAmbiguous)
        builder.addWarning(
            line, "joined-statement",
            tr("It is not clear where the statement ends; it was read up to \"%1\". Put the statement in quotes.")
                .arg(draft.getStatement().right(30).simplified()));
    if (!textWithInnerStatus.isNull())
        builder.addWarning(
            line, "status-inside",
            tr("The alternative \"%1\" has a status inside. Add the missing comma, or put the alternative in quotes.")
                .arg(createExcerpt(textWithInnerStatus)));
}

qsizetype DueloRecord::findStatementEnd(bool &isAmbiguous) const
{
    qsizetype last = -1;
    qsizetype firstStatus = 0;
    int sentenceCount = 0;
    for (; !m_tokens[firstStatus].status; ++firstStatus) {
        if (endsSentence(m_tokens[firstStatus].text)) {
            last = firstStatus;
            ++sentenceCount;
        }
    }
    if (last < 0)
        last = firstStatus - 1;
    if (last > 0) {
        // Prose has a space after each comma; without one, the first field may be a separate column, such as an id.
        const bool isProse = m_tokens[1].field.getRawText().startsWith(u' ') && !m_tokens[last].field.isQuoted();
        isAmbiguous = sentenceCount != 1 || !isProse;
    }
    return last;
}

QString DueloRecord::joinTokens(qsizetype first, qsizetype last) const
{
    const Token &end = m_tokens[last];
    if (first == last)
        return end.field.unescapeQuotes(end.text);
    const QChar *const start = m_tokens[first].field.getRawText().begin();
    if (!end.field.isQuoted())
        return QStringView(start, end.text.end()).toString();
    // Quotes around part of a text are literal, unless they enclose the status.
    if (!end.status || !end.field.getTail().isEmpty())
        return QStringView(start, end.field.getBody().end() + 1).toString();
    return QStringView(start, end.field.getRawText().begin()).toString() + end.field.unescapeQuotes(end.text);
}

} // namespace duelo
