#pragma once

#include "core/model/question/single_choice_kind.h"

#include <optional>

namespace duelo {

/** A single-choice kind with exactly two alternatives, which are never shuffled. */
class TrueFalseKind : public SingleChoiceKind {
    Q_DECLARE_TR_FUNCTIONS(TrueFalseKind)

public:
    /** The singleton instance. */
    static const TrueFalseKind &getInstance();

    /** The translated alternatives "True" and "False"; the first is right if `truth` is true. */
    static QList<Alternative> createAlternatives(bool truth);

    /** Parses a `word` such as "Verdadeiro", "false" or "Certo"; nullopt for any other text. */
    static std::optional<bool> parseTruthValue(QStringView word);

    /** Whether `alternatives` are exactly one word for true and one for false. */
    static bool isTrueFalsePair(const QList<Alternative> &alternatives);

    /** "true-false". */
    QString getId() const override { return "true-false"; }

    /** "True or false". */
    QString getName() const override { return tr("True or false"); }

    /** Always true. */
    bool isOrderPreserved() const override { return true; }

    /** @throws InvalidValue unless there are two `alternatives` and exactly one is right. */
    void validateAlternatives(const QList<Alternative> &alternatives) const override;

private:
    TrueFalseKind() = default;
};

} // namespace duelo
