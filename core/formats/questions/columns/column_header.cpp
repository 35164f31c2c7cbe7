#include "core/formats/questions/columns/column_header.h"

#include "core/files/text/text_utils.h"

#include <QRegularExpression>

namespace duelo {
namespace {

/** Reduces a header to its letters and digits and drops its remark: "Answer 1 - max 75" gives "answer1". */
QString compactHeader(const QString &text)
{
    static const QRegularExpression remark(R"((?<=\S)\s*(?:[(\[](?!\w[)\]]\s*$|s\))|\s[-–—]\s(?!\w\s*$)).*)",
                                           QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression ignoredCharacters(R"(\(s\)|[^a-z0-9#])");
    static const QRegularExpression instruction("(max\\d|chooseatleast|onlyinclude).*");
    return foldCaseAndAccents(text.left(200).normalized(QString::NormalizationForm_KC))
        .remove(remark)
        .remove(ignoredCharacters)
        .remove(instruction);
}

struct HeaderRule {
    ColumnRole role;
    QRegularExpression pattern;
};

/** In priority order: the first match sets the role. */
const QList<HeaderRule> &getHeaderRules()
{
    const auto rule = [](ColumnRole role, const char *pattern) {
        return HeaderRule{role, QRegularExpression(pattern)};
    };
    static const QList<HeaderRule> rules{
        rule(
            ColumnRole::Ignored,
            "^(feedback|mensagem|comentario|explica|explanation).*(erro|errad|incorre|wrong)|^(wrong|incorrect).*(feedback|explanation)"),
        rule(ColumnRole::Explanation,
             "^(answer|general|correct)?(explica|explanation|feedback|justifica|comentario|rationale|resolucao)"),
        rule(
            ColumnRole::Statement,
            "^(texto?(d[ae])?|enunciadoda)?(pergunta|questao|questoes|enunciado|question|ques|pregunta|afirmacao|afirmativa|prompt|statement|stem)s?(texto?|title)?$"),
        rule(ColumnRole::Type, "^(question)?type$|^tipo(d[ae](pergunta|questao))?$"),
        rule(ColumnRole::Media, "^(question|link|url)?(d[ae])?(image|imagem|img|figura|audio|video)(link|url|1)?$"),
        rule(ColumnRole::Topic, "^(tema|topic|topico|categoria|category|assunto|materia|disciplina|subject|theme)s?$"),
        rule(
            ColumnRole::Alternative,
            "^(alternativa|opcao|resposta|resp|respuesta)?s?(?<wrong>incorrect|incorret|errad|wrong|distrat|distract|falsa)[aeos]?r?s?(answer|option|choice)?s?(?<n>[a-j]|\\d\\d?)?(optional|opcional)?$"),
        rule(
            ColumnRole::Alternative,
            "^(alternativ[ae]|alt|opcao|opcion|op|opc|opt|option|choice|answer|answeroption|ans|resposta|respuesta|resp|letra|item|escolha|r|a(?=\\d))?#?(?<n>[a-j]|\\d\\d?)(optional|opcional)?$"),
        rule(ColumnRole::Alternative, "^(alternativ[ae]|opcao|opcoe|opcione|option|choice)s?$"),
        rule(
            ColumnRole::Key,
            "^(id|indice|index|letra|numero|num|n)?(d[ae])?(alternativa|alt|opcao|opcion|resposta|respuesta|resp|answer|item)?(corret[ao]|correct[ao]?|cert[ao]|right|gabarito|key|chave|vf|vouf|verdadeiro(ou)?falso|true(or)?false|solucion|solucao|solution|resposta|respuesta|answer)s?(answer|ans|option|opt|choice|alternativ[ae]|opcao)?s?(id|idx|index|indice|letter|letra|number|key|text)?#?$"),
    };
    return rules;
}

} // namespace

ColumnHeader::ColumnHeader(const QString &text)
{
    static const QRegularExpression templateHeaders(
        R"(^(question - max \d+|correct answer\(s\)|time limit \(sec\)|time in seconds))");
    if (text.isEmpty())
        return;
    m_isTemplateHeader = text.left(200).simplified().toLower().contains(templateHeaders);
    const QString compact = compactHeader(text);
    for (const HeaderRule &rule : getHeaderRules()) {
        const QRegularExpressionMatch match = rule.pattern.match(compact);
        if (!match.hasMatch())
            continue;
        m_role = rule.role;
        m_isWrongAnswer = match.hasCaptured(u"wrong");
        if (const QString ordinalText = match.captured(u"n"); !ordinalText.isEmpty())
            m_ordinal = ordinalText[0].isDigit() ? ordinalText.toInt() : ordinalText[0].unicode() - u'a' + 1;
        return;
    }
}

} // namespace duelo
