#include "tests/support/paths.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

using namespace duelo;

/** `duelo-cli check` and `duelo-cli convert`, as a shell runs them. */
class QuestionCommandsTest : public QObject {
    Q_OBJECT

    int run(const QStringList &arguments, const QString &program = test::getProgramPath("duelo-cli"))
    {
        QProcess process;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.remove("QT_QPA_PLATFORM");
        environment.remove("DISPLAY");
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder->path());
        process.start(program, arguments);
        const bool ended = process.waitForFinished(60'000) && process.exitStatus() == QProcess::NormalExit;
        m_out = process.readAllStandardOutput();
        m_err = process.readAllStandardError();
        return ended ? process.exitCode() : -1;
    }

    void write(const QString &name, const QByteArray &bytes) { test::writeFile(m_folder->filePath(name), bytes); }
    QByteArray read(const QString &name) { return test::readFile(m_folder->filePath(name)); }
    QStringList files() { return QDir(m_folder->path()).entryList(QDir::Files); }

    /** A question of the JSON report, in the shape that the cases' expected.json gives. */
    static QJsonObject flattened(QJsonObject question)
    {
        QJsonArray texts;
        for (const auto &alternative : question["alternatives"].toArray()) {
            texts.append(alternative.toObject().value("text"));
            if (alternative.toObject().value("correct").toBool())
                question["right"] = texts.last();
        }
        question["alternatives"] = texts;
        return question;
    }

    std::optional<QTemporaryDir> m_folder;
    QString m_out;
    QString m_err;

private slots:
    void init() { m_folder.emplace(); }

    void convertsWithMappingOnlyWhileTheFileIsUnchanged()
    {
        const QByteArray exam = test::readFile(test::getSourcePath("tests/fixtures/mapping-v1.txt"));
        const QString mapping = test::getSourcePath("tests/fixtures/mapping-v1.json");
        write("exam.txt", exam);
        QCOMPARE(run({"convert", "exam.txt", "exam.csv", "--mapping", mapping}), 0);
        QCOMPARE(read("exam.csv"), "One?,w-false,x-true,y-false\nTwo?,p-false,q-false,r-true\n");
        write("exam.txt", "<q> Zero?\n~ a\n~ b\n" + exam);
        QCOMPARE(run({"convert", "exam.txt", "edited.csv", "--mapping", mapping}), 2);
        QCOMPARE(run({"convert", "exam.txt", "edited.csv", "--mapping", "exam.txt"}), 2);
        QVERIFY(!files().contains("edited.csv"));
    }

