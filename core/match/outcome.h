#pragma once

#include "core/match/action.h"
#include "core/match/end_reason.h"

#include <array>
#include <optional>

namespace duelo {

/** How a match ended for one player. */
enum class Result { Win, Draw, Loss };

/** How a match ended. Allies may both win or both lose. */
class Outcome {
public:
    /** How the ranking and tournaments count it. */
    enum class Weight {
        Full,   ///< Counts with its results.
        AsDraw, ///< Counts as a draw, since chance decided the winner.
        None,   ///< Does not count.
    };

    /** `cause` is a stable identifier such as "life"; `reason` is its translated sentence. */
    Outcome(std::array<Result, SeatCount> results, QString cause, QString reason, Weight weight = Weight::Full)
        : m_results(results), m_endReason(std::move(cause)), m_reasonText(std::move(reason)), m_weight(weight)
    {
    }

    /** The reason text stays empty until copyWithReasonText(). */
    Outcome(std::array<Result, SeatCount> results, EndReason endReason, Weight weight = Weight::Full)
        : m_results(results), m_endReason(std::move(endReason)), m_weight(weight)
    {
    }

    /** An outcome in which `seat` wins and the other loses. */
    static Outcome createWin(int seat, const EndReason &endReason, Weight weight = Weight::Full);

    /** The result for `seat`. */
    Result getResult(int seat) const { return m_results.at(seat); }

    /** Whether at least one seat won. */
    bool hasWinner() const { return getResult(0) == Result::Win || getResult(1) == Result::Win; }

    /** The sole winning seat, if any. */
    std::optional<int> getWinner() const;

    /** The stored, untranslated identifier of the EndReason. */
    const QString &getCause() const { return m_endReason.getCause(); }

    /** The cause with its arguments. */
    const EndReason &getEndReason() const { return m_endReason; }

    /** A copy whose reason text, if empty, is formatted from the EndReason and `nicknames` in the current language. */
    Outcome copyWithReasonText(const QStringList &nicknames) const;

    /** The translated reason, for the score screen. */
    const QString &getReasonText() const { return m_reasonText; }

    /** How the ranking and tournaments count it. */
    Weight getWeight() const { return m_weight; }

    /** Equal in results, cause, reason and weight. */
    bool operator==(const Outcome &other) const;

private:
    std::array<Result, SeatCount> m_results;
    EndReason m_endReason;
    QString m_reasonText;
    Weight m_weight;
};

} // namespace duelo
