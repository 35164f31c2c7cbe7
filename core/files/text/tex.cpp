#include "core/files/text/tex.h"

#include "core/files/file_error.h"
#include "core/files/text/text_utils.h"

#include <QHash>
#include <QRegularExpression>

namespace duelo {
namespace {

QString convertToScript(const QString &text, QStringView scriptCharacters, QChar fallbackPrefix)
{
    const QStringView plain = QStringView(u"0123456789+-\u2212aoºª°").first(scriptCharacters.size());
    QString result;
    for (const QChar c : text) {
        if (!plain.contains(c))
            return fallbackPrefix + (text.size() > 1 ? u'(' + text + u')' : text);
        result += scriptCharacters[plain.indexOf(c)];
    }
    return result;
}

/** Maps each TeX command without arguments to its plain text. */
const QHash<QString, QString> &getTexSymbols()
{
    static const QHash<QString, QString> symbols = [] {
        const QStringList pairs =
            QString(
                "alpha α beta β gamma γ delta δ epsilon ε varepsilon ε zeta ζ eta η theta θ iota ι kappa κ lambda λ "
                "mu μ nu ν xi ξ pi π rho ρ sigma σ tau τ upsilon υ phi φ varphi φ chi χ psi ψ omega ω Gamma Γ Delta Δ "
                "Theta Θ Lambda Λ Xi Ξ Pi Π Sigma Σ Phi Φ Psi Ψ Omega Ω le ≤ leq ≤ ge ≥ geq ≥ ne ≠ neq ≠ lt < gt > "
                "approx ≈ equiv ≡ sim ∼ times × cdot · div ÷ pm ± infty ∞ to → rightarrow → leftarrow ← Rightarrow ⇒ "
                "leftrightarrow ↔ Leftrightarrow ⇔ in ∈ notin ∉ subset ⊂ subseteq ⊆ cup ∪ cap ∩ emptyset ∅ land ∧ "
                "wedge ∧ lor ∨ vee ∨ neg ¬ lnot ¬ oplus ⊕ forall ∀ exists ∃ ldots … dots … cdots ⋯ circ ° lfloor ⌊ "
                "rfloor ⌋ lceil ⌈ rceil ⌉ % % { { } } _ _ $ $ & & # #")
                .split(u' ');
        QHash<QString, QString> table{{",", " "}, {";", " "},   {":", " "},    {" ", " "},          {"quad", " "},
                                      {"!", ""},  {"left", ""}, {"right", ""}, {"displaystyle", ""}};
        for (qsizetype i = 0; i + 1 < pairs.size(); i += 2)
            table.insert(pairs[i], pairs[i + 1]);
        return table;
    }();
    return symbols;
}

/** A recursive-descent converter from one TeX formula to plain text. */
class TexReader {
public:
    explicit TexReader(QStringView formula) : m_remaining(formula) {}

    /** Returns nullopt if the formula has unsupported syntax. */
    std::optional<QString> read()
    {
        const QString plain = parseSequence();
        return m_isUnsupported || !m_remaining.isEmpty() ? std::nullopt : std::optional(plain.simplified());
    }

private:
    QString parseSequence()
    {
        QString plain;
        while (!m_remaining.isEmpty() && m_remaining.front() != u'}' && !m_isUnsupported)
            plain += parseItem(plain);
        return plain;
    }

    QString parseArgument()
    {
        m_remaining = m_remaining.trimmed();
        m_isUnsupported = m_isUnsupported || m_remaining.isEmpty();
        return m_isUnsupported ? QString() : parseItem({}).trimmed();
    }

    QString parseItem(const QString &precedingText)
    {
        const QChar c = m_remaining.front();
        m_remaining = m_remaining.sliced(1);
        if (c == u'^')
            return toSuperscript(parseArgument());
        if (c == u'_')
            return toSubscript(parseArgument());
        if (c == u'\\')
            return parseCommand(precedingText);
        if (c != u'{')
            return c == u'~' ? u' ' : c;
        const QString group = parseSequence();
        m_isUnsupported = m_isUnsupported || m_remaining.isEmpty();
        m_remaining = m_remaining.mid(1);
        return group;
    }

