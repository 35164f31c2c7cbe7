#include "app/cli/grades_writer.h"

#include "core/classroom/marks/gradebook_builder.h"
#include "core/classroom/marks/mark_sheet.h"
#include "core/formats/gradebooks/mark_files.h"
#include "core/model/failure.h"
#include "core/storage/marks/mark_source_reader.h"

namespace duelo {
namespace {

/** In the order of MarkSheet::Basis. */
QStringList getActivityBasisIds()
{
    return {"participation", "accuracy", "mix"};
}

} // namespace

GradesWriter::GradesWriter(const QCommandLineParser &parser, const Period &period)
    : m_parser(parser), m_period(period), m_basis(parser.value("basis"))
{
    if (parser.isSet("basis") && m_basis != "lessons" && !getActivityBasisIds().contains(m_basis))
        throw InvalidValue(tr("--basis takes lessons, mix, participation or accuracy."));
    if (parser.isSet("days") && parser.value("days").toInt() < 1)
        throw InvalidValue(tr("--days takes a whole number, from 1."));
    if (parser.isSet("days") && m_basis == "lessons")
        throw InvalidValue(tr("--days does not apply to --basis lessons. Leave out one of them."));
    if (parser.isSet("days") && m_basis.isEmpty())
        m_basis = "mix";
    if (parser.isSet("canvas") && MarkFiles::detectFormat(parser.value("out")) != MarkFiles::Format::Moodle)
        throw InvalidValue(tr("Canvas reads only .csv files. Change the ending of --out."));
}

ExitCode GradesWriter::write(const Results &results, const QStringList &sources, const QUuid &classId) const
{
    if (getActivityBasisIds().contains(m_basis))
        return writeActivityMarks(results);
    GradebookBuilder builder;
    for (const QString &source : sources)
        MarkSourceReader::readInto(builder, source);
    const Gradebook gradebook = builder.build(results, classId, QDateTime::currentDateTime());
    const auto isLive = [](const MarkColumn &column) { return column.getKind() == MarkColumn::Kind::Live; };
    const bool hasActivity =
        !results.getMatches().isEmpty() || !std::ranges::all_of(results.getPracticeAnswers(), &PracticeAnswer::isVote);
    if (m_basis.isEmpty() && gradebook.getColumns().isEmpty())
        return writeActivityMarks(results);
    // Live classes alone would rank one vote above a term of duels and practice.
    if (m_basis.isEmpty() && hasActivity && !builder.hasDecisions() &&
        std::ranges::all_of(gradebook.getColumns(), isLive)) {
        Command::printError(tr(
            "There are no lessons, so duels and practice count. For the grid of live classes, add --basis lessons."));
        return writeActivityMarks(results);
    }
    if (m_basis.isEmpty() && hasActivity)
        Command::printError(tr("Duels and practice outside lessons were left out. To mark those, add --basis mix."));
    const Gradebook selection = gradebook.selectPeriod(m_period);
    if (selection.getColumns().isEmpty())
        Command::printError(tr("No lesson or live class is dated in this period."));
    QStringList formulaLines = {Gradebook::getFormulaText()};
    for (const MarkColumn &column : selection.getColumns()) {
        formulaLines.append(tr("  %1 (%2), weight %3: %4")
                                .arg(column.getTitle(), Period::formatDay(column.getDate()),
                                     QLocale().toString(column.getWeight()), column.getRuleText()));
    }
    return writeTable(selection.toTable(), formulaLines.join('\n'));
}

ExitCode GradesWriter::writeActivityMarks(const Results &results) const
{
    MarkSheet sheet(results, m_period);
    if (!m_basis.isEmpty())
        sheet.setBasis(static_cast<MarkSheet::Basis>(getActivityBasisIds().indexOf(m_basis)));
    if (m_parser.isSet("days"))
        sheet.setExpectedDays(m_parser.value("days").toInt());
    return writeTable(sheet.toTable(), sheet.getFormulaText());
}

ExitCode GradesWriter::writeTable(MarkTable table, const QString &formulaText) const
{
    const QString path = m_parser.value("out");
    const MarkFiles::Format format =
        m_parser.isSet("canvas") ? MarkFiles::Format::Canvas : MarkFiles::detectFormat(path);
    if (m_parser.isSet("scale"))
        table.setScale(m_parser.value("scale").toInt());
    MarkFiles::save(table, format, path);
    Command::getOutput() << tr("Wrote %1. Students: %2.").arg(path, QString::number(table.getRows().size())) << '\n'
                         << formulaText << '\n'
                         << tr("The file's marks are from 0 to %1.").arg(table.getScale());
    if (format == MarkFiles::Format::Moodle && !m_parser.isSet("scale"))
        Command::getOutput() << ' ' << tr("A new grade item in Moodle has a maximum of 100: for one, add --scale 100.");
    Command::getOutput() << Qt::endl;
    if (const QString warning = MarkFiles::getIdWarning(table, format); !warning.isEmpty())
        Command::printError(warning);
    return MarkFiles::lacksAllIds(table) ? ExitCode::Partial : ExitCode::Success;
}

} // namespace duelo
