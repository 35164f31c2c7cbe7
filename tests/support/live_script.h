#pragma once

#include "core/live/live_lesson.h"

namespace duelo::test {

inline const LiveAction NextAction(LiveAction::Type::Next);

/** A right or a wrong answer to the open question. */
inline ResponseCode createLiveCode(const LiveLesson &lesson, bool right)
{
    const Question &question = lesson.getRound()->getQuestion();
    return question.getKind().serialize(right ? question.getKey()
                                              : question.getKind().getWrongResponses(question).first());
}

/** The votes of a script with a letter for each seat: R is right, w is wrong, and anything else is silence. */
inline QList<LiveAction> createLiveVotes(const LiveLesson &lesson, const QString &script)
{
    QList<LiveAction> votes;
    for (int seat = 0; seat < script.size(); ++seat) {
        if (script[seat] == 'R' || script[seat] == 'w')
            votes.append(LiveAction::createVote(seat, createLiveCode(lesson, script[seat] == 'R')));
    }
    return votes;
}

} // namespace duelo::test
