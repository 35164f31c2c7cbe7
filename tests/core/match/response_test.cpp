#include "core/live/live_lesson.h"
#include "core/match/computer_opponent.h"
#include "core/modes/mode_list.h"

#include <QTest>

using namespace duelo;

namespace {

/** A kind that the product does not list: the student types the text of the right alternative. */
class TextKind : public QuestionKind {
public:
    QString getId() const override { return "text"; }
    QString getName() const override { return getId(); }
    void validateAlternatives(const QList<Alternative> &) const override {}
    bool isValidResponse(const Question &, const Response &response) const override
    {
        return !response.getText().isEmpty();
    }
    bool isRight(const Question &question, const Response &response) const override
    {
        return response == getKey(question);
    }
    Response getKey(const Question &question) const override
    {
        return Response::fromText(question.getAlternatives()[question.getRightIndexes().first()].getText());
    }
    QList<Response> getWrongResponses(const Question &) const override { return {Response::fromText("3")}; }
    QStringList summarize(const Question &, const Response &response) const override { return {response.getText()}; }
    std::optional<Response> findResponse(const Question &, const QStringList &summary) const override
    {
        return Response::fromText(summary.value(0));
    }
    ResponseCode serialize(const Response &response) const override
    {
        return ResponseCode::fromText(response.getText());
    }
    Response deserialize(const ResponseCode &code) const override { return Response::fromText(code.toText()); }
    QJsonValue toJson(const Response &response) const override { return response.getText(); }
    Response fromJson(const QJsonValue &json) const override { return Response::fromText(json.toString()); }
};

Questions createTextQuestions()
{
    static const TextKind kind;
    Questions questions;
    for (int number = 0; number < 30; ++number)
        questions.append({QString("Output %1?").arg(number), {{"3.0", true}, {"unused", false}}, kind});
    return questions;
}

} // namespace

/** Matches, the computer opponent and the live class must work with a Response whose contents they cannot know. */
class ResponseTest : public QObject {
    Q_OBJECT

private slots:
    void playsAndReplaysEveryModeWithTextResponses()
    {
        for (const Mode &mode : getAllModes()) {
            const MatchSetup setup(mode.getId(),
                                   {Contestant(Contestant::Kind::Guest, {}, "Bia", "onca"),
                                    Contestant(Contestant::Kind::Guest, {}, "Téo", "coruja")},
                                   createTextQuestions(), 1);
            Match match(mode, setup);
            std::array players{ComputerOpponent(0, 70, 1), ComputerOpponent(1, 70, 2)};
            for (int step = 0; step < 200 && !match.isOver(); ++step)
                match.playAction(players.at(match.getTurn()).chooseAction(match).value());
            QVERIFY(match.getAttempts().size() > 3);
            for (const Attempt &attempt : match.getAttempts())
                QCOMPARE(attempt.getResponse().getText(), attempt.isRight() ? "3.0" : "3");

            QList<Action> storedActions;
            for (const Action &action : match.getActions())
                storedActions.append(
                    {action.getType(), action.getSeat(), ResponseCode::fromVariant(action.getCode().toVariant())});
            QCOMPARE(Match(mode, setup, storedActions).getAttempts(), match.getAttempts());
        }
    }

    void countsTextVotesInALiveClass()
    {
        LiveLesson lesson(LiveSetup(createTextQuestions(), 1));
        for (const char *name : {"Ana", "Bia", "Caio", "Davi"})
            lesson.playAction(LiveAction::createJoin(name));
        lesson.playAction(LiveAction(LiveAction::Type::Next));
        int seat = 0;
        for (const char *text : {"3.0", "4", "3", "4"})
            lesson.playAction(LiveAction::createVote(seat++, ResponseCode::fromText(text)));
        const Ballot &ballot = lesson.getRound()->getBallots().last();
        QCOMPARE(ballot.computeTally(lesson.getRound()->getQuestion()).getCorrectCount(), 1);
        QCOMPARE(ballot.findMostCommonMistake(lesson.getRound()->getQuestion()).getText(), "4");
    }
};

QTEST_GUILESS_MAIN(ResponseTest)
#include "response_test.moc"
