#include "core/storage/store.h"
#include "tests/support/paths.h"
#include "tests/ui/support/bank_steps.h"
#include "tests/ui/support/teacher_steps.h"

#include <QProcess>
#include <QTableView>
#include <QTest>

using namespace duelo;
using namespace duelo::test;

/** A paper test from printing to the exported marks, through the real screens. */
class GradebookScreensTest : public QObject {
    Q_OBJECT

    std::optional<GameDriver> m_game;

    /** The letters of a sheet of `version` with the first `rightCount` answers right, one wrong, and the rest blank. */
    QString createRow(int version, int rightCount) const
    {
        const Questions printed =
            Store(m_game->dataDir()).getLessons().getAll().value().first().getPrintedQuestions(version);
        QString row;
        for (const Question &question : printed) {
            const int key = question.getRightIndexes().first();
            if (row.size() > rightCount)
                row += '-';
            else
                row += getAlternativeLetter(row.size() < rightCount ? key : (key + 1) % 4).toLower();
        }
        return row;
    }

    QString getRowText(int row) const
    {
        const QAbstractItemModel &model =
            *dynamic_cast<QTableView &>(m_game->control("Marks by student and lesson")).model();
        return model.index(row, 0).data().toString() + " | " + model.index(row, 1).data().toString();
    }

private slots:
    void init()
    {
        GameDriver &game = m_game.emplace(QStringList{"--lang", "en"}, GameDriver::plainBank(5));
        game.press("Teacher");
        importClass(game, writeClassList(game));
        game.pressAll({"Print tests", "Continue", "Save"});
        chooseFile(game, game.path("test.pdf"));
        game.pressAll({"OK", "Back", "Marks", "Open the column", "Type the answers"});
        typeKeys(game, "12\na" + createRow(0, 5) + "\npaula\nb\n" + createRow(1, 3) + "\n");
    }

    void cleanup() { m_game.reset(); }

    void gradesEachVersionByItsOwnShuffle()
    {
        QVERIFY(m_game->shows("3 of 5 right"));
        m_game->press("Back");
        QCOMPARE(getRowText(0), "10.0 | 10.0, done");
        QCOMPARE(getRowText(1), "6.0 | 6.0, done");
        QCOMPARE(getRowText(4), "0.0 | 0.0, missing");
    }

    void refusesAnAmbiguousStudentAndAShortRow()
    {
        typeKeys(*m_game, "joao\n");
        QVERIFY(m_game->shows("Type more"));
        m_game->key(Qt::Key_Down);
        typeKeys(*m_game, "\naabc\n");
        QVERIFY(m_game->shows("Answers typed: 3. Questions: 5."));
    }

    void exportsTheSameAdjustedMarksAsTheCommandLine()
    {
        GameDriver &game = *m_game;
        game.press("Back");
        game.control("Marks by student and lesson").setFocus();
        game.key(Qt::Key_Return);
        game.press("Change the mark");
        game.type("New mark", "7,5");
        game.type("Reason", "Copied one answer");
        game.press("Save");
        QCOMPARE(getRowText(0), "7.5 | 7.5*, done");
        game.key(Qt::Key_End, Qt::ControlModifier);
        game.key(Qt::Key_Return);
        game.pressAll({"Excuse", "Save", "Export", "Save"});
        chooseFile(game, game.path("game.csv"));
        game.press("OK");
        const QByteArray csv = readFile(game.path("game.csv"));
        QCOMPARE(csv.mid(csv.indexOf('\n') + 1),
                 "0012,Ana Clara Exemplo,75.0,75.0\r\n0034,Ana Paula Modelo,60.0,60.0\r\n0056,João Fictício,0.0,0.0\r\n"
                 "0078,João Fictício,0.0,0.0\r\n0090,Zélia Amostra,-,-\r\n");
        QCOMPARE(QProcess::execute(getProgramPath("duelo-cli"), {"report", game.dataDir(), "--lang", "en", "--grades",
                                                                 "--scale", "100", "--out", game.path("cli.csv")}),
                 0);
        QCOMPARE(readFile(game.path("cli.csv")), csv);
    }

    void storesTheWeightAndAVoidedQuestion()
    {
        GameDriver &game = *m_game;
        game.pressAll({"Back", "Open the column"});
        game.type("Weight of the column", "2,5");
        game.control("Questions of the column").setFocus();
        game.key(Qt::Key_Space);
        game.press("Save");
        const Gradebook gradebook = Store(game.dataDir()).getMarks().loadGradebook({}).value();
        QCOMPARE(gradebook.getColumns().first().getWeight(), 2.5);
        QCOMPARE(gradebook.getCell(0, 0).getScore(), Tally(4, 4));
    }

    void erasesAnOverrideWithItsStudent()
    {
        const Store store(m_game->dataDir());
        const Gradebook gradebook = store.getMarks().loadGradebook({}).value();
        const QUuid studentId = gradebook.getStudents().first().getId();
        store.getMarks()
            .saveAdjustment(gradebook.getColumns().first().getId(), studentId,
                            MarkAdjustment::createOverride(9, "Private reason"))
            .value();
        QVERIFY(readFile(m_game->dataDir() + "/duelo.sqlite").contains("Private reason"));
        store.getPlayers().erase(studentId).value();
        QVERIFY(!readFile(m_game->dataDir() + "/duelo.sqlite").contains("Private reason"));
    }
};

QTEST_MAIN(GradebookScreensTest)
#include "gradebook_screens_test.moc"
