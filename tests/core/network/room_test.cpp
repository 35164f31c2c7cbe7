#include "core/network/room/figure_cache.h"
#include "core/network/room/room.h"
#include "core/network/room/room_authenticator.h"
#include "core/storage/live/live_session.h"
#include "tests/core/network/sample_lesson.h"
#include "tests/core/network/socket_client.h"
#include "tests/core/storage/class_fixture.h"

#include <QDirIterator>
#include <QSignalSpy>
#include <QSqlQuery>
#include <QtNetwork/QTcpServer>

using namespace duelo;
using namespace duelo::test;

/** The room as a student with a socket library meets it. */
class RoomTest : public QObject {
    Q_OBJECT

    using Type = LiveAction::Type;

    std::optional<QTemporaryDir> m_dir;
    std::optional<Store> m_store;
    std::optional<LiveSession> m_session;
    std::optional<Room> m_room;
    QHash<QString, QString> m_tokens;

    int port() const { return QUrl(m_room->getAddress()).port(); }

    QJsonObject rightCode() const { return {{"type", "code"}, {"code", m_session->getCredentials().getCode()}}; }

    QJsonObject tokenOf(const QString &name) const { return {{"type", "token"}, {"token", m_tokens[name]}}; }

    static QJsonObject joining(const QString &name) { return {{"type", "join"}, {"name", name}}; }

    static QJsonObject voting(const QJsonArray &answer, int number = 1, int vote = 1)
    {
        return {{"type", "vote"}, {"number", number}, {"vote", vote}, {"answer", answer}};
    }

    /** Seats a client, and gives the first news of the lesson that it gets. */
    QJsonValue seat(SocketClient &client, const QString &name)
    {
        client.ask(rightCode());
        m_tokens[name] = client.ask(joining(name))["token"].toString();
        return client.next();
    }

    QJsonValue moveOn(SocketClient &client, Type type = Type::Next)
    {
        m_session->play(LiveAction(type));
        return client.next();
    }

    void restart()
    {
        m_room.reset();
        m_session.reset();
        m_session.emplace(m_store->getLiveLessons(), m_store->getLiveLessons().findUnfinished().value().value());
        m_room.emplace(*m_session).open("127.0.0.1", 0);
    }

    QByteArray figure(const QJsonValue &block) const
    {
        QByteArray reply;
        waitUntil("a figure", [&] { return statusIn(reply = httpGet(port(), block["path"].toString())) != 503; });
        return reply.mid(reply.indexOf("\r\n\r\n") + 4);
    }

private slots:
    void init()
    {
        m_store.emplace(m_dir.emplace().path());
        const SchoolClass group(getPlayerId("2A"), "2A", "");
        m_store->getClasses().save(group).value();
        m_store->getPlayers().save(createCompletePlayer("Ana", "Ana Reis")).value();
        m_store->getClasses().addMembers(group.getId(), {getPlayerId("Ana")}).value();
        m_store->getClasses().setEnrolment(getPlayerId("Ana"), "2024001234").value();
        LiveSetup setup(sampleLesson(), 5);
        setup.setClassId(group.getId());
        m_session.emplace(m_store->getLiveLessons(), m_store->getLiveLessons().add(setup).value());
        QTcpServer free;
        QVERIFY(free.listen(QHostAddress::LocalHost));
        m_session->setAddress({}, free.serverPort());
        free.close();
        m_room.emplace(*m_session).open("127.0.0.1", 0);
    }

    void cleanup()
    {
        m_room.reset();
        m_session.reset();
        m_store.reset();
    }

