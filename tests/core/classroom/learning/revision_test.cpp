#include "core/classroom/learning/practice.h"
#include "tests/support/sample_match.h"

#include <QTest>

using namespace duelo;
using namespace duelo::test;

/** The schedule on which missed questions return. */
class RevisionTest : public QObject {
    Q_OBJECT

private slots:
    void schedulesAMissAfter1And3And7And14Days()
    {
        const Question question = createSampleQuestions(1).first();
        RevisionSchedule revision;
        QDate day(2026, 3, 1);
        revision.recordAnswer(question, true, day);
        QVERIFY(!revision.findNextDueDate());
        revision.recordAnswer(question, false, day);
        for (const int wait : {1, 3, 7, 14}) {
            revision.recordAnswer(question, true, day.addDays(wait - 1));
            QVERIFY(revision.getDueQuestions(day.addDays(wait - 1)).isEmpty());
            day = day.addDays(wait);
            QCOMPARE(revision.findNextDueDate(), day);
            QCOMPARE(revision.getDueQuestions(day).size(), 1);
            RevisionSchedule relapsed = revision;
            relapsed.recordAnswer(question, false, day);
            QCOMPARE(relapsed.countInBox(0), 1);
            revision.recordAnswer(question, true, day);
        }
        QVERIFY(!revision.findNextDueDate());
    }

    void dropsAQuestionThatLeftTheBank()
    {
        const Questions bank = createSampleQuestions(12);
        Progress progress(QDate(2026, 3, 2));
        progress.recordAnswer(bank.first(), false, QDate(2026, 3, 1));
        QCOMPARE(Practice(progress, bank.mid(1), 1, 99).getLength(), 11);
        progress.limitRevisionTo(bank);
        QCOMPARE(progress.getDueQuestions().size(), 1);
        progress.limitRevisionTo(bank.mid(1));
        QVERIFY(progress.getDueQuestions().isEmpty());
    }
};

QTEST_GUILESS_MAIN(RevisionTest)
#include "revision_test.moc"
