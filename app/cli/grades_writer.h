#pragma once

#include "app/cli/command.h"
#include "core/classroom/reports/period.h"

namespace duelo {

class MarkTable;
class Results;

/** The --grades part of duelo-cli report: computes the marks as the game does, and writes their file. */
class GradesWriter {
    Q_DECLARE_TR_FUNCTIONS(GradesWriter)

public:
    /** `parser` must outlive it. @throws InvalidValue if --basis, --days or --canvas is misused. */
    GradesWriter(const QCommandLineParser &parser, const Period &period);

    /**
     * Writes the marks of `results`, with the live classes and the teacher's decisions in `sources`. `classId` may be
     * null. @return ExitCode::Partial if no student has an id.
     */
    ExitCode write(const Results &results, const QStringList &sources, const QUuid &classId) const;

private:
    ExitCode writeActivityMarks(const Results &results) const;
    ExitCode writeTable(MarkTable table, const QString &formulaText) const;

    const QCommandLineParser &m_parser;
    Period m_period;
    QString m_basis;
};

} // namespace duelo
