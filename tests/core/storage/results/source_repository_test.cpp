#include "core/formats/results/results_json_file.h"
#include "core/storage/recovery/database_salvager.h"
#include "core/storage/results/results_source_reader.h"
#include "tests/core/storage/school_fixture.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace duelo;
using namespace duelo::test;

class SourceRepositoryTest : public QObject {
    Q_OBJECT

    std::unique_ptr<SchoolFixture> m_school;

    Store &getTeacherStore() const { return m_school->teacher; }
    Store &getLabStore() const { return m_school->lab1; }
    ImportSummary importPath(const QString &path) const
    {
        return getTeacherStore().getSources().importResults({path}, {}, {}).value();
    }
    Progress getProgress(const QString &nickname) const
    {
        return getTeacherStore().getLearning().getProgress(m_school->findPlayerId(nickname)).value();
    }
    Standing getStanding(const QString &nickname) const
    {
        return getTeacherStore().getRanking().findStanding(m_school->findPlayerId(nickname)).value().value();
    }

    Questions createWrongKeyBank() const
    {
        Questions bank = m_school->bank;
        std::transform(bank.begin(), bank.end(), bank.begin(), shiftKey);
        return bank;
    }

    /** Creates a data directory in which a student registered manually and won a match. */
    QString createOtherMachine(const QString &directoryName, const QString &nickname, const QString &name)
    {
        Store store(m_school->getPath(directoryName));
        const QUuid id = QUuid::createUuid();
        store.getPlayers().save(createCompletePlayer(nickname, name).copyWithId(id)).value();
        saveMatch(store,
                  playClassic({createRegistered("Rival"), {Contestant::Kind::Registered, id, nickname}}, "wR", 2));
        return m_school->getPath(directoryName);
    }

private slots:
    void init() { m_school = std::make_unique<SchoolFixture>(); }

    void importsResultsOnceAndPersistsThem()
    {
        const QUuid match = m_school->saveWin(getLabStore(), "Beatriz", "Caio");
        m_school->saveWin(m_school->lab2, "Beatriz", "Débora");
        m_school->savePractice(m_school->lab2, "Caio", 5, false);
        QCOMPARE(m_school->importLabResults().getMessage(), "2 files read. Added: 2 matches and 1 practice answers.");
        QCOMPARE(m_school->importLabResults().getMessage(), "2 files read. No new result.");
        QCOMPARE(importPath(m_school->getPath("lab2")).getMatchCount(), 0);
        QCOMPARE(importPath(m_school->getPath("teacher")).getMessage(), "0 files read. No new result.");

        const Store restarted(m_school->getPath("teacher"));
        QCOMPARE(Report(restarted.getResults().load().value()).getScorecard().getOverall(), Tally(2, 4));
        QVERIFY(DuplicateCandidate::findAll(restarted.getResults().load().value()).isEmpty());
        QCOMPARE(getStanding("Beatriz").getRecord().getWinCount(), 2);
        QCOMPARE(getStanding("Beatriz").getRating(), 1031);
        QVERIFY(getProgress("Caio").getRevision().contains(m_school->bank[5].getId()));
        QCOMPARE(restarted.getHistory().find(match).value()->getResultText(), "Beatriz won");
        QCOMPARE(restarted.getHistory().findReview(match).value()->getScorecard(1).getOverall(), Tally(1, 1));
        QVERIFY(
            !restarted.getHistory().find(match).value()->getSeat(0).getContestant().getCharacter().getName().isEmpty());
        QVERIFY(!getTeacherStore().getMatches().findResumable().value());
    }

    void combinesDaysFromTwoMachinesForAMedal()
    {
        m_school->bank = createSampleQuestions(18);
        m_school->issueLesson();
        setDay(m_school->lab2, 3);
        for (const int question : {0, 3, 6}) {
            m_school->savePractice(getLabStore(), "Caio", question, true);
            m_school->savePractice(m_school->lab2, "Caio", question + 9, true);
        }
        m_school->importLabResults();
        QCOMPARE(getProgress("Caio").getMedals().values(), QList{Medal::Bronze});
    }

    void replacesAnUnfinishedMatchButNotAnOutcome()
    {
        const Contestants seats = {m_school->createContestant("Caio"), m_school->createContestant("Beatriz")};
        const QUuid id = saveMatch(getLabStore(), playClassic(seats, "w", 2));
        const QString early =
            writeFile(m_school->getPath("early.json"), readFile(m_school->writeResultsFile(getLabStore())));
        m_school->importLabResults();
        QCOMPARE(m_school->getAnswerTally(), Tally(0, 1));
        getLabStore().getMatches().save(id, playClassic(seats, "wR", 2)).value();
        m_school->importLabResults();
        importPath(early);
        m_school->lab2.getMatches().save(id, playClassic(seats, "RRRR", 4)).value();
        m_school->importLabResults();
        QCOMPARE(m_school->getAnswerTally(), Tally(1, 2));
        QCOMPARE(getTeacherStore().getSources().getAll().value().size(), 2);
    }

