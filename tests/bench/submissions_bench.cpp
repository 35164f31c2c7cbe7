// Times the import of 2,000 encrypted results files: 200 students, 10 assessments of 20 questions. The target is 5 s.

#include "tests/support/lesson_steps.h"

#include <QElapsedTimer>
#include <QTemporaryDir>

using namespace duelo;

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QTemporaryDir directory;
    Store teacher(directory.filePath("teacher"));
    test::writeAssessmentResults(teacher, directory.filePath("shared"), 200, 10);
    for (const char *label : {"first import", "second import"}) {
        QElapsedTimer timer;
        timer.start();
        qint64 lastProgressMs = 0;
        qint64 longestGapMs = 0;
        const auto handleProgress = [&](int, int) {
            longestGapMs = std::max(longestGapMs, timer.elapsed() - std::exchange(lastProgressMs, timer.elapsed()));
            return true;
        };
        const ImportSummary summary =
            teacher.getSources().importResults({directory.filePath("shared")}, {}, handleProgress).value();
        QTextStream(stdout) << label << ": " << timer.elapsed() << " ms, at most " << longestGapMs
                            << " ms without progress. " << summary.getMessage() << '\n';
        if (!summary.getProblems().isEmpty())
            return 1;
    }
}
