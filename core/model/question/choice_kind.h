#pragma once

#include "core/model/question/question_kind.h"

namespace duelo {

/** Base of the kinds whose Response is a set of alternatives, held as ascending indexes without duplicates. */
class ChoiceKind : public QuestionKind {
public:
    /** The response that selects `indexes`, in any order. An index outside 0 to 9 is ignored. */
    static Response createResponse(QList<int> indexes);

    /** Selects the alternatives whose status is true. */
    Response getKey(const Question &question) const override;

    /** True if `response` selects all the right alternatives and no other. */
    bool isRight(const Question &question, const Response &response) const override;

    /** The texts of the selected alternatives, in display order. */
    QStringList summarize(const Question &question, const Response &response) const override;

    /** Selects the alternatives whose texts are in `summary`. */
    std::optional<Response> findResponse(const Question &question, const QStringList &summary) const override;

    /** The indexes of `response`. */
    QList<int> getSelectedAlternatives(const Response &response) const override { return response.getIndexes(); }

    /** Replaces each selected index `i` by `newIndexes[i]`. */
    Response reorder(const Response &response, const QList<int> &newIndexes) const override;

    /** The index of a single choice, or 1024 plus a bit mask for several. Stored data depends on these values. */
    ResponseCode serialize(const Response &response) const override;

    /** A code that serialize() cannot return gives the empty Response. */
    Response deserialize(const ResponseCode &code) const override;

    /** An array of indexes. */
    QJsonValue toJson(const Response &response) const override;

    /** Ignores elements that are not indexes. */
    Response fromJson(const QJsonValue &json) const override;

protected:
    /** Whether `response` is a non-empty set of alternatives that `question` has. */
    static bool isSelection(const Question &question, const Response &response);
};

} // namespace duelo
