#pragma once

#include "core/model/question/choice_kind.h"

#include <QCoreApplication>

namespace duelo {

/** Single choice: the player selects one alternative, and exactly one is right. */
class SingleChoiceKind : public ChoiceKind {
    Q_DECLARE_TR_FUNCTIONS(SingleChoiceKind)

public:
    /** The singleton instance. */
    static const SingleChoiceKind &getInstance();

    /** "one". */
    QString getId() const override { return "one"; }

    /** "One right answer". */
    QString getName() const override { return tr("One right answer"); }

    /** @throws InvalidValue unless exactly one of `alternatives` is right. */
    void validateAlternatives(const QList<Alternative> &alternatives) const override;

    /** True if `response` selects exactly one alternative of `question`. */
    bool isValidResponse(const Question &question, const Response &response) const override;

    /** Each of the other alternatives, starting after the right one. */
    QList<Response> getWrongResponses(const Question &question) const override;

protected:
    /** Use getInstance(). */
    SingleChoiceKind() = default;
};

} // namespace duelo
