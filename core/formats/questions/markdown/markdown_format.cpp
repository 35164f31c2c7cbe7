#include "core/formats/questions/markdown/markdown_format.h"

#include "core/files/text/line_counter.h"
#include "core/formats/questions/exam/exam_line.h"
#include "core/formats/questions/parsing/markdown_text.h"

#include <QRegularExpression>

namespace duelo {
namespace {

/** The text after `marker` in a heading; nullopt for any other line. */
std::optional<QStringView> parseMarkdownHeading(QStringView line, QStringView marker)
{
    if (!line.startsWith(marker) || (line.size() > marker.size() && !line[marker.size()].isSpace()))
        return std::nullopt;
    return line.mid(marker.size() + 1);
}

bool isCheckboxLine(QStringView line)
{
    line = line.trimmed();
    return line.size() >= 5 && QStringView(u"-*+").contains(line[0]) && line[1].isSpace() && line[2] == u'[' &&
           QStringView(u" \u00A0xX").contains(line[3]) && line[4] == u']';
}

/** Whether `line`, ignoring leading backslashes, would parse as a heading, a checkbox, a fence or a comment. */
bool needsMarkdownEscape(QStringView line)
{
    while (line.startsWith(u'\\'))
        line = line.sliced(1);
    return parseMarkdownHeading(line, u"#") || parseMarkdownHeading(line, u"##") || isCheckboxLine(line) ||
           line.trimmed().startsWith(u"```") || line.trimmed().startsWith(u"<!--");
}

/** Whether `heading`, ignoring leading backslashes, starts like a question number of a free-form exam. */
bool isNumberedHeading(QStringView heading)
{
    static const QRegularExpression number(R"(^\\*\**(?:\d+\s*[.)]|(?:q|quest\S+|pergunta|pregunta|exerc\S+)\s*\d))",
                                           QRegularExpression::CaseInsensitiveOption);
    return heading.left(40).toString().contains(number);
}

/** A line-based parser that passes each Markdown question to a BankBuilder. */
class MarkdownQuestionReader {
    Q_DECLARE_TR_FUNCTIONS(MarkdownQuestionReader)

public:
    MarkdownQuestionReader(QStringView text, BankBuilder &builder) : m_text(text), m_builder(builder) {}

    void read()
    {
        int lineNumber = 1;
        for (QStringView remaining = m_text; !remaining.isEmpty();) {
            m_builder.reportProgress(m_text.size() - remaining.size(), m_text.size());
            const bool isIndented = m_state == State::Alternatives && remaining.startsWith(u"  ");
            const QStringView comment = isIndented ? QStringView() : takeHtmlComment(remaining);
            const QStringView line = !comment.isNull() ? comment
                                     : isIndented      ? takeLine(remaining)
                                                       : takeLineOrFence(remaining);
            const int lastLine = lineNumber + static_cast<int>(line.count(u'\n'));
            const LineRole role = comment.isNull() ? parseLine(line, lineNumber) : parseComment(comment.trimmed());
            if (role != LineRole::Unused)
                m_builder.markLines(lineNumber, lastLine, role, m_state == State::Outside ? 0 : m_questionLine);
            lineNumber = lastLine + 1;
        }
        finishQuestion();
    }

private:
    enum class State { Outside, Statement, Alternatives, Metadata };

    LineRole parseLine(QStringView line, int lineNumber)
    {
        if (const auto topic = parseMarkdownHeading(line, u"#")) {
            finishQuestion();
            m_topic = topic->toString();
            return LineRole::Topic;
        }
        const bool isBlank = line.trimmed().isEmpty();
        LineRole role = LineRole::Unused;
        if (const auto heading = parseMarkdownHeading(line, u"##")) {
            finishQuestion();
            m_state = State::Statement;
            m_statement = heading->mid(heading->startsWith(u'\\') && isNumberedHeading(*heading) ? 1 : 0).toString();
            m_questionLine = lineNumber;
            m_rawText = line;
            role = LineRole::Statement;
        } else if (m_state != State::Outside) {
            role = parseQuestionLine(line, isBlank);
        }
        m_followsBlankLine = isBlank;
        if (isBlank)
            return LineRole::Unused;
        if (role == LineRole::Unused)
            finishQuestion();
        else
            m_rawText = {m_rawText.begin(), line.end()};
        return role;
    }