    QString parseCommand(const QString &precedingText)
    {
        static const QStringList functions{"log", "ln",  "lg",  "sin", "sen", "cos",
                                           "tan", "exp", "min", "max", "mod", "bmod"};
        static const QStringList fonts{"text",   "textrm", "textbf", "textit",  "texttt",
                                       "mathrm", "mathbf", "mathit", "mathcal", "operatorname"};
        qsizetype length = 0;
        while (length < m_remaining.size() && m_remaining[length].isLetter())
            ++length;
        const QString name = m_remaining.left(std::max<qsizetype>(length, 1)).toString();
        m_remaining = m_remaining.sliced(name.size());
        const bool followsTerm = !precedingText.isEmpty() && precedingText.back().isLetterOrNumber();
        if (functions.contains(name))
            return (followsTerm ? " " : "") + (name == u"bmod" ? "mod" : name) +
                   (m_remaining.startsWith(u'{') ? " " : "");
        if (fonts.contains(name) && m_remaining.startsWith(u'{'))
            return parseItem({});
        if (name == u"sqrt" && !m_remaining.startsWith(u'['))
            return u'√' + parenthesizeTerm(parseArgument());
        if (name == u"frac" || name == u"dfrac" || name == u"tfrac")
            return parseFraction(precedingText);
        m_isUnsupported = m_isUnsupported || !getTexSymbols().contains(name);
        return getTexSymbols().value(name);
    }

    /** Parenthesizes the fraction if it is adjacent to a term, since 1/2n and 11/2 would change its meaning. */
    QString parseFraction(const QString &precedingText)
    {
        const QString numerator = parenthesizeTerm(parseArgument());
        const QString plain = numerator + u'/' + parenthesizeTerm(parseArgument());
        const QStringView left = QStringView(precedingText).trimmed();
        const QStringView right = m_remaining.trimmed();
        const bool isStandalone = (left.isEmpty() || QStringView(u"=+-(<>≤≥,").contains(left.back())) &&
                                  (right.isEmpty() || QStringView(u"=+-)}<>,").contains(right.front()));
        return isStandalone ? plain : u'(' + plain + u')';
    }

    static QString parenthesizeTerm(const QString &term)
    {
        static const QRegularExpression singleTerm(R"(^(?:\d+|\p{L})[⁰¹²³⁴-⁹₀-₉]*$)");
        return term.contains(singleTerm) ? term : u'(' + term + u')';
    }

    QStringView m_remaining;
    bool m_isUnsupported = false;
};

} // namespace

QString toSuperscript(const QString &text)
{
    return convertToScript(text, u"⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻ªººª°", u'^');
}

QString toSubscript(const QString &text)
{
    return convertToScript(text, u"₀₁₂₃₄₅₆₇₈₉₊₋₋", u'_');
}

QString convertTexToPlainText(const QString &text, QString &unsupportedFormula)
{
    if ((!text.contains(u'\\') && !text.contains(u'$')) || text.size() > 4 * limits::StatementLength)
        return text;
    // Single-dollar spans need a command, a power or a subscript, so that prices and PHP variables are unchanged.
    static const QRegularExpression formulaPattern(
        R"((?:```.*?```|`[^`]*+`)(*SKIP)(*FAIL)|(?|\\\((.{0,300}?)\\\)|\\\[(.{1,300}?)\\\]|\$\$(?![\w]*+\W*+\$\$\w)([^$]{1,300}+)\$\$(?!\w))"
        R"(|(?<![\w$])\$(?=[^$\n]{0,300}?(?:\\[a-zA-Z]{2}|\^|_\{))([^$\s][^$\n]{0,300}+)(?<!\s)\$(?!\w)))",
        QRegularExpression::DotMatchesEverythingOption);
    return replaceMatches(text, formulaPattern, [&](const QRegularExpressionMatch &match) {
        const std::optional<QString> formula = TexReader(match.capturedView(1)).read();
        if (!formula)
            unsupportedFormula = match.captured();
        return formula.value_or(match.captured());
    });
}

} // namespace duelo
