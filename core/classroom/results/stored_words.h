#pragma once

#include "core/match/contestant.h"
#include "core/match/outcome.h"

namespace duelo {

/** The identifier of `result` in the database and in exports. */
QString toStoredId(Result result);

/** The identifier of `weight` in the database and in exports. */
QString toStoredId(Outcome::Weight weight);

/** The identifier of `kind` in the database. */
QString toStoredId(Contestant::Kind kind);

/** Parses the identifier of a kind; Guest if it is unknown. */
Contestant::Kind parseContestantKind(const QString &id);

/** Parses the identifiers of both seats' results and of the weight; nothing if one is unknown. */
std::optional<Outcome> parseOutcome(const QString &first, const QString &second, const QString &weight,
                                    const QString &cause = {}, const QString &reason = {});

} // namespace duelo