    /** Returns LineRole::Unused if `line` is not part of the current question. */
    LineRole parseQuestionLine(QStringView line, bool isBlank)
    {
        const QString indent(m_indent + 2, u' ');
        if (m_state == State::Alternatives && line.startsWith(indent)) {
            m_alternatives.last().first += u'\n' + line.sliced(indent.size()).toString();
        } else if (isCheckboxLine(line)) {
            m_state = State::Alternatives;
            m_indent = line.indexOf(u'[') - 2;
            m_alternatives.append({line.sliced(m_indent + 5).toString(), !line[m_indent + 3].isSpace()});
        } else if (m_state == State::Statement) {
            m_statement += u'\n' + line.mid(line.startsWith(u'\\') && needsMarkdownEscape(line) ? 1 : 0).toString();
            return LineRole::Statement;
        } else if (line.startsWith(u'>')) {
            m_state = State::Metadata;
            m_explanation += (m_followsBlankLine ? "\n\n" : "\n") + line.mid(line.startsWith(u"> ") ? 2 : 1).toString();
            return LineRole::Explanation;
        } else if (m_state == State::Alternatives && (isBlank || !m_followsBlankLine || line.startsWith(u"```"))) {
            m_alternatives.last().first += u'\n' + line.toString();
        } else if (!isBlank && !m_followsBlankLine) {
            m_explanation += u'\n' + line.toString();
            return LineRole::Explanation;
        } else {
            return LineRole::Unused;
        }
        return m_alternatives.last().second ? LineRole::RightAlternative : LineRole::Alternative;
    }

    /** A one-line comment after the alternatives holds their notes, and is unused if they are invalid. */
    LineRole parseComment(QStringView comment)
    {
        if (m_state < State::Alternatives || comment.contains(u'\n') || !comment.contains(u':'))
            return LineRole::Markup;
        bool isValid = true;
        for (const QString &pair : comment.chopped(3).mid(4).toString().split(u';'))
            isValid =
                m_note.setValue(Note::parseFieldName(pair.section(u':', 0, 0)), pair.section(u':', 1).trimmed()) &&
                isValid;
        m_state = State::Metadata;
        return isValid ? LineRole::Markup : LineRole::Unused;
    }

    void finishQuestion()
    {
        if (m_state != State::Outside)
            addQuestion(m_questionLine);
        m_state = State::Outside;
        m_alternatives.clear();
        m_explanation.clear();
        m_note = Note();
    }

    void addQuestion(int line)
    {
        if (m_alternatives.isEmpty())
            return m_builder.rejectUnsupportedType(line, {}, m_rawText);
        DraftQuestion draft;
        draft.setStatement(m_statement);
        for (const auto &[text, isRight] : std::as_const(m_alternatives))
            draft.addAlternative(text, isRight);
        draft.setTopic(m_topic);
        draft.setExplanation(m_explanation);
        draft.transformTexts(removeHiddenText);
        m_note.applyTo(draft);
        if (m_note.getKind())
            draft.setKind(*m_note.getKind());
        else
            draft.inferKind();
        if (m_builder.add(line, draft, m_rawText))
            m_builder.setLastId(m_note.getId());
    }

