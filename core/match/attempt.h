#pragma once

#include "core/model/failure.h"
#include "core/model/question/question.h"

namespace duelo {

/** A question as it was shown, with one seat's response. */
class Attempt {
    Q_DECLARE_TR_FUNCTIONS(Attempt)

public:
    /** `response` is empty after a timeout. @throws InvalidValue if it is not empty and `question` rejects it. */
    Attempt(int seat, Question question, const Response &response, bool dared = false)
        : m_seat(seat), m_question(std::move(question)), m_response(response), m_dared(dared)
    {
        if (!response.isEmpty() && !m_question.isValidResponse(response))
            throw InvalidValue(tr("Choose one of the alternatives."));
    }

    /** The seat that answered. */
    int getSeat() const { return m_seat; }

    /** The question, including its key and explanation. */
    const Question &getQuestion() const { return m_question; }

    /** The response; empty after a timeout. */
    const Response &getResponse() const { return m_response; }

    /** Whether the player played actions::Dare on it. */
    bool isDared() const { return m_dared; }

    /** Whether the question's kind grades the response as right. */
    bool isRight() const { return m_question.isRight(m_response); }

    /** Compares all members. */
    bool operator==(const Attempt &other) const = default;

private:
    int m_seat;
    Question m_question;
    Response m_response;
    bool m_dared;
};

} // namespace duelo