    void listensOnlyWhileOpenAndReportsBindErrors()
    {
        const int former = port();
        QCOMPARE(m_room->getJoinLink(),
                 QString("http://127.0.0.1:%1/#%2").arg(former).arg(m_session->getCredentials().getCode()));
        const SocketClient client(former);
        m_room.emplace(*m_session);
        client.whole();
        QCOMPARE(httpGet(former, "/"), "");
        QVERIFY(!m_room->isOpen() && m_room->getJoinLink().isEmpty() &&
                m_session->getCredentials().getHost() == "127.0.0.1");

        const auto failure = [&](const QString &host, int port) {
            try {
                m_room->open(host, port);
            } catch (const Failure &refusal) {
                return refusal.getMessage();
            }
            return QString();
        };
        QTcpServer other;
        QVERIFY(other.listen(QHostAddress::LocalHost));
        QVERIFY(failure("127.0.0.1", other.serverPort()).contains("is taken"));
        QVERIFY(failure("not an address", former).contains("does not have the address"));
        QCOMPARE(failure("127.0.0.1", 0), "");
        QCOMPARE(port(), former);
    }

    void ranksPrivateAddressesFirst()
    {
        QStringList names;
        for (const RoomAddress &address : Room::rankAddresses({{"127.0.0.1", "lo"},
                                                               {"169.254.3.4", "eth1"},
                                                               {"172.17.0.1", "docker0"},
                                                               {"172.20.0.1", "vEthernet (WSL)"},
                                                               {"192.0.2.7", "eth0"},
                                                               {"192.168.0.7", "Wi-Fi"}}))
            names.append(address.getInterfaceName());
        QCOMPARE(names.join(','), "Wi-Fi,eth0,docker0,vEthernet (WSL),eth1,lo");
        QVERIFY(Room::listAddresses().last().getHost().startsWith("127."));
    }

    void servesThePageUnderAPolicyAndNoOtherResource()
    {
        const QByteArray page = httpGet(port(), "/");
        QVERIFY2(page.contains("default-src 'none'; script-src 'self';") && page.contains("<main"), page);
        QVERIFY(!httpGet(port(), "/", "Host: 127.0.0.1:1; script-src *\r\n").contains("script-src *"));
        qsizetype weight = page.size();
        for (QDirIterator files(":/room", {"*.js", "*.css"}); files.hasNext();) {
            const QByteArray reply = httpGet(port(), files.next().remove(":/room"));
            QCOMPARE(statusIn(reply), 200);
            weight += reply.size();
        }
        QVERIFY(weight > 10'000 && weight < 150'000);
        QCOMPARE(statusIn(httpGet(port(), "/art/characters/onca/idle.svg")), 200);
        for (const QString path : {"/questions/perguntas.csv", "/art/../questions/perguntas.csv", "/../roster.json",
                                   "/art/%2e%2e/roster.json", "/main.js%00", "/figure/0", "/socket"})
            QCOMPARE(statusIn(httpGet(port(), path)), 404);
        QCOMPARE(statusIn(RawClient(port(), "POST / HTTP/1.0\r\n\r\n").whole()), 405);
    }

    void refusesOtherOriginsAndHosts()
    {
        for (const QByteArray headers :
             {"Host: 127.0.0.1\r\nOrigin: http://elsewhere.invalid\r\n", "Host: 127.0.0.1\r\nOrigin: null\r\n",
              "Host: 127.0.0.1:1\r\nOrigin: http://127.0.0.1:2\r\n",
              "Host: rebound.invalid\r\nOrigin: http://rebound.invalid\r\n"}) {
            QCOMPARE(statusIn(SocketClient(port(), headers).received()), 403);
            QCOMPARE(statusIn(httpGet(port(), "/", headers)), 403);
        }
        QCOMPARE(statusIn(SocketClient(port(), "Host: 127.0.0.1\r\nOrigin: http://127.0.0.1\r\n").received()), 101);
    }

