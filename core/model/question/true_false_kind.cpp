#include "core/model/question/true_false_kind.h"

#include "core/model/failure.h"

namespace duelo {

const TrueFalseKind &TrueFalseKind::getInstance()
{
    static const TrueFalseKind instance;
    return instance;
}

QList<Alternative> TrueFalseKind::createAlternatives(bool truth)
{
    return {{tr("True"), truth}, {tr("False"), !truth}};
}

std::optional<bool> TrueFalseKind::parseTruthValue(QStringView word)
{
    static const QStringList trueWords{"verdadeiro", "verdadeira", "verdade", "verdadero", "true", "certo", "v", "t"};
    static const QStringList falseWords{"falso", "falsa", "false", "errado", "f"};
    if (word.endsWith(u'.'))
        word.chop(1);
    if (trueWords.contains(word, Qt::CaseInsensitive))
        return true;
    if (falseWords.contains(word, Qt::CaseInsensitive))
        return false;
    return std::nullopt;
}

bool TrueFalseKind::isTrueFalsePair(const QList<Alternative> &alternatives)
{
    if (alternatives.size() != 2)
        return false;
    const std::optional<bool> first = parseTruthValue(alternatives[0].getText());
    const std::optional<bool> second = parseTruthValue(alternatives[1].getText());
    return first.has_value() && second.has_value() && first != second;
}

void TrueFalseKind::validateAlternatives(const QList<Alternative> &alternatives) const
{
    if (alternatives.size() != 2)
        throw InvalidValue(tr("A true-or-false question needs exactly two alternatives."));
    SingleChoiceKind::validateAlternatives(alternatives);
}

} // namespace duelo
