#include "core/formats/questions/bank_reader.h"
#include "core/storage/live/live_session.h"
#include "tests/support/lesson_steps.h"
#include "tests/support/live_script.h"
#include "tests/support/paths.h"
#include "tests/support/sample_match.h"
#include "tests/ui/support/bank_steps.h"
#include "tests/ui/support/live_steps.h"
#include "tests/ui/support/sample_class.h"
#include "ui/live/live_screen.h"
#include "ui/question/question_pane.h"

#include <QProcess>
#include <QProgressBar>
#include <QScrollBar>
#include <QTest>

using namespace duelo;
using namespace duelo::test;

class LiveClassTest : public QObject {
    Q_OBJECT

    /** At the first question of a lesson, with four teams. */
    static void startWithCards(GameDriver &game, const Questions &questions)
    {
        writeFile(game.path("a.duelo"), packStudyLesson("Hoje", questions));
        game.pressAll({"Teacher", "Live class", "From a lesson…"});
        chooseFile(game, game.path("a.duelo"));
        game.pressAll({"Use cards"});
        game.key(Qt::Key_PageDown);
    }

    /** Types the cards of a team: those of the alternatives whose text starts "right", or one other. */
    static void enterCard(GameDriver &game, bool right)
    {
        const auto &pane = *game.window().current()->findChild<QuestionPane *>();
        const QList<AnswerButton *> buttons = pane.getInput().getButtons();
        const bool ticks = buttons.first()->isCheckable();
        for (int place = 0; place < buttons.size(); ++place) {
            if (buttons[place]->getContent().getRawText().startsWith("right") == right) {
                game.key(Qt::Key_A + place);
                if (!right)
                    break;
            }
        }
        if (ticks)
            game.key(Qt::Key_Space);
    }

    static void enterCards(GameDriver &game, const QString &script)
    {
        if (game.find("Enter the cards"))
            game.key(Qt::Key_Space);
        for (const QChar letter : script)
            enterCard(game, letter == 'R');
    }

    static QList<int> getLives(const GameDriver &game)
    {
        QList<int> values;
        for (const QProgressBar *bar : game.window().current()->findChildren<QProgressBar *>())
            values.append(bar->value());
        return values;
    }

    static bool isProjectorReadable(const QuestionPane &pane)
    {
        const BlockText &statement = pane.getStatementView().getContent();
        const qreal prose = std::min(statement.getSize(), pane.getInput().getButtons().first()->getContent().getSize());
        return Theme::font(prose).pixelSize() >= 28 && Theme::font(statement.getCodeSize()).pixelSize() >= 22;
    }

private slots:
    void finishesTeamClassByKeyboard()
    {
        Questions questions = createSampleQuestions(2);
        questions[0].setExplanation("Because of dispatch.");
        questions.append(Question("Which?", {{"right 1", true}, {"no", false}, {"right 2", true}},
                                  *QuestionKind::findById("several")));
        GameDriver game({"--lang", "en"});
        startWithCards(game, questions);
        QVERIFY(game.shows(questions[0].getStatement()) && game.shows("When the cards are up"));
        enterCards(game, "Rww");
        game.key(Qt::Key_Backspace);
        QVERIFY(game.shows("2/4 voted") && game.shows("Team 3: type"));
        enterCards(game, "Rw");
        game.key(Qt::Key_PageDown);
        QVERIFY(game.shows("The room is divided") && !game.shows("dispatch") && !game.shows("Right answer"));
        game.key(Qt::Key_PageUp);
        enterCards(game, "RRR");
        game.key(Qt::Key_Minus);
        game.key(Qt::Key_Space);
        game.key(Qt::Key_Space);
        QVERIFY(game.shows("75% were right") && game.shows("Before the discussion: 50%") && game.shows("dispatch"));
        QVERIFY(game.shows("Most chosen mistake: 1 vote"));
        QCOMPARE(getLives(game), QList({350, 300}));

        game.key(Qt::Key_Return);
        enterCards(game, "wRwR");
        game.pressAll({"Close the vote", "Reveal", "Void", "Void"});
        QCOMPARE(getLives(game), QList({350, 300}));
        QVERIFY(game.shows("Last question, double"));
        enterCards(game, "RRRw");
        for (int press = 0; press < 4; ++press)
            game.key(Qt::Key_Space);
        QCOMPARE(getLives(game), QList({250, 100}));
        QVERIFY(game.shows("wins!") && game.find(questions[0].getStatement()) && !game.shows("Team 4"));
    }

