#include "core/formats/questions/moodle/multilang.h"

#include "core/model/language.h"

#include <QRegularExpression>

namespace duelo {

QString resolveMultilang(const QString &text)
{
    if (!text.contains(u"lang") || text.size() > 100'000)
        return text;
    static const QRegularExpression translationPattern(
        R"((?|\{\s*mlang\s+([\w, -]++)\}((?:(?!\{\s*mlang).)*+)\{\s*mlang\s*\})"
        R"re(|<span(?=[^<>]*class="multilang")[^<>]*\slang="([\w-]++)"[^<>]*+>((?:(?!</span>|"multilang").)*+)</span>)re"
        R"re(|<lang\s+lang="([\w-]++)"\s*>((?:(?!</?lang).)*+)</lang>))re",
        QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression onlyMarkup(R"(\A(?:\s|&nbsp;|<br\s*/?>|</?p\b[^<>]*>)*+\z)");
    const QString currentLanguage = Language::getCurrent().getCode().left(2);

    QString result;
    QString selectedText;
    QStringList languages; // The languages seen in the current passage.
    qsizetype offset = 0;
    for (const QRegularExpressionMatch &match : translationPattern.globalMatch(text)) {
        const QString between = text.sliced(offset, match.capturedStart() - offset);
        const QString language = match.captured(1).left(2).toLower();
        if (languages.isEmpty() || languages.contains(language) || !between.contains(onlyMarkup)) {
            result += selectedText + between;
            languages.clear();
        }
        if (languages.isEmpty() || language == currentLanguage)
            selectedText = match.captured(2);
        languages.append(language);
        offset = match.capturedEnd();
    }
    return result + selectedText + text.sliced(offset);
}

} // namespace duelo
