#include "tests/ui/support/tour.h"

namespace duelo::test {

QList<std::pair<QString, Tour>> allTours()
{
    return {
        {"opening", tourOpening},   {"classic", tourClassic},
        {"modes", tourModes},       {"clash", tourClash},
        {"long", tourLongTexts},    {"import", tourImport},
        {"editor", tourEditor},     {"no-records", tourEmptyClassroom},
        {"learning", tourLearning}, {"tournament", tourTournament},
        {"report", tourReport},     {"long-names", tourLongNames},
        {"teacher", tourTeacher},   {"live", tourLive},
        {"marks", tourMarks},       {"live-report", tourLiveReport},
        {"lesson", tourLesson},     {"assisted", tourAssistedImport},
    };
}

} // namespace duelo::test
