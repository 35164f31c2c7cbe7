#include "core/formats/reports/report_formats.h"
#include "core/formats/results/results_json.h"
#include "core/formats/results/results_json_file.h"
#include "core/storage/results/results_source_reader.h"
#include "tests/core/classroom/report_text.h"
#include "tests/core/storage/class_fixture.h"

#include <QTest>

using namespace duelo;
using namespace duelo::test;

class ResultsRepositoryTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_dir;
    std::unique_ptr<Store> m_store;

private slots:
    void init()
    {
        m_store.reset();
        m_dir = std::make_unique<QTemporaryDir>();
        m_store = std::make_unique<Store>(m_dir->filePath("here"));
        m_store->getPlayers().save(createCompletePlayer("Bia", "Beatriz Lima")).value();
        setDay(*m_store, 1);
        saveWin(*m_store, "Bia", "Téo");
        setDay(*m_store, 2);
        saveMatch(*m_store,
                  playClassic({createRegistered("Téo"), {Contestant::Kind::Guest, {}, "Visita"}}, "RwRRR", 9));
    }

    void keepsTheOpponentsRecordAfterErasure()
    {
        saveWin(*m_store, "Téo", "Bia");
        saveMatch(*m_store, playClassic({createRegistered("Téo"), createRegistered("Bia")}, "w", 1));
        const auto figures = [](const WinRecord &record) {
            return QList{record.getWinCount(), record.getDrawCount(), record.getLossCount()};
        };
        const QList<int> before = figures(m_store->getRanking().findStanding(getPlayerId("Bia")).value()->getRecord());
        QCOMPARE(before[0] + before[1] + before[2], 3);
        m_store->getPlayers().erase(getPlayerId("Téo")).value();

        QCOMPARE(figures(m_store->getRanking().findStanding(getPlayerId("Bia")).value()->getRecord()), before);
        const Results results = m_store->getResults().load().value();
        for (const Results &source : {results, ResultsJson::read(ResultsJson::write(results))}) {
            const Report report(source);
            QCOMPARE(report.getStudents().size(), 1);
            QCOMPARE(figures(report.getStudents().first().getWinRecord()), before);
        }
    }

    void mergesToTheMostCompleteCopyOfEachMatch()
    {
        const QString early = m_dir->filePath("early.json");
        ResultsJsonFile::write(m_store->getResults().load().value(), early);
        const QUuid id = m_store->getMatches().findResumable().value().value();
        Match match = m_store->getMatches().load(id).value();
        playAnswer(match, false);
        playAnswer(match, true);
        m_store->getMatches().save(id, match).value();
        const QString late = m_dir->filePath("late.json");
        findReportFormat(late)->save(Report(m_store->getResults().load().value()), late);

        for (const QStringList &sources : {QStringList{early, late, early}, {m_dir->filePath("here"), early}}) {
            Results merged;
            for (const QString &source : sources)
                merged.merge(ResultsSourceReader::read(source));
            QCOMPARE(formatRows(ReportTable::createSummary(Report(merged))), "2|5|3|60|2|1");
        }
    }

    void readsADataDirectoryWithoutModifyingIt()
    {
        const QMap<QString, QByteArray> liveFiles = readFiles(m_dir->filePath("here"));
        for (const char *name : {"duelo.sqlite", "duelo.sqlite-wal", "duelo.sqlite-shm"})
            writeFile(m_dir->filePath("crashed/") + name, liveFiles[name]);
        for (const char *name : {"duelo.sqlite", "duelo.sqlite-wal"})
            writeFile(m_dir->filePath("bare log/") + name, liveFiles[name]);
        m_store.reset();
        for (const char *name : {"here", "crashed", "bare log"}) {
            const auto before = readFiles(m_dir->filePath(name));
            QCOMPARE(ResultsSourceReader::read(m_dir->filePath(name)).getMatches().size(), 2);
            QVERIFY2(readFiles(m_dir->filePath(name)) == before, name);
        }
    }

    void mergesTwoIdsOnlyAfterADecision()
    {
        Store lab(m_dir->filePath("lab"));
        lab.getPlayers().save(createCompletePlayer("Bibi", "BEATRIZ  LIMA")).value();
        saveWin(lab, "Caio", "Bibi");
        const auto merged = [&] {
            Results results = m_store->getResults().load().value();
            results.merge(lab.getResults().load().value());
            return results;
        };
        QCOMPARE(Report(merged()).getStudents().size(), 4);
        QCOMPARE(formatDuplicates(merged()), QStringList{"Beatriz Lima (Bia) = BEATRIZ LIMA (Bibi)"});
        m_store->getResults().saveDecisions(DuplicateCandidate::findAll(merged()), true).value();
        QVERIFY(formatRows(ReportTable::createByStudent(Report(merged())))
                    .startsWith("Beatriz Lima|Bia|2|1|50|2|1|0|1\n|Caio"));
        QVERIFY(formatDuplicates(merged()).isEmpty());

        Results undone = merged();
        undone.setIdentityDecision(getPlayerId("Bibi"), getPlayerId("Bia"), false);
        QCOMPARE(Report(undone).getStudents().size(), 4);
        QVERIFY(formatDuplicates(undone).isEmpty());
    }
};

QTEST_GUILESS_MAIN(ResultsRepositoryTest)
#include "results_repository_test.moc"
