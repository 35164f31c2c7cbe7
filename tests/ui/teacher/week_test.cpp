#include "core/modes/mode_list.h"
#include "core/storage/sql/database.h"
#include "tests/support/paths.h"
#include "tests/support/sample_match.h"
#include "tests/ui/support/bank_steps.h"
#include "tests/ui/support/sample_class.h"
#include "tests/ui/support/teacher_steps.h"

#include <QDir>
#include <QTest>

using namespace duelo;
using namespace duelo::test;

/** A teacher's week, across three data folders, through the real widgets. */
class WeekTest : public QObject {
    Q_OBJECT

    static QString prepareLesson(GameDriver &game, const QStringList &options = {})
    {
        QDir().mkpath(game.path("pen"));
        game.press("Professor");
        importClass(game, writeClassList(game));
        importClass(game, writeFile(game.path("2B.csv"), "Matrícula;Nome\n0101;Bruno Exemplo\n0102;Carla Exemplo\n"));
        saveLesson(game, "Herança <b>1</b>", game.path("pen/aula.duelo"), options);
        return game.path("pen/aula.duelo");
    }

    static qsizetype countResultsFiles(const GameDriver &game)
    {
        return QDir(game.path("pen")).entryList({"*.duelo-resultados"}).size();
    }

    /** Imports the shared directory into the teacher's records, and lists the work as "nickname right/answered". */
    static QStringList collectWork(GameDriver &game)
    {
        game.restart();
        dropFile(game, game.path("pen"));
        game.press("OK");
        const Results results = Store(game.dataDir()).getResults().loadLessons({}).value();
        QStringList lines;
        for (const Submission &submission : results.getSubmissions()) {
            lines.append(
                QString("%1 %2/%3")
                    .arg(results.findStudent(submission.getStudentId())->getName())
                    .arg(std::ranges::count_if(submission.getAnswers(),
                                               [&](const GivenAnswer &answer) { return results.isRight(answer); }))
                    .arg(submission.getAnswers().size()));
        }
        lines.sort();
        return lines;
    }

private slots:
    void aStudyLessonIsAnsweredAloneResumedAndCollected()
    {
        GameDriver game({}, GameDriver::plainBank(2));
        const QString lesson = prepareLesson(game);

        game.restart({"--data-dir", game.path("lab1"), lesson});
        game.control("Começar");
        QVERIFY(game.shows("Herança <b>1</b>"));
        QCOMPARE(formatRows(game, "Lista de jogadores").size(), 5);
        QCOMPARE(game.window().focusWidget(), &game.control("Buscar"));
        game.type("Buscar", "ana clara");
        game.pressAll({"Começar", "Não sou eu", "Começar", "Sou eu"});
        game.play("W");
        game.pressAll({"Não sou eu", "Trocar o nome"});
        identifyInLesson(game, "ana paula");
        game.play("W");
        game.pressAll({"Parar", "Parar e entregar", "Concluir"});
        identifyInLesson(game, "ana paula");
        QVERIFY(game.shows("Pergunta 2 de 2"));
        game.play("R");
        QCOMPARE(countResultsFiles(game), 2);
        game.pressAll({"Revisar", "Contestar"});
        game.type("Motivo", "Ambígua");
        game.pressAll({"Enviar", "Voltar", "Concluir", "Voltar"});
        QVERIFY(game.find("Professor"));
        QVERIFY(!readFile(game.path("lab1/duelo.sqlite")).contains("Ana"));

        game.restart({"--data-dir", game.path("home")});
        game.press("Lição");
        chooseFile(game, writeFile(game.path("downloads/aula.duelo"), readFile(lesson)));
        game.press("Começar");
        QVERIFY(!game.hasQuestion());
        identifyInLesson(game, "ZELIA");
        game.play("RR");
        game.press("Salvar o arquivo de resultados");
        chooseFile(game, game.path("pen/zelia"));
        game.press("OK");

        for (int count = 0; count < 2; ++count)
            QCOMPARE(collectWork(game), QStringList({"Ana Paula Modelo 1/2", "Zélia Amostra 2/2"}));
        game.pressAll({"Voltar", "Contestadas"});
        QVERIFY(game.shows("Ambígua"));

        // The missed question is due for revision although the bank in use lacks it.
        writeFile(game.path("perguntas.csv"), "Other?,right-true,a-false,b-false,c-false\n");
        game.restart();
        game.press("Treinar");
        game.type("Buscar", "paula");
        QVERIFY2(!game.shows("Nada para rever"), qPrintable(game.text()));
    }

