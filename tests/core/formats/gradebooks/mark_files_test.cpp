#include "core/classroom/marks/mark_sheet.h"
#include "core/formats/gradebooks/mark_files.h"
#include "core/formats/table/table.h"
#include "core/model/language.h"
#include "tests/core/classroom/results_fixture.h"
#include "tests/support/paths.h"

#include <QTemporaryDir>
#include <QTest>

using namespace duelo;
using namespace duelo::test;

/** The gradebook files for Moodle and for spreadsheets. */
class MarkFilesTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_directory;

    QByteArray saveCsv(const MarkTable &marks, MarkFiles::Format format = MarkFiles::Format::Moodle) const
    {
        MarkFiles::save(marks, format, m_directory.filePath("notas.csv"));
        return readFile(m_directory.filePath("notas.csv"));
    }

    static QList<Player> getPlayers()
    {
        return {createCompletePlayer("Beatriz", "Beatriz Souza Lima"), {getPlayerId("Caio"), Nickname("Caio")}};
    }

private slots:
    void writesTheSameCsvRowsInAnyLanguage()
    {
        Language::getPortuguese().install();
        const QByteArray csv = saveCsv(MarkSheet(createClassResults()).toTable());
        Language::getEnglish().install();
        QCOMPARE(csv.mid(csv.indexOf('\n') + 1),
                 "0012,Beatriz Souza Lima,2,3,2,8.3\r\n0034,Caio Prado,1,1,0,1.7\r\n0056,Débora Nunes,0,0,0,0.0\r\n");
    }

    void includesEmailsOnlyOnRequest()
    {
        MarkTable marks = MarkSheet(createClassResults()).toTable();
        QVERIFY(!saveCsv(marks).contains('@'));
        marks.setEmails(getPlayers());
        QVERIFY(saveCsv(marks).contains("8.3,sigilo@example.org\r\n0034,Caio Prado,1,1,0,1.7,\r\n"));
    }

    void omitsRowsThatMoodleCannotIdentify()
    {
        const MarkTable marks = MarkSheet(createClassResults({"0012", "", "0056"})).toTable();
        QVERIFY(!saveCsv(marks).contains("Caio"));
        QVERIFY(MarkFiles::getIdWarning(marks, MarkFiles::Format::Moodle).contains("Caio Prado"));
        QCOMPARE(marks.getRows().size(), 3);

        MarkTable byEmail = MarkSheet(createClassResults({})).toTable();
        QCOMPARE(saveCsv(byEmail).count('\n'), 4);
        QVERIFY(MarkFiles::lacksAllIds(byEmail));
        QVERIFY(MarkFiles::getIdWarning(byEmail, MarkFiles::Format::Moodle).contains("Import a class list"));
        byEmail.setEmails(getPlayers());
        QVERIFY(!MarkFiles::lacksAllIds(byEmail));
        QCOMPARE(saveCsv(byEmail).count('\n'), 2);
    }

    void scalesTheUnroundedMarkAndNotTheCounts()
    {
        MarkTable marks = MarkSheet(createClassResults()).toTable();
        marks.setScale(100);
        QVERIFY(saveCsv(marks).contains("0012,Beatriz Souza Lima,2,3,2,83.3\r\n"));
        marks.setScale(2);
        QVERIFY(saveCsv(marks).contains("0012,Beatriz Souza Lima,2,3,2,1.67\r\n"));
        QVERIFY_THROWS_EXCEPTION(Failure, marks.setScale(0));
    }

    void writesTheCanvasHeaderAndPointsPossible()
    {
        QCOMPARE(saveCsv(MarkSheet(createClassResults({"0012", "", "0056"})).toTable(), MarkFiles::Format::Canvas),
                 "Student,ID,SIS User ID,SIS Login ID,Section,Duelo de Classes\r\nPoints Possible,,,,,10\r\n"
                 "Beatriz Souza Lima,,0012,,,8.3\r\nCaio Prado,,,,,1.7\r\nDébora Nunes,,0056,,,0.0\r\n");
    }

    void writesNoGradeForAnUncountedCellAndColumnsPastZ()
    {
        MarkTable marks(QStringList(30, "Lesson"));
        marks.addRow({getPlayerId("Caio"), "Caio", {}}, QVariantList(30), 7.5);
        QVERIFY(saveCsv(marks).endsWith(",-,-,7.5\r\n"));
        MarkFiles::save(marks, MarkFiles::Format::Workbook, m_directory.filePath("wide.xlsx"));
        QCOMPARE(Table::readFile(m_directory.filePath("wide.xlsx")).first().getRows()[1].getCells().value(32), "7.5");
    }

    void escapesFormulasAndMarkupInBothFormats()
    {
        const MarkTable marks = MarkSheet(createClassResults({"0012", "0034", "0056"}, "=A(\"<b>\", &)")).toTable();
        QVERIFY(saveCsv(marks).contains("0034,\"'=A(\"\"<b>\"\", &)\",1"));
        MarkFiles::save(marks, MarkFiles::Format::Workbook, m_directory.filePath("notas.xlsx"));
        const QList<TableRow> rows = Table::readFile(m_directory.filePath("notas.xlsx")).first().getRows();
        QCOMPARE(rows.size(), 4);
        QCOMPARE(rows[0].getCells(), marks.getHeadings());
        QCOMPARE(rows[1].getCells().join('|'), "0034|=A(\"<b>\", &)|1|1|0|1.7");
        QVERIFY_THROWS_EXCEPTION(Failure, MarkFiles::detectFormat("notas.pdf"));
    }
};

QTEST_GUILESS_MAIN(MarkFilesTest)
#include "mark_files_test.moc"
