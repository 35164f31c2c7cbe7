#include "core/formats/reports/json_report.h"
#include "core/formats/results/results_json.h"
#include "tests/core/storage/school_fixture.h"

#include <QJsonDocument>
#include <QTest>

using namespace duelo;
using namespace duelo::test;

class ClassRepositoryTest : public QObject {
    Q_OBJECT

    std::unique_ptr<SchoolFixture> m_school;

    ClassRepository getClasses() const { return m_school->teacher.getClasses(); }

    QString joinEnrolments(const QUuid &classId) const
    {
        QStringList found;
        for (const Student &student : getClasses().getStudents(classId).value())
            found << student.getEnrolment();
        found.sort();
        return found.join(' ');
    }

    /** Caio is in both classes. */
    QUuid importSecondClass() { return m_school->importClass("2B", "RA,Nome\n34,Caio Prado\n0078,Enzo Reis\n"); }

private slots:
    void init() { m_school = std::make_unique<SchoolFixture>(); }

    void importsEnrolmentNumbers_data()
    {
        QTest::addColumn<QByteArray>("list");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const char *list, const char *expected) {
            QTest::newRow(name) << QByteArray(list) << expected;
        };
        row("namesakes", "Nº;Matrícula;Nome\n1;007;Ana Silva\n2;008;Ana Silva\n3;007;Ana Silva\n", "007 008");
        row("a roll number is none", "Nº;Nome\n1;Ana Silva\n2;Rui Dias\n", " ");
        row("Moodle", "Nome,Sobrenome,Número de identificação\nAna,Silva,007\n", "007");
        row("long heading", "Nº de matrícula;Nome do aluno;Data da matrícula\n2026.1-07;Ana Silva;01/02/2026\n",
            "2026.1-07");
        row("no header", "0020261;Ana Silva\n0020262;Ana Silva\n", "0020261 0020262");
        row("guarded", "Matrícula;Nome\n'007;Ana Silva\n=\"008\";Rui Dias\n", "007 008");
        row("rounded by Excel", "Matrícula;Nome\n2,02611E+11;Ana Silva\n2,02611E+11;Rui Dias\n", " ");
        row("a formula", "Matrícula;Nome\n=1+1;Ana Silva\n", "");
        row("one number for two", "Matrícula;Nome\n9;Ana Silva\n9;Rui Dias\n", "9 9");
    }

    void importsEnrolmentNumbers()
    {
        QFETCH(QByteArray, list);
        QTEST(joinEnrolments(m_school->importClass("3C", list)), "expected");
    }

    void removesAMemberWhomASecondImportMarksInactive()
    {
        const QUuid classId = importSecondClass();
        m_school->importClass("2B",
                              "RA,Nome,Situação\n34,Caio Prado,ATIVO\n0078,Enzo Reis,TRANCADO\n9,Gil Paz,CANCELADO\n");
        QCOMPARE(getClasses().getStudents(classId).value().size(), 1);
        QCOMPARE(getClasses().getUnassignedStudents().value().first().getName(), "Enzo Reis");
        QCOMPARE(getClasses().getUnassignedStudents().value().size(), 1);
    }

    void updatesTheClassOnASecondImport()
    {
        QCOMPARE(m_school->importClass("2a", "Matrícula;Nome\n12;Beatriz Lima\n99;Caio Prado\n"), m_school->classId);
        QCOMPARE(joinEnrolments(m_school->classId), "0012 0034 0056 99");
        importSecondClass();
        QCOMPARE(getClasses().getStudents({}).value().size(), 5);
        QCOMPARE(getErrorCategory(getClasses().save({QUuid::createUuid(), "2B", "2026"})),
                 StoreError::Category::InvalidInput);
        getClasses().save({QUuid::createUuid(), "2B", "2027"}).value();
        QCOMPARE(getClasses().getAll().value().size(), 3);
    }

    void findsStudentsByAnyWordsInAnyOrder()
    {
        const Student bia =
            m_school->teacher.getResults().load().value().findStudent(m_school->findPlayerId("Beatriz")).value();
        for (const char *query : {"", "beatriz lima", "LIMA bea", "sóuz", "012", "12 lima"})
            QVERIFY2(bia.matchesSearch(query), query);
        for (const char *query : {"beatriz prado", "0034", "?"})
            QVERIFY2(!bia.matchesSearch(query), query);
        QCOMPARE(joinNicknames(getClasses().findListedByName("beatriz  lima").value()), "Beatriz");
        QCOMPARE(joinNicknames(getClasses().findListedByName("DEBORA NUNES").value()), "Débora");
        QCOMPARE(joinNicknames(getClasses().findListedByName("Beatriz").value() +
                               getClasses().findListedByName("Beatriz Prado").value()),
                 "");
    }

    void leavesMigratedPlayersUnassigned()
    {
        for (const QString version : {"v1", "v2"}) {
            writeFile(m_school->getPath(version + "/duelo.sqlite"),
                      readFile(getSourcePath("tests/fixtures/records-" + version + ".sqlite")));
            const Store store(m_school->getPath(version));
            const qsizetype playerCount = store.getPlayers().getAll().value().size();
            QCOMPARE(store.getClasses().getUnassignedStudents().value().size(), playerCount);
            const QUuid first = store.getPlayers().getAll().value().first().getId();
            const QUuid last = store.getPlayers().getAll().value().last().getId();
            QVERIFY(!store.getResults().load().value().findStudent(first)->isListed());
            const SchoolClass schoolClass(QUuid::createUuid(), "1A", "");
            store.getClasses().save(schoolClass).value();
            store.getClasses().addMembers(schoolClass.getId(), {first, last}).value();
            QCOMPARE(store.getClasses().getUnassignedStudents().value().size(), playerCount - 2);
            QVERIFY(store.getResults().load().value().findStudent(first)->isListed());
            store.getClasses().removeMembers(schoolClass.getId(), {last}).value();
            QCOMPARE(store.getClasses().find(schoolClass.getId()).value()->getMembers(), QSet{first});
        }
    }

    void filtersRankingHistoryReportAndTournamentsByClass()
    {
        const QUuid second = importSecondClass();
        Store &store = m_school->teacher;
        m_school->saveWin(store, "Beatriz", "Débora");
        m_school->saveWin(store, "Enzo", "Beatriz");
        QCOMPARE(joinNicknames(store.getRanking().getStandings(second).value()), "Enzo Caio");
        QCOMPARE(store.getRanking().getStandings(m_school->classId).value().first().getRank(), 1);
        QCOMPARE(store.getHistory().countMatches(second).value(), 1);
        QCOMPARE(store.getHistory().getPage(0, 9, m_school->classId).value().size(), 2);

        const Report report(store.getResults().loadClass(second).value());
        QCOMPARE(report.getStudents().size(), 2);
        QCOMPARE(report.getScorecard().getOverall(), Tally(1, 1));
        QCOMPARE(report.getStudents().last().getWinRecord().getWinCount(), 1);
        const QJsonObject json = QJsonDocument::fromJson(JsonReport().render(report)).object();
        QCOMPARE(json.keys().join(' '), "format identities matches players questions report version");
        QCOMPARE(ResultsJson::read(json).getMatches().first().getAnswers().size(), 2);

        store.getPlayers().save({getPlayerId("Zé"), Nickname("Zé")}).value();
        store.getTournaments()
            .create("", getMode("classic"), 10,
                    {m_school->findPlayerId("Beatriz"), m_school->findPlayerId("Débora"), getPlayerId("Zé")}, 1)
            .value();
        QCOMPARE(store.getTournaments().getAllInClass(m_school->classId).value().size(), 1);
        QCOMPARE(store.getTournaments().getAllInClass(second).value().size(), 0);
    }

    void hidesAnArchivedClassAndKeepsItsResults()
    {
        importSecondClass();
        m_school->saveWin(m_school->teacher, "Beatriz", "Débora");
        SchoolClass schoolClass = getClasses().find(m_school->classId).value().value();
        schoolClass.setArchived(true);
        getClasses().save(schoolClass).value();
        QCOMPARE(joinNicknames(getClasses().getStudents({}).value()), "Caio Enzo");
        QCOMPARE(getClasses().getAll().value().last().getLabel(), "2A (2026)");
        QCOMPARE(Report(m_school->teacher.getResults().loadClass(schoolClass.getId()).value()).getMatchCount(), 1);
    }

    void erasesAClassPermanently()
    {
        importSecondClass();
        m_school->saveWin(m_school->lab1, "Beatriz", "Caio");
        m_school->lab1.getFlags().addFlag(m_school->findPlayerId("Beatriz"), m_school->bank[0], "palavra rara").value();
        m_school->importLabResults();
        const QByteArray id = m_school->findPlayerId("Beatriz").toByteArray(QUuid::WithoutBraces);
        getClasses().erase(m_school->classId).value();
        m_school->importLabResults();
        QCOMPARE(joinNicknames(getClasses().getStudents({}).value()), "Caio Enzo");
        QCOMPARE(getClasses().getAll().value().size(), 1);
        QCOMPARE(m_school->getAnswerTally(), Tally(0, 1));
        for (const QByteArray &file : readFiles(m_school->getPath("teacher"))) {
            for (const QByteArray &trace : QByteArrayList{"Beatriz", "Nunes", "palavra rara", id})
                QVERIFY2(!file.contains(trace), trace);
        }
    }
};

QTEST_GUILESS_MAIN(ClassRepositoryTest)
#include "class_repository_test.moc"
