#include "core/model/marked_text.h"

#include <QRegularExpression>

namespace duelo {

MarkedText::MarkedText(const QString &rawText)
{
    static const QRegularExpression codePattern("```(?:[\\w+#]*\\n)?(.+?)\\n?```|`([^`]+)`",
                                                QRegularExpression::DotMatchesEverythingOption);
    constexpr int MaxInlineLength = 60;
    qsizetype offset = 0;
    for (const QRegularExpressionMatch &match : codePattern.globalMatch(rawText)) {
        const QString codeText = match.captured(match.lastCapturedIndex());
        m_plainText += rawText.mid(offset, match.capturedStart() - offset);
        // A code block must start at column 0, to preserve the relative indentation of its other lines.
        const bool isBlock = codeText.contains('\n') || codeText.size() > MaxInlineLength;
        if (isBlock && !codeText.startsWith('\n') && !m_plainText.isEmpty() && !m_plainText.endsWith('\n'))
            m_plainText += '\n';
        m_codeSpans.append({static_cast<int>(m_plainText.size()), static_cast<int>(codeText.size())});
        m_plainText += codeText;
        offset = match.capturedEnd();
    }
    m_plainText += rawText.mid(offset);
}

} // namespace duelo
