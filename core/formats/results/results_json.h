#pragma once

#include "core/classroom/results/results.h"

namespace duelo {

/** The export format. docs/reports.md describes it. */
class ResultsJson {
    Q_DECLARE_TR_FUNCTIONS(ResultsJson)

public:
    static constexpr int Version = 2;        ///< The version that is written, and the latest that is read.
    static constexpr int MaxPeople = 20'000; ///< Maximum players, classes or identity decisions, each.

    /** Serialises `results` so that read() returns an equal value. */
    static QJsonObject write(const Results &results);

    /** Like write(), without practice, flags, classes and matriculas; for a JSON report. */
    static QJsonObject writeMatches(const Results &results);

    /** Parses and validates `json`. @throws InvalidValue if it is not an export, is corrupt or has a later version. */
    static Results read(const QJsonObject &json);

private:
    static void requireValid(bool condition);
    static void readStudents(const QJsonObject &json, Results &results);
    static void readFlag(const QJsonObject &json, Results &results);
    static GivenAnswer readAnswer(const QJsonArray &parts, int seat, const Results &results,
                                  const QList<int> &questionIndexes);
    static PlayedMatch readMatch(const QJsonObject &json, const Results &results, const QList<int> &questionIndexes);
};

} // namespace duelo
