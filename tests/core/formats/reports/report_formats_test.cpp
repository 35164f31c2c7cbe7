#include "core/formats/reports/report_formats.h"
#include "core/formats/results/results_json.h"
#include "core/model/language.h"
#include "tests/core/storage/class_fixture.h"

#include <QJsonDocument>
#include <QProcess>
#include <QStandardPaths>
#include <QTest>

using namespace duelo;
using namespace duelo::test;

/** Reports as PDF, CSV and JSON files, from stored records. */
class ReportFormatsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_dir;
    std::unique_ptr<Store> m_store;

    /** Saves `report` in `format`, and returns the text of the file. */
    QString renderText(const ReportFormat &format, const Report &report) const
    {
        const QString path = m_dir->filePath("report." + format.getExtension());
        format.save(report, path);
        if (format.getExtension() != "pdf")
            return QString::fromUtf8(readFile(path));
        QProcess extractor;
        extractor.start("pdftotext", {"-layout", path, "-"});
        return extractor.waitForFinished() ? QString::fromUtf8(extractor.readAllStandardOutput()) : QString();
    }

    static bool canReadPdf() { return !QStandardPaths::findExecutable("pdftotext").isEmpty(); }

private slots:
    void init()
    {
        Language::getEnglish().install();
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

    void notesUnconfirmedDuplicates()
    {
        if (!canReadPdf())
            QSKIP("Reading the pages needs pdftotext.");
        Results results = m_store->getResults().load().value();
        const QUuid duplicateId = QUuid::createUuid();
        results.addStudent({duplicateId, "Bia", "Beatriz Lima"});
        for (const char *name : {"a.pdf", "a.csv"})
            QVERIFY(renderText(*findReportFormat(name), Report(results)).contains("listed more than once"));
        QVERIFY(Report(results).getDuplicateNote().contains("Beatriz Lima"));
        results.setIdentityDecision(duplicateId, getPlayerId("Bia"), true);
        for (const char *name : {"a.pdf", "a.csv"})
            QVERIFY(!renderText(*findReportFormat(name), Report(results)).contains("listed more than once"));
    }

    void writesCsvForAPortugueseExcel()
    {
        Language::getPortuguese().install();
        for (const char *nickname : {"=1+1", "@a", "-2", "a;\"b\"", "1/2"})
            saveWin(*m_store, nickname, "Téo");
        const QByteArray csv = findReportFormat("a.CSV")->render(Report(m_store->getResults().load().value()));
        QVERIFY(csv.startsWith("\xEF\xBB\xBFRelatório da turma;"));
        for (const char *line :
             {";'=1+1;1;1;100;", ";'@a;", ";'-2;", ";\"a;\"\"b\"\"\";", ";'1/2;", "01/03/2026;2;1;50\r"})
            QVERIFY2(csv.contains(QByteArray("\r\n") + line), line);
        QVERIFY(!csv.contains("\n=") && !csv.contains(";="));
    }

    void omitsPrivateDetailsInEveryFormat()
    {
        if (!canReadPdf())
            QSKIP("Reading the pages needs pdftotext.");
        saveWin(*m_store, "<b>%1</b>", "Téo");
        const Results results = m_store->getResults().load().value();
        QStringList texts = {QJsonDocument(ResultsJson::write(results)).toJson()};
        for (const auto &format : getAllReportFormats())
            texts.append(renderText(*format, Report(results)));
        for (const QString &text : std::as_const(texts)) {
            QVERIFY(text.contains("Beatriz Lima") && text.contains("<b>%1</b>"));
            for (const char *secret : {"sigilo", "99876-5432", "998765432", "25/03", "03-25", "Visita"})
                QVERIFY2(!text.contains(secret), secret);
        }
    }

    void keepsCodeAndHeadingsUnbrokenInThePdf()
    {
        if (!canReadPdf())
            QSKIP("Reading the pages needs pdftotext.");
        Language::getPortuguese().install();
        const Question code("O que faz `p->f()`?", {{"a != b", true}, {"b", false}, {"c", false}, {"d", false}});
        saveMatch(*m_store, playClassic({createRegistered("Bia"), createRegistered("Téo")}, "w", 1, {code}));
        const QString text = renderText(*findReportFormat("a.pdf"), Report(m_store->getResults().load().value()));
        for (const char *expectedText : {"O que faz p->f()?", "a != b", "Vitórias", "Derrotas", "Erro mais escolhido"})
            QVERIFY2(text.simplified().contains(QString(expectedText)), expectedText);
    }

    void rendersAnEmptyReportInEveryFormat()
    {
        if (!canReadPdf())
            QSKIP("Reading the pages needs pdftotext.");
        for (const auto &format : getAllReportFormats())
            QVERIFY(renderText(*format, Report(Results())).contains("report"));
    }
};

QTEST_MAIN(ReportFormatsTest)
#include "report_formats_test.moc"
