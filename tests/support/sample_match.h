#pragma once

#include "core/match/match.h"

namespace duelo::test {

/** Distinct questions "Question N?" over three topics; the right alternative is always "right". */
Questions createSampleQuestions(int count);

/** Distinct questions that go round the kinds: several right, true or false, one right of three. */
Questions createQuestionsOfEveryKind(int count);

/** Bia (the jaguar) against Téo (the owl), both registered, with Bia to start. */
MatchSetup createSampleSetup(const QString &modeId, int length = 40, int bankSize = 60, quint32 seed = 1);

/** The action that answers the open question rightly or wrongly, for whoever is on turn. */
Action createAnswerAction(const Match &match, bool right);

/** Plays createAnswerAction(). */
Events playAnswer(Match &match, bool right);

} // namespace duelo::test
