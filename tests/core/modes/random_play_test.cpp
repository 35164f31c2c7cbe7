#include "core/match/computer_opponent.h"
#include "core/modes/mode_list.h"
#include "tests/support/sample_match.h"

#include <QTest>

using namespace duelo;

/** The contract that every mode in getAllModes() keeps, checked on seeded random matches. */
class RandomPlayTest : public QObject {
    Q_OBJECT

    static constexpr int Runs = 60;
    static constexpr int MaxActions = 400;

    static void addModeRows()
    {
        QTest::addColumn<QString>("modeId");
        for (const Mode &mode : getAllModes())
            QTest::newRow(qPrintable(mode.getId())) << mode.getId();
    }

    static MatchSetup createSetup(const Mode &mode, Random &random)
    {
        QStringList ids = {"onca", "tatu", "mico", "tucano", "coruja", "camaleao"};
        random.shuffle(ids);
        const auto guest = [](const QString &name, const QString &id) {
            return Contestant(Contestant::Kind::Guest, {}, name, id);
        };
        const int count = random.generateInt(1, 45);
        const Questions questions =
            random.generateBool(30) ? test::createSampleQuestions(count) : test::createQuestionsOfEveryKind(count);
        MatchSetup setup(mode.getId(), {guest("Bia", ids[0]), guest("Téo", ids[1])}, questions,
                         random.generateUInt32());
        if (!mode.getLengths().isEmpty())
            setup.setLength(mode.getLengths()[random.generateInt(0, static_cast<int>(mode.getLengths().size()) - 1)]);
        setup.setTimeLimit(random.generateBool(50) ? 30 : 0);
        setup.setInOrder(random.generateBool(50));
        return setup;
    }

    static void checkState(Match &match, const QList<Action> &seen)
    {
        const MatchView view = match.createView();
        for (const Combatant &combatant : view.getCombatants()) {
            QVERIFY(combatant.getLife() >= 0 && combatant.getLife() <= combatant.getMaxLife());
            QVERIFY(combatant.getCoins().value_or(0) >= 0);
        }
        QCOMPARE(view.getOffers().isEmpty(), match.isOver());
        QCOMPARE(view.getPrompt().isEmpty(), match.isOver());
        QVERIFY(view.getOffers(Offer::Role::Choice).size() <= 6);

        const qsizetype played = match.getActions().size();
        for (const Action &action : seen) {
            if (!match.isLegal(action))
                QVERIFY_THROWS_EXCEPTION(IllegalAction, match.playAction(action));
        }
        QVERIFY(match.createView() == view);
        QCOMPARE(match.getActions().size(), played);
    }

    static void playRandomly(Match &match, Random &random, bool mayStop)
    {
        const int accuracy = random.generateInt(10, 95);
        while (!match.isOver() && match.getActions().size() < MaxActions && !QTest::currentTestFailed()) {
            QList<Action> legal;
            QList<Action> illegal = {{actions::Answer, SeatCount},
                                     {actions::Dare, -1},
                                     {actions::Dare, match.getTurn(), 1},
                                     {actions::TimeUp, 1},
                                     {actions::Answer, match.getTurn(), 10},
                                     {actions::AgreeToStop, match.getTurn()},
                                     {ActionType("cheat"), 7, -1}};
            for (int seat = 0; seat < SeatCount; ++seat) {
                const bool awaited = match.isAwaitingAnswerFrom(seat);
                QCOMPARE(match.createView().isAwaitingAnswerFrom(seat), awaited);
                QVERIFY(match.isSimultaneous() || awaited == (match.isAwaitingAnswer() && seat == match.getTurn()));
                (awaited ? legal : illegal) << Action(actions::Answer, seat);
                (awaited && match.isSimultaneous() ? legal : illegal) << Action(actions::Dare, seat);
            }
            const bool timed = match.isSimultaneous() && match.getSetup().getTimeLimit() > 0;
            (timed && match.isAwaitingAnswer() ? legal : illegal) << Action(actions::TimeUp, 0);
            if (match.isAwaitingAnswer()) {
                const Response ticks = Response::fromIndexes({0, random.generateInt(1, 4)});
                const Action action(actions::Answer, match.getTurn(),
                                    match.getOpenQuestion()->getKind().serialize(ticks));
                const Question &open = *match.getOpenQuestion();
                (open.getKind().isMultiSelect() && ticks.getIndexes().last() < open.getAlternatives().size() ? legal
                                                                                                             : illegal)
                    << action;
                illegal << Action(actions::Answer, match.getTurn(), ResponseCode());
            }
            for (const Action &action : std::as_const(illegal))
                QVERIFY(action.hasType(actions::AgreeToStop) || !match.isLegal(action));
            bool canGoOn = false;
            for (const Offer &offer : match.getOffers()) {
                const bool stops = offer.getRole() == Offer::Role::Stop;
                canGoOn |= offer.isEnabled() && !stops && offer.getRole() != Offer::Role::Side;
                if (!offer.isEnabled())
                    illegal << offer.getAction();
                else if (!stops || (mayStop && random.generateBool(15)))
                    legal << offer.getAction();
            }
            QVERIFY2(canGoOn, "an unfinished match must offer an answer or a choice");
            checkState(match, illegal);
            if (match.isAwaitingAnswer() && random.generateBool(70))
                test::playAnswer(match, random.generateBool(accuracy));
            else
                match.playAction(legal[random.generateInt(0, static_cast<int>(legal.size()) - 1)]);
        }
        checkState(match, match.getActions().mid(0, 5));
    }

private slots:
    void satisfiesContractUnderRandomPlay_data() { addModeRows(); }

