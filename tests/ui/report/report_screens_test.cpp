#include "core/formats/reports/report_formats.h"
#include "tests/support/paths.h"
#include "tests/support/sample_match.h"
#include "tests/ui/support/bank_steps.h"
#include "tests/ui/support/sample_class.h"

#include <QTest>

using namespace duelo;
using namespace duelo::test;

/** The teacher's report, through the real widgets. */
class ReportScreensTest : public QObject {
    Q_OBJECT

    /** Bia and Téo under ids of this store's own; Bia gets one right and Téo one wrong. */
    static void playOneMatch(Store &store)
    {
        const QList<Player> players = {{QUuid::createUuid(), Nickname("Bia")}, {QUuid::createUuid(), Nickname("Téo")}};
        store.getPlayers().saveAll(players).value();
        storeWin(store, players[0], players[1], createSampleQuestions(2));
    }

private slots:
    void countsByStudentAndQuestionWithinPeriod()
    {
        GameDriver game;
        Store store(game.dataDir());
        const QList<Player> players = enrol(store, {"Bia", "Téo"});
        storeWin(store, players[0], players[1], createSampleQuestions(2));
        store.setClock([] { return QDateTime(QDate(2020, 3, 5), QTime(12, 0)); });
        storeWin(store, players[1], players[0], createSampleQuestions(2));
        game.pressAll({"Professor", "Relatório"});
        game.press("Alunos");
        QCOMPARE(formatRows(game, "Por aluno").first(), "Bia Exemplo, Bia | 50%, 1/2 | 2 | 1");

        game.press("Período");
        game.type("Primeiro dia", "6/3/2020");
        game.type("Último dia", "5/3/2020");
        game.press("Aplicar");
        game.type("Primeiro dia", "2020-03-05");
        game.press("Aplicar");
        QCOMPARE(formatRows(game, "Por aluno").first(), "Bia Exemplo, Bia | 0%, 0/1 | 1 | 0");
        game.press("Período");
        game.press("Hoje");
        QCOMPARE(formatRows(game, "Por aluno").first(), "Bia Exemplo, Bia | 100%, 1/1 | 1 | 1");
        game.press("Perguntas");
        const QString hardest = formatRows(game, "Por pergunta").first();
        QVERIFY2(hardest.contains("| 0%, 0/1 | wrong") && hardest.endsWith("1 vez"), qPrintable(hardest));
    }

    void savesEveryFormatAndConfirmsOverwrite()
    {
        GameDriver game;
        Store store(game.dataDir());
        playOneMatch(store);
        game.pressAll({"Professor", "Relatório"});
        for (const auto &format : getAllReportFormats()) {
            const QString path = game.path("turma." + format->getExtension());
            writeFile(path, "mine");
            for (const bool replace : {false, true}) {
                game.press("Salvar relatório");
                game.press(format->getName());
                game.press("Salvar");
                chooseFile(game, game.path("turma"));
                game.press(replace ? "Substituir" : "Cancelar");
                QCOMPARE(readFile(path) != "mine", replace);
            }
            game.press("OK");
        }
        QVERIFY(readFile(game.path("turma.pdf")).startsWith("%PDF"));
        QVERIFY(readFile(game.path("turma.csv")).contains("Bia"));
    }

    void mergesResultsOfTwoComputers()
    {
        GameDriver game;
        Store lab(game.path("lab"));
        playOneMatch(lab);
        game.restart({"--data-dir", game.path("lab")});
        for (const char *button : {"Professor", "Resultados", "Exportar resultados"})
            game.press(button);
        chooseFile(game, game.path("lab.json"));

        Store store(game.dataDir());
        playOneMatch(store);
        game.restart();
        for (const char *button : {"Professor", "Resultados", "Adicionar arquivos"})
            game.press(button);
        chooseFile(game, game.path("perguntas.csv"));
        game.control("OK");
        QVERIFY(game.shows("Alguns arquivos pedem atenção"));
        game.press("OK");
        game.press("Adicionar arquivos");
        chooseFile(game, game.path("lab.json"));
        game.pressAll({"OK", "Adicionar pasta"});
        chooseFile(game, game.path("lab"));
        game.press("OK");
        game.restart();
        game.pressAll({"Professor", "Relatório", "Alunos"});
        QCOMPARE(formatRows(game, "Por aluno").size(), 4);

        game.pressAll({"Quem é quem", "Confirmar os prováveis", "Voltar"});
        QCOMPARE(formatRows(game, "Por aluno"), QStringList({"Bia | 100%, 2/2 | 2 | 2", "Téo | 0%, 0/2 | 2 | 0"}));
        QCOMPARE(store.getResults().load().value().getIdentities().getDecisions().size(), 2);

        game.pressAll({"Quem é quem", "Pessoas diferentes", "Voltar"});
        QCOMPARE(formatRows(game, "Por aluno").size(), 3);
        game.pressAll({"Voltar", "Resultados"});
        while (game.find("Retirar"))
            game.pressAll({"Retirar", "Retirar"});
        game.pressAll({"Voltar", "Relatório", "Alunos"});
        QVERIFY(formatRows(game, "Por aluno").contains("Bia | 100%, 1/1 | 1 | 1"));
    }

    void mergesTwoNicknamesManually()
    {
        GameDriver game;
        Store store(game.dataDir());
        const QList<Player> players = enrol(store, {"Bia", "Bibi", "Téo"});
        storeWin(store, players[0], players[2], createSampleQuestions(2));
        storeWin(store, players[1], players[2], createSampleQuestions(2));
        for (const char *button :
             {"Professor", "Relatório", "Alunos", "Quem é quem", "Juntar outros dois", "Juntar", "Voltar"})
            game.press(button);
        QCOMPARE(formatRows(game, "Por aluno").size(), 2);
    }
};

QTEST_MAIN(ReportScreensTest)
#include "report_screens_test.moc"
