#include "core/classroom/marks/gradebook_builder.h"

#include "core/classroom/results/results.h"
#include "core/model/collation.h"

namespace duelo {
namespace {

/** Maps each player id to the id of that person's row, and each class to the ids of its members' rows. */
class GradebookRows {
public:
    GradebookRows(const Results &results, const QUuid &classId) : m_students(results.getPersons())
    {
        const IdentityDecisions &identities = results.getIdentities();
        QHash<QUuid, QUuid> rowIdByPerson;
        for (const Student &student : std::as_const(m_students))
            rowIdByPerson.insert(identities.getPersonId(student.getId()), student.getId());
        for (const Student &student : results.getStudents())
            m_rowIds.insert(student.getId(), rowIdByPerson.value(identities.getPersonId(student.getId())));
        for (const SchoolClass &schoolClass : results.getClasses()) {
            for (const QUuid &memberId : schoolClass.getMembers())
                m_memberIds[schoolClass.getId()].insert(findRowId(memberId));
        }
        if (!classId.isNull())
            m_students.removeIf(
                [&](const Student &student) { return !m_memberIds[classId].contains(student.getId()); });
        sortAlphabetically(m_students, [](const Student &student) {
            return QString((student.getName().isEmpty() ? student.getNickname() : student.getName()) + ' ' +
                           student.getEnrolment());
        });
    }

    const QList<Student> &getStudents() const { return m_students; }

    /** Null if `playerId` is unknown or an outsider. */
    QUuid findRowId(const QUuid &playerId) const { return m_rowIds.value(playerId); }

    QSet<QUuid> getMemberIds(const QUuid &classId) const { return m_memberIds.value(classId); }

private:
    QList<Student> m_students;
    QHash<QUuid, QUuid> m_rowIds;
    QHash<QUuid, QSet<QUuid>> m_memberIds;
};

MarkColumn::Kind toColumnKind(Lesson::Purpose purpose)
{
    if (purpose == Lesson::Purpose::Study)
        return MarkColumn::Kind::Study;
    return purpose == Lesson::Purpose::Paper ? MarkColumn::Kind::Paper : MarkColumn::Kind::Assessment;
}

MarkColumn createLessonColumn(const Lesson &lesson, QList<const Submission *> submissions, const Results &results,
                              const GradebookRows &rows)
{
    MarkColumn column(lesson.getId(), toColumnKind(lesson.getPurpose()), lesson.getTitle(),
                      lesson.getIssueTime().date(), lesson.getQuestions());
    column.setDeadline(lesson.getDeadline().value_or(QDateTime()));
    column.setQuestionVersions(results.getQuestions());
    if (!lesson.getClassId().isNull())
        column.setAssignedIds(rows.getMemberIds(lesson.getClassId()));
    const bool isPaper = lesson.getPurpose() == Lesson::Purpose::Paper;
    // If a person worked under two ids, the earlier submission has the first answers.
    std::ranges::stable_sort(submissions, {}, &Submission::getStartTime);
    for (const Submission *submission : std::as_const(submissions)) {
        QList<GivenAnswer> answers = submission->getAnswers();
        const bool isLate = !isPaper && lesson.isLate(submission->getTime());
        // Answers after the keys were disclosed earn nothing. After a clock error, times are only upper bounds.
        if (isLate && lesson.getCorrectionTime() && !submission->hasClockError()) {
            answers.removeIf([limit = lesson.getCorrectionTime()->toMSecsSinceEpoch()](const GivenAnswer &answer) {
                return answer.getTime() > limit;
            });
        }
        const QUuid rowId = rows.findRowId(submission->getStudentId());
        if (!rowId.isNull() && (isPaper || !submission->getAnswers().isEmpty()))
            column.addWork(rowId,
                           StudentWork(answers, isLate ? StudentWork::Origin::Late : StudentWork::Origin::OnTime));
    }
    return column;
}

MarkColumn createLiveColumn(const LiveReport &report, const QString &title, const GradebookRows &rows)
{
    MarkColumn column(report.getId(), MarkColumn::Kind::Live, title, report.getStartTime().date(),
                      report.getQuestions());
    column.setAssignedIds(rows.getMemberIds(report.getClassId()));
    // Teams come last, so that a student's own vote takes precedence over the team's.
    QList<LiveReportRow> reportRows = report.getRows();
    std::ranges::stable_sort(reportRows, {}, &LiveReportRow::isTeam);
    for (const LiveReportRow &row : std::as_const(reportRows)) {
        QList<GivenAnswer> votes;
        for (int index = 0; index < row.getVotes().size(); ++index) {
            if (row.getVotes()[index] != ResponseCode())
                votes.emplaceBack(0, index, row.getVotes()[index], 0);
        }
        const StudentWork work(votes, row.isTeam() ? StudentWork::Origin::Team : StudentWork::Origin::OnTime);
        for (const QUuid &playerId : row.isTeam() ? row.getMemberIds() : QList{row.getPlayerId()}) {
            if (const QUuid rowId = rows.findRowId(playerId); !rowId.isNull() && !votes.isEmpty())
                column.addWork(rowId, work);
        }
    }
    return column;
}

} // namespace

void GradebookBuilder::addLiveReport(const LiveReport &report)
{
    if (!std::ranges::contains(m_liveReports, report.getId(), &LiveReport::getId))
        m_liveReports.append(report);
}

Gradebook GradebookBuilder::build(const Results &results, const QUuid &classId, const QDateTime &now) const
{
    const GradebookRows rows(results, classId);
    QHash<QUuid, QList<const Submission *>> submissionsByLesson;
    for (const Submission &submission : results.getSubmissions())
        submissionsByLesson[submission.getLessonId()].append(&submission);
    QList<MarkColumn> columns;
    for (const Lesson &lesson : results.getLessons()) {
        if (classId.isNull() || lesson.getClassId() == classId)
            columns.append(createLessonColumn(lesson, submissionsByLesson.value(lesson.getId()), results, rows));
    }
    for (const LiveReport &report : m_liveReports) {
        if (classId.isNull() || report.getClassId() == classId)
            columns.append(createLiveColumn(report, tr("Live class"), rows));
    }
    for (MarkColumn &column : columns) {
        column.setWeight(m_weights.value(column.getId(), column.getWeight()));
        for (const QUuid &questionId : m_voidedIds.values(column.getId()))
            column.setVoided(questionId, true);
        if (const auto adjustments = m_adjustments.find(column.getId()); adjustments != m_adjustments.end()) {
            for (const auto &[playerId, adjustment] : adjustments->second)
                column.setAdjustment(rows.findRowId(playerId), adjustment);
        }
    }
    return {rows.getStudents(), columns, now};
}

} // namespace duelo
