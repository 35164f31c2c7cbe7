#include "app/game/shared/background_job.h"
#include "core/formats/questions/bank_reader.h"
#include "tests/support/file_size_limit.h"
#include "tests/support/paths.h"
#include "tests/support/zip_file.h"
#include "tests/ui/support/bank_steps.h"

#include <QAbstractButton>
#include <QDir>
#include <QLineEdit>
#include <QTest>

using namespace duelo;
using namespace duelo::test;

/** Selection and import of the active bank, through the real widgets. */
class BankInUseTest : public QObject {
    Q_OBJECT

    static constexpr const char *InvalidLine = "Sem gabarito?,a-false,b-false,c-false,d-false\n";
    static constexpr const char *AmbiguousSheet = "Pergunta,A,B,C,D,Resposta\n"
                                                  "Primeira?,um,dois,três,quatro,2\n"
                                                  "Segunda?,alfa,beta,gama,delta,1\n";

    static bool isRegistering(const GameDriver &game) { return game.find("Nome do jogador 1") != nullptr; }

private slots:
    void reloadsChangedFileBeforeMatch()
    {
        GameDriver game({}, GameDriver::plainBank(1));
        QVERIFY(game.shows("perguntas.csv · 1 pergunta"));
        game.registerPlayers();
        writeFile(game.path("perguntas.csv"), GameDriver::plainBank(1).replace("Question", "Pergunta"));
        writeFile(game.path("perguntas.notas.csv"), "pergunta,tema\nPergunta 1?,Tema novo\n");
        game.pickAndStart();
        QCOMPARE(game.statement(), "Pergunta 1?");
        QVERIFY(game.shows("Tema novo"));
    }

    void allowsPlayWithOnlyWarnings()
    {
        GameDriver game({}, GameDriver::plainBank(3) + GameDriver::plainBank(1));
        game.press("Ver * avisos");
        QVERIFY(game.shows("Linha 4: aviso"));
        game.key(Qt::Key_Escape);
        game.press("Jogar");
        QVERIFY(isRegistering(game));
    }

    void showsErrorsOncePerFileVersion()
    {
        GameDriver game({}, GameDriver::plainBank(2) + InvalidLine);
        QVERIFY(game.find("Ver 1 erro"));
        game.press("Jogar");
        QVERIFY(game.shows("Linha 3: ficou de fora"));
        QVERIFY(game.shows("Sem gabarito?"));
        game.key(Qt::Key_Return);
        QVERIFY(isRegistering(game));
        game.press("Voltar");
        game.press("Jogar");
        QVERIFY(isRegistering(game));
        game.press("Voltar");
        writeFile(game.path("perguntas.csv"), InvalidLine + GameDriver::plainBank(2));
        game.press("Jogar");
        QVERIFY(game.shows("Linha 1: ficou de fora"));
    }