    void removesOnlyTheRowsExclusiveToASource()
    {
        m_school->saveWin(getTeacherStore(), "Débora", "Caio");
        m_school->saveWin(getLabStore(), "Beatriz", "Caio");
        m_school->savePractice(getLabStore(), "Beatriz", 0, true);
        getLabStore().getFlags().addFlag({}, m_school->bank[0], "").value();
        ResultsJsonFile::write(getTeacherStore().getResults().load().value(), m_school->getPath("own.json"));
        for (const QString &path : {m_school->writeResultsFile(getLabStore()), m_school->getPath("lab1"),
                                    m_school->getPath("own.json"), createOtherMachine("home", "Zé", "José Reis")})
            importPath(path);
        QList<int> matchCounts;
        for (const ResultSource &source : getTeacherStore().getSources().getAll().value()) {
            getTeacherStore().getSources().remove({source.getKey()}).value();
            matchCounts << getTeacherStore().getHistory().countMatches().value();
            if (matchCounts.size() == 3)
                QCOMPARE(getProgress("Beatriz").getAccuracy().getOverall(), Tally(2, 2));
        }
        QCOMPARE(matchCounts, QList({2, 2, 2, 1}));
        QCOMPARE(joinNicknames(getTeacherStore().getClasses().getStudents({}).value()), "Beatriz Caio Débora");
        QCOMPARE(getProgress("Beatriz").getAccuracy().getOverall(), Tally());
        QVERIFY(getTeacherStore().getFlags().getOpenFlags().value().isEmpty());
        m_school->saveWin(getTeacherStore(), "Débora", "Caio");
        QVERIFY(
            DatabaseSalvager(m_school->getPath("teacher/duelo.sqlite")).getSummary().endsWith("No result was lost."));
    }

    void rollsBackOnCancellation()
    {
        m_school->saveWin(getLabStore(), "Beatriz", "Caio");
        const QStringList files = {m_school->writeResultsFile(getLabStore()),
                                   m_school->writeResultsFile(m_school->lab2)};
        QList<int> progressValues;
        const ImportSummary added = getTeacherStore()
                                        .getSources()
                                        .importResults(files, {},
                                                       [&](int done, int total) {
                                                           progressValues << done << total;
                                                           return done < total;
                                                       })
                                        .value();
        QCOMPARE(progressValues, QList({0, 2, 1, 2, 2, 2}));
        QCOMPARE(added.getMessage(), "Cancelled: nothing was added.");
        QVERIFY(getTeacherStore().getSources().getAll().value().isEmpty());
        QCOMPARE(getTeacherStore().getHistory().countMatches().value(), 0);
    }

