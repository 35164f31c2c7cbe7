#pragma once

#include "core/model/question/choice_kind.h"

#include <QCoreApplication>

namespace duelo {

/** Multiple selection: the player must select every right alternative and no wrong one. */
class MultipleChoiceKind : public ChoiceKind {
    Q_DECLARE_TR_FUNCTIONS(MultipleChoiceKind)

public:
    /** The singleton instance. */
    static const MultipleChoiceKind &getInstance();

    /** "several". */
    QString getId() const override { return "several"; }

    /** "Several right answers". */
    QString getName() const override { return tr("Several right answers"); }

    /** "Tick all the right ones". */
    QString getInstruction() const override { return tr("Tick all the right ones"); }

    /** Always true. */
    bool isMultiSelect() const override { return true; }

    /** @throws InvalidValue unless at least one of `alternatives` is right. */
    void validateAlternatives(const QList<Alternative> &alternatives) const override;

    /** True if `response` is any non-empty selection. */
    bool isValidResponse(const Question &question, const Response &response) const override;

    /** Each valid response that differs from the key in one alternative. */
    QList<Response> getWrongResponses(const Question &question) const override;

private:
    MultipleChoiceKind() = default;
};

} // namespace duelo
