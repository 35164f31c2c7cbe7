#include "core/classroom/marks/gradebook.h"
#include "core/classroom/marks/paper_row.h"
#include "core/model/failure.h"
#include "tests/core/classroom/results_fixture.h"
#include "tests/support/bank_outline.h"

#include <QTest>

using namespace duelo;
using namespace duelo::test;

/** The states and marks of cells, the weighted mean, and typed paper rows. */
class MarkColumnTest : public QObject {
    Q_OBJECT

    using Kind = MarkColumn::Kind;
    using Origin = StudentWork::Origin;

    /** Four questions, issued on day 1. `deadlineDay` 0 means no deadline. */
    static MarkColumn createColumn(Kind kind, int deadlineDay = 0)
    {
        MarkColumn column(QUuid::createUuid(), kind, "Lesson", getNoon(1).date(), createSampleQuestions(4));
        if (deadlineDay > 0)
            column.setDeadline(getNoon(deadlineDay));
        return column;
    }

    /** In `script`, R is a right answer, w a wrong one, and - a blank. */
    static void addAnswers(MarkColumn &column, const QString &nickname, const QString &script,
                           Origin origin = Origin::OnTime)
    {
        QList<GivenAnswer> answers;
        for (int index = 0; index < script.size(); ++index) {
            const Question &question = column.getQuestions()[index];
            const Response response = (script[index] == 'R' ? question : shiftKey(question)).getKey();
            if (script[index] != '-')
                answers.emplaceBack(0, index, question.getKind().serialize(response), 0);
        }
        column.addWork(getPlayerId(nickname), StudentWork(answers, origin));
    }

    static Gradebook createGradebook(const QList<MarkColumn> &columns, int today = 20)
    {
        QList<Student> students;
        for (const QString nickname : {"Ana", "Beto", "Caio"})
            students.emplaceBack(getPlayerId(nickname), nickname, QString());
        return {students, columns, getNoon(today)};
    }

    /** The state and the counted mark of each student. */
    static QString formatCells(const MarkColumn &column, int today = 20)
    {
        const Gradebook gradebook = createGradebook({column}, today);
        QStringList cells;
        for (int row = 0; row < 3; ++row)
            cells << gradebook.getCell(row, 0).getStateName() + ' ' + formatMark(gradebook.getCell(row, 0).getMark());
        return cells.join(", ");
    }

private slots:
    void marksAStudyLessonForCompletion()
    {
        MarkColumn column = createColumn(Kind::Study, 8);
        addAnswers(column, "Ana", "wwww");
        addAnswers(column, "Beto", "R---");
        QCOMPARE(formatCells(column), "done 10.0, partial 2.5, missing 0.0");
    }

    void countsBlanksAgainstAnAssessmentAndLateWorkInFull()
    {
        MarkColumn column = createColumn(Kind::Assessment, 8);
        addAnswers(column, "Ana", "RRRw");
        addAnswers(column, "Beto", "R---");
        addAnswers(column, "Caio", "RRRR", Origin::Late);
        QCOMPARE(formatCells(column), "done 7.5, partial 2.5, late 10.0");
    }

    void countsOnlyFinishedWorkBeforeTheDeadline()
    {
        MarkColumn column = createColumn(Kind::Assessment, 8);
        addAnswers(column, "Ana", "RRRw");
        addAnswers(column, "Beto", "R---");
        QCOMPARE(formatCells(column, 7), "done 7.5, partial –, not due –");
    }

    void countsAColumnWithoutDeadlineOnceItHasWork()
    {
        MarkColumn column = createColumn(Kind::Paper);
        QCOMPARE(formatCells(column), "not due –, not due –, not due –");
        addAnswers(column, "Ana", "RR--");
        column.setAssignedIds({getPlayerId("Ana"), getPlayerId("Beto")});
        QCOMPARE(formatCells(column), "done 5.0, missing 0.0, other class –");
    }

    void removesAVoidedQuestionFromBothCounts()
    {
        MarkColumn column = createColumn(Kind::Assessment, 8);
        addAnswers(column, "Ana", "RRR-");
        addAnswers(column, "Beto", "wwRR");
        column.setVoided(column.getQuestions()[3].getId(), true);
        QCOMPARE(formatCells(column), "done 10.0, done 3.3, missing 0.0");
        for (const Question &question : createSampleQuestions(4))
            column.setVoided(question.getId(), true);
        QCOMPARE(createGradebook({column}).computeMean(2), std::nullopt);
    }