    void offersBuiltInBankIfFileHasNoQuestions_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("empty") << QByteArray("");
        QTest::newRow("binary") << QByteArray("\x01\x00\x02\x03\x00\x00\x7f", 7);
        QTest::newRow("pdf") << QByteArray("%PDF-1.4\n");
        QTest::newRow("missing") << QByteArray();
    }

    void offersBuiltInBankIfFileHasNoQuestions()
    {
        QFETCH(QByteArray, bytes);
        GameDriver game;
        if (!bytes.isNull())
            writeFile(game.path("turma.csv"), bytes);
        game.restart({"turma.csv"});
        QVERIFY(game.shows("Nenhuma pergunta pôde ser lida"));
        game.press("Voltar");
        QVERIFY(game.shows("turma.csv · sem perguntas"));
        game.press("Jogar");
        QVERIFY(!game.find("Usar as perguntas boas"));
        game.press("Banco embutido");
        QVERIFY(isRegistering(game));
    }

    void replacesInvalidFileWithAnother()
    {
        GameDriver game({}, InvalidLine);
        game.press("Jogar");
        game.press("Outro arquivo…");
        chooseFile(game, writeFile(game.path("boa.csv"), GameDriver::plainBank(2)));
        game.press("Usar estas perguntas");
        QVERIFY(isRegistering(game));
    }

    void skipsPreviewForValidArgument()
    {
        GameDriver game;
        writeFile(game.path("a%1 & <b>.txt"), "Qual?\nA. um\nB. dois\nC. três\nD. quatro\nANSWER: B\n");
        game.restart({"a%1 & <b>.txt"});
        QVERIFY(game.shows("a%1 & <b>.txt · 1 pergunta"));
        game.press("Jogar");
        QVERIFY(isRegistering(game));
    }

    void usesEnglishBankUntilDefaultFileChanges()
    {
        GameDriver game({"--lang", "en"});
        QVERIFY(game.shows("Built-in bank · "));
        QVERIFY(!game.find("Default bank"));
        game.press("Edit the bank in use");
        QCOMPARE(game.statement(),
                 BankReader::readBuiltIn(Language::getEnglish()).getQuestions().first().getStatement());
        QVERIFY(!game.find("Save"));
        writeFile(game.path("perguntas.csv"), readFile(game.path("perguntas.csv")) + GameDriver::plainBank(1));
        game.press("Back");
        QVERIFY(game.shows("perguntas.csv · "));
    }

    void persistsImportedBankWithOptions()
    {
        GameDriver game({}, GameDriver::plainBank(5));
        dropFile(game, writeFile(game.path("turma.csv"), AmbiguousSheet));
        game.press("três");
        game.press("Usar estas perguntas");
        QVERIFY(game.shows("turma.csv · 2 perguntas") && !game.find("Usar sempre"));
        game.restart();
        game.press("Editar o banco em uso");
        QVERIFY(dynamic_cast<QAbstractButton &>(game.control("C é a certa")).isChecked());
        game.press("Voltar");
        game.press("Banco padrão");
        QVERIFY(game.shows("perguntas.csv · 5 perguntas"));
        game.restart();
        QVERIFY(game.shows("perguntas.csv · 5 perguntas"));
    }

    void importsAndPersistsBankFromTeacherScreen()
    {
        GameDriver game({}, GameDriver::plainBank(5));
        game.pressAll({"Professor", "Importar perguntas"});
        chooseFile(game, writeFile(game.path("minhas.csv"), GameDriver::plainBank(3)));
        game.press("Usar estas perguntas");
        QVERIFY(game.control("Perguntas").accessibleDescription().contains("Em uso: minhas.csv"));
        QVERIFY(!game.find("Usar sempre este banco"));
        game.restart();
        QVERIFY(game.shows("minhas.csv · 3 perguntas"));

        game.pressAll({"Editar o banco em uso", "Salvar como…"});
        chooseFile(game, game.path("corrigidas.csv"));
        game.restart();
        QVERIFY(game.shows("corrigidas.csv · 3 perguntas"));
    }

    void usesArgumentForOneRunUnlessPersisted()
    {
        GameDriver game({}, GameDriver::plainBank(5));
        const QString path = writeFile(game.path("outro.csv"), GameDriver::plainBank(3));
        game.restart({path});
        game.restart();
        QVERIFY(game.shows("perguntas.csv · 5 perguntas"));
        game.restart({path});
        game.press("Usar sempre");
        game.restart();
        QVERIFY(game.shows("outro.csv · 3 perguntas"));
    }

    void preservesFilesAndEditsOnFullDisk()
    {
        GameDriver game({"--lang", "en"}, GameDriver::plainBank(2));
        const QByteArray oldBank = readFile(game.path("perguntas.csv"));
        game.press("Edit the bank in use");
        game.type("Statement", "Changed?");
        {
            const auto limit = limitFileSize(10);
            game.pressAll({"Save", "OK"});
        }
        QCOMPARE(readFile(game.path("perguntas.csv")), oldBank);
        game.pressAll({"Back", "Cancel", "Save", "Back"});
        QVERIFY(readFile(game.path("perguntas.csv")).contains("Changed?"));

        game.key(Qt::Key_M);
        const QByteArray oldSettings = readFile(game.path("data/settings.ini"));
        {
            const auto limit = limitFileSize(10);
            game.key(Qt::Key_M);
            game.control("OK");
        }
        QVERIFY(game.shows("The settings could not be saved"));
        QCOMPARE(readFile(game.path("data/settings.ini")), oldSettings);
    }

    void promptsForAmbiguousKeysBeforePlay()
    {
        GameDriver game({}, AmbiguousSheet);
        game.press("Jogar");
        game.press("Cancelar");
        game.press("Usar estas perguntas");
        QVERIFY(!isRegistering(game));
        game.press("dois");
        QCOMPARE(game.control("B. dois").accessibleDescription(), "Resposta certa");
        game.press("Usar estas perguntas");
        QVERIFY(isRegistering(game));
    }

    void persistsKeyAsTextChoice()
    {
        GameDriver game;
        dropFile(game, writeFile(game.path("contas.csv"), "Pergunta;A;B;C;D;Resposta\nQuanto é 1+1?;1;3;2;4;2\n"
                                                          "Quanto é 1+2?;30;1;3;4;3\nQuanto é 2-1?;7;8;9;1;1\n"));
        game.press("1");
        QCOMPARE(game.control("C. 2").accessibleDescription(), "Resposta certa");
        game.press("Como foi lido");
        chooseEntry(game, "Números do gabarito", "1 é a primeira");
        chooseEntry(game, "Números do gabarito", "O texto da resposta");
        game.press("Usar estas perguntas");
        game.restart();
        game.press("Editar o banco em uso");
        QVERIFY(dynamic_cast<QAbstractButton &>(game.control("C é a certa")).isChecked());
    }

    void savesBankReadWithOverrides()
    {
        GameDriver game;
        game.press("&Importar um arquivo…");
        chooseFile(game, writeFile(game.path("t.csv"), "Pergunta;A;B;C;D;Resposta;Notas\nCaf\x8E?;a;b;c;d;C;Porque\n"));
        game.press("Como foi lido");
        chooseEntry(game, "Coluna 7", "Explicação");
        QCOMPARE(game.window().focusWidget()->accessibleName(), "Coluna 7");
        chooseEntry(game, "Codificação", "Macintosh");
        game.press("Salvar como…");
        chooseFile(game, game.path("nova"));
        const Questions saved = BankReader::read(game.path("nova.csv")).getQuestions();
        QCOMPARE(saved.size(), 1);
        QCOMPARE(saved[0].getStatement(), "Café?");
        QCOMPARE(saved[0].getKeyTexts().first(), "c");
        QCOMPARE(saved[0].getExplanation(), "Porque");
    }

    void readsSelectedSheet()
    {
        const auto sheet = [](const QByteArray &statement) {
            QByteArray xml;
            for (const QByteArray &row : {QByteArray("pergunta|a|b|c|d|correta"), statement + "|w|x|y|z|B"}) {
                xml += "<row>";
                for (const QByteArray &cell : row.split('|'))
                    xml += "<c t='inlineStr'><is><t>" + cell + "</t></is></c>";
                xml += "</row>";
            }
            return xml;
        };
        GameDriver game;
        dropFile(game, writeFile(game.path("t.xlsx"), createWorkbookFile({sheet("Primeira?"), sheet("Segunda?")})));
        QCOMPARE(game.statement(), "Primeira?");
        game.press("Como foi lido");
        chooseEntry(game, "Planilha", "S2");
        game.press("Editar");
        QCOMPARE(game.statement(), "Segunda?");
    }

    void offersAndPersistsFirstIsRight()
    {
        GameDriver game({}, GameDriver::plainBank(5));
        dropFile(game, writeFile(game.path("t.csv"), "pergunta,opção 1,opção 2,opção 3,opção 4\nQual?,w,x,y,z\n"));
        QVERIFY(!game.find("Usar *"));
        game.press("A primeira é a certa");
        QCOMPARE(game.control("A. w").accessibleDescription(), "Resposta certa");
        game.press("Usar estas perguntas");
        game.restart();
        QVERIFY(game.shows("t.csv · 1 pergunta"));
    }

    void persistsConfirmationOfInferredKeys()
    {
        GameDriver game({}, "1. Qual cria um objeto?\na) this\nb) **new**\nc) super\nd) class\n\n"
                            "2. Qual indica herança?\na) final\nb) void\nc) **extends**\nd) static\n");
        game.press("Jogar");
        game.press("Usar estas perguntas");
        QVERIFY(game.shows("2 gabaritos foram deduzidos"));
        game.press("Conferir");
        QCOMPARE(game.control("B. new").accessibleDescription(), "Resposta certa");
        game.press("Usar estas perguntas");
        game.press("O gabarito está certo");
        QVERIFY(isRegistering(game));
        game.press("Voltar");
        game.restart();
        game.press("Jogar");
        QVERIFY(isRegistering(game));
    }

    void appendsImportWithoutDuplicates()
    {
        GameDriver game({}, GameDriver::plainBank(2) + InvalidLine);
        const QString other = writeFile(game.path("outra.csv"), GameDriver::plainBank(5));
        dropFile(game, other);
        game.press("Juntar ao banco em uso");
        QVERIFY(game.shows("3 perguntas adicionadas") && game.shows("2 repetidas foram ignoradas"));
        game.press("Conferir antes");
        QCOMPARE(game.statement(), "Question 3?");
        game.press("Desfazer");
        QVERIFY(game.find("Perguntas (2)"));
        for (const char *button : {"Refazer", "Salvar", "Voltar"})
            game.press(button);
        QVERIFY(game.shows("perguntas.csv · 5 perguntas"));
        QVERIFY(readFile(game.path("perguntas.csv")).contains(InvalidLine));
        dropFile(game, other);
        game.press("Juntar ao banco em uso");
        QVERIFY(game.shows("5 repetidas foram ignoradas"));
    }

    void createsNewFileWhenAppendingToBuiltInBank()
    {
        GameDriver game({"--lang", "en"});
        const QByteArray shipped = readFile(game.path("perguntas.csv"));
        pasteText(game, GameDriver::plainBank(2));
        game.press("Add to the bank in use");
        game.press("Save as…");
        chooseFile(game, game.path("mine.csv"));
        game.press("Back");
        const qsizetype builtIn = BankReader::readBuiltIn(Language::getEnglish()).getQuestions().size();
        QVERIFY(game.shows(QString("mine.csv · %1 questions").arg(builtIn + 2)));
        QCOMPARE(readFile(game.path("perguntas.csv")), shipped);
    }

    void confirmsBeforeDiscardingPastedText()
    {
        GameDriver game({}, GameDriver::plainBank(5));
        pasteText(game, " ");
        QVERIFY(game.shows("Não há texto para colar"));
        game.press("OK");
        pasteText(game, "Qual?\nA. um\nB. três\nC. seis\nD. dez\nANSWER: B\n");
        game.press("Editar");
        game.press("Voltar");
        game.press("Descartar as alterações");
        game.press("Importar texto copiado");
        QCOMPARE(game.control("B. três").accessibleDescription(), "Resposta certa");
        game.press("Salvar e usar…");
        chooseFile(game, game.path("colada"));
        QVERIFY(game.shows("colada.csv · 1 pergunta"));
    }

    void reloadsBankAfterMissingPictureIsAdded()
    {
        GameDriver game({}, GameDriver::plainBank(2) + "![](a.png),a-true,b-false,c-false,d-false\n");
        QVERIFY(game.find("Ver 1 erro"));
        samplePicture().save(game.path("a.png"));
        game.press("Jogar");
        QVERIFY(isRegistering(game));
    }

    void prefersTypedPathToSelectedDirectory()
    {
        GameDriver game;
        QDir().mkdir(game.path("pasta"));
        const QString path = writeFile(game.path("pasta/t.csv"), GameDriver::plainBank(2));
        game.press("&Importar um arquivo…");
        auto *field = game.window().findChild<QLineEdit *>("fileNameEdit");
        // Without focus, as under a screen reader, QFileDialog selects each directory that the typed path names.
        field->clearFocus();
        for (const QChar letter : path)
            field->insert(letter);
        QTest::keyClick(field, Qt::Key_Return);
        QTRY_VERIFY(game.shows("2 perguntas prontas"));
    }

    void ignoresDropDuringRegistration()
    {
        GameDriver game;
        game.press("Jogar");
        dropFile(game, writeFile(game.path("boa.csv"), GameDriver::plainBank(2)));
        QVERIFY(isRegistering(game));
    }

    void showsProgressAndCancelsLongRead()
    {
        GameDriver game({}, GameDriver::plainBank(5));
        const QString large = writeFile(game.path("grande.csv"), GameDriver::plainBank(40'000));
        dropFile(game, large);
        QVERIFY(game.shows("Lendo grande.csv"));
        game.key(Qt::Key_Escape);
        QTRY_VERIFY_WITH_TIMEOUT(game.window().findChildren<BackgroundJob *>().isEmpty(), 20'000);
        QVERIFY(game.shows("perguntas.csv · 5 perguntas"));

        game.restart({large});
        QTRY_VERIFY_WITH_TIMEOUT(game.shows("grande.csv · 40.000 perguntas"), 30'000);
        game.press("Jogar");
        QVERIFY(isRegistering(game));
    }
};

QTEST_MAIN(BankInUseTest)
#include "bank_in_use_test.moc"
