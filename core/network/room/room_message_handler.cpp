#include "core/network/room/room_message_handler.h"

#include "core/live/live_action_error.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace duelo {
namespace {

/** The page translates each reason itself, since its language may differ from the game's. */
QString getProtocolName(LiveActionError::Reason reason)
{
    using enum LiveActionError::Reason;
    static const QMap<LiveActionError::Reason, QString> names = {{NameInUse, "nameInUse"},
                                                                 {NameInClass, "nameInClass"},
                                                                 {JoinDisallowed, "doorClosed"},
                                                                 {Full, "full"},
                                                                 {Ended, "over"},
                                                                 {VoteClosed, "voteClosed"},
                                                                 {TooManyChanges, "tooManyChanges"},
                                                                 {UnknownStudent, "pick"},
                                                                 {TooManySeats, "askTeacher"}};
    return names.value(reason);
}

/** A student who has left the class keeps an index, with an empty nickname. */
QByteArray buildRosterMessage(const LiveSession &session)
{
    QJsonArray names;
    for (const QString &rosterId : session.getRosterIds()) {
        const std::optional<Student> student = session.findStudent(rosterId);
        names.append(student ? student->getNickname() : QString());
    }
    const QJsonObject message = {
        {"type", "door"}, {"students", names}, {"ids", QJsonArray::fromStringList(session.getRosterIds())}};
    return QJsonDocument(message).toJson(QJsonDocument::Compact);
}

} // namespace

RoomMessageHandler::RoomMessageHandler(LiveSession &session, const QString &host, int port)
    : m_session(session), m_rosterMessage(buildRosterMessage(session)), m_authenticator(session.getCredentials()),
      m_figures(session.getCredentials()), m_httpHandler(m_figures), m_server(m_httpHandler, host, port)
{
    connect(&m_httpHandler, &RoomHttpHandler::socketOpened, this,
            [this](ConnectionId id, const QString &address) { m_clients[id].address = address; });
    connect(&m_httpHandler, &RoomHttpHandler::messageReceived, this, &RoomMessageHandler::handleMessage);
    connect(&m_httpHandler, &RoomHttpHandler::socketClosed, this, &RoomMessageHandler::removeClient);
    connect(&m_authenticator, &RoomAuthenticator::codeVerified, this, &RoomMessageHandler::handleCodeResult);
    connect(&m_session, &LiveSession::played, this, &RoomMessageHandler::handleAction);
    connect(&m_session, &LiveSession::stored, this, &RoomMessageHandler::confirmStored);

    const QList<LiveAction> &actions = session.getLesson().getActions();
    for (qsizetype index = session.getStoredActionCount(); index < actions.size(); ++index) {
        if (actions[index].getType() == LiveAction::Type::Vote)
            m_pendingActionCounts[actions[index].getSeat()] = index + 1;
    }
    broadcastLesson();
    m_server.start();
}

void RoomMessageHandler::handleMessage(ConnectionId id, const QJsonObject &message)
{
    if (!m_clients.contains(id))
        return;
    try {
        dispatchMessage(id, message);
    } catch (const LiveActionError &error) {
        sendRefusal(id, getProtocolName(error.getReason()), error.getMessage());
    } catch (const InvalidValue &error) {
        sendRefusal(id, message["type"] == "join" ? "nickname" : "answer", error.getMessage());
    }
}

void RoomMessageHandler::dispatchMessage(ConnectionId id, const QJsonObject &message)
{
    const Client client = m_clients.value(id);
    const QString type = message["type"].toString();
    if (type == "ping")
        sendMessage(id, {{"type", "pong"}});
    else if (type == "vote" && client.seat)
        handleVote(*client.seat, message);
    else if (type == "disown" && client.seat)
        handleDisown(id, *client.seat);
    else if (type == "code" && !client.seat)
        m_authenticator.requestCodeCheck(id, client.address, message["code"].toString());
    else if (type == "token" && !client.seat)
        handleToken(id, message["token"].toString());
    else if (type == "join" && !client.seat && client.knowsCode)
        handleJoin(id, message);
    else
        sendRefusal(id, "message");
}

void RoomMessageHandler::handleCodeResult(ConnectionId id, bool knowsCode)
{
    m_clients[id].knowsCode = knowsCode;
    if (knowsCode)
        m_server.send(id, m_rosterMessage);
    else
        sendRefusal(id, "code");
}

void RoomMessageHandler::handleToken(ConnectionId id, const QString &token)
{
    const std::optional<int> authenticatedSeat =
        m_authenticator.verifyToken(token, m_session.getLesson().getAudience());
    if (!authenticatedSeat)
        return sendRefusal(id, "token");
    disconnectSeat(*authenticatedSeat, "replaced");
    m_clients[id].hasToken = true;
    assignSeat(id, *authenticatedSeat);
    sendLesson(*authenticatedSeat);
}

// The token is sent only after the join is stored: after a crash, an unstored seat index would be reassigned.
void RoomMessageHandler::handleJoin(ConnectionId id, const QJsonObject &message)
{
    const int rosterIndex = message.contains("id")
                                ? static_cast<int>(m_session.getRosterIds().indexOf(message["id"].toString()))
                                : message["student"].toInt(-1);
    const int seat = message.contains("id") || message.contains("student")
                         ? m_session.joinFromRoster(rosterIndex)
                         : m_session.joinAsGuest(message["name"].toString());
    const QList<Participant> &seats = m_session.getLesson().getAudience().getSeats();
    const QUuid playerId = seats[seat].getPlayerId();
    // The teacher may have attributed a disowned seat's votes in the meantime.
    for (const int disownedSeat : playerId.isNull() ? QList<int>() : std::exchange(m_clients[id].disownedSeats, {})) {
        if (seats[disownedSeat].getPlayerId().isNull())
            m_session.play(LiveAction::createForPlayer(LiveAction::Type::MoveVotes, disownedSeat, playerId));
    }
    m_pendingActionCounts[seat] = m_session.getLesson().getActions().size();
    assignSeat(id, seat);
}

