#include "core/classroom/results/results_filter.h"
#include "core/classroom/results/results_merger.h"
#include "core/formats/results/results_json_file.h"
#include "core/storage/results/results_source_reader.h"
#include "tests/core/storage/school_fixture.h"

#include <QTest>

using namespace duelo;
using namespace duelo::test;

/** An import into the database and a merge in memory give the same results for the same sources. */
class MergeAgreementTest : public QObject {
    Q_OBJECT

    std::unique_ptr<SchoolFixture> m_school;

    /** One copy of a match between two students whom the teacher does not have, unless `seats` says otherwise. */
    static Results createCopy(const QString &script, int length,
                              const Contestants &seats = {createRegistered("Rui"), createRegistered("Lia")})
    {
        Results results;
        addMatchOnDay(results, playClassic(seats, script, length), 1, getPlayerId("match"));
        return results;
    }

    QStringList writeFiles(const QList<Results> &sources) const
    {
        QStringList paths;
        for (const Results &source : sources) {
            paths.append(m_school->getPath(QString("%1.json").arg(paths.size())));
            ResultsJsonFile::write(source, paths.last());
        }
        return paths;
    }

    /** The right and total answers of each student who has any, and the number of persons. */
    static QString summarize(const Results &results)
    {
        const Report report = Report::createWithPractice(results);
        QStringList parts;
        for (const StudentLine &line : report.getStudents()) {
            if (const Tally tally = line.getScorecard().getOverall(); tally.getTotalCount() > 0)
                parts.append(QString("%1 %2/%3")
                                 .arg(line.getStudent().getNickname())
                                 .arg(tally.getCorrectCount())
                                 .arg(tally.getTotalCount()));
        }
        parts.sort();
        return parts.join(", ") + QString("; %1 persons").arg(results.getPersons().size());
    }

    void verifyBothMerges(const QStringList &paths, const QString &expected) const
    {
        ResultsMerger merger;
        for (const QString &path : QStringList{m_school->getPath("teacher")} + paths)
            merger.addSource(path, ResultsSourceReader::read(path));
        QStringList notes;
        QCOMPARE(summarize(merger.merge(notes)), expected);
        for (int round = 0; round < 2; ++round) {
            QVERIFY(m_school->teacher.getSources().importResults(paths, {}, {}));
            QCOMPARE(summarize(m_school->teacher.getResults().load().value()), expected);
        }
    }

private slots:
    void init() { m_school = std::make_unique<SchoolFixture>(); }

    void keepsTheSameCopyOfAMatch_data()
    {
        QTest::addColumn<QList<Results>>("sources");
        QTest::addColumn<QString>("expected");
        const auto addRow = [](const char *name, const QList<Results> &sources, const QString &expected) {
            QTest::newRow(name) << sources << expected;
        };
        const Results finished = createCopy("wR", 2);
        const Results erased = ResultsFilter::excludeIds(finished, {getPlayerId("Rui")});
        Results damaged;
        damaged.addStudent(*finished.findStudent(getPlayerId("Rui")));
        damaged.addStudent(*finished.findStudent(getPlayerId("Lia")));
        PlayedMatch withoutAnswers = finished.getMatches().first();
        withoutAnswers.setAnswers({});
        damaged.addMatch(withoutAnswers);

        addRow("more answers at the same time", {createCopy("w", 9), createCopy("wR", 9), createCopy("w", 9)},
               "Lia 1/1, Rui 0/1; 5 persons");
        addRow("finished over unfinished", {createCopy("wRR", 9), finished, createCopy("wRR", 9)},
               "Lia 1/1, Rui 0/1; 5 persons");
        addRow("another outcome", {finished, createCopy("RRRR", 4)}, "Lia 1/1, Rui 0/1; 5 persons");
        addRow("answers lost to damage", {damaged, finished, damaged}, "Lia 1/1, Rui 0/1; 5 persons");
        addRow("erased last", {finished, erased}, "Lia 1/1; 5 persons");
        addRow("erased first", {erased, finished}, "Lia 1/1; 5 persons");
        addRow("erased, then finished elsewhere",
               {ResultsFilter::excludeIds(createCopy("w", 2), {getPlayerId("Rui")}), finished}, "Lia 1/1; 5 persons");
    }

    void keepsTheSameCopyOfAMatch()
    {
        QFETCH(QList<Results>, sources);
        QFETCH(QString, expected);
        verifyBothMerges(writeFiles(sources), expected);
    }

    void countsAPracticeAnswerOnce()
    {
        Results results = createCopy("", 2);
        addPracticeOnDay(results, "Rui", m_school->bank[0], true, 1);
        Results later = results;
        addPracticeOnDay(later, "Rui", m_school->bank[1], false, 1);
        verifyBothMerges(writeFiles({results, later}), "Rui 1/2; 5 persons");
    }

    void appliesTheErasuresOfASourceExceptToTheTeachersStudents()
    {
        Store &lab = m_school->lab1;
        m_school->saveWin(lab, "Beatriz", "Caio");
        saveWin(lab, "Lia", "Rui");
        const QStringList exports = writeFiles({lab.getResults().load().value()});
        QVERIFY(lab.getPlayers().erase(m_school->findPlayerId("Caio")) && lab.getPlayers().erase(getPlayerId("Rui")));
        verifyBothMerges(exports + QStringList{m_school->getPath("lab1")}, "Beatriz 1/1, Caio 0/1, Lia 1/1; 4 persons");
    }

    void omitsAStudentWhomTheTeacherErased()
    {
        m_school->saveWin(m_school->lab1, "Beatriz", "Caio");
        m_school->savePractice(m_school->lab1, "Caio", 0, true);
        QVERIFY(m_school->teacher.getPlayers().erase(m_school->findPlayerId("Caio")));
        verifyBothMerges({m_school->getPath("lab1")}, "Beatriz 1/1; 2 persons");
    }

    void acceptsTheFirstIdentityDecisionUnlessItNamesATeachersStudent()
    {
        Results first = createCopy("", 2);
        first.merge(m_school->readLesson().getRoster());
        Results second = first;
        first.setIdentityDecision(getPlayerId("Rui"), getPlayerId("Lia"), true);
        first.setIdentityDecision(m_school->findPlayerId("Beatriz"), m_school->findPlayerId("Caio"), true);
        second.setIdentityDecision(getPlayerId("Rui"), getPlayerId("Lia"), false);
        verifyBothMerges(writeFiles({first, second}), "; 4 persons");
    }

    void gradesByTheTeachersKey()
    {
        Results results = createCopy("", 2);
        addPracticeOnDay(results, "Rui", shiftKey(m_school->bank[0]), true, 1);
        verifyBothMerges(writeFiles({results}), "Rui 0/1; 5 persons");
    }
};

QTEST_GUILESS_MAIN(MergeAgreementTest)
#include "merge_agreement_test.moc"
