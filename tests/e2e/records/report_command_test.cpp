#include "core/formats/results/results_json_file.h"
#include "tests/core/storage/school_fixture.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QTest>

using namespace duelo;
using namespace duelo::test;

class ReportCommandTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_dir;
    QString m_errors;

    int runReport(const QStringList &arguments)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_DATA_HOME", m_dir->filePath("home"));
        for (const char *name : {"QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY"})
            environment.remove(name);
        QProcess cli;
        cli.setProcessEnvironment(environment);
        cli.setWorkingDirectory(m_dir->path());
        cli.start(getProgramPath("duelo-cli"), QStringList{"report", "--lang", "en"} + arguments);
        const bool ended = cli.waitForFinished() && cli.exitStatus() == QProcess::NormalExit;
        m_errors = QString::fromUtf8(cli.readAllStandardError());
        return ended ? cli.exitCode() : -1;
    }

    QJsonValue readReportJson(const QString &name) const
    {
        return QJsonDocument::fromJson(readFile(m_dir->filePath(name))).object().value("report");
    }

private slots:
    void init()
    {
        m_dir = std::make_unique<QTemporaryDir>();
        QDir(m_dir->path()).mkdir("empty");
        Store home(m_dir->filePath("home/duelo"));
        setDay(home, 1);
        home.getPlayers().save(createCompletePlayer("Bia", "Beatriz Lima")).value();
        saveWin(home, "Bia", "Téo");
        Store lab(m_dir->filePath("lab"));
        setDay(lab, 2);
        lab.getPlayers().save(createCompletePlayer("Bibi", "Beatriz Lima")).value();
        saveWin(lab, "Bibi", "Caio");
        ResultsJsonFile::write(lab.getResults().load().value(), m_dir->filePath("lab.json"));
    }

    void gradesEncryptedResultsAndNamesAnAlteredFile()
    {
        Store teacher(m_dir->filePath("teacher"));
        QDir(m_dir->path()).mkdir("shared");
        writeAssessmentResults(teacher, m_dir->filePath("shared"), 3, 1);
        QCOMPARE(runReport({"shared", "--grades", "--out", "a.csv"}), 2);
        QVERIFY(m_errors.contains("teacher's data folder"));
        QCOMPARE(runReport({"shared", "teacher", "--grades", "--class", "3A", "--out", "a.csv"}), 0);
        QVERIFY(!readFile(m_dir->filePath("a.csv")).contains(",-"));

        teacher.getSources().importResults({m_dir->filePath("shared")}, {}, {}).value();
        QCOMPARE(runReport({"teacher", "--grades", "--out", "b.csv"}), 0);
        QCOMPARE(readFile(m_dir->filePath("b.csv")), readFile(m_dir->filePath("a.csv")));

        const QFileInfo altered = QDir(m_dir->filePath("shared")).entryInfoList({"*.duelo-resultados"}).first();
        writeFile(altered.filePath(), readFile(altered.filePath()).chopped(9));
        QCOMPARE(runReport({"shared", "teacher", "--grades", "--out", "c.csv"}), 1);
        QVERIFY(m_errors.contains(altered.fileName()));
    }

    void exitsWith1IfNoStudentHasAnId()
    {
        QCOMPARE(runReport({"lab.json", "--grades", "--out", "a.csv"}), 1);
        QVERIFY(m_errors.contains("No student has an ID number") && m_errors.contains("Import a class list"));
    }

    void writesClassMarksFromResultsFiles()
    {
        SchoolFixture school;
        school.importClass("2B", "Nome\nEnzo Reis\n");
        school.saveWin(school.lab1, "Beatriz", "Caio");
        school.writeResultsFile(school.lab1);
        const QString shared = school.getPath("shared");
        QCOMPARE(runReport({school.getPath("teacher"), shared, "--grades", "--basis", "mix", "--class", "2a", "--out",
                            "a.csv"}),
                 0);
        QCOMPARE(readFile(m_dir->filePath("a.csv")).mid(3),
                 "ID number,Name,Days present,Answers,Right answers,Mark\r\n0012,Beatriz Souza Lima,1,1,1,10.0\r\n"
                 "0034,Caio Prado,1,1,0,5.0\r\n0056,Débora Nunes,0,0,0,0.0\r\n");
        QCOMPARE(runReport({shared, "--grades", "--basis", "participation", "--days", "4", "--out", "b.csv"}), 0);
        QVERIFY(readFile(m_dir->filePath("b.csv")).contains("Caio Prado,1,1,0,2.5"));

        QCOMPARE(runReport({school.getPath("teacher"), "--grades", "--class", "9Z", "--out", "c.csv"}), 2);
        QVERIFY(m_errors.contains(R"text("2A (2026)", "2B (2026)")text"));
        for (const QString invalidArguments :
             {"--grades --out c.pdf", "--days 3 --out c.csv", "--grades --days 0 --out c.csv",
              "--grades --basis wins --out c.csv", "--grades --scale 0 --out c.csv", "--grades --canvas --out c.xlsx"})
            QCOMPARE(runReport(invalidArguments.split(' ') << shared), 2);

        school.teacher.getPlayers().erase(school.findPlayerId("Beatriz")).value();
        QCOMPARE(runReport({shared, school.getPath("teacher"), "--out", "d.json"}), 0);
        QVERIFY(!readFile(m_dir->filePath("d.json")).contains("Beatriz"));
        QCOMPARE(readReportJson("d.json")["answers"].toInt(), 1);
    }

    void reportsAndOverridesAConflictingKey()
    {
        SchoolFixture school;
        const Contestants seats = {school.createContestant("Caio"), school.createContestant("Beatriz")};
        saveMatch(school.lab1, playClassic(seats, "RR", 2));
        std::transform(school.bank.begin(), school.bank.end(), school.bank.begin(), shiftKey);
        saveMatch(school.lab2, playClassic(seats, "RR", 2, school.bank));
        const QStringList files = {school.writeResultsFile(school.lab1), school.writeResultsFile(school.lab2)};
        QCOMPARE(runReport(files + QStringList{"--out", "a.json"}), 0);
        QVERIFY(m_errors.contains("have different keys"));
        QCOMPARE(readReportJson("a.json")["right"].toInt(), 4);
        for (const QString &teacherSource : {school.getLessonPath(), school.getPath("teacher")}) {
            QCOMPARE(runReport(files + QStringList{teacherSource, "--force", "--out", "a.json"}), 0);
            QVERIFY(m_errors.contains("judged by the teacher's key") && !m_errors.contains("different keys"));
            QCOMPARE(readReportJson("a.json")["right"].toInt(), 2);
        }
    }

    void readsTheDefaultDirectoryAndOverwritesOnlyWithForce()
    {
        QCOMPARE(runReport({"--out", "r.json"}), 0);
        QCOMPARE(readReportJson("r.json")["answers"].toInt(), 2);
        const QString existingPath = writeFile(m_dir->filePath("r.csv"), "mine");
        QCOMPARE(runReport({"--out", "r.csv"}), 2);
        QCOMPARE(readFile(existingPath), "mine");
        QCOMPARE(runReport({"--out", "r.csv", "--force"}), 0);
        QVERIFY(readFile(existingPath).contains("Beatriz Lima;Bia;1;1;100"));
    }

    void salvagesADamagedSource()
    {
        constexpr int PageOfAnswers = 25;
        writeFile(m_dir->filePath("old/duelo.sqlite"),
                  readFile(getReleaseFilePath("duelo.sqlite"))
                      .replace((PageOfAnswers - 1) * 4096, 4096, QByteArray(4096, 0)));
        QCOMPARE(runReport({"old", "--out", "r.json"}), 0);
        QVERIFY2(m_errors.contains("are damaged") && m_errors.contains("No result was lost"), qPrintable(m_errors));
        QCOMPARE(readReportJson("r.json")["answers"].toInt(), 417);
    }

    void writesAPdfWithNoDisplay()
    {
        QCOMPARE(runReport({"lab", "--out", "r.pdf"}), 0);
        QVERIFY(readFile(m_dir->filePath("r.pdf")).startsWith("%PDF"));
    }

    void mergesMatchesOnceAndPersonsOnlyOnRequest()
    {
        const QStringList sources = {"home/duelo", "lab", "lab.json", "--force", "--out", "r.json"};
        QCOMPARE(runReport(sources), 0);
        QCOMPARE(readReportJson("r.json")["matches"].toInt(), 2);
        QCOMPARE(readReportJson("r.json")["students"].toArray().size(), 4);
        const QString pair = m_errors.section("--same ", -1).trimmed();
        for (const QStringList &confirmation : {QStringList{"--same", pair}, {"--same-likely"}}) {
            QCOMPARE(runReport(sources + confirmation), 0);
            QCOMPARE(readReportJson("r.json")["students"][0]["wins"].toInt(), 2);
        }
        QCOMPARE(runReport({"r.json", "lab", "--out", "again.json", "--from", "02/03/2026"}), 0);
        QCOMPARE(m_errors, "");
        QCOMPARE(readReportJson("again.json")["students"].toArray().size(), 3);
        QCOMPARE(readReportJson("again.json")["matches"].toInt(), 1);
    }

    void failsWithAReasonAndWritesNothing_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("reason");
        QTest::newRow("no output") << "lab" << "--out FILE";
        QTest::newRow("unknown ending") << "lab --out r.doc" << ".pdf, .csv, .json";
        QTest::newRow("missing source") << "lab nowhere --out r.csv" << "Cannot read nowhere";
        QTest::newRow("no records") << "empty --out r.csv" << "holds no records";
        QTest::newRow("no export") << "junk/duelo.txt --out r.csv" << "not a whole export";
        QTest::newRow("damaged") << "junk --out r.csv" << "are damaged";
        QTest::newRow("bad day") << "lab --to 31/02/2026 --out r.csv" << "--to takes a day";
        QTest::newRow("bad ids") << "lab --same a,b --out r.csv" << "--same takes the ids";
        QTest::newRow("no such folder") << "lab --out nowhere/r.csv" << "cannot be written";
        QTest::newRow("over a source") << "lab.json --force --out ./lab.json" << "one of the sources";
    }

    void failsWithAReasonAndWritesNothing()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, reason);
        for (const char *name : {"junk/duelo.sqlite", "junk/duelo.txt"})
            writeFile(m_dir->filePath(name), QByteArray(5000, 'x'));
        const auto before = readFiles(m_dir->path());
        QCOMPARE(runReport(arguments.split(' ')), 2);
        QVERIFY2(m_errors.contains(reason), qPrintable(m_errors));
        QVERIFY(readFiles(m_dir->path()) == before);
        QCOMPARE(readFiles(m_dir->filePath("junk")).size(), 2);
    }
};

QTEST_GUILESS_MAIN(ReportCommandTest)
#include "report_command_test.moc"