    void rejectsUnauthenticatedAndTeacherMessages()
    {
        SocketClient stranger(port());
        SocketClient student(port());
        seat(student, "Bia");
        moveOn(student);
        for (const QJsonObject &message : {joining("Eva"), voting({1}), QJsonObject{{"type", "next"}}, QJsonObject{}})
            QCOMPARE(stranger.ask(message)["reason"], "message");
        for (const QJsonObject &message : {joining("Eva"), QJsonObject{{"type", "next"}}, rightCode()})
            QCOMPARE(student.ask(message)["reason"], "message");
        for (const QJsonArray &answer : {QJsonArray{}, {7}, {-1}, {0, 1}, {"A"}, {1e30}})
            QCOMPARE(student.ask(voting(answer))["reason"], "answer");
        QCOMPARE(student.ask(voting({1}, 2))["reason"], "voteClosed");
        QCOMPARE(student.ask(voting({1}, 1, 2))["reason"], "voteClosed");
        QCOMPARE(m_session->getLesson().getActions().size(), 2);
        QVERIFY(!stranger.received().contains("Ana") && !stranger.received().contains("Gato"));
    }

    void keepsIdsAndIndexesWhenTheClassChanges()
    {
        const QString anaId = m_session->getRosterIds().first();
        m_store->getPlayers().save(createCompletePlayer("Abel", "Abel Dias")).value();
        m_store->getClasses().addMembers(getPlayerId("2A"), {getPlayerId("Abel")}).value();
        restart();
        {
            SocketClient ana(port());
            QCOMPARE(ana.ask(rightCode())["students"], QJsonArray({"Ana", "Abel"}));
            QCOMPARE(ana.ask({{"type", "join"}, {"id", anaId}})["type"], "seated");
            QCOMPARE(QJsonValue(ana.next())["you"]["name"], "Ana");
        }
        m_store->getClasses().removeMembers(getPlayerId("2A"), {getPlayerId("Ana")}).value();
        restart();
        SocketClient stale(port());
        QCOMPARE(stale.ask(rightCode())["students"], QJsonArray({"", "Abel"}));
        QCOMPARE(stale.ask({{"type", "join"}, {"student", 0}})["reason"], "pick");
        QCOMPARE(stale.ask({{"type", "join"}, {"id", anaId}})["reason"], "pick");
        QCOMPARE(stale.ask({{"type", "join"}, {"id", 1}})["reason"], "pick");
    }

    void movesVotesToTheNamePickedAfterDisowning()
    {
        SocketClient student(port());
        QCOMPARE(seat(student, "Zé")["you"]["guest"], true);
        moveOn(student);
        student.ask(voting({1}));
        for (int count = 0; count < 3; ++count)
            moveOn(student);
        QCOMPARE(student.ask({{"type", "disown"}})["type"], "unseated");
        QCOMPARE(student.next()["type"], "door");
        QCOMPARE(student.ask({{"type", "join"}, {"id", m_session->getRosterIds().first()}})["type"], "seated");
        QVERIFY(QJsonValue(student.next())["you"]["guest"].isUndefined());
        QCOMPARE(SocketClient(port()).ask(tokenOf("Zé"))["reason"], "token");
        const LiveReport report = m_store->getLiveLessons().getReports({}).value().first();
        QCOMPARE(report.getRows().size(), 1);
        QCOMPARE(report.getRows().first().getPlayerId(), getPlayerId("Ana"));
        QCOMPARE(report.getRows().first().countVotes(), 1);
    }

    void sendsOnlyNicknamesInTheClassList()
    {
        SocketClient ana(port());
        QCOMPARE(ana.ask(rightCode()), QJsonObject({{"type", "door"},
                                                    {"students", QJsonArray{"Ana"}},
                                                    {"ids", QJsonArray{m_session->getRosterIds().first()}}}));
        QVERIFY(m_session->getRosterIds().first() != getPlayerId("Ana").toString(QUuid::Id128));
        QCOMPARE(ana.ask(joining("ANA"))["reason"], "nameInClass");
        QCOMPARE(ana.ask({{"type", "join"}, {"student", 1}})["type"], "refused");
        QCOMPARE(ana.ask({{"type", "join"}, {"student", 0}})["type"], "seated");
        QCOMPARE(m_session->getLesson().getAudience().getSeats()[0].getPlayerId(), getPlayerId("Ana"));
        ana.next();
        QVERIFY(moveOn(ana, Type::End)["lesson"]["ending"].isObject());
        for (const QByteArray secret : {"Reis", "2024001234", "@", "98765"})
            QVERIFY2(!ana.received().contains(secret), secret);
    }