/** The connection stays open, so that the votes of its device can follow it to the name that it picks next. */
void RoomMessageHandler::handleDisown(ConnectionId id, int seat)
{
    const QList<Participant> &seats = m_session.getLesson().getAudience().getSeats();
    const int nextSeat = static_cast<int>(seats.size());
    m_session.play(LiveAction(LiveAction::Type::Disown, seat));
    Client &client = m_clients[id];
    if (seats.size() > nextSeat)
        client.disownedSeats.append(nextSeat);
    client.seat.reset();
    client.hasToken = false;
    client.knowsCode = true;
    m_connectionBySeat.remove(seat);
    emit connectionsChanged();
    sendMessage(id, {{"type", "unseated"}});
    m_server.send(id, m_rosterMessage);
}

void RoomMessageHandler::handleVote(int seat, const QJsonObject &message)
{
    const LiveLesson &lesson = m_session.getLesson();
    // A delayed message must not count for the next question.
    if (!lesson.getRound() || message["number"].toInt() != lesson.getAskedCount() ||
        message["vote"].toInt() != lesson.getRound()->getBallots().size())
        return sendRefusal(m_connectionBySeat.value(seat), getProtocolName(LiveActionError::Reason::VoteClosed));
    const QuestionKind &kind = lesson.getRound()->getQuestion().getKind();
    const Response answer = kind.fromJson(message["answer"]);
    if (answer.isEmpty())
        sendRefusal(m_connectionBySeat.value(seat), "answer");
    else if (answer != lesson.getRound()->getBallots().last().getResponses().value(seat))
        m_session.play(LiveAction::createVote(seat, kind.serialize(answer)));
    else if (!m_pendingActionCounts.contains(seat))
        m_server.send(m_connectionBySeat.value(seat), m_serializer->buildSeatMessage(seat, true));
}

void RoomMessageHandler::assignSeat(ConnectionId id, int seat)
{
    m_authenticator.cancelCodeCheck(id);
    m_clients[id].seat = seat;
    m_connectionBySeat[seat] = id;
    m_server.markAuthenticated(id);
    emit connectionsChanged();
}

void RoomMessageHandler::disconnectSeat(int seat, const QString &reason)
{
    if (!isConnected(seat))
        return;
    const ConnectionId id = m_connectionBySeat.value(seat);
    sendRefusal(id, reason);
    m_server.close(id);
    removeClient(id);
}

void RoomMessageHandler::removeClient(ConnectionId id)
{
    m_authenticator.cancelCodeCheck(id);
    if (const std::optional<int> seat = m_clients.take(id).seat) {
        m_connectionBySeat.remove(*seat);
        emit connectionsChanged();
    }
}

void RoomMessageHandler::handleAction(const LiveAction &action)
{
    using enum LiveAction::Type;
    switch (action.getType()) {
    case Vote:
        m_pendingActionCounts[action.getSeat()] = m_session.getLesson().getActions().size();
        break;
    case Release:
        disconnectSeat(action.getSeat(), "freed");
        break;
    case Remove:
        disconnectSeat(action.getSeat(), "removed");
        break;
    case Rename:
    case Assign:
    case MoveVotes:
    case DiscardVotes:
        sendLesson(action.getSeat());
        break;
    case Join:
    case AddTeam:
    case DisallowJoin:
    case AllowJoin:
    case Disown:
    case AddMember:
    case RemoveMember:
        break;
    default:
        broadcastLesson();
    }
}

void RoomMessageHandler::broadcastLesson()
{
    const LiveLesson &lesson = m_session.getLesson();
    m_figures.prefetchQuestions(lesson.getSetup().getQuestions().mid(std::max(0, lesson.getAskedCount() - 1), 2));
    m_serializer.emplace(lesson, m_figures);
    for (const int seat : m_connectionBySeat.keys())
        sendLesson(seat);
}

void RoomMessageHandler::confirmStored()
{
    for (const int seat : m_pendingActionCounts.keys()) {
        if (m_pendingActionCounts.value(seat) > m_session.getStoredActionCount())
            continue;
        m_pendingActionCounts.remove(seat);
        if (!isConnected(seat))
            continue;
        const ConnectionId id = m_connectionBySeat.value(seat);
        if (m_clients[id].hasToken) {
            m_server.send(id, m_serializer->buildSeatMessage(seat, true));
        } else {
            m_clients[id].hasToken = true;
            sendMessage(id, {{"type", "seated"},
                             {"token", m_authenticator.createToken(seat, m_session.getLesson().getAudience())}});
            sendLesson(seat);
        }
    }
}

void RoomMessageHandler::sendLesson(int seat)
{
    if (isConnected(seat) && m_clients.value(m_connectionBySeat.value(seat)).hasToken)
        m_server.send(m_connectionBySeat.value(seat),
                      m_serializer->buildLessonMessage(seat, !m_pendingActionCounts.contains(seat)));
}

void RoomMessageHandler::sendMessage(ConnectionId id, const QJsonObject &message)
{
    m_server.send(id, QJsonDocument(message).toJson(QJsonDocument::Compact));
}

void RoomMessageHandler::sendRefusal(ConnectionId id, const QString &reason, const QString &message)
{
    sendMessage(id, {{"type", "refused"}, {"reason", reason}, {"message", message}});
}

} // namespace duelo
