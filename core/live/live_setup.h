#pragma once

#include "core/match/action.h"
#include "core/model/question/question.h"

#include <array>

namespace duelo {

/** The initial parameters of a live lesson. With its actions, they determine its whole state. */
class LiveSetup {
    Q_DECLARE_TR_FUNCTIONS(LiveSetup)

public:
    static constexpr int MaxQuestions = 100; ///< Maximum number of questions.

    /** The ids of the two sides' characters. */
    using Characters = std::array<QString, SeatCount>;

    /**
     * `questions` are asked in order. @throws InvalidValue unless there are 1 to MaxQuestions and `characters` exist.
     */
    LiveSetup(Questions questions, Characters characters, quint32 seed);

    /** Draws the two characters from `seed`. */
    LiveSetup(const Questions &questions, quint32 seed);

    /** The questions in their original form; LiveLesson shuffles their alternatives. */
    const Questions &getQuestions() const { return m_questions; }

    /** The character id of each side. */
    const Characters &getCharacters() const { return m_characters; }

    /** The seed of all randomness in the lesson. */
    quint32 getSeed() const { return m_seed; }

    /** The class whose names students pick from; null for none. */
    QUuid getClassId() const { return m_classId; }

    /** Sets the class; null for none. */
    void setClassId(const QUuid &id) { m_classId = id; }

    /** Seconds until a vote closes automatically; 0 for no limit. */
    int getTimeLimit() const { return m_timeLimit; }

    /** Negative `seconds` are stored as 0. */
    void setTimeLimit(int seconds) { m_timeLimit = std::max(0, seconds); }

private:
    Questions m_questions;
    Characters m_characters;
    quint32 m_seed;
    QUuid m_classId;
    int m_timeLimit = 0;
};

} // namespace duelo
