#include "core/network/room/room_state_serializer.h"

#include "core/network/room/block_serializer.h"

#include <QJsonDocument>

namespace duelo {
namespace {

QJsonArray toJsonArray(const QList<int> &numbers)
{
    QJsonArray array;
    for (const int number : numbers)
        array.append(number);
    return array;
}

QString getProtocolName(LiveLesson::Phase phase)
{
    using enum LiveLesson::Phase;
    static const QMap<LiveLesson::Phase, QString> names = {
        {Gathering, "gathering"}, {Voting, "voting"}, {Closed, "closed"}, {Revealed, "revealed"}, {Ended, "ended"}};
    return names.value(phase);
}

QJsonArray serializeSides(const LiveView &view)
{
    QJsonArray sides;
    for (const Combatant &side : view.getSides())
        sides.append(QJsonObject{
            {"name", side.getName()}, {"art", side.getArtId()}, {"life", side.getLife()}, {"full", side.getMaxLife()}});
    return sides;
}

QJsonObject serializeQuestion(const QuestionView &question, const FigureCache &figures)
{
    const BlockSerializer text(figures, question.getPictures(), question.getLanguage());
    QJsonArray alternatives;
    for (const QString &alternative : question.getAlternatives())
        alternatives.append(text.serializeText(alternative));
    return {{"topic", question.getTopic()},
            {"statement", text.serializeText(question.getStatement())},
            {"alternatives", alternatives},
            {"several", question.getKind().isMultiSelect()}};
}

QJsonObject serializeReveal(const LiveView &view, const FigureCache &figures)
{
    const LiveRound &round = *view.getRevealedRound();
    const Question &question = round.getQuestion();
    const BlockSerializer text(figures, question.getPictures(), question.getLanguage());
    return {{"key", question.getKind().toJson(question.getKey())},
            {"explanation", text.serializeText(question.getExplanation())},
            {"strikes",
             toJsonArray({round.computeDamage(0, view.getAudience()), round.computeDamage(1, view.getAudience())})}};
}

} // namespace

RoomStateSerializer::RoomStateSerializer(const LiveLesson &lesson, const FigureCache &figures) : m_lesson(lesson)
{
    const LiveView view(lesson);
    QJsonObject common = {{"phase", getProtocolName(view.getPhase())},
                          {"number", view.getQuestionNumber()},
                          {"length", view.getQuestionCount()},
                          {"vote", view.getVoteNumber()},
                          {"double", view.isDouble()},
                          {"sides", serializeSides(view)}};
    if (view.getQuestion())
        common["question"] = serializeQuestion(*view.getQuestion(), figures);
    if (view.getRevealedRound()) {
        common["reveal"] = serializeReveal(view, figures);
        m_effectiveBallot = view.getRevealedRound()->getEffectiveBallot();
    }
    if (view.getPhase() == LiveLesson::Phase::Ended) {
        m_summary.emplace(lesson);
        common["ending"] = serializeEnding();
    }
    m_common = QJsonDocument(common).toJson(QJsonDocument::Compact);
}

QJsonObject RoomStateSerializer::serializeEnding() const
{
    QJsonArray best;
    for (const int seat : m_summary->getTopSeats())
        best.append(m_lesson.getAudience().getSeats()[seat].getName());
    return {{"winner", m_summary->getWinner().value_or(-1)}, {"best", best}};
}

QByteArray RoomStateSerializer::buildLessonMessage(int seat, bool isStored) const
{
    return R"({"type":"lesson","lesson":)" + m_common + R"(,"you":)" + serializeSeat(seat, isStored) + '}';
}

QByteArray RoomStateSerializer::buildSeatMessage(int seat, bool isStored) const
{
    return R"({"type":"you","you":)" + serializeSeat(seat, isStored) + '}';
}

QByteArray RoomStateSerializer::serializeSeat(int seat, bool isStored) const
{
    const Participant &student = m_lesson.getAudience().getSeats()[seat];
    QJsonArray answers;
    if (m_lesson.getRound()) {
        for (const Ballot &ballot : m_lesson.getRound()->getBallots())
            answers.append(m_lesson.getRound()->getQuestion().getKind().toJson(ballot.getResponses().value(seat)));
    }
    QJsonObject part = {
        {"name", student.getName()}, {"side", student.getSide()}, {"answers", answers}, {"stored", isStored}};
    if (student.getPlayerId().isNull() && !m_lesson.getSetup().getClassId().isNull())
        part["guest"] = true;
    if (m_effectiveBallot && m_effectiveBallot->getResponses().contains(seat))
        part["right"] = m_lesson.getRound()->getQuestion().isRight(m_effectiveBallot->getResponses().value(seat));
    if (m_summary)
        part["score"] =
            toJsonArray({m_summary->getScore(seat).getCorrectCount(), m_summary->getScore(seat).getTotalCount()});
    return QJsonDocument(part).toJson(QJsonDocument::Compact);
}

} // namespace duelo
