#include "core/classroom/marks/mark_sheet.h"
#include "tests/core/classroom/results_fixture.h"

#include <QTest>

using namespace duelo;
using namespace duelo::test;

/** Marks, computed from results in memory. */
class MarkSheetTest : public QObject {
    Q_OBJECT

    static QString joinMarks(const MarkSheet &sheet)
    {
        QStringList marks;
        for (const QVariantList &row : sheet.toTable().getRows())
            marks << row[5].toString();
        return marks.join(' ');
    }

private slots:
    void computesTheMarkForEachBasis()
    {
        MarkSheet marks(createClassResults());
        QCOMPARE(
            marks.getFormulaText(),
            "Mark = 5 × min(days present / 2, answers / 3, 1) + 5 × right answers / max(answers, 3). Matches, live "
            "classes and practice count; winning does not.");
        QCOMPARE(joinMarks(marks), "8.3 1.7 0");
        marks.setBasis(MarkSheet::Basis::Accuracy);
        QCOMPARE(joinMarks(marks), "6.7 0 0");
        marks.setBasis(MarkSheet::Basis::Participation);
        QCOMPARE(joinMarks(marks), "10 5 0");
        marks.setExpectedDays(1);
        QCOMPARE(joinMarks(marks), "10 10 0");
        QCOMPARE(joinMarks(MarkSheet(createClassResults(), Period({}, QDate(2026, 3, 2)))), "10 5 0");
    }

    void ranksHomeworkOnDifferentDaysAboveOneAnswer()
    {
        Results results = createClassResults();
        results.filterMatches([](const PlayedMatch &) { return false; });
        results.filterPractice([](const PracticeAnswer &) { return false; });
        const Questions questions = createSampleQuestions(10);
        addPracticeOnDay(results, "Caio", questions.first(), true, 2);
        for (int day = 0; day < 8; ++day) {
            for (int index = 0; index < questions.size(); ++index) {
                addPracticeOnDay(results, "Beatriz", questions[index], index < 8, 1 + 3 * day);
                addPracticeOnDay(results, "Débora", questions[index], false, 3 + 3 * day);
            }
        }
        QCOMPARE(joinMarks(MarkSheet(results)), "9 1 5");
    }

    void neverRanksOneRightAnswerAboveTwoDaysOfWrongOnes()
    {
        const Questions questions = createSampleQuestions(12);
        for (const int dayCount : {2, 3, 30}) {
            for (const int answersPerDay : {1, 2, 12}) {
                Results results = createClassResults();
                results.filterMatches([](const PlayedMatch &) { return false; });
                results.filterPractice([](const PracticeAnswer &) { return false; });
                addPracticeOnDay(results, "Caio", questions.first(), true, 1);
                addPracticeOnDay(results, "Débora", questions.first(), true, 1);
                for (int answer = 0; answer < dayCount * answersPerDay; ++answer)
                    addPracticeOnDay(results, "Beatriz", questions[answer % answersPerDay], false,
                                     2 + answer / answersPerDay);
                const QList<QVariantList> rows = MarkSheet(results).toTable().getRows();
                QVERIFY(rows[0][5].toDouble() >= rows[1][5].toDouble());
            }
        }
    }

    void excludesADayWithFewStudentsFromTheExpectedDays()
    {
        Results results = createClassResults();
        addPracticeOnDay(results, "Débora", createSampleQuestions(1).first(), true, 2);
        QCOMPARE(MarkSheet(results).getExpectedDays(), 1);
    }
};

QTEST_GUILESS_MAIN(MarkSheetTest)
#include "mark_sheet_test.moc"