    void cases_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QJsonObject>("expected");
        for (const QFileInfo &folder : QDir(test::getSourcePath("tests/core/formats/questions/cases"))
                                           .entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            const QJsonObject all =
                QJsonDocument::fromJson(test::readFile(folder.filePath() + "/expected.json")).object();
            for (const QString &name : all.keys())
                QTest::newRow(qPrintable(name)) << folder.filePath() + '/' + name << all[name].toObject();
        }
    }

    void cases()
    {
        QFETCH(const QString, path);
        QFETCH(const QJsonObject, expected);
        QCOMPARE(run({"check", path, "--json"}), expected["exit"].toInt());
        const QJsonObject report = QJsonDocument::fromJson(m_out.toUtf8()).object();
        QVERIFY(report.contains("format") && report.contains("encoding"));
        QCOMPARE(report["questions"].toArray().size(), expected["count"].toInt());
        const QJsonObject questions = expected["questions"].toObject();
        for (const QString &index : questions.keys()) {
            const QJsonObject found = flattened(report["questions"][index.toInt()].toObject());
            for (const QString &field : questions[index].toObject().keys())
                QCOMPARE(found[field], questions[index][field]);
        }
        QJsonArray errorLines;
        QJsonArray warningLines;
        QJsonArray codes;
        for (const auto &value : report["problems"].toArray()) {
            const QJsonObject problem = value.toObject();
            (problem["severity"] == "error" ? errorLines : warningLines).append(problem["line"]);
            codes.append(problem["code"]);
        }
        QCOMPARE(errorLines.isEmpty(), expected["exit"] == 0);
        QCOMPARE(errorLines, expected["error_lines"].toArray(errorLines));
        for (const auto &line : expected["warning_lines"].toArray())
            QVERIFY(warningLines.contains(line));
        for (const auto &code : expected["codes"].toArray())
            QVERIFY(codes.contains(code));
    }

    void checkReportsForPeople()
    {
        write("a.csv", "Q?,a-true,b-false,c-false,d-false\nR?,a-true,b-false,c-false,%1 d\n");
        QCOMPARE(run({"check", "a.csv"}), 1);
        QVERIFY2(m_out.contains("a.csv:2: erro: A última alternativa, \"%1 d\", não tem status."), qPrintable(m_out));
        QCOMPARE(run({"check", "a.csv", "--lang", "en"}), 1);
        QVERIFY(m_out.endsWith("1 question, 1 error, 1 warning (Duelo de Classes, UTF-8)\n"));
        QCOMPARE(run({"check"}), 2);
        QVERIFY(m_out.isEmpty() && !m_err.isEmpty());
        QCOMPARE(run({"check", "none.csv", "--json"}), 2);
        QVERIFY(m_out.contains("\"missing-file\""));
        QCOMPARE(run({"check", "a.csv", "--key-base", "2"}), 2);
    }

    void convertNeedsTheBaseOfAmbiguousKeys()
    {
        write("a.csv", "pergunta,a,b,c,d,correta,tema\nQ?,w,x,y,z,2,T\n");
        QCOMPARE(run({"convert", "a.csv", "b.csv"}), 2);
        QVERIFY(m_err.contains("--key-base"));
        QCOMPARE(files(), QStringList{"a.csv"});
        QCOMPARE(run({"convert", "a.csv", "b.csv", "--key-base", "0"}), 0);
        QCOMPARE(m_out, "b.csv\nb.notas.csv\n");
        QCOMPARE(read("b.csv"), "Q?,w-false,x-false,y-true,z-false\n");
        QCOMPARE(read("b.notas.csv"), "pergunta,tema,explicacao\nQ?,T,\n");
    }

    void aKeyCanBeReadAsTheAnswersText()
    {
        write("a.csv", "pergunta,a,b,c,d,correta\n2+2?,4,3,2,1,4\n");
        QCOMPARE(run({"convert", "a.csv", "b.csv"}), 2);
        QCOMPARE(run({"check", "a.csv", "--key-text", "--key-base", "1"}), 2);
        QCOMPARE(run({"check", "a.csv", "--key-text"}), 0);
        QCOMPARE(run({"convert", "a.csv", "b.csv", "--key-text"}), 0);
        QCOMPARE(read("b.csv"), "2+2?,4-true,3-false,2-false,1-false\n");
    }

    void convertOverwritesOnlyByForce()
    {
        write("a.csv", "Q?,a-true,b-false,c-false,d-false\nR?\n");
        write("b.gift", "mine");
        QCOMPARE(run({"convert", "a.csv", "b.gift"}), 2);
        QCOMPARE(read("b.gift"), "mine");
        QCOMPARE(run({"convert", "a.csv", "b.gift", "--force"}), 1);
        QVERIFY(read("b.gift").contains("=a"));
        QCOMPARE(run({"convert", "a.csv", "./a.csv", "--force"}), 2);
        QVERIFY(read("a.csv").endsWith("R?\n"));
        QCOMPARE(run({"convert", "a.csv", "b.docx"}), 2);
        QCOMPARE(run({"convert", "a.csv", "none/b.xml"}), 2);
    }

    void convertPrintsATestAndItsKeyApart()
    {
        QByteArray bank;
        for (int i = 0; i < 20; ++i)
            bank += "<b>Q" + QByteArray::number(i) + "</b> `a<b`? {=certa ~b ~c ~d ####Porque sim.}\n\n";
        write("a.gift", bank);
        write("p.gabarito.pdf", "mine");
        QCOMPARE(run({"convert", "a.gift", "p.pdf"}), 2);
        QCOMPARE(files(), QStringList({"a.gift", "p.gabarito.pdf"}));
        QCOMPARE(run({"convert", "a.gift", "p.pdf", "--force"}), 0);
        QVERIFY(read("p.pdf").startsWith("%PDF") && read("p.gabarito.pdf").startsWith("%PDF"));

        const QString pdftotext = QStandardPaths::findExecutable("pdftotext");
        if (pdftotext.isEmpty())
            QSKIP("Reading the pages needs pdftotext.");
        const auto rightLetters = [&](const QString &name) {
            QString letters;
            run({"-layout", name, "-"}, pdftotext);
            for (const QRegularExpressionMatch &match : QRegularExpression(R"(([A-D])\)\s+certa)").globalMatch(m_out))
                letters += match.captured(1);
            return letters;
        };
        const QString printed = rightLetters("p.pdf");
        QVERIFY(m_out.simplified().contains("20. <b>Q19</b> a<b?") && !m_out.contains("Porque"));
        QCOMPARE(printed.size(), 20);
        QVERIFY(printed.count('A') < 12);
        QCOMPARE(rightLetters("p.gabarito.pdf"), printed);
        QVERIFY(m_out.contains("Porque sim."));
    }
};

QTEST_GUILESS_MAIN(QuestionCommandsTest)
#include "question_commands_test.moc"