    void ignoresKeyAutoRepeat()
    {
        GameDriver game({"--lang", "en"});
        startWithCards(game, createSampleQuestions(3));
        for (const int key : {Qt::Key_PageDown, Qt::Key_Right, Qt::Key_Space, Qt::Key_Return}) {
            for (int count = 0; count < 12; ++count) {
                QKeyEvent repeat(QEvent::KeyPress, key, {}, {}, true);
                QCoreApplication::sendEvent(game.window().focusWidget(), &repeat);
            }
            QVERIFY(game.shows("Question 1 of 3") && game.shows("0/4 voted"));
        }
    }

    void pausesOnBlankScreenKeyWithoutRecordingCard()
    {
        GameDriver game({"--lang", "en"});
        startWithCards(game, createSampleQuestions(3));
        for (const int key : {Qt::Key_B, Qt::Key_Period}) {
            game.key(key);
            QVERIFY(game.find("Back to the class"));
            game.key(key);
            QVERIFY(!game.find("Back to the class") && game.shows("0/4 voted"));
        }
        game.key(Qt::Key_Space);
        game.key(Qt::Key_B);
        QVERIFY(game.shows("1/4 voted") && game.shows("Team 2: type"));
    }

    void resumesClassAfterRestart()
    {
        GameDriver game({"--lang", "en"});
        startWithCards(game, createSampleQuestions(3));
        enterCards(game, "Rw");
        game.restart({"--lang", "en"});
        game.pressAll({"Continue the class"});
        game.press("Enter the cards");
        QVERIFY(game.shows("2/4 voted") && game.shows("Team 3: type"));
        game.pressAll({"Pause", "End the class", "End the class", "Back", "Back"});
        QVERIFY(game.find("Play") && !game.find("Continue the class"));
    }

    void letsTeacherManageSeats()
    {
        GameDriver game({"--lang", "en"});
        startWithCards(game, createSampleQuestions(3));
        game.pressAll({"Room", "Add a team", "Participants", "Remove", "Remove", "Rename"});
        game.type("New name", "<b>Bits</b>");
        game.pressAll({"Save", "Close the door"});
        QCOMPARE(formatRows(game, "Participants").size(), 4);
        game.pressAll({"Back"});
        QVERIFY(game.shows("the door is closed"));
        game.pressAll({"Back", "Enter the cards"});
        QVERIFY(game.shows("<b>Bits</b>: type") && game.shows("0/4 voted"));
    }

    void doesNotOfferALobbyThatNeverStarted()
    {
        GameDriver game({"--lang", "en"});
        game.pressAll({"Teacher", "Live class", "Use cards", "Back"});
        QVERIFY(game.find("Use cards") && !game.find("Continue the class"));
        game.restart({"--lang", "en"});
        QVERIFY(game.find("Play") && !game.find("Continue the class"));
    }

    void correctsWhoseVotesTheyAreDuringAndAfterTheClass()
    {
        GameDriver game({"--lang", "en"});
        storeLiveClass(game);
        const QList<Student> roster = Store(game.dataDir()).getClasses().getStudents({}).value();
        game.pressAll({"Teacher", "Live class", "Continue the class", "Room", "Participants", "Free the name"});
        chooseEntry(game, "Votes", "Move to " + roster[2].getLabel());
        game.pressAll({"Free the name"});
        selectLiveRow(game, 1);
        game.pressAll({"Rename"});
        game.type("New name", roster[3].getNickname());
        game.pressAll({"Save", "Back", "Back", "Pause", "End the class", "End the class", "Back"});
        game.pressAll({"Past classes", "Open the report"});
        selectLiveRow(game, 2);
        QVERIFY(game.shows("2 without a mark"));
        game.pressAll({"Link to a student"});
        chooseEntry(game, "Student", roster[4].getLabel());
        game.pressAll({"Save"});
        selectLiveRow(game, 3);
        game.pressAll({"Members"});
        game.key(Qt::Key_Down);
        game.key(Qt::Key_Space);
        game.pressAll({"Save"});
        QVERIFY(!game.shows("without a mark"));
        game.pressAll({"Back"});

        const LiveReport report = Store(game.dataDir()).getLiveLessons().getReports({}).value().first();
        QMap<QUuid, int> rightCounts;
        for (const LiveReportRow &row : report.getRows()) {
            if (row.countVotes() > 0 && !row.isTeam())
                rightCounts.insert(row.getPlayerId(), report.computeScore(row).getCorrectCount());
        }
        QCOMPARE(rightCounts,
                 (QMap<QUuid, int>{{roster[2].getId(), 1}, {roster[3].getId(), 0}, {roster[4].getId(), 1}}));
        QCOMPARE(report.getRows()[3].getMemberIds(), QList{roster[0].getId()});
    }

