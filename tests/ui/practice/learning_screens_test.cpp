#include "core/formats/questions/bank_reader.h"
#include "tests/support/paths.h"
#include "tests/support/sample_match.h"
#include "tests/ui/support/bank_steps.h"
#include "tests/ui/support/sample_class.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QClipboard>
#include <QLineEdit>
#include <QTest>
#include <QTextDocumentFragment>

using namespace duelo;
using namespace duelo::test;

/** Players, the review, the practice, the ranking and the history, through the real widgets. */
class LearningScreensTest : public QObject {
    Q_OBJECT

private slots:
    void createsNoDatabaseAtStartScreen()
    {
        GameDriver game;
        QVERIFY(game.shows("Treinar\nTorneio\nRanking\nJogadores\nLição\nProfessor"));
        QVERIFY(!QFile::exists(game.dataDir() + "/duelo.sqlite"));
    }

    void addsEditsAndErasesPlayer()
    {
        GameDriver game;
        Store store(game.dataDir());
        enrol(store, {"Téo"});
        game.pressAll({"Professor", "Turmas", "Ver os alunos", "Novo jogador"});
        game.type("Apelido", "téo");
        game.type("E-mail", "segredo@example.com");
        game.key(Qt::Key_Return);
        QVERIFY(game.shows("téo"));
        QCOMPARE(store.getPlayers().getAll().value().size(), 1);
        game.type("Apelido", "Zeca");
        game.key(Qt::Key_Return);
        QCOMPARE(formatRows(game, "Lista de jogadores"), QStringList({"Téo | Téo Exemplo | ", "Zeca |  | "}));
        QVERIFY(!game.shows("segredo"));

        const QUuid id = store.getPlayers().findByNickname(Nickname("Zeca")).value()->getId();
        game.press("Editar");
        QCOMPARE(dynamic_cast<QLineEdit &>(game.control("E-mail")).text(), "segredo@example.com");
        game.type("Apelido", "Zé");
        game.press("Salvar");
        QCOMPARE(store.getPlayers().find(id).value()->getNickname().toString(), "Zé");

        game.press("Apagar");
        game.key(Qt::Key_Return);
        QVERIFY(store.getPlayers().find(id).value());
        game.press("Apagar");
        game.press("Apagar para sempre");
        QVERIFY(!store.getPlayers().find(id).value());
        QCOMPARE(formatRows(game, "Lista de jogadores").size(), 1);
    }

