// A libFuzzer target for the files that travel between teacher and students; scripts/fuzz builds and runs it.
// DUELO_FUZZ is "lesson" (the archive), "lesson-json" (what is in it) or "results".
// A file may be refused. One that is taken must be stored, read back and reported without any failure.

#include "core/classroom/marks/mark_sheet.h"
#include "core/classroom/reports/report.h"
#include "core/formats/lessons/lesson_file.h"
#include "core/formats/results/results_json.h"
#include "core/storage/lessons/answer_log_repository.h"
#include "core/storage/matches/match_history_repository.h"
#include "core/storage/matches/ranking_repository.h"
#include "core/storage/results/results_repository.h"
#include "core/storage/results/results_writer.h"
#include "core/storage/sql/schema.h"
#include "tests/support/zip_file.h"

#include <QJsonDocument>

using namespace duelo;

namespace {

void useLesson(const Handout &handout, Database &database)
{
    LessonSession session(handout,
                          {QUuid::createUuid(), handout.getLessonId(), {QUuid::createUuid(), "Ana", {}}, {}, 0}, {});
    const QuestionView question = session.getQuestion();
    session.submitResponse(Response::fromIndex(0), 0);
    AnswerLogRepository(database).save(session).value();
    if (Handout::createFileStem(handout.getTitle()).contains('/') ||
        question.getAlternatives().size() > Question::MaxAlternatives)
        std::abort();
}

void useResults(const Results &results, Database &database)
{
    ImportSummary first;
    ImportSummary second;
    ResultsImporter(database, TeacherAnswerKey(results.getQuestions()), first).write(results, "first");
    ResultsImporter(database, TeacherAnswerKey({}), second).write(results, "second");
    if (second.getMatchCount() + second.getPracticeCount() > 0)
        std::abort();
    const Results stored = ResultsJson::read(ResultsJson::write(ResultsRepository(database).load().value()));
    Report(stored).getStudents();
    MarkSheet(stored).toTable();
    RankingRepository(database).getStandings().value();
    for (const MatchSummary &match : MatchHistoryRepository(database).getPage(0, 9).value())
        MatchHistoryRepository(database).findReview(match.getId()).value();
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static int argc = 0;
    static auto *const application = new QCoreApplication(argc, nullptr);
    static const QByteArray target = qgetenv("DUELO_FUZZ");
    const QByteArray bytes(reinterpret_cast<const char *>(data), static_cast<qsizetype>(size));
    std::optional<Handout> lesson;
    Results results;
    try {
        if (target == "results")
            results = ResultsJson::read(QJsonDocument::fromJson(bytes).object());
        else
            lesson =
                LessonFile::unpack(target == "lesson" ? bytes : test::createZipFile({{"lesson.json", bytes}}, false));
    } catch (const InvalidValue &) {
        return 0;
    }
    Database database;
    Schema().upgrade(database);
    if (lesson)
        useLesson(*lesson, database);
    else
        useResults(results, database);
    return 0;
}