    void printsCardsForEachTeam()
    {
        GameDriver game({"--lang", "en"});
        game.pressAll({"Teacher", "Live class", "Use cards", "Print cards"});
        chooseFile(game, game.path("cards.pdf"));
        QProcess text;
        text.start("pdftotext", {game.path("cards.pdf"), "-"});
        QVERIFY(text.waitForFinished());
        const QByteArray pages = text.readAllStandardOutput();
        QCOMPARE(pages.count("Team 4"), 5);
        QCOMPARE(pages.count("E\n"), 4);
    }

    void closesTheVoteAtTimeoutOnlyWithoutTeams()
    {
        for (const bool hasTeams : {false, true}) {
            GameDriver game({}, GameDriver::plainBank(30));
            game.pressAll({"Teacher", "Live class", "30 s", hasTeams ? "Use cards" : "Open the room"});
            game.key(Qt::Key_PageDown);
            game.passSeconds(29);
            QVERIFY(!game.find(GameDriver::say("Reveal")));
            game.key(Qt::Key_P);
            game.passSeconds(60);
            game.key(Qt::Key_P);
            QVERIFY(!game.find(GameDriver::say("Reveal")));
            game.passSeconds(1);
            QCOMPARE(game.find(GameDriver::say("Reveal")) != nullptr, !hasTeams);
        }
    }

    void meetsMinTextSizeOnProjector()
    {
        const Question question(
            "What does it print?\n```java\nAnimal a = new Gato();\nSystem.out.println(a.som());\n```",
            {{"right, since the object decides", true},
             {"Nothing", false},
             {"It does not compile", false},
             {"An exception", false}});
        GameDriver game({"--lang", "en"});
        game.resize({1024, 768});
        startWithCards(game, {question});
        const auto &pane = *game.window().current()->findChild<QuestionPane *>();
        QVERIFY(isProjectorReadable(pane));
    }

    void fitsEveryShippedQuestionOnProjector()
    {
        MainWindow window;
        window.resize(1024, 768);
        auto *screen = new LiveScreen;
        window.display(screen);
        window.show();
        const auto &pane = *screen->findChild<QuestionPane *>();
        const Questions bank = BankReader::readBuiltIn(Language::getCurrent()).getQuestions();
        int large = 0;
        for (qsizetype first = 0; first < bank.size(); first += LiveSetup::MaxQuestions) {
            LiveLesson lesson(LiveSetup(bank.mid(first, LiveSetup::MaxQuestions), 1));
            for (lesson.playAction(NextAction); lesson.getRound();
                 lesson.playAction(LiveAction(LiveAction::Type::Void))) {
                screen->setView(LiveView(lesson));
                GameDriver::settle();
                for (const QScrollBar *bar : pane.findChildren<QScrollBar *>())
                    QVERIFY2(!bar->isVisible(), qPrintable(pane.getStatementView().text()));
                large += isProjectorReadable(pane) ? 1 : 0;
            }
        }
        qInfo("%d of %d questions have prose of 28 px and code of 22 px", large, static_cast<int>(bank.size()));
    }

    void rejectsInvalidAddress()
    {
        for (const QString address : {"", ":80", "127.0.0.1:x", "127.0.0.1:70000", "a b"})
            QVERIFY_THROWS_EXCEPTION(InvalidValue, LaunchOptions({"duelo", "--listen", address}));
        QCOMPARE(LaunchOptions({"duelo", "--listen", "127.0.0.1:81"}).getListenUrl().port(), 81);
    }
};

QTEST_MAIN(LiveClassTest)
#include "live_class_test.moc"
