#pragma once

#include "tests/support/sample_match.h"

namespace duelo::test {

/** Locks one seat's answer in a Clash: r is right and w is wrong; a capital dares first. */
inline Events lockInAnswer(Match &match, int seat, QChar letter)
{
    if (letter.isUpper())
        match.playAction({actions::Dare, seat});
    return match.playAction({actions::Answer, seat, createAnswerAction(match, letter.toLower() == 'r').getOption()});
}

/** Plays a script such as "Rw rr > wW": two letters of lockInAnswer() a question, and > for the first offer between
 * rounds.
 */
inline Events playClash(Match &match, const QString &script)
{
    Events last;
    for (const QString &step : script.split(' ', Qt::SkipEmptyParts)) {
        if (step == ">") {
            last = match.playAction(match.createView().getOffers(Offer::Role::Choice).first().getAction());
        } else {
            lockInAnswer(match, 0, step[0]);
            last = lockInAnswer(match, 1, step[1]);
        }
    }
    return last;
}

} // namespace duelo::test
