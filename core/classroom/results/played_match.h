#pragma once

#include "core/match/outcome.h"
#include "core/model/question/question.h"

#include <QList>
#include <QUuid>

namespace duelo {

/** One answer of a registered player. It is compact, since a report may hold 500,000 of them. */
class GivenAnswer {
public:
    /** `question` is an index in Results::getQuestions(), and `choice` is the serialized Response. */
    GivenAnswer(int seat, int question, ResponseCode choice, qint64 time)
        : m_time(time), m_questionIndex(question), m_seat(static_cast<quint8>(seat)), m_code(std::move(choice))
    {
    }

    /** The seat that answered. */
    int getSeat() const { return m_seat; }

    /** An index in Results::getQuestions(). */
    int getQuestionIndex() const { return m_questionIndex; }

    /** The response as the question's kind serialised it; the empty code after a timeout. */
    const ResponseCode &getCode() const { return m_code; }

    /** Whether the player dared, that is, bet on the answer. */
    bool isDared() const { return m_isDared; }

    /** Sets isDared(). */
    void setDared(bool dared) { m_isDared = dared; }

    /** Sets the question index, for copying the answer to other Results. */
    void setQuestionIndex(int question) { m_questionIndex = question; }

    /** Whether the response is valid for `question`, or is a timeout. */
    bool isValidFor(const Question &question) const
    {
        return m_code == ResponseCode() || question.isValidResponse(question.getKind().deserialize(m_code));
    }

    /** In milliseconds since the Unix epoch. */
    qint64 getTime() const { return m_time; }

private:
    qint64 m_time;
    int m_questionIndex;
    quint8 m_seat;
    bool m_isDared = false;
    ResponseCode m_code;
};

/** One answer given outside a match: in practice, or as a first vote in a live lesson. */
class PracticeAnswer {
public:
    /** The seat of `answer` is 0. */
    PracticeAnswer(const QUuid &player, GivenAnswer answer) : m_playerId(player), m_answer(std::move(answer)) {}

    /** The id of the player. */
    QUuid getPlayerId() const { return m_playerId; }

    /** The question, response and time. */
    const GivenAnswer &getAnswer() const { return m_answer; }

    /** Sets the question index, for copying the answer to other Results. */
    void setQuestionIndex(int question) { m_answer.setQuestionIndex(question); }

    /** Whether it is a vote of a live class, and not practice. */
    bool isVote() const { return m_isVote; }

    /** Sets isVote(). */
    void setVote(bool vote) { m_isVote = vote; }

private:
    QUuid m_playerId;
    GivenAnswer m_answer;
    bool m_isVote = false;
};

/** A match as reports and exports hold it: players, answers and outcome, without the actions. */
class PlayedMatch {
public:
    /** An id in `players` is null unless the player is registered. `time` is that of the last action. */
    PlayedMatch(const QUuid &id, QString modeId, qint64 time, std::array<QUuid, SeatCount> players,
                std::optional<Outcome> outcome)
        : m_id(id), m_modeId(std::move(modeId)), m_time(time), m_playerIds(players), m_outcome(std::move(outcome))
    {
    }

    /** The same on every machine. */
    QUuid getId() const { return m_id; }

    /** The id of its Mode. */
    const QString &getModeId() const { return m_modeId; }

    /** The time of the last action, in milliseconds since the Unix epoch. */
    qint64 getTime() const { return m_time; }

    /** Null for a guest, the computer or an erased player. */
    QUuid getPlayerId(int seat) const { return m_playerIds.at(seat); }

    /** Whether the player of a seat was erased. The match still counts for the opponent. */
    bool hasErasedPlayer() const { return m_hasErasedPlayer; }

    /** Sets hasErasedPlayer(). */
    void setHasErasedPlayer(bool hasErased) { m_hasErasedPlayer = hasErased; }

    /** Removes the player and the answers of `seat`. */
    void eraseSeat(int seat)
    {
        // A match without answers is unrated, which cannot be derived once a seat's answers are removed.
        if (m_outcome && m_answers.isEmpty() && !m_hasErasedPlayer)
            m_outcome = Outcome({m_outcome->getResult(0), m_outcome->getResult(1)}, QString(), QString(),
                                Outcome::Weight::None);
        m_answers.removeIf([seat](const GivenAnswer &answer) { return answer.getSeat() == seat; });
        m_playerIds.at(seat) = QUuid();
        m_hasErasedPlayer = true;
    }

    /** Its results and weight, without cause or reason; nothing if it is unfinished. */
    const std::optional<Outcome> &getOutcome() const { return m_outcome; }

    /** The registered players' answers, in order. */
    const QList<GivenAnswer> &getAnswers() const { return m_answers; }

    /** Appends an answer. */
    void addAnswer(const GivenAnswer &answer) { m_answers.append(answer); }

    /** Replaces the answers. */
    void setAnswers(QList<GivenAnswer> answers) { m_answers = std::move(answers); }

private:
    QUuid m_id;
    QString m_modeId;
    qint64 m_time;
    std::array<QUuid, SeatCount> m_playerIds;
    std::optional<Outcome> m_outcome;
    QList<GivenAnswer> m_answers;
    bool m_hasErasedPlayer = false;
};

} // namespace duelo