    void skipsAnInvalidFileAndImportsTheOthers()
    {
        m_school->saveWin(getLabStore(), "Beatriz", "Caio");
        m_school->saveWin(m_school->lab2, "Débora", "Caio");
        m_school->writeResultsFile(m_school->lab2);
        const QString path = m_school->writeResultsFile(getLabStore());
        const QByteArray validBytes = readFile(path);
        const auto replaceField = [&](const char *key, const QJsonValue &value) {
            QJsonObject json = QJsonDocument::fromJson(validBytes).object();
            json[key] = value;
            return QJsonDocument(json).toJson();
        };
        const QString bia = m_school->findPlayerId("Beatriz").toString(QUuid::WithoutBraces);
        const QList<std::pair<QByteArray, QString>> cases = {
            {validBytes.chopped(9), "not a whole export"},
            {replaceField("version", 3), "newer version"},
            {replaceField("practice", QJsonArray{QJsonArray{bia, 99, 0, 0}, 1}), "damaged"},
            {replaceField("enrolments", QJsonObject{{bia, "=1+1"}}), "damaged"},
            {replaceField("flags", QJsonArray{1}), "damaged"},
            {replaceField("players", QJsonArray::fromVariantList(QVariantList(20'001, 1))), "more than 20000"},
            {QByteArray(65 << 20, ' '), "more than 64 MB"},
        };
        for (const auto &[bytes, cause] : cases) {
            writeFile(path, bytes);
            const QString problems = importPath(m_school->getPath("shared")).getProblems().join('\n');
            QVERIFY2(problems.contains(cause) && problems.contains(QDir::toNativeSeparators(path)),
                     qPrintable(problems));
            QCOMPARE(getTeacherStore().getHistory().countMatches().value(), 1);
        }
    }

    void importsReleasedFormatsWithTheSameTotals()
    {
        for (const char *name : {"results-v1.json", "records-v1.sqlite", "results-v2.json", "records-v3.sqlite"}) {
            const QString path = getSourcePath(QString("tests/fixtures/") + name);
            Store store(m_school->getPath(name));
            QCOMPARE(store.getSources().importResults({path, path}, {}, {}).value().getProblems(), QStringList());
            const Report direct(ResultsSourceReader::read(path));
            const Report stored(store.getResults().load().value());
            QCOMPARE(stored.getScorecard().getOverall(), direct.getScorecard().getOverall());
            QCOMPARE(stored.getMatchCount(), direct.getMatchCount());
            QCOMPARE(stored.getMisconceptions().size(), direct.getMisconceptions().size());
            for (qsizetype i = 0; i < direct.getStudents().size(); ++i)
                QCOMPARE(stored.getStudents().at(i).getWinRecord().getWinCount(),
                         direct.getStudents().at(i).getWinRecord().getWinCount());
        }
    }

    void mergesAndErasesConfirmedIdsTogether()
    {
        m_school->saveWin(getTeacherStore(), "Beatriz", "Caio");
        const QStringList machines = {createOtherMachine("a", "Bibi", "Beatriz Lima"),
                                      createOtherMachine("b", "Beatriz", "Beatriz Souza Lima")};
        getTeacherStore().getSources().importResults(machines, {}, {}).value();
        const QList<DuplicateCandidate> pairs =
            DuplicateCandidate::findAll(getTeacherStore().getResults().load().value());
        QCOMPARE(pairs.size(), 2);
        QVERIFY(pairs.first().isLikely() && !pairs.last().isLikely());
        QVERIFY(Report(getTeacherStore().getResults().loadClass(m_school->classId).value())
                    .getDuplicateNote()
                    .contains("Bibi"));
        getTeacherStore().getResults().saveDecisions(pairs, true).value();
        QCOMPARE(joinNicknames(getTeacherStore().getRanking().getStandings().value()), "Beatriz Caio Rival Débora");
        QCOMPARE(getStanding("Bibi").getRecord().getWinCount(), 3);
        QCOMPARE(getProgress("Beatriz").getAccuracy().getOverall(), Tally(3, 3));
        QCOMPARE(getTeacherStore().getHistory().countMatches(m_school->classId).value(), 3);

        m_school->saveWin(getLabStore(), "Beatriz", "Débora");
        getTeacherStore().getPlayers().erase(m_school->findPlayerId("Beatriz")).value();
        getTeacherStore().getSources().importResults(machines, {}, {}).value();
        m_school->importLabResults();
        QCOMPARE(getTeacherStore().getPlayers().getAll().value().size(), 3);
        QCOMPARE(m_school->getAnswerTally(), Tally(0, 4));
        QCOMPARE(getStanding("Débora").getRecord().getLossCount(), 1);
    }

    void keepsListedNamesakesDistinct()
    {
        m_school->importClass("2B", "Matrícula;Nome\n1;Caio Prado\n;Ana Dias\n;Ana Paula Dias\n");
        QVERIFY(DuplicateCandidate::findAll(getTeacherStore().getResults().load().value()).isEmpty());
        getLabStore()
            .getResults()
            .saveDecisions(
                {{{m_school->findPlayerId("Beatriz"), "", ""}, {m_school->findPlayerId("Débora"), "", ""}, true}}, true)
            .value();
        importPath(m_school->getPath("lab1"));
        QCOMPARE(getTeacherStore().getClasses().getStudents(m_school->classId).value().size(), 3);
    }

    void reportsAndOverridesAConflictingKey()
    {
        m_school->bank = createWrongKeyBank();
        saveMatch(getLabStore(),
                  playClassic({m_school->createContestant("Caio"), m_school->createContestant("Beatriz")}, "RR", 2,
                              m_school->bank));
        m_school->savePractice(getLabStore(), "Débora", 0, true);
        const QStringList problems = m_school->importLabResults().getProblems();
        QVERIFY2(problems.first().contains("in place of \"right\". Its answers were judged by the teacher's key."),
                 qPrintable(problems.first()));
        QCOMPARE(m_school->getAnswerTally(), Tally(0, 2));
        QCOMPARE(getStanding("Caio").getAnswers(), Tally(0, 2));
        QCOMPARE(getProgress("Débora").getAccuracy().getOverall(), Tally(0, 1));
        QCOMPARE(Report(getTeacherStore().getResults().load().value()).getQuestions().first().getKeyText(), "right");
        QCOMPARE(getTeacherStore().getAnswerKeys().getConflicts().value().size(), problems.size());
        getTeacherStore().getAnswerKeys().dismissConflicts().value();
        QVERIFY(m_school->importLabResults().getProblems().isEmpty() &&
                getTeacherStore().getAnswerKeys().getConflicts().value().isEmpty());
    }

    void prefersTheBankKeyToALessonKey()
    {
        m_school->savePractice(getLabStore(), "Débora", 0, false);
        getTeacherStore()
            .getSources()
            .importResults({m_school->writeResultsFile(getLabStore())}, createWrongKeyBank(), {})
            .value();
        QCOMPARE(getProgress("Débora").getAccuracy().getOverall(), Tally(1, 1));
    }

    void regradesStoredAnswersWithACorrectedKey()
    {
        const QUuid match = saveMatch(
            getTeacherStore(),
            playClassic({m_school->createContestant("Caio"), m_school->createContestant("Beatriz")}, "RR", 2));
        m_school->savePractice(getTeacherStore(), "Débora", 0, false);
        QCOMPARE(getTeacherStore().getAnswerKeys().countChangedGrades(m_school->bank).value(), 0);
        Questions corrected = createWrongKeyBank();
        Question reworded("Better worded?", corrected[0].getAlternatives());
        reworded.setId(corrected[0].getId());
        corrected[0] = reworded;
        QCOMPARE(getTeacherStore().getAnswerKeys().countChangedGrades(corrected).value(), 3);
        const QString result = getTeacherStore().getHistory().find(match).value()->getResultText();

        getTeacherStore().getAnswerKeys().regradeAnswers(corrected).value();
        QCOMPARE(getTeacherStore().getAnswerKeys().countChangedGrades(corrected).value(), 0);
        QCOMPARE(m_school->getAnswerTally(), Tally(0, 2));
        QCOMPARE(getStanding("Caio").getAnswers(), Tally(0, 2));
        QCOMPARE(getTeacherStore().getHistory().findReview(match).value()->getScorecard(0).getOverall(), Tally(0, 2));
        QCOMPARE(getTeacherStore().getHistory().find(match).value()->getResultText(), result);
        // The distributed lesson still has the old key.
        m_school->savePractice(getLabStore(), "Débora", 0, false);
        m_school->importLabResults();
        QCOMPARE(getProgress("Débora").getAccuracy().getOverall(), Tally(2, 2));
    }

    void importsFlagsAndKeepsThemDismissed()
    {
        for (int times = 0; times < 2; ++times)
            getLabStore()
                .getFlags()
                .addFlag(m_school->findPlayerId("Caio"), m_school->bank[1], " Duas estão\ncertas ")
                .value();
        m_school->lab2.getFlags().addFlag({}, m_school->bank[2], QString(999, 'x')).value();
        m_school->importLabResults();
        QList<QuestionFlag> flags = getTeacherStore().getFlags().getOpenFlags().value();
        QCOMPARE(flags.size(), 2);
        if (!flags.first().getStudent())
            flags.swapItemsAt(0, 1);
        QCOMPARE(flags.first().getStudent()->getNickname(), "Caio");
        QCOMPARE(flags.first().getNote(), "Duas estão certas");
        QCOMPARE(flags.first().getQuestion().getId(), m_school->bank[1].getId());
        getTeacherStore().getFlags().dismiss({flags.first().getId()}).value();
        m_school->importLabResults();
        QCOMPARE(getTeacherStore().getFlags().getOpenFlags().value().size(), 1);
    }

    void readsClassesSourcesAndFlagsFromFixtures()
    {
        writeFile(m_school->getPath("v3/duelo.sqlite"), readFile(getSourcePath("tests/fixtures/records-v3.sqlite")));
        Store stored(m_school->getPath("v3"));
        Store fresh(m_school->getPath("fresh"));
        fresh.getSources().importResults({getSourcePath("tests/fixtures/handed-in-v2.json")}, {}, {}).value();
        for (const Store *store : {&stored, &fresh}) {
            const Student caio =
                store->getClasses().getStudents(store->getClasses().getAll().value().first().getId()).value().at(1);
            QCOMPARE(caio.getEnrolment(), "0034");
            QCOMPARE(store->getLearning().getProgress(caio.getId()).value().getAccuracy().getOverall(), Tally(1, 2));
            QCOMPARE(store->getFlags().getOpenFlags().value().first().getNote(), "Duas estão certas");
            QCOMPARE(store->getSources().getAll().value().first().getPracticeCount(), 2);
        }
        QCOMPARE(stored.getAnswerKeys().getAll().value().size(), 1);
    }
};

QTEST_GUILESS_MAIN(SourceRepositoryTest)
#include "source_repository_test.moc"