    void hidesTheKeyAndOtherAnswersBeforeTheReveal()
    {
        // Two lessons that differ only in those must send the same bytes.
        QByteArrayList heard;
        for (const int key : {0, 1}) {
            Question question("Qual?", {{"a", key == 0}, {"b", key == 1}, {"c", false}, {"d", false}});
            question.setFixedOrder(true);
            question.setExplanation(QString("Porque %1").arg(key));
            const int former = port();
            m_room.reset();
            m_session.reset();
            m_session.emplace(m_store->getLiveLessons(),
                              m_store->getLiveLessons().add(LiveSetup({question}, 5)).value());
            m_room.emplace(*m_session).open("127.0.0.1", former);
            SocketClient student(port());
            seat(student, "Bia");
            const qsizetype start = student.received().size();
            const int other = m_session->joinAsGuest("Teo");
            moveOn(student);
            m_session->play(LiveAction::createVote(other, 2 * key));
            student.ask(voting({0}));
            for (const Type type : {Type::Next, Type::VoteAgain, Type::Next})
                moveOn(student, type);
            heard.append(student.received().mid(start));
            const QJsonValue revealed = moveOn(student);
            QCOMPARE(revealed["lesson"]["reveal"]["key"], QJsonArray{key});
            QCOMPARE(revealed["you"]["right"], key == 0);
            QVERIFY(student.received().contains("Porque") && !student.received().contains("Teo"));
        }
        QCOMPARE(heard[0], heard[1]);
    }

    void servesFigureOnlyAfterItsQuestionOpens()
    {
        SocketClient student(port());
        seat(student, "Bia");
        const QJsonValue statement = moveOn(student)["lesson"]["question"]["statement"];
        QCOMPARE(statement[0]["lines"][0][1], QJsonArray({"main", "code"}));
        QCOMPARE(statement[1]["lines"][0][0], QJsonArray({"class", "keyword"}));
        moveOn(student);
        QVERIFY(!student.received().contains("/figure/"));
        const QJsonValue picture = moveOn(student)["lesson"]["reveal"]["explanation"][1];
        const QImage image = QImage::fromData(figure(picture));
        QCOMPARE(image.width(), FigureCache::MaxImageSide);
        QCOMPARE(image.pixelColor(image.rect().center()), Qt::darkGreen);
        QVERIFY(image.textKeys().isEmpty() && !student.received().contains("chave"));

        const QJsonValue diagram = moveOn(student)["lesson"]["question"]["statement"][1];
        QVERIFY(diagram["words"].toString().contains("Cachorro"));
        QVERIFY(QImage::fromData(figure(diagram)).width() > 200);
        QCOMPARE(statusIn(httpGet(port(), picture["path"].toString())), 404);
    }

    void tokenSurvivesARestartAndExpiresWhenItsSeatIsFreed()
    {
        std::optional<SocketClient> phone(std::in_place, port());
        seat(*phone, "Bia");
        moveOn(*phone);
        phone->ask(voting({2}));
        const int former = port();
        restart();
        QCOMPARE(port(), former);
        QVERIFY(!m_room->isConnected(0));
        const QSignalSpy changes(&*m_room, &Room::connectionsChanged);
        QCOMPARE(QJsonValue(phone.emplace(port()).ask(tokenOf("Bia")))["you"]["answers"][0], QJsonArray{2});
        QVERIFY(m_room->isConnected(0) && changes.size() == 1);

        SocketClient tab(port());
        const int other = m_session->joinAsGuest("Teo");
        for (const QString &forged : {QString(), QString("0."), QString::number(other) + m_tokens["Bia"].mid(1)})
            QCOMPARE(tab.ask({{"type", "token"}, {"token", forged}})["reason"], "token");
        tab.ask(rightCode());
        QCOMPARE(tab.ask(joining("bia"))["reason"], "nameInUse");
        QCOMPARE(tab.ask(tokenOf("Bia"))["type"], "lesson");
        QCOMPARE(phone->next()["reason"], "replaced");
        phone->whole();

        m_session->play(LiveAction(Type::Release, 0));
        QCOMPARE(tab.next()["reason"], "freed");
        QVERIFY(!m_room->isConnected(0));
        const QJsonObject dead = tokenOf("Bia");
        QCOMPARE(seat(phone.emplace(port()), "Bia")["you"]["answers"][0], QJsonArray{2});
        QCOMPARE(SocketClient(port()).ask(dead)["reason"], "token");
        m_session->play(LiveAction::createRename(0, "Beatriz"));
        QCOMPARE(QJsonValue(phone->next())["you"]["name"], "Beatriz");
        m_session->play(LiveAction(Type::Remove, 0));
        QCOMPARE(phone->next()["reason"], "removed");
        QCOMPARE(SocketClient(port()).ask(tokenOf("Bia"))["reason"], "token");
    }

