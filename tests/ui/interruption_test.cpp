#include "app/game/shared/background_job.h"
#include "tests/support/paths.h"
#include "tests/ui/support/game_driver.h"
#include "ui/window/dialog.h"

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QTest>
#include <QThread>

using namespace duelo;
using namespace duelo::test;

/** What comes between players and their match: a closed window, a crash, damaged records. */
class InterruptionTest : public QObject {
    Q_OBJECT

    /** Keeps everyone else from writing the game's records for as long as it lives. */
    class Lock {
    public:
        explicit Lock(const GameDriver &game)
        {
            QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", "lock");
            database.setDatabaseName(game.dataDir() + "/duelo.sqlite");
            if (!database.open() || !QSqlQuery(database).exec("BEGIN IMMEDIATE"))
                throw std::runtime_error("no lock");
        }
        ~Lock() { QSqlDatabase::removeDatabase("lock"); }
        Q_DISABLE_COPY_MOVE(Lock)
    };

private slots:
    void whatIsPlayedUnderALockIsSavedOnceItGoes()
    {
        GameDriver game({}, GameDriver::plainBank(2));
        game.registerPlayers();
        game.pickAndStart();
        game.play("R");
        {
            const Lock lock(game);
            game.answer(true);
            for (const char *button : {"OK", "Continuar", "Voltar ao início"})
                game.press(button);
            QVERIFY(!game.find("Continuar partida"));
            for (const char *button : {"Treinar", "Começar o treino"})
                game.press(button);
            game.play("WW");
            QVERIFY(!game.window().close());
            QVERIFY(game.shows("Há resultados ainda não salvos"));
            game.press("Cancelar");
        }
        const Store store(game.dataDir());
        const QUuid first = store.getPlayers().getAll().value().first().getId();
        QTRY_COMPARE_WITH_TIMEOUT(store.getLearning().getProgress(first).value().getRevision().countInBox(0), 2,
                                  20'000);
        QVERIFY(store.getHistory().getPage(0, 1).value().first().getOutcome());
        QVERIFY(game.window().close());
    }

    void theWindowMayCloseOverUnsavedResultsIfAsked()
    {
        GameDriver game;
        game.registerPlayers();
        const Lock lock(game);
        for (const char *button : {"Onça*", "Coruja*", "Começar", "OK", "Continuar"})
            game.press(button);
        QVERIFY(!game.window().close());
        game.press("Sair");
        QVERIFY(game.window().isVisible());
        game.press("Fechar e perdê-los");
        QVERIFY(!game.window().isVisible());
    }

    void anyOpenMatchResumesFromTheHistory()
    {
        GameDriver game;
        QString first;
        for (const QString mode : {"Clássico", "Arena"}) {
            game.startGuestMatch(mode);
            game.play("R");
            if (first.isEmpty())
                first = game.statement();
            game.press("Pausar");
            game.press(GameDriver::say("Leave the match"));
        }
        game.press("Ranking");
        game.press("Histórico*");
        game.key(Qt::Key_Down);
        game.press("Continuar partida");
        QCOMPARE(game.statement(), first);
        QVERIFY(game.shows("Pergunta 2 de 40"));
    }

    void workStopsWhenItIsCancelledOrTheWindowGoes()
    {
        std::atomic_int stopped = 0;
        const auto endless = [&stopped](BackgroundJob &) -> BackgroundJob::Completion {
            while (!QThread::currentThread()->isInterruptionRequested())
                QThread::msleep(1);
            ++stopped;
            return [] { QFAIL("the result of cancelled work was used"); };
        };
        GameDriver game;
        BackgroundJob::run(game.window().current(), "Work", BackgroundJob::Mode::Cancellable, endless);
        game.press("Cancelar");
        QTRY_COMPARE(stopped.load(), 1);
        BackgroundJob::run(game.window().current(), "Work", BackgroundJob::Mode::Cancellable, endless);
        game.restart();
        QCOMPARE(stopped.load(), 2);
    }
    void closingInMidMatchAsksFirst()
    {
        GameDriver game;
        game.registerPlayers();
        game.pickAndStart();
        QVERIFY(!game.window().close());
        game.press("Cancelar");
        QVERIFY(game.hasQuestion());
        QVERIFY(!game.window().close());
        game.press("Sair");
        QVERIFY(!game.window().isVisible());
    }

    void anInterruptedMatchReturnsToItsQuestionThoughTheBankChanged()
    {
        GameDriver game;
        game.registerPlayers();
        game.pickAndStart();
        game.play("RWR");
        const QString before = game.text();
        writeFile(game.path("perguntas.csv"), GameDriver::plainBank(25));
        game.restart();
        game.press("Continuar partida");
        QCOMPARE(game.text(), before);
    }

    void damagedRecordsAreToldAndPlayGoesOn()
    {
        GameDriver game;
        writeFile(game.dataDir() + "/duelo.sqlite", QByteArray(9000, 'x'));
        game.restart();
        QVERIFY(game.shows("Um problema com os registros"));
        game.press("OK");
        game.registerPlayers();
        game.pickAndStart();
        QVERIFY(game.hasQuestion());
    }

    void aRematchAfterResumingKeepsTheTopics()
    {
        GameDriver game;
        game.registerPlayers();
        game.pickAndStart({"Temas: todos", "Herança", "Usar estes"});
        game.play("R");
        game.restart();
        for (const char *button : {"Continuar partida", "Parar", "Pedir para parar", "Concordo", "Revanche"})
            game.press(button);
        for (int n = 0; n < 5; ++n) {
            QVERIFY(game.text().split('\n').contains("Herança"));
            game.play("R");
        }
    }

    void aWarningOutlastsTheReadingOfALargeBank()
    {
        GameDriver game({}, GameDriver::plainBank(6000));
        writeFile(game.dataDir() + "/duelo.sqlite", QByteArray(9000, 'x'));
        game.restart();
        QTRY_VERIFY_WITH_TIMEOUT(game.shows("6.000 perguntas"), 20'000);
        QVERIFY(game.shows("Um problema com os registros"));
        QVERIFY(!game.find("Jogar"));
        game.press("OK");
        QVERIFY(game.control("Jogar").hasFocus());
    }

    void dialogsMayCloseInAnyOrder()
    {
        GameDriver game;
        Dialog *lower = Dialog::confirm(game.window().current(), "Lower", {}, "First", {});
        Dialog::confirm(game.window().current(), "Upper", {}, "Second", {});
        lower->dismiss();
        QVERIFY(!game.find("Jogar"));
        game.press("Second");
        QVERIFY(game.control("Jogar").hasFocus());
    }
};

QTEST_MAIN(InterruptionTest)
#include "interruption_test.moc"
