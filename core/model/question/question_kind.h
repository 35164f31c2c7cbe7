#pragma once

#include "core/model/question/alternative.h"
#include "core/model/question/response.h"

#include <QJsonValue>

#include <optional>

namespace duelo {

class Question;

/**
 * One type of question. It alone validates, grades, summarises and serialises a Response, so matches, the live class,
 * storage, reports and the computer opponent work with any kind.
 *
 * A kind is stateless: one instance serves all its questions. To add one, subclass this, list it in getAll(), and give
 * it an input widget.
 */
class QuestionKind {
public:
    /** Kinds are used through this base class. */
    virtual ~QuestionKind() = default;

    /** Every kind, for menus and tests. */
    static const QList<const QuestionKind *> &getAll();

    /** The kind with this getId(), or null. */
    static const QuestionKind *findById(const QString &id);

    /** A stable name for files and programs; never translated. */
    virtual QString getId() const = 0;

    /** The translated display name. */
    virtual QString getName() const = 0;

    /** The translated instruction shown above the input; empty if none is needed. */
    virtual QString getInstruction() const { return {}; }

    /** Whether the input lets a player select several alternatives and then submit them. */
    virtual bool isMultiSelect() const { return false; }

    /** Whether its alternatives are never shuffled. */
    virtual bool isOrderPreserved() const { return false; }

    /** @throws InvalidValue unless a question of this kind can have `alternatives`. */
    virtual void validateAlternatives(const QList<Alternative> &alternatives) const = 0;

    /** Whether `response` is complete and valid for `question`, be it right or wrong. */
    virtual bool isValidResponse(const Question &question, const Response &response) const = 0;

    /** Grades `response`. The empty Response is never right. */
    virtual bool isRight(const Question &question, const Response &response) const = 0;

    /** A right response. */
    virtual Response getKey(const Question &question) const = 0;

    /** Plausible mistakes for the computer opponent: at least one, each accepted and none right. */
    virtual QList<Response> getWrongResponses(const Question &question) const = 0;

    /** `response` as texts for feedback and reports, one per selected part. */
    virtual QStringList summarize(const Question &question, const Response &response) const = 0;

    /** Inverse of summarize(), with `summary` in any order; nullopt if `question` has no such response. */
    virtual std::optional<Response> findResponse(const Question &question, const QStringList &summary) const = 0;

    /** The indexes of the alternatives to highlight, letter or count for `response`; none by default. */
    virtual QList<int> getSelectedAlternatives(const Response & /*response*/) const { return {}; }

    /** The same response after each alternative `i` has moved to `newIndexes[i]`; unchanged by default. */
    virtual Response reorder(const Response &response, const QList<int> & /*newIndexes*/) const { return response; }

    /** The stored form of `response`. */
    virtual ResponseCode serialize(const Response &response) const = 0;

    /** Inverse of serialize(). The result still has to pass isValidResponse(). */
    virtual Response deserialize(const ResponseCode &code) const = 0;

    /** The form of `response` in the room's protocol. */
    virtual QJsonValue toJson(const Response &response) const = 0;

    /** Inverse of toJson(), for untrusted input. The result still has to pass isValidResponse(). */
    virtual Response fromJson(const QJsonValue &json) const = 0;

    /** Compares identity, since each kind has one instance. */
    bool operator==(const QuestionKind &other) const { return this == &other; }

protected:
    /** Only subclasses construct a kind. */
    QuestionKind() = default;

private:
    Q_DISABLE_COPY_MOVE(QuestionKind)
};

} // namespace duelo
