#include "core/classroom/marks/gradebook_builder.h"
#include "tests/core/classroom/results_fixture.h"

#include <QTest>

using namespace duelo;
using namespace duelo::test;

/** Gradebooks built from lessons, submissions and live reports in memory. The rows are Beatriz, Caio and Débora. */
class GradebookBuilderTest : public QObject {
    Q_OBJECT

    static Lesson createAssessment(int deadlineDay)
    {
        Lesson lesson(QUuid::createUuid(), "Test", Lesson::Purpose::Assessment, createSampleQuestions(2));
        lesson.setIssueTime(getNoon(deadlineDay - 6));
        lesson.setDeadline(getNoon(deadlineDay));
        return lesson;
    }

    /** Answers the first questions of `lesson` rightly, one on each of `days`. */
    static void addSubmission(Results &results, const Lesson &lesson, const QString &nickname, const QList<int> &days)
    {
        Submission submission(lesson.getId(), getPlayerId(nickname), getNoon(days.value(0, 1)).toMSecsSinceEpoch());
        QList<GivenAnswer> answers;
        for (const int day : days) {
            const Question &question = lesson.getQuestions()[answers.size()];
            answers.append(toGivenAnswer(results, Attempt(0, question, question.getKey()), day));
        }
        submission.setAnswers(answers);
        results.setSubmission(submission);
    }

    static QString formatColumn(const Gradebook &gradebook, int column = 0)
    {
        QStringList cells;
        for (int row = 0; row < gradebook.getStudents().size(); ++row)
            cells << gradebook.getCell(row, column).getStateName() + ' ' +
                         formatMark(gradebook.getCell(row, column).getMark());
        return cells.join(", ");
    }

private slots:
    void creditsLateWorkToItsOwnLessonEvenWithTheSameQuestions()
    {
        Results results = createClassResults();
        const Lesson first = createAssessment(7);
        results.addLesson(first);
        results.addLesson(createAssessment(14));
        addSubmission(results, first, "Beatriz", {2, 10});
        addSubmission(results, first, "Caio", {2});
        addSubmission(results, first, "Débora", {});
        const Gradebook gradebook = GradebookBuilder().build(results, {}, getNoon(20));
        QCOMPARE(formatColumn(gradebook), "late 10.0, partial 5.0, missing 0.0");
        QCOMPARE(formatColumn(gradebook.selectPeriod(Period(getNoon(8).date(), {}))),
                 "missing 0.0, missing 0.0, missing 0.0");
    }

    void givesNoCreditForAnswersAfterTheCorrection()
    {
        Results results = createClassResults();
        Lesson lesson = createAssessment(7);
        lesson.issueCorrection(getNoon(9));
        results.addLesson(lesson);
        addSubmission(results, lesson, "Beatriz", {8, 10});
        addSubmission(results, lesson, "Caio", {10, 10});
        QCOMPARE(formatColumn(GradebookBuilder().build(results, {}, getNoon(20))), "late 5.0, late 0.0, missing 0.0");
    }

    void appliesWorkAndDecisionsOfEveryIdOfAPerson()
    {
        Results results = createClassResults();
        results.addStudent({getPlayerId("Bia"), "Bia", {}});
        results.setIdentityDecision(getPlayerId("Bia"), getPlayerId("Beatriz"), true);
        const Lesson lesson = createAssessment(7);
        results.addLesson(lesson);
        addSubmission(results, lesson, "Bia", {2, 2});
        GradebookBuilder builder;
        QCOMPARE(formatColumn(builder.build(results, {}, getNoon(20))), "done 10.0, missing 0.0, missing 0.0");
        builder.setAdjustment(lesson.getId(), getPlayerId("Bia"), MarkAdjustment::createOverride(4, "Copied"));
        QCOMPARE(formatColumn(builder.build(results, {}, getNoon(20))), "done 4.0, missing 0.0, missing 0.0");
    }

    void givesParticipationToVotersAndTeamMembers()
    {
        Results results = createClassResults();
        SchoolClass schoolClass(QUuid::createUuid(), "2A", {});
        schoolClass.setMembers({getPlayerId("Beatriz"), getPlayerId("Caio"), getPlayerId("Débora")});
        results.addClass(schoolClass);
        LiveReportRow team(1, "Team", {}, {1, 1});
        team.setTeam({getPlayerId("Caio")});
        GradebookBuilder builder;
        builder.addLiveReport(
            {QUuid::createUuid(),
             schoolClass.getId(),
             getNoon(3),
             createSampleQuestions(2),
             {{0, "Beatriz", getPlayerId("Beatriz"), {0, ResponseCode()}}, team, {2, "Guest", {}, {0, 0}}}});
        QCOMPARE(formatColumn(builder.build(results, schoolClass.getId(), getNoon(20))),
                 "partial 5.0, done 10.0, missing 0.0");
        QVERIFY(builder.build(results, QUuid::createUuid(), getNoon(20)).getColumns().isEmpty());
    }
};

QTEST_GUILESS_MAIN(GradebookBuilderTest)
#include "gradebook_builder_test.moc"
