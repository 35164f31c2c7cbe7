#include "core/bank/order_words.h"

#include "core/files/text/text_utils.h"

#include <algorithm>
#include <array>
#include <span>

namespace duelo {
namespace {

constexpr int MaxPhraseLength = 80;

/** Case-insensitive prefix test for a lowercase `stem`, with a fast path on its first two letters. */
bool startsWithStem(QStringView text, QStringView stem)
{
    constexpr char16_t LowerCaseBit = 0x20;
    return text.size() >= stem.size() && stem[0].unicode() == (text[0].unicode() | LowerCaseBit) &&
           stem[1].unicode() == (text[1].unicode() | LowerCaseBit) && text.startsWith(stem, Qt::CaseInsensitive);
}

/** Whether the text starts with a Spanish conjunction before a letter: "y B", "ni (c)", "como la D". */
bool startsWithLetterConjunction(QStringView text)
{
    static constexpr std::array<QStringView, 4> Conjunctions{u"y ", u"o ", u"ni ", u"como "};
    for (const QStringView conjunction : Conjunctions) {
        if (startsWithStem(text, conjunction)) {
            const QStringView suffix = text.sliced(conjunction.size());
            return suffix.size() < 2 || suffix[0] == u'(' || !suffix[1].isLetter() || suffix.startsWith(u"la ");
        }
    }
    return false;
}

/** A cheap filter for the regular expression: whether `text` may list letters or contains one of its stems. */
bool mayReferToOthers(QStringView text)
{
    static constexpr std::array<QStringView, 26> Openers{
        u"as",   u"os",     u"la",      u"las",     u"los",    u"the",      u"só",        u"so",        u"solo",
        u"only", u"apenas", u"somente", u"ni",      u"tanto",  u"son",      u"todas",     u"ambas",     u"all",
        u"none", u"both",   u"ninguna", u"ninguno", u"ningún", u"opciones", u"correctas", u"respuestas"};
    const qsizetype firstSize = text.indexOf(u' ');
    const bool startsWithLetter =
        firstSize == 1 || (firstSize > 1 && firstSize <= 3 && !text[firstSize - 1].isLetter());
    const auto isFirstWord = [&](QStringView word) { return word.size() == firstSize && startsWithStem(text, word); };
    if (firstSize < 0 || (!startsWithLetter && std::ranges::none_of(Openers, isFirstWord)))
        return false;
    static constexpr std::array<QStringView, 16> Stems{
        u"anter",    u"prece",    u"arriba",  u"opcion",  u"ningun",  u"respue",  u"primeiras", u"primeiros",
        u"primeras", u"primeros", u"últimas", u"últimos", u"ultimas", u"ultimos", u"first",     u"last"};
    // The ordinals count only after an opener: "as duas primeiras", but not "a dos primeiros".
    const auto stems = std::span(Stems).first(startsWithLetter ? 6 : Stems.size());
    for (qsizetype i = 0; i < text.size(); ++i) {
        if (i > 0 && text[i - 1] != u' ')
            continue;
        const QStringView suffix = text.sliced(i);
        if (startsWithLetterConjunction(suffix) ||
            std::ranges::any_of(stems, [&](QStringView stem) { return startsWithStem(suffix, stem); }))
            return true;
    }
    return false;
}

/** Whether `text` selects items of the statement by Roman numeral: "Apenas I", "I e II", "I, II and IV only". */
bool selectsRomanItems(const QString &text)
{
    // A cheap filter: a capital I that no lowercase letter follows.
    qsizetype offset = text.indexOf(u'I');
    while (offset >= 0 && offset + 1 < text.size() && text[offset + 1].isLower())
        offset = text.indexOf(u'I', offset + 1);
    if (offset < 0)
        return false;
    static const QRegularExpression selection(
        R"(^(?:\(?[a-j][.)] )?(?=\S+ )(?:(?:apenas|somente|so|solo|only|both|just|tod[ao]s|[ao]s?|la|las|em|n[ao]s?|estao?|sao|e)"
        R"(|(?:afirma|assert|senten|proposi|alternativ|corret|verdadeir)\w+|ite(?:m|ms|ns)|statements?),? )*+)"
        R"((?:i{1,3}|iv|vi{0,3})\b(?:[ ,;&-]++(?:i{1,3}|iv|vi{0,3}|a|e|ou|y|and|or|apenas|somente|only|estao|esta|sao|is|are)"
        R"(|true|correct|(?:in)?corret\w+|verdadeir\w+|fals\w+)\b)*+\.?$)");
    return foldCaseAndAccents(text).contains(selection);
}

} // namespace

bool requiresFixedOrder(const QString &alternative)
{
    return refersToOtherAlternatives(alternative) ||
           (alternative.size() <= MaxPhraseLength && selectsRomanItems(alternative));
}

bool refersToOtherAlternatives(const QString &alternative)
{
    if (alternative.size() > MaxPhraseLength || !mayReferToOthers(alternative))
        return false;
    static const QRegularExpression phrases(
        R"(\bningun[ao]?\b.*\b(anteriores|opciones|respuestas|alternativas|otras|demas|correct[ao]s?)\b)"
        R"(|\b(todas|ambas)\b.*\b(opciones|respuestas|arriba)\b|\b(all|none|both)\b.*\bpreceding\b)"
        R"(|^((apenas|somente|so|solo|only) )?(as|os|las|los|the) )"
        R"(((duas|dois|dos|tres) (primei?r|ultim)[ao]s|(primei?r|ultim)[ao]s (duas|dois|dos|tres)|(first|last) (two|three))"
        R"(|(duas|dois|dos|tres) anteriores))"
        R"(( (alternativas|opcoes|opciones|respostas|respuestas|options|answers))?( (estao|sao|son|are) \w+)?\.?$)"
        R"(|^((solo|tanto|ni|las?|respuestas|opciones|son|correctas) )*\(?[a-j]\)?(,? ((y|o|ni|como) )?(la )?\(?[a-j]\)?)+)"
        R"(( (son|es) \w+)?\.?$)");
    return foldCaseAndAccents(alternative).contains(phrases);
}

} // namespace duelo
