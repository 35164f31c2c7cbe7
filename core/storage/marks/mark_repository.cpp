#include "core/storage/marks/mark_repository.h"

#include "core/storage/live/live_lesson_repository.h"
#include "core/storage/players/person_index.h"
#include "core/storage/results/results_repository.h"

namespace duelo {

StoreResult<Gradebook> MarkRepository::loadGradebook(const QUuid &classId) const
{
    return m_database.tryRun([&] {
        GradebookBuilder builder;
        getOrThrow(loadInto(builder, classId));
        return builder.build(getOrThrow(ResultsRepository(m_database).loadLessons(classId)), classId,
                             m_database.getCurrentTime());
    });
}

StoreResult<void> MarkRepository::loadInto(GradebookBuilder &builder, const QUuid &classId) const
{
    return m_database.tryRun([&] {
        for (const LiveReport &report : getOrThrow(LiveLessonRepository(m_database).getReports(classId)))
            builder.addLiveReport(report);
        readDecisions(builder);
    });
}

void MarkRepository::readDecisions(GradebookBuilder &builder) const
{
    for (RowCursor row = m_database.execute("SELECT column_id, weight FROM mark_weights"); row.next();)
        builder.setWeight(row.getUuid(0), row.getValue(1).toDouble());
    for (RowCursor row = m_database.execute("SELECT column_id, question_id FROM mark_voids"); row.next();)
        builder.addVoidedQuestion(row.getUuid(0), row.getUuid(1));
    RowCursor row = m_database.execute(
        "SELECT column_id, id, excused, mark, note FROM mark_adjustments JOIN players ON players.key = player");
    while (row.next()) {
        MarkAdjustment adjustment = MarkAdjustment::createNote(row.getText(4));
        if (row.getInt(2) != 0)
            adjustment = MarkAdjustment::createExcuse(row.getText(4));
        else if (!row.isNull(3))
            adjustment = MarkAdjustment::createOverride(row.getValue(3).toDouble(), row.getText(4));
        builder.setAdjustment(row.getUuid(0), row.getUuid(1), adjustment);
    }
}

StoreResult<void> MarkRepository::saveColumnSettings(const MarkColumn &column)
{
    return m_database.tryWrite([&] {
        m_database.execute("INSERT OR REPLACE INTO mark_weights VALUES (?, ?)", {column.getId(), column.getWeight()});
        m_database.execute("DELETE FROM mark_voids WHERE column_id = ?", {column.getId()});
        for (qsizetype index = 0; index < column.getQuestions().size(); ++index) {
            if (column.isVoided(index)) {
                m_database.execute("INSERT OR IGNORE INTO mark_voids VALUES (?, ?)",
                                   {column.getId(), column.getQuestions()[index].getId()});
            }
        }
    });
}

StoreResult<void> MarkRepository::saveAdjustment(const QUuid &columnId, const QUuid &studentId,
                                                 const MarkAdjustment &adjustment)
{
    return m_database.tryWrite([&] {
        m_database.execute("DELETE FROM mark_adjustments WHERE column_id = ? AND player IN " +
                               PersonIndex(m_database).formatPlayerKeys(studentId),
                           {columnId});
        if (adjustment == MarkAdjustment())
            return;
        const std::optional<double> mark = adjustment.getMark();
        m_database.execute(R"(INSERT INTO mark_adjustments (player, column_id, excused, mark, note)
                              SELECT key, ?, ?, ?, coalesce(?, '') FROM players WHERE id = ?)",
                           {columnId, adjustment.isExcused() ? 1 : 0, mark ? QVariant(*mark) : QVariant(),
                            adjustment.getNote(), studentId});
    });
}

} // namespace duelo
