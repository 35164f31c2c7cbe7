#include "core/classroom/results/results_merger.h"
#include "core/formats/lessons/lesson_file.h"
#include "core/formats/reports/pdf_report.h"
#include "core/formats/results/results_json_file.h"
#include "core/render/pdf/printed_test.h"
#include "core/storage/results/results_source_reader.h"
#include "tests/core/storage/class_fixture.h"
#include "tests/support/lesson_steps.h"

#include <QBuffer>
#include <QImage>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

using namespace duelo;

class PrintedPagesTest : public QObject {
    Q_OBJECT

    /** The text of each page, as a PDF reader finds it, with single spaces. */
    static QStringList extractPages(const QByteArray &pdf)
    {
        const QTemporaryDir directory;
        QProcess extractor;
        extractor.start("pdftotext", {"-layout", test::writeFile(directory.filePath("a.pdf"), pdf), "-"});
        extractor.waitForFinished();
        QString text = QString::fromUtf8(extractor.readAllStandardOutput());
        return text.replace(QRegularExpression(" +"), " ").split(u'\f', Qt::SkipEmptyParts);
    }

    static Question createQuestion(const QString &statement)
    {
        return {statement, {{"alpha", false}, {"beta", true}, {"gamma", false}, {"omega", false}}};
    }

    static QString createListing(const QString &name, int lines)
    {
        QString code;
        for (int line = 1; line <= lines; ++line)
            code += QString("int %1_%2;\n").arg(name).arg(line);
        return "```java\n" + code + "```";
    }

private slots:
    void initTestCase()
    {
        if (QStandardPaths::findExecutable("pdftotext").isEmpty())
            QSKIP("Reading the pages needs pdftotext.");
    }

    void listsMisconceptionsOnlyIfThereAreAny()
    {
        const auto textOf = [](const QString &name) {
            return extractPages(PdfReport().render(
                                    Report(ResultsSourceReader::read(test::getSourcePath("tests/fixtures/" + name)))))
                .join(' ');
        };
        QVERIFY(!textOf("results-v1.json").contains("Misconceptions"));
        const QString table = textOf("results-v2.json").section("Misconceptions", 1).section("By question", 0, 0);
        QVERIFY2(table.contains("Clash 3? 2/2 right") && !table.contains("Clash 2?"), qPrintable(table));
    }

    void drawsDiagramsAndPicturesInAReport()
    {
        QImage image(300, 200, QImage::Format_RGB32);
        image.fill(Qt::red);
        QBuffer png;
        image.save(&png, "png");
        Question drawn(
            "Which?\n```mermaid\nPedido *-- Item\nItem : -n: int\n```\n![a square](red.png)",
            {{"```mermaid\nA <|-- B\nB : +key()\n```", true}, {"```mermaid\nB <|-- A\nA : +slip()\n```", false}},
            *QuestionKind::findById("one"));
        drawn.setPictures({{"red.png", Picture(png.data())}});
        const QTemporaryDir directory;
        Store store(directory.path());
        test::saveMatch(
            store, test::playClassic({test::createRegistered("Bia"), test::createRegistered("Téo")}, "w", 1, {drawn}));
        const auto reportOf = [](const QStringList &paths) {
            ResultsMerger sources;
            sources.addSource(paths.first(), ResultsSourceReader::read(paths.first()));
            for (const QString &path : paths.mid(1))
                sources.addLesson(path, {}, LessonFile::read(path).getKeyedQuestions());
            QStringList notes;
            return PdfReport().render(Report(sources.merge(notes)));
        };
        const QString resultsPath = directory.filePath("results.json");
        ResultsJsonFile::write(store.getResults().load().value(), resultsPath);
        const QString text = extractPages(reportOf({resultsPath})).join(' ');
        for (const char *memberText : {"-n: int", "+key()", "+slip()"})
            QVERIFY2(text.contains(memberText), qPrintable(text));

        const QByteArray picture = "/Subtype /Image";
        QVERIFY(PdfReport().render(Report(store.getResults().load().value())).contains(picture));
        QVERIFY(!reportOf({resultsPath}).contains(picture) && text.contains("a square"));
        QVERIFY(
            reportOf({resultsPath, test::writeFile(directory.filePath("l.duelo"), test::packStudyLesson("L", {drawn}))})
                .contains(picture));
    }

