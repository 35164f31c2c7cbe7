#include "core/formats/questions/word/word_paragraph.h"

#include "core/files/text/tex.h"
#include "core/formats/questions/exam/exam_line.h"

namespace duelo {

void WordParagraph::addRun(const QString &text, RunStyles styles)
{
    // Word splits text into runs at every edit, so adjacent superscript or subscript runs are merged.
    const RunStyles script = styles & (RunStyles(Superscript) | Subscript);
    if (!m_runs.isEmpty() && script && m_runs.last().styles.testAnyFlags(script))
        m_runs.last().text += text;
    else
        m_runs.append({text, styles});
}

QString WordParagraph::toPlainText() const
{
    QString text = m_label;
    for (const Run &run : m_runs)
        text += run.text;
    return text;
}

bool WordParagraph::isListing() const
{
    const QString text = toPlainText();
    return m_label.isEmpty() && !text.trimmed().isEmpty() && hasUniformStyle(Monospaced, 0) &&
           !ExamLine(text).isStructure();
}

QString WordParagraph::toMarkdown() const
{
    const QString plainText = toPlainText();
    const ExamLine line(plainText);
    // A manually typed label is often formatted differently from the text after it.
    const qsizetype labelSize = line.isStructure() ? std::max<qsizetype>(plainText.lastIndexOf(line.getText()), 0) : 0;
    const bool marksCode = !hasUniformStyle(Monospaced, 0) && !plainText.contains(u'`');
    QString text = m_label;
    bool inCode = false;
    for (const Run &run : m_runs) {
        const bool isCode = marksCode && run.styles.testFlag(Monospaced) &&
                            (inCode || (text.size() >= labelSize && !run.text.trimmed().isEmpty()));
        if (inCode != isCode)
            text += u'`';
        inCode = isCode;
        text += run.text.trimmed().isEmpty()       ? run.text
                : run.styles.testFlag(Superscript) ? toSuperscript(run.text)
                : run.styles.testFlag(Subscript)   ? toSubscript(run.text)
                                                   : run.text;
    }
    if (inCode)
        text += u'`';
    const bool isEmphasized = hasUniformStyle(Bold, labelSize) || hasUniformStyle(Colored, labelSize);
    if (line.getType() == ExamLine::Type::Alternative && !line.getText().isEmpty() && !text.contains(u'\n') &&
        isEmphasized)
        return "**" + text.trimmed() + "**";
    // An automatically numbered or bulleted paragraph may be an alternative too.
    if (!m_label.isEmpty() && line.getHeadingLevel() == 0 && text.size() > m_label.size() && isEmphasized &&
        (line.getType() == ExamLine::Type::Number || line.getType() == ExamLine::Type::Text))
        return m_label + "**" + text.sliced(m_label.size()).trimmed() + "**";
    return text;
}

/** Whether every alphanumeric run after offset `from` of toPlainText() has `flag`, and at least one run has it. */
bool WordParagraph::hasUniformStyle(RunStyle flag, qsizetype from) const
{
    bool found = false;
    qsizetype end = m_label.size();
    for (const Run &run : m_runs) {
        end += run.text.size();
        if (end > from && !run.styles.testFlag(flag) &&
            std::ranges::any_of(run.text, [](QChar c) { return c.isLetterOrNumber(); }))
            return false;
        found = found || (end > from && run.styles.testFlag(flag));
    }
    return found;
}

} // namespace duelo