    void appliesExcusesAndOverrides()
    {
        MarkColumn column = createColumn(Kind::Assessment, 8);
        addAnswers(column, "Ana", "Rwww");
        column.setAdjustment(getPlayerId("Ana"), MarkAdjustment::createOverride(6.5, "Oral exam"));
        column.setAdjustment(getPlayerId("Beto"), MarkAdjustment::createExcuse({}));
        QCOMPARE(formatCells(column), "done 6.5, excused –, missing 0.0");
        QVERIFY_THROWS_EXCEPTION(InvalidValue, MarkAdjustment::createOverride(10.1, "Bonus"));
        QVERIFY_THROWS_EXCEPTION(InvalidValue, MarkAdjustment::createOverride(5, " "));
        QVERIFY_THROWS_EXCEPTION(InvalidValue, column.setWeight(-1));
    }

    void keepsTheFirstAnswersOfAPersonWithTwoIds()
    {
        MarkColumn column = createColumn(Kind::Assessment, 8);
        addAnswers(column, "Ana", "ww--");
        addAnswers(column, "Ana", "RRRR", Origin::Late);
        QCOMPARE(formatCells(column), "late 5.0, missing 0.0, missing 0.0");
    }

    void computesTheWeightedMeanOfTheColumnsThatCount()
    {
        MarkColumn study = createColumn(Kind::Study, 8);
        MarkColumn test = createColumn(Kind::Assessment, 15);
        test.setWeight(3);
        addAnswers(study, "Ana", "wwww");
        addAnswers(test, "Ana", "RRww");
        addAnswers(study, "Beto", "RRRR");
        test.setAdjustment(getPlayerId("Beto"), MarkAdjustment::createExcuse("Ill"));
        const Gradebook gradebook = createGradebook({test, createColumn(Kind::Study, 30), study});
        QCOMPARE(gradebook.formatCalculation(0), "(1 × 10 + 3 × 5) / 4 = 6.3");
        QCOMPARE(gradebook.computeMean(1), 10.0);
        QCOMPARE(gradebook.computeMean(2), 0.0);
        QCOMPARE(gradebook.toTable().getRows().first(), QVariantList({"", "Ana", 10.0, 5.0, QVariant(), 6.3}));
    }

    void selectsWholeColumnsByTheirDate()
    {
        MarkColumn first = createColumn(Kind::Study, 8);
        addAnswers(first, "Ana", "RRRR", Origin::Late);
        const Gradebook gradebook = createGradebook({first, createColumn(Kind::Study, 15)});
        QCOMPARE(gradebook.selectPeriod(Period({}, getNoon(8).date())).computeMean(0), 10.0);
        QCOMPARE(gradebook.selectPeriod(Period(getNoon(9).date(), {})).computeMean(0), 0.0);
    }

    void parsesADecimalCommaOrPoint()
    {
        QCOMPARE(parseDecimal(" 7,5 "), 7.5);
        QCOMPARE(parseDecimal("7.25"), 7.25);
        for (const char *text : {"", "nan", "1e1", "-1", "7,5,1"})
            QCOMPARE(parseDecimal(text), std::nullopt);
    }

    void parsesAPaperRowWithBlanksAndGroups()
    {
        const Questions questions = {parseOutline("1?|*a|b|c|d"), parseOutline("2?|*a|b|c|d"),
                                     createQuestionsOfEveryKind(1).first()};
        const QList<Response> expected = {Response::fromIndex(3), Response(), Response::fromIndexes({0, 2})};
        QVERIFY(PaperRow("d - (Ca)").toResponses(questions) == expected);
        for (const char *text : {"AB", "ABCD", "AEA", "(AB)AA", "AA(A", "A1A"})
            QVERIFY_THROWS_EXCEPTION(InvalidValue, PaperRow(text).toResponses(questions));
        QCOMPARE(PaperRow::parseVersion(" b", 2), 1);
        QVERIFY_THROWS_EXCEPTION(InvalidValue, PaperRow::parseVersion("C", 2));
    }
};

QTEST_GUILESS_MAIN(MarkColumnTest)
#include "mark_column_test.moc"
