#include "tests/core/classroom/report_text.h"
#include "tests/core/classroom/results_fixture.h"

#include <QTest>

using namespace duelo;
using namespace duelo::test;

/** Reports, computed from results in memory. */
class ReportTest : public QObject {
    Q_OBJECT

private slots:
    void countsRegisteredPlayersAndUnfinishedMatches()
    {
        const Report report(createTwoMatchResults());
        QCOMPARE(formatRows(ReportTable::createByStudent(report)),
                 "Beatriz Lima|Bia|1|1|100|1|1|0|0\n|Téo|3|1|33|2|0|0|1");
        QCOMPARE(formatRows(ReportTable::createSummary(report)), "2|4|2|50|2|1");
        QCOMPARE(formatRows(ReportTable::createByDay(report)), "2026-03-01|2|1|50\n2026-03-02|2|1|50");
    }

    void filtersByDay()
    {
        const Results results = createTwoMatchResults();
        QCOMPARE(formatRows(ReportTable::createByStudent(Report(results, Period({2026, 3, 2})))),
                 "Beatriz Lima|Bia|0|0||0|0|0|0\n|Téo|2|1|50|1|0|0|0");
        QCOMPARE(Report(results, Period({}, {2026, 3, 1})).getMatchCount(), 1);
        QVERIFY_THROWS_EXCEPTION(InvalidValue, Period({2026, 3, 2}, {2026, 3, 1}));
    }

    void groupsTheVersionsOfACorrectedQuestion()
    {
        Results results;
        Question typo("Waht?", {{"a", true}, {"b", false}, {"c", false}, {"d", false}});
        Question corrected("What?", {{"d", false}, {"c", false}, {"b", false}, {"a", true}});
        corrected.setId(typo.getId());
        corrected.setTopic("Basics");
        int day = 0;
        for (const auto &[question, text] : {std::pair(typo, "c"), {typo, "b"}, {corrected, "c"}, {corrected, "a"}}) {
            Match match = playClassic({createRegistered("Bia"), createRegistered("Téo")}, "", 1, {question});
            for (const Offer &offer : match.createView().getOffers(Offer::Role::Answer)) {
                if (offer.getLabel() == text)
                    match.playAction(offer.getAction());
            }
            addMatchOnDay(results, match, ++day);
        }
        const Report report(results);
        QCOMPARE(formatRows(ReportTable::createByQuestion(report)), "What?|Basics|4|1|25|a|c|2");
        QCOMPARE(formatRows(ReportTable::createByTopic(report)), "Basics|4|1|25");
        QCOMPARE(formatRows(ReportTable::createByStudentAndTopic(report)), "Bia|25\nTéo|");
    }

    void countsPracticeOnRequest()
    {
        const Results results = createClassResults();
        QCOMPARE(Report(results).getScorecard().getOverall().getTotalCount(), 2);
        QCOMPARE(Report::createWithPractice(results).getScorecard().getOverall(), Tally(2, 4));
        QCOMPARE(Report::createWithPractice(results, Period({}, QDate(2026, 3, 2)))
                     .getScorecard()
                     .getOverall()
                     .getTotalCount(),
                 2);
        QCOMPARE(Report::createWithPractice(results).getScopeText(), "All dates, with practice");
    }

    void suggestsOnePairPerPlausibleDuplicate()
    {
        Results results;
        const auto add = [&](const QString &nickname, const QString &name) {
            results.addStudent({QUuid::createUuid(), nickname, name});
            return results.getStudents().last().getId();
        };
        add("Ana", "Ana Souza");
        add("Ana", "Ana Reis");
        add("ana", "");
        results.addMatch({QUuid::createUuid(), "classic", 0, {add("Rui", "Rui Paz"), add("Rui 2", "Rui Paz")}, {}});
        QCOMPARE(formatDuplicates(results), QStringList({"Ana Souza (Ana) ? Ana Reis (Ana)", "Ana Souza (Ana) ? ana"}));
        for (int machine = 0; machine < 30; ++machine)
            add("Ivo", "Ivo Sá");
        QCOMPARE(formatDuplicates(results).size(), 2 + 29);
    }
};

QTEST_GUILESS_MAIN(ReportTest)
#include "report_test.moc"