    void anAssessmentNeedsTheCodeAndShowsNoResult()
    {
        GameDriver game({}, GameDriver::plainBank(3));
        const QString lesson = prepareLesson(game, {"Assessment"});
        game.restart({"--data-dir", game.path("lab"), lesson});
        identifyInLesson(game, "ana clara");
        game.type("Código pessoal", getPersonalCode(game, "Zélia"));
        game.press("Sou eu");
        QVERIFY(game.shows("não é deste nome"));
        game.press("Não sou eu");
        identifyInLesson(game, "zelia");
        game.type("Código pessoal", getPersonalCode(game, "Zélia").toLower());
        game.press("Sou eu");
        game.answer(true);
        QVERIFY(game.shows("Pergunta 2 de 3"));
        game.answer(false);

        // The game ends with no hand-in, as in a kill.
        game.restart({"--data-dir", game.path("lab"), lesson});
        game.control("Começar");
        QCOMPARE(countResultsFiles(game), 1);
        QCOMPARE(collectWork(game), QStringList("Zélia Amostra 1/2"));
    }

    void aDuelLessonCountsForBothStudentsAndStoresNoMatch()
    {
        GameDriver game({}, GameDriver::plainBank(2));
        game.restart(
            {"--data-dir", game.path("lab"), prepareLesson(game, {"In a duel", getMode("classic").getName()})});
        identifyInLesson(game, "zelia");
        game.press("Duelar com um colega");
        identifyInLesson(game, "ana paula");
        game.pickAndStart();
        game.play("RR");
        QVERIFY(game.shows("2 de 2 respondidas") && game.shows("0 de 2 respondidas"));
        QCOMPARE(Store(game.path("lab")).getHistory().countMatches().value(), 0);
        const QStringList work = collectWork(game);
        QCOMPARE(work.size(), 2);
        QCOMPARE(work.filter("2/2").size(), 1);
    }

    void answersAreHandedInWhileTheRecordsAreLocked()
    {
        GameDriver game({}, GameDriver::plainBank(1));
        game.restart({"--data-dir", game.path("lab"), prepareLesson(game)});
        identifyInLesson(game, "zelia");
        Database(game.path("lab/duelo.sqlite")).writeAtomically([&] {
            game.answer(true);
            game.pressAll({"OK", "Continuar"});
        });
        QCOMPARE(collectWork(game), QStringList("Zélia Amostra 1/1"));
    }

    void aMarkCellShowsTheTimeOfTheLastAnswer()
    {
        GameDriver game({}, GameDriver::plainBank(1));
        game.restart({"--data-dir", game.path("lab"), prepareLesson(game)});
        identifyInLesson(game, "ana clara");
        game.play("R");
        collectWork(game);
        const Results results = Store(game.dataDir()).getResults().loadLessons({}).value();
        const QDateTime time = QDateTime::fromMSecsSinceEpoch(results.getSubmissions().first().getTime());
        game.pressAll({"Voltar", "Notas"});
        game.key(Qt::Key_Return);
        QVERIFY2(game.shows("última resposta em " + time.toString("dd/MM/yyyy 'às' HH:mm")), qPrintable(game.text()));
    }

