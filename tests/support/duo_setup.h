#pragma once

#include "tests/support/sample_match.h"

namespace duelo::test {

/** Bia, who is to start, and a second guest, with the given characters. */
inline MatchSetup createGuestSetup(const QString &modeId, const QString &firstCharacter, const QString &secondCharacter,
                                   quint32 seed = 1, const QString &secondNickname = "Téo")
{
    MatchSetup setup(modeId,
                     {Contestant(Contestant::Kind::Guest, {}, "Bia", firstCharacter),
                      Contestant(Contestant::Kind::Guest, {}, secondNickname, secondCharacter)},
                     createSampleQuestions(8), seed);
    setup.setStarter(0);
    return setup;
}

/** Has a seat ask to stop and the other reply, and returns how the match ended. */
inline Outcome playStopRequest(Match &match, int asker, bool agreed)
{
    match.playAction({actions::AskToStop, asker});
    match.playAction({agreed ? actions::AgreeToStop : actions::RefuseToStop, getOtherSeat(asker)});
    return match.getOutcome().value();
}

} // namespace duelo::test
