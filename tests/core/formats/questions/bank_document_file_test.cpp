#include "core/formats/questions/bank_document_file.h"
#include "core/formats/questions/bank_reader.h"
#include "tests/support/bank_outline.h"
#include "tests/support/paths.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

using namespace duelo;

/** Opening and saving a document, and detecting external changes to its files. */
class BankDocumentFileTest : public QObject {
    Q_OBJECT

    static QByteArray formatLine(const QByteArray &statement)
    {
        return statement + ",a-true,b-false,c-false,d-false\n";
    }

    static void editDocument(BankDocumentFile &file, const std::function<void(BankDocument &)> &edit)
    {
        BankDocument document = file.getDocument();
        edit(document);
        file.setDocument(document);
    }

    QString createFile(const QByteArray &bytes, const QString &name = "a.csv") const
    {
        return test::writeFile(m_directory->filePath(name), bytes);
    }

    std::optional<QTemporaryDir> m_directory;

private slots:
    void init() { m_directory.emplace(); }

    void preservesIdOfEditedQuestion()
    {
        BankDocumentFile file = BankDocumentFile::open(createFile(formatLine("Qeu?")));
        const QUuid id = file.getDocument().getQuestions()[0].getId();
        editDocument(file, [](BankDocument &document) { document.replace(0, test::parseOutline("Que?|*a|b|c|d")); });
        file.save();
        QVERIFY(!file.hasChangedOnDisk());
        QCOMPARE(test::readFile(file.getPath()), formatLine("Que?"));
        QCOMPARE(test::readFile(file.getPath() + ".bak"), formatLine("Qeu?"));
        QCOMPARE(BankReader::read(file.getPath()).getQuestions()[0].getId(), id);
    }

    void preservesUnparsedLinesAndTheirNotes()
    {
        const QByteArray invalidLine = "Sem certa?;a-false;b-false;c-false;d-false\n";
        const QString notesPath = createFile("pergunta,tema,explicacao\nSem certa?,T,E\n", "a.notas.csv");
        BankDocumentFile file =
            BankDocumentFile::open(createFile("Prova\n" + formatLine("A?") + invalidLine + formatLine("B?")));
        QCOMPARE(file.getDocument().getUnparsedLines().size(), 2);
        editDocument(file, [](BankDocument &document) {
            document.insert(0, test::parseOutline("N?|*a|b|c|d"));
            document.remove(2);
        });
        file.save();
        QCOMPARE(test::readFile(file.getPath()), "Prova\n" + formatLine("N?") + formatLine("A?") + invalidLine);
        QVERIFY(test::readFile(notesPath).endsWith("Sem certa?,T,E\n"));
        editDocument(file, [](BankDocument &document) { document.discardUnparsedLine(1); });
        file.save();
        QCOMPARE(test::readFile(file.getPath()), "Prova\n" + formatLine("N?") + formatLine("A?"));
    }

    void detectsExternalChange()
    {
        BankDocumentFile file = BankDocumentFile::open(createFile(formatLine("A?")));
        createFile(formatLine("B?"));
        QVERIFY(file.hasChangedOnDisk());
        QVERIFY_THROWS_EXCEPTION(OverwriteConflict, file.save());
        file.save(Overwrite::Yes);
        QCOMPARE(test::readFile(file.getPath() + ".bak"), formatLine("B?"));
        createFile("pergunta,tema\nA?,T\n", "a.notas.csv");
        QVERIFY(file.hasChangedOnDisk());
    }

    void recoversNotesOfInterruptedSave()
    {
        const QString path = createFile(formatLine("A?"));
        createFile("pergunta,tema\nA?,old\n", "a.notas.csv");
        createFile("pergunta,tema\nA?,new\n", "a.notas.csv.saving");
        const BankDocumentFile file = BankDocumentFile::open(path);
        QCOMPARE(file.getDocument().getQuestions().first().getTopic(), "new");
        QVERIFY(!file.hasChangedOnDisk());
    }

    void keepsOldBankIfNotesCannotBeWritten()
    {
        createFile("pergunta,tema\nA?,old\n", "a.notas.csv");
        BankDocumentFile file = BankDocumentFile::open(createFile(formatLine("A?")));
        editDocument(file,
                     [](BankDocument &document) { document.replace(0, test::parseOutline("B?|*a|b|c|d", "new")); });
        QVERIFY(QDir().mkdir(m_directory->filePath("a.notas.csv.saving")));
        QVERIFY_THROWS_EXCEPTION(Failure, file.save());
        QCOMPARE(test::readFile(file.getPath()), formatLine("A?"));
        QCOMPARE(BankReader::read(file.getPath()).getQuestions().first().getTopic(), "old");
        QVERIFY(!file.hasChangedOnDisk());
    }

    void requiresSaveAsForOtherFormats()
    {
        BankDocumentFile file = BankDocumentFile::open(createFile("Q? {=a ~b ~c ~d}\n\nR. {#1}\n", "a.gift"));
        QVERIFY(file.needsSaveAs() && !file.isReadOnly() && !file.canKeepUnparsedLines());
        QCOMPARE(file.getDocument().getUnparsedLines().first().getSkippedText(), "R. {#1}");
        QVERIFY_THROWS_EXCEPTION(Failure, file.save());
        QVERIFY_THROWS_EXCEPTION(OverwriteConflict, file.saveAs(createFile("existing")));
        QCOMPARE(file.getDocument().getUnparsedLines().size(), 1);
        file.saveAs(m_directory->filePath("b.csv"));
        QVERIFY(!file.needsSaveAs() && file.getDocument().getUnparsedLines().isEmpty());
        QCOMPARE(test::readFile(file.getPath()), formatLine("Q?"));
    }

    void requiresSaveAsIfNotesAreUnreadable()
    {
        QVERIFY(QDir().mkdir(m_directory->filePath("a.notas.csv")));
        const BankDocumentFile file = BankDocumentFile::open(createFile(formatLine("A?")));
        QCOMPARE(test::formatOutline(file.getDocument().getSourceBank()), "A?|*a|b|c|d // W0:unreadable-notes");
        QVERIFY(file.needsSaveAs() && !file.isReadOnly());
    }

    void savesInPlaceOnlyWritableNativeText()
    {
        const QString workbookPath = test::getSourcePath("tests/core/formats/questions/cases/sheets/our-format.xlsx");
        QVERIFY(BankDocumentFile().needsSaveAs());
        QVERIFY(BankDocumentFile::open(":/questions/perguntas.csv").isReadOnly());
        QVERIFY(BankDocumentFile::open(createFile("%PDF-1.4")).needsSaveAs());
        QVERIFY(BankDocumentFile::open(createFile("Uma carta.")).needsSaveAs());
        QVERIFY(BankDocumentFile::open(workbookPath).needsSaveAs());
        QVERIFY(!BankDocumentFile::open(createFile("")).needsSaveAs());
    }
};

QTEST_GUILESS_MAIN(BankDocumentFileTest)
#include "bank_document_file_test.moc"
