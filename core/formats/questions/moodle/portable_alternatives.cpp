#include "core/formats/questions/moodle/portable_alternatives.h"

#include "core/bank/draft_question.h"
#include "core/bank/order_words.h"
#include "core/files/text/text_utils.h"
#include "core/model/question/single_choice_kind.h"

#include <algorithm>

namespace duelo {
namespace {

QRegularExpression compileReferencePattern(const QString &pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption |
                                           QRegularExpression::UseUnicodePropertiesOption);
}

QStringList getAlternativeTexts(const Question &question)
{
    QStringList texts;
    for (const Alternative &alternative : question.getAlternatives())
        texts.append(alternative.getText());
    return texts;
}

/** Nullopt if a text exceeds its limit. Unlike Question::copyWithAlternatives(), derives the id from `texts`. */
std::optional<Question> replaceAlternativeTexts(const Question &question, const QStringList &texts)
{
    DraftQuestion draft(question);
    for (int index = 0; index < texts.size(); ++index)
        draft.setAlternativeText(index, texts[index]);
    if (!draft.isValid())
        return std::nullopt;
    Question result = draft.toQuestion();
    if (question.hasExplicitId())
        result.setId(question.getId());
    return result;
}

/** Whether the game would disable shuffling because of a reference in `text`. */
bool isAlternativeReference(const QString &text)
{
    return refersToOtherAlternatives(text) ||
           Question("?", {{text, true}, {"-", false}}, SingleChoiceKind::getInstance()).isOrderPreserved();
}

QString quoteAlternative(const QString &text)
{
    return u'“' + (text.endsWith(u'.') ? text.chopped(1) : text) + u'”';
}

/** Matches a text that is a list of letters between optional words; captures "prefix", "list" and "suffix". */
QRegularExpressionMatch matchLetterList(const QString &text)
{
    static const QRegularExpression letterList = compileReferencePattern(
        R"(^(?<prefix>(?:\w{2,} |a (?=alternativa|letra|opção))*+))"
        R"((?<list>\(?[a-j]\b\)?(?:(?:,? (?:e|ou|nem|quanto|and|or|nor|y|o|ni|como) (?=\(?[a-j]\b)| ?[,&] ?)\(?[a-j]\b\)?)*+))"
        R"((?<suffix>(?:,? (?:\w{2,}|é)){0,3}\.?)$)");
    return letterList.match(text);
}

/** Replaces each letter of `list` with the result of `replacement` for its 0-based index. */
QString replaceListedLetters(const QString &list, const std::function<QString(qsizetype)> &replacement)
{
    // The lookahead skips the conjunction "e", which a space and another letter follow.
    static const QRegularExpression letter =
        compileReferencePattern(R"((?!(?<= )e \(?[a-j]\b(?! \(?[a-j]\b))\(?\b([a-j])\b\)?)");
    return replaceMatches(list, letter, [&](const QRegularExpressionMatch &match) {
        return replacement(match.captured(1).toUpper().front().unicode() - u'A');
    });
}

/** Whether the letters in `texts` are data, such as class names: some list names itself or a missing alternative. */
bool listsLettersAsData(const QStringList &texts)
{
    bool isData = false;
    for (qsizetype index = 0; index < texts.size(); ++index) {
        if (!isAlternativeReference(texts[index]))
            continue;
        replaceListedLetters(matchLetterList(texts[index]).captured("list"), [&](qsizetype target) {
            isData = isData || target == index || target >= texts.size();
            return QString();
        });
    }
    return isData;
}

/** Nullopt if a letter denotes another reference or a listing, or if `statement` may define that letter itself. */
std::optional<QString> expandLetterList(const QRegularExpressionMatch &match, const QStringList &texts,
                                        const QString &statement)
{
    // "A" and "E" are also words.
    static const QRegularExpression statementLetter(R"((?<![\w%\\])[B-Db-d](?![\w+#]))",
                                                    QRegularExpression::UseUnicodePropertiesOption);
    bool isResolved = !statement.contains(statementLetter);
    const QString list = replaceListedLetters(match.captured("list"), [&](qsizetype target) {
        isResolved = isResolved && !isAlternativeReference(texts[target]) && !texts[target].contains(u'\n');
        return quoteAlternative(texts[target]);
    });
    return isResolved ? std::optional(match.captured("prefix") + list + match.captured("suffix")) : std::nullopt;
}

/** Turns "None of the above" into "None of the following: ...", with the `preceding` texts; else nullopt. */
std::optional<QString> expandPrecedingReference(const QString &text, QStringList preceding)
{
    static const QRegularExpression phrase = compileReferencePattern(
        R"(^(?<prefix>(?:tod[ao]s|nenhuma?|amb[ao]s|all|none|both|neither|ningun[ao]) )"
        R"((?:(?:d?[ao]s|of|the|de|(?<spanish>l[ao]s)|alternativas|opções|opciones|respostas|respuestas|options|answers) )*+))"
        R"((?:anteriores|acima|(?<english>above|previous|preceding))(?<suffix>(?: \w+){0,3})\.?$)");
    const QRegularExpressionMatch match = phrase.match(text);
    preceding.removeIf(isAlternativeReference);
    if (!match.hasMatch() || preceding.isEmpty() || !preceding.filter("\n").isEmpty())
        return std::nullopt;
    std::ranges::transform(preceding, preceding.begin(), quoteAlternative);
    const char *following = match.hasCaptured("english")   ? "following"
                            : match.hasCaptured("spanish") ? "siguientes"
                                                           : "seguintes";
    return match.captured("prefix") + following + match.captured("suffix") + ": " + preceding.join("; ");
}

} // namespace

Question removeTypedLetters(const Question &question)
{
    static const QRegularExpression label(R"(^\(?([A-Ja-j])(?:[.)]| -)\s+(?=\S))");
    QStringList texts;
    for (const Alternative &alternative : question.getAlternatives()) {
        const QRegularExpressionMatch match = label.match(alternative.getText());
        if (match.captured(1).toUpper() != getAlternativeLetter(texts.size()))
            return question;
        texts.append(alternative.getText().sliced(match.capturedEnd()));
    }
    return replaceAlternativeTexts(question, texts).value_or(question);
}

std::optional<Question> expandAlternativeReferences(const Question &question)
{
    // A reference with none of these, such as "Todas as alternativas", holds in any order.
    static const QRegularExpression position = compileReferencePattern(
        R"(\b(?:anteriores|acima|abaixo|above|below|previous|preceding|arriba|primei?r[ao]s|[uú]ltim[ao]s|first|last)\b)"
        R"(|\b(?:alternativas?|letras?|opção|opções|options?|la) \(?(?-i:[A-J])\b)");
    if (!question.isOrderPreserved())
        return question;
    const QStringList texts = getAlternativeTexts(question);
    const bool areLettersData = listsLettersAsData(texts);
    QStringList expanded = texts;
    for (qsizetype index = 0; index < texts.size(); ++index) {
        if (!isAlternativeReference(texts[index]))
            continue;
        std::optional<QString> text = texts[index];
        if (const QRegularExpressionMatch letters = matchLetterList(texts[index]);
            letters.hasMatch() && !areLettersData)
            text = expandLetterList(letters, texts, question.getStatement());
        else if (texts[index].contains(position))
            text = expandPrecedingReference(texts[index], texts.first(index));
        if (!text)
            return std::nullopt;
        expanded[index] = *text;
    }
    return expanded == texts ? question : replaceAlternativeTexts(question, expanded);
}

} // namespace duelo