    void searchesIgnoringAccentsAndMovesFocusToList()
    {
        GameDriver game;
        Store store(game.dataDir());
        enrol(store, {"Bia", "Téo", "Teodora"});
        game.press("Jogadores");
        game.type("Buscar", "TEO");
        QCOMPARE(formatRows(game, "Lista de jogadores").size(), 2);
        for (const int key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Return})
            game.key(key);
        QVERIFY(game.shows("Progresso de Teodora"));
        game.key(Qt::Key_Escape);
        game.type("Buscar", "xyz");
        QVERIFY(!game.find("Apagar"));
    }

    void importsPastedClassList()
    {
        GameDriver game;
        game.pressAll({"Professor", "Turmas"});
        QGuiApplication::clipboard()->clear();
        game.press("Colar lista");
        QVERIFY(game.shows("Não há texto para colar"));
        game.press("OK");
        QGuiApplication::clipboard()->setText("Ana Exemplo\r\nBruno Exemplo\r\n");
        game.press("Colar lista");
        game.type("Nome da turma", "2A");
        game.key(Qt::Key_Return);
        QCOMPARE(Store(game.dataDir()).getClasses().getAll().value().first().getMembers().size(), 2);
    }

    void storesClassListOnlyAfterPreview()
    {
        GameDriver game;
        Store store(game.dataDir());
        writeFile(game.path("turma.csv"), "Nome\nAna Exemplo\nBruno Exemplo\nCarla Exemplo\n");
        game.pressAll({"Professor", "Turmas", "Importar turma"});
        chooseFile(game, game.path("turma.csv"));
        game.press("Mudar apelido");
        game.type("Apelido", "Carla");
        game.press("Salvar");
        game.type("Apelido", "Aninha");
        game.press("Salvar");
        auto &table = dynamic_cast<QAbstractItemView &>(game.control("Alunos do arquivo"));
        for (const auto &[column, count] : {std::pair(4, 3), {0, 2}, {0, 3}}) {
            const QRect cell = table.visualRect(table.model()->index(0, column));
            QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, cell.center());
            QVERIFY(game.shows(QString(": %1 de 3").arg(count)));
        }
        table.setFocus();
        game.key(Qt::Key_Down);
        game.key(Qt::Key_Space);
        QVERIFY(store.getPlayers().getAll().value().isEmpty());
        game.key(Qt::Key_Return);
        game.press("Ver os alunos");
        QCOMPARE(formatRows(game, "Lista de jogadores"),
                 QStringList({"Aninha | Ana Exemplo | ", "Carla | Carla Exemplo | "}));
    }

    void reviewsGuestMatchWithoutStore()
    {
        GameDriver game({}, GameDriver::plainBank(2));
        writeFile(game.path("blocked"), "a file, where the folder should be");
        game.restart({"--data-dir", game.path("blocked")});
        game.press("Jogar");
        game.press("OK");
        for (QAbstractButton *button : game.window().findChildren<QAbstractButton *>()) {
            if (button->text() == "Visitante")
                button->click();
        }
        game.type("Apelido do jogador 1", "Um");
        game.type("Apelido do jogador 2", "Dois");
        game.press("Continuar");
        game.pickAndStart();
        game.play("WR");
        game.press("Revisar");
        QCOMPARE(formatRows(game, "Perguntas da partida").size(), 2);
        QVERIFY(game.shows("respondeu"));
        QVERIFY(game.shows("Resposta certa\n") && game.shows("\nright\n"));
        game.key(Qt::Key_Down);
        QVERIFY(!game.shows("respondeu"));
        game.press("Só os erros");
        QCOMPARE(formatRows(game, "Perguntas da partida").size(), 1);
        game.press("Por tema");
        const QString topic = formatRows(game, "Acertos por tema").first();
        QVERIFY(topic.contains("100%, 1/1") && topic.contains("| 0%, 0/1"));
        game.key(Qt::Key_Escape);
        QVERIFY(game.find("Revanche"));
    }

    void opensHistoryFromRankingAndShowsPlainText()
    {
        const QString odd = "<b>R&D %1</b>";
        GameDriver game;
        Store store(game.dataDir());
        const QList<Player> players = enrol(store, {odd, "Téo", "Zeca"});
        storeWin(store, players[0], players[1], createSampleQuestions(2));
        game.press("Ranking");
        QCOMPARE(formatRows(game, "Classificação"), QStringList({"1 | " + odd + " | 1016 | 1/1 | 100%",
                                                                 "2 | Téo | 984 | 0/1 | 0%", "– | Zeca | – | – | –"}));
        QVERIFY(game.shows(odd));
        const QAbstractItemModel &model = *dynamic_cast<QAbstractItemView &>(game.control("Classificação")).model();
        QCOMPARE(QTextDocumentFragment::fromHtml(model.index(0, 1).data(Qt::ToolTipRole).toString()).toPlainText(),
                 odd);
        game.press("Histórico de partidas");
        game.key(Qt::Key_Return);
        QVERIFY(game.shows("Revisão: " + odd + " × Téo"));
        QVERIFY(game.shows(odd + " acertou 1 de 1"));
        QVERIFY(game.shows("Because of"));
    }

    void listsHistoryToOldestMatch()
    {
        GameDriver game;
        Store store(game.dataDir());
        const QList<Player> players = enrol(store, {"Bia", "Téo", "Zeca"});
        storeWin(store, players[2], players[1], createSampleQuestions(1));
        for (int n = 0; n < 45; ++n)
            storeWin(store, players[0], players[1], createSampleQuestions(1));
        game.press("Ranking");
        game.press("Histórico de partidas");
        game.key(Qt::Key_End);
        game.key(Qt::Key_Return);
        QVERIFY(game.shows("Revisão: Zeca × Téo"));
    }

    void startsUnrankedPracticeWithDueQuestions()
    {
        GameDriver game({}, GameDriver::plainBank(3));
        Store store(game.dataDir());
        const QUuid id = enrol(store, {"Bia"}).first().getId();
        store.setClock([] { return QDateTime::currentDateTime().addDays(-1); });
        // The second has since left the bank, so it does not come back.
        store.getLearning()
            .savePracticeAnswer(id, Attempt(0, BankReader::read(game.path("perguntas.csv")).getQuestions().last(),
                                            Response::fromIndex(1)))
            .value();
        store.getLearning()
            .savePracticeAnswer(id, Attempt(0, createSampleQuestions(9).last(), Response::fromIndex(1)))
            .value();
        store.setClock([] { return QDateTime::currentDateTime(); });
        game.press("Treinar");
        QVERIFY(game.shows("1 pergunta para rever hoje"));
        game.key(Qt::Key_Return);
        QCOMPARE(game.statement(), "Question 3?");

        const int key = Qt::Key_A + game.control("*. right").accessibleName().at(0).unicode() - 'A';
        game.key(key);
        QCOMPARE(store.getLearning().getProgress(id).value().getRevision().countInBox(1), 1);
        game.key(Qt::Key_Space);
        game.play("WR");
        QVERIFY(game.shows("Acertos: 2 de 3"));
        QVERIFY(game.shows("Próxima revisão"));
        QCOMPARE(store.getHistory().countMatches().value(), 0);
        game.key(Qt::Key_Escape);
        QVERIFY(game.find("Começar o treino"));
        QVERIFY(!game.shows("para rever hoje"));
    }

    void letsGuestRepeatPractice()
    {
        GameDriver game({}, GameDriver::plainBank(1));
        game.press("Treinar");
        game.press("Treinar como visitante");
        game.play("W");
        QVERIFY(!game.shows("Treino concluído"));
        game.press("Revisar");
        QVERIFY(game.shows("Visitante respondeu"));
        game.press("Voltar");
        game.press("Treinar de novo");
        QCOMPARE(game.statement(), "Question 1?");
        game.key(Qt::Key_Escape);
        game.press("Encerrar o treino");
        QVERIFY(game.find("Treinar como visitante"));
    }
};

QTEST_MAIN(LearningScreensTest)
#include "learning_screens_test.moc"