    void aLessonIsEditedAndDuplicatedFromTheList()
    {
        GameDriver game({}, GameDriver::plainBank(3));
        prepareLesson(game);
        game.pressAll({"Lições", "Opções…", "Editar"});
        game.type("Buscar", "question 2");
        QCOMPARE(formatRows(game, "Perguntas para escolher").size(), 1);
        tickFirstQuestions(game, 1);
        game.press("Continuar");
        game.type("Prazo", "25/03/2099");
        game.pressAll({"Salvar sem novo arquivo", "Opções…", "Duplicar", "Continuar", "Salvar a lição"});
        chooseFile(game, game.path("pen/b.duelo"));
        game.press("OK");
        const QList<Lesson> lessons = Store(game.dataDir()).getLessons().getAll().value();
        QCOMPARE(lessons.size(), 2);
        QCOMPARE(lessons[0].getDeadline()->date(), QDate(2099, 3, 25));
        QCOMPARE(lessons[1].getQuestions().size(), 2);
        QVERIFY(!lessons[1].getDeadline());
        game.pressAll({"Opções…", "Apagar", "Apagar"});
        QCOMPARE(formatRows(game, "Lista de lições").size(), 1);
    }

    void theTeachersKeyJudgesAndMayBeCorrected()
    {
        GameDriver game({}, GameDriver::plainBank(1));
        Store store(game.dataDir());
        const QList<Player> players = enrol(store, {"Bia", "Téo"});
        writeFile(game.path("outro.csv"), "Question 1?,right-false,no-true,wrong too-false,never-false\n");
        game.restart({"--data-dir", game.path("lab"), game.path("outro.csv")});
        Store(game.path("lab")).getPlayers().saveAll(players).value();
        game.pressAll({"Treinar", "Começar o treino", "*. no"});

        game.restart();
        dropFile(game, game.path("lab"));
        game.pressAll({"OK", "1 gabarito*"});
        QVERIFY(game.shows("Question 1?"));
        game.pressAll({"Dispensar", "Voltar"});
        QCOMPARE(store.getLearning().getProgress(players[0].getId()).value().getAccuracy().getOverall().toString(),
                 Tally::fromAnswer(false).toString());
        game.pressAll({"Perguntas", "B é a certa", "Salvar", "Corrigir de novo"});
        QCOMPARE(store.getLearning().getProgress(players[0].getId()).value().getAccuracy().getOverall().toString(),
                 Tally::fromAnswer(true).toString());
    }

    void aLessonIsPlayedOnTheTeachersTerms()
    {
        GameDriver game;
        dropFile(game, writeFile(game.path("a.duelo"), readFile(getSourcePath("tests/fixtures/lesson-v1.duelo"))));
        identifyInLesson(game, "beatriz lima");
        game.press("Duelar com um colega");
        identifyInLesson(game, "caio");
        QVERIFY(game.find("Confronto") && game.find("30 s"));
        QVERIFY(!game.find("Clássico") && !game.find("Sem relógio"));
    }

    void aBrokenLessonIsRefusedAndChangesNothing()
    {
        GameDriver game;
        dropFile(game, writeFile(game.path("x.duelo"), "PK nothing"));
        QVERIFY(game.shows("Não foi possível abrir a lição") && game.shows("x.duelo"));
        game.press("OK");
        QVERIFY(game.find("Professor"));
    }

    void theTickedQuestionsArePrintedInVersions()
    {
        GameDriver game({}, GameDriver::plainBank(5));
        game.pressAll({"Professor", "Imprimir provas"});
        game.control("Perguntas para escolher").setFocus();
        for (const int key : {Qt::Key_Space, Qt::Key_Down, Qt::Key_Space})
            game.key(key);
        game.press("Continuar");
        QVERIFY(game.shows("Prova de 2 perguntas"));
        game.pressAll({"3", "Salvar"});
        chooseFile(game, game.path("p"));
        game.press("OK");
        QCOMPARE(QDir(game.path(".")).entryList({"*.pdf"}),
                 QStringList({"p-A.pdf", "p-B.pdf", "p-C.pdf", "p.gabarito.pdf"}));
    }
};

QTEST_MAIN(WeekTest)
#include "week_test.moc"