    void printsDistinctVersionsWithOneKey()
    {
        const PrintedTest printed(QString(300, 'T'), test::createSampleQuestions(24), 9);
        QCOMPARE(printed.createFiles("p.pdf").getPaths().join(' '),
                 "p-A.pdf p-B.pdf p-C.pdf p-D.pdf p-E.pdf p-F.pdf p.gabarito.pdf");
        QStringList grid;
        for (int number = 1; number <= 24; ++number)
            grid << QString::number(number);
        QSet<QStringList> orders;
        QSet<QStringList> alternatives;
        for (int version = 0; version < printed.getVersionCount(); ++version) {
            const QStringList pages = extractPages(printed.renderTest(version));
            QVERIFY(pages.size() > 1);
            QCOMPARE(pages.filter("Version " + getAlternativeLetter(version)).size(), pages.size());
            // The expected key is derived from the text of the pages.
            const QRegularExpression questionPattern(R"((\d+)\. (Question \d+)\?.*?([A-J])\) right)");
            QStringList order;
            QStringList rightLetters;
            for (const QRegularExpressionMatch &found : questionPattern.globalMatch(pages.join(' ').simplified())) {
                grid[found.captured(1).toInt() - 1] += ' ' + found.captured(3);
                order << found.captured(2);
                rightLetters << found.captured(2) + found.captured(3);
            }
            QCOMPARE(QSet(order.begin(), order.end()).size(), 24);
            rightLetters.sort();
            orders << order;
            alternatives << rightLetters;
        }
        QCOMPARE(orders.size(), 6);
        QCOMPARE(alternatives.size(), 6);
        const QString key = extractPages(printed.renderKey()).join(' ').simplified();
        QVERIFY2(key.contains(grid.join(' ')), qPrintable(key));
    }

    void printsEveryKindWithItsKey()
    {
        Question several("Which?", {{"one", true}, {"two", false}, {"three", true}},
                         *QuestionKind::findById("several"));
        several.setFixedOrder(true);
        several.setExplanation("They are `odd`.");
        const Question statement("So?", {{"Verdadeiro", false}, {"Falso", true}},
                                 *QuestionKind::findById("true-false"));
        const PrintedTest printed("T", {several, statement});
        const QString test = extractPages(printed.renderFirstTest()).first().simplified();
        QVERIFY2(
            test.contains("1. Which? Tick all the right ones A) one B) two C) three 2. So? A) Verdadeiro B) Falso"),
            qPrintable(test));
        QVERIFY(!test.contains("odd"));
        const QString key = extractPages(printed.renderKey()).first().simplified();
        QVERIFY2(key.contains("1. A) one C) three They are odd. 2. B) Falso"), qPrintable(key));
    }

    void keepsListingsAndDiagramsAsText()
    {
        const QString line =
            "if (a != b && p->q <= 2) return soma(primeiro, segundo, terceiro, quarto, quinto, último, x);";
        const QString page =
            extractPages(PrintedTest("T", {createQuestion("See\n```cpp\nint a;\n" + line + "\n```\n```mermaid\n" +
                                                          "Pedido \"1\" *-- \"1..*\" Item\nItem : -n: int\n```")})
                             .renderFirstTest())
                .first();
        for (const QString &expected : QStringList{"1 int a;", "2 " + line, "Pedido", "1..*", "-n: int"})
            QVERIFY2(page.contains(expected), qPrintable(page));
        QVERIFY(!page.contains("```") && !page.contains("*--"));
    }

    void keepsAQuestionOnOnePage()
    {
        Questions questions;
        for (int i = 0; i < 6; ++i)
            questions.append(createQuestion("What?\n" + createListing(QString("q%1").arg(i), 10 + 11 * i)));
        const QStringList pages = extractPages(PrintedTest("T", questions).renderFirstTest());
        QVERIFY(pages.size() > 2);
        for (const QString &page : pages) {
            QVERIFY(page.count("What?") > 0);
            QCOMPARE(page.count("D)"), page.count("What?"));
        }
    }

    void splitsOversizedBlocksWithoutLoss()
    {
        QString members;
        for (const QString name : {"A", "B", "C", "D"})
            members += QString(name + " : +member()\n").repeated(30);
        const QString wide = QString("wide ").repeated(60).replace(u' ', u'_');
        const QString text =
            extractPages(PrintedTest("T", {createQuestion(createListing("v", 150) + "\n```\n" + wide + "\n```"),
                                           createQuestion("```mermaid\nA<|--B\nB<|--C\nC<|--D\n" + members + "```")})
                             .renderFirstTest())
                .join("");
        for (int line = 1; line <= 150; ++line)
            QCOMPARE(text.count(QString("%1 int v_%1;").arg(line)), 1);
        QVERIFY(text.simplified().remove(u' ').contains(wide));
        QCOMPARE(text.count("+member()"), 120);
    }
};

QTEST_MAIN(PrintedPagesTest)
#include "printed_pages_test.moc"