    QStringView m_text;
    BankBuilder &m_builder;
    State m_state = State::Outside;
    QStringView m_rawText;
    QString m_topic;
    QString m_statement;
    QList<std::pair<QString, bool>> m_alternatives;
    QString m_explanation;
    Note m_note;
    qsizetype m_indent = 0;
    int m_questionLine = 0;
    bool m_followsBlankLine = false;
};

QString formatMarkdownStatement(QStringView statement)
{
    QString text = "##";
    if (!statement.startsWith(u"```")) {
        const QStringView heading = takeLine(statement);
        text += (isNumberedHeading(heading) ? " \\" : " ") + heading.toString();
    }
    while (!statement.isEmpty()) {
        const QStringView segment = takeLineOrFence(statement);
        text += (!segment.contains(u'\n') && needsMarkdownEscape(segment) ? "\n\\" : "\n") + segment.toString();
    }
    return text + "\n\n";
}

/** Prefixes each line after the first with `indent`, which is trimmed for empty lines. */
QString indentContinuationLines(const QString &text, const QString &indent)
{
    QStringList lines = text.split(u'\n');
    for (qsizetype i = 1; i < lines.size(); ++i)
        lines[i].prepend(lines[i].isEmpty() ? indent.trimmed() : indent);
    return lines.join(u'\n') + u'\n';
}

QString formatMarkdownComment(const Question &question)
{
    DraftQuestion inferred(question);
    inferred.inferKind();
    QStringList pairs;
    if (inferred.getKind() != question.getKind())
        pairs.append("tipo: " + question.getKind().getId());
    const Note note(question);
    for (const QString field : {"nivel", "linguagem", "ordem", "id"}) {
        if (!note.getValue(field).isEmpty())
            pairs.append(field + ": " + note.getValue(field).remove(u';'));
    }
    return pairs.isEmpty() ? QString() : "<!-- " + pairs.join("; ") + " -->\n\n";
}

} // namespace

FormatConfidence MarkdownFormat::detectFormat(const ParserInput &source) const
{
    int questionCount = 0;
    int otherListCount = 0;
    bool expectsCheckboxes = false;
    bool isUnderUnnumberedHeading = false;
    QStringView previous;
    for (QStringView remaining = source.getPrefix(); !remaining.isEmpty();) {
        if (!takeHtmlComment(remaining).isNull())
            continue;
        const QStringView line = takeLineOrFence(remaining);
        if (const auto heading = parseMarkdownHeading(line, u"##")) {
            isUnderUnnumberedHeading = heading->startsWith(u'\\') || !isNumberedHeading(*heading);
            expectsCheckboxes = true;
        } else if (!expectsCheckboxes && questionCount > 0 && !line.startsWith(u"  ") && !line.startsWith(u'>') &&
                   !line.startsWith(u'#') && ExamLine(line).getType() == ExamLine::Type::Answer) {
            return FormatConfidence::NoMatch; // An answer line makes it a typed exam.
        } else if (isCheckboxLine(line) && !line.startsWith(u"  ")) {
            // A second list under one heading shows that the headings are not the questions.
            const bool continuesList = !expectsCheckboxes && (isCheckboxLine(previous) || previous.startsWith(u"  ") ||
                                                              previous.startsWith(u"```"));
            if (!continuesList)
                ++(expectsCheckboxes && isUnderUnnumberedHeading ? questionCount : otherListCount);
            expectsCheckboxes = false;
        }
        if (!line.trimmed().isEmpty())
            previous = line;
    }
    return questionCount > 0 && otherListCount == 0 ? FormatConfidence::Certain : FormatConfidence::NoMatch;
}

void MarkdownFormat::parse(const ParserInput &source, BankBuilder &builder) const
{
    MarkdownQuestionReader(source.getText(), builder).read();
}

QString MarkdownFormat::serialize(const Questions &questions) const
{
    QString text;
    QString topic;
    for (const Question &question : questions) {
        FileError::throwIfInterrupted();
        if (topic != question.getTopic())
            text += ("# " + question.getTopic()).trimmed() + "\n\n";
        topic = question.getTopic();
        text += formatMarkdownStatement(escapeHiddenText(question.getStatement()));
        for (const Alternative &alternative : question.getAlternatives())
            text += (alternative.isRight() ? "- [x] " : "- [ ] ") +
                    indentContinuationLines(escapeHiddenText(alternative.getText()), "  ");
        text += u'\n';
        if (!question.getExplanation().isEmpty())
            text += "> " + indentContinuationLines(escapeHiddenText(question.getExplanation()), "> ") + u'\n';
        text += formatMarkdownComment(question);
    }
    return text;
}

} // namespace duelo
