#include "app/cli/report_command.h"

#include "app/cli/grades_writer.h"
#include "core/classroom/results/results_filter.h"
#include "core/classroom/results/results_merger.h"
#include "core/formats/lessons/lesson_file.h"
#include "core/formats/lessons/submission_file.h"
#include "core/formats/lessons/teacher_key.h"
#include "core/formats/reports/report_formats.h"
#include "core/storage/results/results_source_reader.h"
#include "core/storage/store.h"

#include <QFileInfo>

namespace duelo {
namespace {

QString listReportExtensions()
{
    QStringList extensions;
    for (const auto &format : getAllReportFormats())
        extensions.append('.' + format->getExtension());
    return extensions.join(", ");
}

bool hasTeacherKey(const QString &source)
{
    return QFileInfo::exists(TeacherKey::getPath(source));
}

} // namespace

QString ReportCommand::getSummary() const
{
    return tr("Writes the teacher's report from data folders and exports.");
}

void ReportCommand::declareOptions(QCommandLineParser &parser) const
{
    parser.addPositionalArgument(
        tr("SOURCES"),
        tr("Data folders, exports, results files, lessons or folders of them; by default, the game's own data folder."),
        tr("[SOURCES...]"));
    parser.addOptions({
        {"out", tr("The file to write: %1.").arg(listReportExtensions()), tr("FILE")},
        {"force", tr("Replaces the file if it exists.")},
        {"from", tr("The first day to count, as yyyy-mm-dd or dd/mm/yyyy."), tr("DAY")},
        {"to", tr("The last day to count."), tr("DAY")},
        {"class", tr("Counts only one class, given by its name or as \"NAME (TERM)\"."), tr("NAME")},
        {"with-practice", tr("Counts practice too, as the report in the game does.")},
        {"grades", tr("Writes marks in place of the report: .csv for Moodle, .xlsx for a spreadsheet.")},
        {"scale", tr("The highest mark in the file: 10 by default; 100 for a new grade item in Moodle."), "N"},
        {"canvas", tr("Writes the .csv of marks for Canvas, not for Moodle.")},
        {"basis",
         tr("What the marks are for: lessons (the default if there are any), mix (the default otherwise), participation or accuracy."),
         tr("BASIS")},
        {"days", tr("The days present that earn full participation."), "N"},
        {"same", tr("Confirms that two player ids are the same person. May be repeated."), "ID,ID"},
        {"different", tr("Says that two player ids are two people. May be repeated."), "ID,ID"},
        {"same-likely", tr("Confirms every suggested pair that is marked as likely.")},
    });
}

bool ReportCommand::needsFonts(const QCommandLineParser &parser) const
{
    const auto format = findReportFormat(parser.value("out"));
    return format && format->needsFonts();
}

ExitCode ReportCommand::run(const QCommandLineParser &parser)
{
    const QString path = parser.value("out");
    if (parser.isSet("grades")) {
        if (!QStringList{"csv", "xlsx"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive))
            return reportFailure(tr("Name the report with --out FILE, ending in one of: %1.").arg(".csv, .xlsx"));
    } else if (!findReportFormat(path)) {
        return reportFailure(tr("Name the report with --out FILE, ending in one of: %1.").arg(listReportExtensions()));
    } else if (parser.isSet("basis") || parser.isSet("days") || parser.isSet("scale") || parser.isSet("canvas")) {
        return reportFailure(tr("--basis, --days, --scale and --canvas are for marks. Add --grades."));
    }
    if (QFileInfo::exists(path) && !parser.isSet("force"))
        return reportFailure(tr("%1 already exists. Use --force to replace it.").arg(path));
    const Period period(parseDateOption(parser, "from"), parseDateOption(parser, "to"));
    const QStringList sources = findSources(parser);
    QStringList rejections;
    Results results = loadResults(sources, rejections);
    resolveIdentities(parser, results);
    const QUuid classId = parser.isSet("class") ? parseClassOption(parser, results) : QUuid();
    if (!classId.isNull())
        results = ResultsFilter::selectClass(results, classId);
    ExitCode exitCode = ExitCode::Success;
    if (parser.isSet("grades"))
        exitCode = GradesWriter(parser, period).write(results, sources, classId);
    else
        writeReport(parser, results, period);
    return rejections.isEmpty() ? exitCode : ExitCode::Partial;
}

/** Encrypted results files need a teacher's key and lessons, so they add the default data directory if none has a key.
 */
QStringList ReportCommand::findSources(const QCommandLineParser &parser)
{
    const QString defaultDirectory = Store::getDefaultDataDirectory();
    const QStringList arguments = parser.positionalArguments();
    if (arguments.isEmpty() && !QFileInfo::exists(defaultDirectory))
        throw Failure(tr("Nothing has been played here yet. Name a data folder or an export."));
    QStringList sources =
        ResultsSourceReader::findSources(arguments.isEmpty() ? QStringList{defaultDirectory} : arguments);
    if (std::ranges::any_of(sources, SubmissionFile::isSubmissionPath) &&
        std::ranges::none_of(sources, hasTeacherKey)) {
        if (!hasTeacherKey(defaultDirectory))
            throw Failure(
                tr("Results files are encrypted to the teacher's key. Add the teacher's data folder to the sources."));
        sources.prepend(defaultDirectory);
    }
    const QString outputPath = parser.value("out");
    for (const QString &source : std::as_const(sources)) {
        if (QFileInfo::exists(outputPath) && QFileInfo(source) == QFileInfo(outputPath))
            throw Failure(tr("%1 is one of the sources. Give the report another name.").arg(outputPath));
    }
    return sources;
}

Results ReportCommand::loadResults(const QStringList &sources, QStringList &rejections)
{
    ResultsMerger merger;
    QStringList notes;
    QStringList submissionPaths;
    for (const QString &source : sources) {
        if (SubmissionFile::isSubmissionPath(source)) {
            submissionPaths.append(source);
        } else if (LessonFile::isLessonPath(source)) {
            const Handout handout = LessonFile::read(source);
            merger.addLesson(source, handout.getRoster(), handout.getKeyedQuestions());
        } else {
            merger.addSource(source, ResultsSourceReader::read(source, notes));
        }
    }
    Results results = merger.merge(notes);
    if (!submissionPaths.isEmpty())
        ResultsSourceReader::addSubmissions(results, submissionPaths, *std::ranges::find_if(sources, hasTeacherKey),
                                            rejections);
    for (const QString &message : notes + rejections)
        printError(message);
    return results;
}

QUuid ReportCommand::parseClassOption(const QCommandLineParser &parser, const Results &results)
{
    const QString requested = parser.value("class").simplified();
    QStringList labels;
    QList<QUuid> named;
    for (const SchoolClass &schoolClass : results.getClasses()) {
        if (schoolClass.getLabel().compare(requested, Qt::CaseInsensitive) == 0)
            return schoolClass.getId();
        if (schoolClass.getName().compare(requested, Qt::CaseInsensitive) == 0)
            named.append(schoolClass.getId());
        labels.append('"' + schoolClass.getLabel() + '"');
    }
    if (labels.isEmpty())
        throw InvalidValue(tr("The sources have no class. Import a class list in the game, or leave out --class."));
    labels.sort();
    if (named.size() != 1)
        throw InvalidValue(tr("--class takes one of: %1.").arg(labels.join(", ")));
    return named.first();
}

void ReportCommand::writeReport(const QCommandLineParser &parser, const Results &results, const Period &period)
{
    const QString path = parser.value("out");
    const Report report =
        parser.isSet("with-practice") ? Report::createWithPractice(results, period) : Report(results, period);
    findReportFormat(path)->save(report, path);
    const int answerCount = report.getScorecard().getOverall().getTotalCount();
    if (answerCount == 0)
        printError(tr("No registered player answered a question in this period."));
    if (!report.isPracticeIncluded() && !std::ranges::all_of(results.getPracticeAnswers(), &PracticeAnswer::isVote))
        printError(tr("Practice was left out. To count it, add --with-practice."));
    getOutput() << tr("Wrote %1. Students: %2. Matches: %3. Answers: %4.")
                       .arg(path, QString::number(report.getStudents().size()), QString::number(report.getMatchCount()),
                            QString::number(answerCount))
                << '\n';
}

QDate ReportCommand::parseDateOption(const QCommandLineParser &parser, const QString &option)
{
    if (!parser.isSet(option))
        return {};
    if (const QDate day = Period::parseDay(parser.value(option)); day.isValid())
        return day;
    throw InvalidValue(tr("--%1 takes a day, such as 2026-03-25 or 25/03/2026.").arg(option));
}

void ReportCommand::resolveIdentities(const QCommandLineParser &parser, Results &results)
{
    for (const char *option : {"same", "different"}) {
        for (const QString &pair : parser.values(option)) {
            const QStringList ids = pair.split(',');
            const QUuid first = QUuid::fromString(ids.value(0));
            const QUuid second = QUuid::fromString(ids.value(1));
            if (ids.size() != 2 || !results.findStudent(first) || !results.findStudent(second))
                throw InvalidValue(
                    tr("--%1 takes the ids of two players of the sources, with a comma between them.").arg(option));
            results.setIdentityDecision(first, second, QLatin1String(option) == "same");
        }
    }
    QStringList unconfirmed;
    for (const DuplicateCandidate &pair : DuplicateCandidate::findAll(results)) {
        const QString description = pair.getFirst().getLabel() + " = " + pair.getSecond().getLabel();
        if (pair.isLikely() && parser.isSet("same-likely")) {
            results.setIdentityDecision(pair.getFirst().getId(), pair.getSecond().getId(), true);
            printError(tr("Counted as one person: %1").arg(description));
        } else {
            unconfirmed.append(QString("  %1 [%2]: --same %3,%4")
                                   .arg(description, pair.isLikely() ? tr("likely") : tr("doubtful"),
                                        pair.getFirst().getId().toString(QUuid::WithoutBraces),
                                        pair.getSecond().getId().toString(QUuid::WithoutBraces)));
        }
    }
    if (!unconfirmed.isEmpty()) {
        printError(
            tr("These players may be the same person, and were counted apart. Confirm with --same or --same-likely:") +
            '\n' + unconfirmed.join('\n'));
    }
}

} // namespace duelo
