#pragma once

#include "app/cli/command.h"

#include <QCoreApplication>

namespace duelo {

class Period;
class Results;

/** duelo-cli report: merges data directories and exports into a report or marks, without modifying them. */
class ReportCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(ReportCommand)

public:
    /** "report". */
    QString getName() const override { return "report"; }

    /** The one-line description for --help. */
    QString getSummary() const override;

    /** Declares the sources, output, period, class, marks and identity options. */
    void declareOptions(QCommandLineParser &parser) const override;

    /**
     * Writes nothing unless every source is readable, since a report that lacks a machine would look complete. An
     * encrypted results file that is rejected is only named, with ExitCode::Partial.
     */
    ExitCode run(const QCommandLineParser &parser) override;

    /** True for a PDF. */
    bool needsFonts(const QCommandLineParser &parser) const override;

private:
    static QDate parseDateOption(const QCommandLineParser &parser, const QString &option);
    static QStringList findSources(const QCommandLineParser &parser);
    static Results loadResults(const QStringList &sources, QStringList &rejections);
    static QUuid parseClassOption(const QCommandLineParser &parser, const Results &results);
    static void writeReport(const QCommandLineParser &parser, const Results &results, const Period &period);
    static void resolveIdentities(const QCommandLineParser &parser, Results &results);
};

} // namespace duelo