    void satisfiesContractUnderRandomPlay()
    {
        QFETCH(QString, modeId);
        const Mode mode = getMode(modeId);
        int endedByPlay = 0;
        for (int run = 0; run < Runs; ++run) {
            Random random(run);
            const bool mayStop = run % 5 == 0;
            Match match(mode, createSetup(mode, random));
            playRandomly(match, random, mayStop);
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString("seed %1").arg(run)));
            endedByPlay += match.isOver() && !mayStop ? 1 : 0;

            QList<Action> stored;
            for (const Action &action : match.getActions())
                stored << Action(action.getType(), action.getSeat(), action.getOption());
            const Match replayed(mode, match.getSetup(), stored);
            QVERIFY(replayed.createView() == match.createView());
            QVERIFY(replayed.getAttempts() == match.getAttempts());
            QCOMPARE(replayed.getLifeHistory(0), match.getLifeHistory(0));
        }
        QVERIFY(endedByPlay > Runs / 2);
    }

    void finishesWithComputerPlayers_data() { addModeRows(); }

    void finishesWithComputerPlayers()
    {
        QFETCH(QString, modeId);
        const Mode mode = getMode(modeId);
        for (const int accuracy : ComputerOpponent::Accuracies) {
            int answers = 0;
            int right = 0;
            for (quint32 seed = 0; answers < 1000; ++seed) {
                MatchSetup setup(modeId, test::createSampleSetup(modeId).getContestants(),
                                 test::createQuestionsOfEveryKind(40), seed);
                setup.setLength(mode.getDefaultLength());
                Match match(mode, setup);
                std::array players{ComputerOpponent(0, accuracy, 2 * seed),
                                   ComputerOpponent(1, accuracy, 2 * seed + 1)};
                while (!match.isOver()) {
                    QVERIFY(match.getActions().size() < 10 * MaxActions);
                    const std::optional<Action> action = players.at(match.getTurn()).chooseAction(match);
                    QVERIFY(action);
                    match.playAction(*action);
                }
                for (const Attempt &attempt : match.getAttempts()) {
                    ++answers;
                    right += attempt.isRight() ? 1 : 0;
                }
            }
            QVERIFY(qAbs(100.0 * right / answers - accuracy) < 5);
        }
    }

    void coversEveryKindInSamples()
    {
        QSet<const QuestionKind *> kinds;
        for (const Question &question : test::createQuestionsOfEveryKind(9))
            kinds.insert(&question.getKind());
        QCOMPARE(kinds.size(), QuestionKind::getAll().size());
    }

    void providesModeDescription_data() { addModeRows(); }

    void providesModeDescription()
    {
        QFETCH(QString, modeId);
        const Mode mode = getMode(modeId);
        QVERIFY(!mode.getName().isEmpty() && !mode.getTagline().isEmpty() && !mode.getDuration().isEmpty());
        QVERIFY(mode.getHelpPoints().size() >= 3 && mode.getHelpPoints().size() <= 6);
        QCOMPARE(mode.getGoalPoints().size(), 3);
        QCOMPARE(mode.isConfirmationRequired(), modeId == "classic");
        QVERIFY(mode.getTypicalLength() > 0 || mode.getRoundLength() > 0);
    }
};

QTEST_GUILESS_MAIN(RandomPlayTest)
#include "random_play_test.moc"
