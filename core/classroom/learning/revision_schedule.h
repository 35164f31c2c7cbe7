#pragma once

#include "core/model/question/question.h"

#include <QDate>
#include <QHash>

#include <array>
#include <optional>

namespace duelo {

/**
 * A Leitner schedule for one player's missed questions.
 *
 * A wrong answer puts a question in box 0. A right answer on or after its due date moves it to the next box, or removes
 * it after the last. An earlier right answer has no effect, so repetition within a day does not advance it.
 */
class RevisionSchedule {
public:
    /** The interval in days for each box. */
    static constexpr std::array<int, 4> BoxDays = {1, 3, 7, 14};

    /** Adds an answer. Calls must be in chronological order. */
    void recordAnswer(const Question &question, bool right, QDate day);

    /** Removes the questions that are not in `bank`. */
    void limitTo(const Questions &bank);

    /** The questions due on or before `day`, by ascending due date. */
    Questions getDueQuestions(QDate day) const;

    /** The earliest due date; nullopt if nothing is scheduled. */
    std::optional<QDate> findNextDueDate() const;

    /** The number of questions in the zero-based `box`. */
    int countInBox(int box) const;

    /** Whether `questionId` is scheduled. */
    bool contains(const QUuid &questionId) const { return m_cards.contains(questionId); }

private:
    struct Card {
        Question question;
        int box;
        QDate due;
    };

    QHash<QUuid, Card> m_cards;
};

} // namespace duelo