    void confirmsVoteOrSeatOnlyAfterItIsStored()
    {
        SocketClient student(port());
        SocketClient newcomer(port());
        seat(student, "Bia");
        moveOn(student);
        newcomer.ask(rightCode());
        waitUntil("all stored", [&] { return m_session->getStoredActionCount() == 2; });
        {
            QSqlDatabase busy = QSqlDatabase::addDatabase("QSQLITE", "busy");
            busy.setDatabaseName(m_dir->filePath("duelo.sqlite"));
            QVERIFY(busy.open() && QSqlQuery(busy).exec("BEGIN IMMEDIATE"));
            student.send(voting({1}));
            newcomer.send(joining("Teo"));
            waitUntil("both played", [&] { return m_session->getLesson().getActions().size() == 4; });
            QCOMPARE(student.ask({{"type", "ping"}})["type"], "pong");
            QCOMPARE(moveOn(student)["you"]["stored"], false);
            QCOMPARE(newcomer.ask({{"type", "ping"}})["type"], "pong");
        }
        QSqlDatabase::removeDatabase("busy");
        QCOMPARE(QJsonValue(student.next())["you"]["stored"], true);
        QCOMPARE(newcomer.next()["type"], "seated");
    }

    void rateLimitsWrongCodesButNotSeatedClients()
    {
        SocketClient student(port());
        seat(student, "Bia");
        SocketClient guesser(port());
        QElapsedTimer timer;
        timer.start();
        for (int guess = 0; guess < RoomAuthenticator::FailureBurst + 2; ++guess)
            QCOMPARE(SocketClient(port()).ask({{"type", "code"}, {"code", "x"}})["reason"], "code");
        guesser.send(rightCode());
        QCOMPARE(SocketClient(port()).ask(tokenOf("Bia"))["type"], "lesson");
        QCOMPARE(guesser.next()["type"], "door");
        QVERIFY(timer.elapsed() >= 3 * RoomAuthenticator::FailureInterval.count());
    }

    void treatsNicknameAsPlainText()
    {
        SocketClient student(port());
        student.ask(rightCode());
        for (const QString &bad : {QString(" "), QString(25, 'x')})
            QCOMPARE(student.ask(joining(bad))["reason"], "nickname");
        const QString name = "<img src=x>\"},'%1\\";
        QCOMPARE(seat(student, name)["you"]["name"], name);
    }

    void rejectsJoinWhenFullOrClosed()
    {
        SocketClient last(port());
        SocketClient late(port());
        late.ask(rightCode());
        m_session->play(LiveAction(Type::DisallowJoin));
        QCOMPARE(late.ask(joining("Teo"))["reason"], "doorClosed");
        m_session->play(LiveAction(Type::AllowJoin));
        for (int n = 1; n < Audience::MaxSeats; ++n)
            m_session->joinAsGuest(QString::number(n));
        QCOMPARE(seat(last, "Bia")["type"], "lesson");
        const QJsonObject refusal = late.ask(joining("Teo"));
        QVERIFY(refusal["reason"] == "full" && refusal["message"].toString().contains("500"));
    }
};

QTEST_MAIN(RoomTest)
#include "room_test.moc"
