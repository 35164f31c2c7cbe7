#pragma once

#include "tests/support/paths.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QUrl>
#include <QtNetwork/QTcpSocket>

namespace duelo::test {

/** All bytes that the server sent on one connection. */
class RawHttpResponse {
public:
    /** Wraps the raw response. */
    explicit RawHttpResponse(QByteArray bytes) : m_bytes(std::move(bytes)) {}

    /** Status line, headers and body. */
    const QByteArray &getBytes() const { return m_bytes; }

    /** The status code; 0 if nothing was received. */
    int getStatus() const { return m_bytes.mid(9, 3).toInt(); }

    /** The bytes after the headers. */
    QByteArray getBody() const { return m_bytes.mid(m_bytes.indexOf("\r\n\r\n") + 4); }

    /** The body as an object or an array. */
    QJsonValue toJson() const
    {
        const QJsonDocument document = QJsonDocument::fromJson(getBody());
        return document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object());
    }

    /** One field of the body. */
    QJsonValue operator[](const char *field) const { return toJson()[field]; }

private:
    QByteArray m_bytes;
};

/** A `duelo-cli serve` process, on a free loopback port and in a temporary working directory. */
class ArenaProcess {
public:
    /** Starts it with the given options, .env file and environment, and waits until it listens or exits. */
    explicit ArenaProcess(const QStringList &options = {}, const QByteArray &envFile = {},
                          const QHash<QString, QString> &variables = {})
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char *name : {"PORT", "LOG_LEVEL", "EXCEPTIONS_LOG", "REJECTIONS_LOG", "AUTO_GENERATE_CHARACTER",
                                 "AUTO_GENERATE_QUANTITY"})
            environment.remove(name);
        for (const QString &name : variables.keys())
            environment.insert(name, variables[name]);
        writeFile(getFilePath(".env"), "PORT=0\n" + envFile);
        m_process.setProcessEnvironment(environment);
        m_process.setWorkingDirectory(m_directory.path());
        m_process.start(getProgramPath("duelo-cli"), QStringList{"serve", "--lang", "en"} + options);
        if (m_process.waitForReadyRead(TimeoutMs))
            m_port = QUrl(m_process.readLine().trimmed()).port(0);
    }

    /** Kills the process with SIGKILL. */
    ~ArenaProcess()
    {
        m_process.kill();
        m_process.waitForFinished(TimeoutMs);
    }

    /** The listening port; 0 if the server did not start. */
    int getPort() const { return m_port; }

    /** The path of the file `name` in its working directory. */
    QString getFilePath(const QString &name) const { return m_directory.filePath(name); }

    /** Sends SIGTERM if it is running. @return its exit code, or -1 unless it exited normally. */
    int terminate()
    {
        m_process.terminate();
        m_process.waitForFinished(TimeoutMs);
        const bool exited = m_process.state() == QProcess::NotRunning && m_process.exitStatus() == QProcess::NormalExit;
        return exited ? m_process.exitCode() : -1;
    }

    /** Its standard error output; call it after terminate(). */
    QString readStandardError() { return m_process.readAllStandardError(); }

    /** Sends bytes on a new connection and reads until the server closes it. Any thread may call it. */
    RawHttpResponse sendBytes(const QByteArray &bytes) const
    {
        if (m_port == 0)
            return RawHttpResponse({});
        QTcpSocket socket;
        socket.connectToHost(QHostAddress::LocalHost, m_port);
        socket.write(bytes);
        QByteArray received;
        while (socket.waitForReadyRead(TimeoutMs))
            received += socket.readAll();
        return RawHttpResponse(received);
    }

    /** Sends a request such as "GET /health". Like curl, it omits Content-Length when `body` is empty. */
    RawHttpResponse sendRequest(const QString &request, const QByteArray &body = {},
                                const QByteArray &headers = {}) const
    {
        const QByteArray length = body.isEmpty() ? "" : "Content-Length: " + QByteArray::number(body.size()) + "\r\n";
        return sendBytes(request.toUtf8() + " HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n" + headers + length +
                         "\r\n" + body);
    }

    /** POSTs a JSON object. */
    RawHttpResponse postJson(const QString &target, const QJsonObject &json) const
    {
        return sendRequest("POST " + target, QJsonDocument(json).toJson());
    }

    /** Creates a character, and returns its id. */
    QString createCharacter(const QString &name, const QString &profession = "warrior") const
    {
        return postJson("/rounds/character", {{"name", name}, {"profession", profession}})["id"].toString();
    }

    /** Creates a battle between two character ids. */
    RawHttpResponse createBattle(const QString &first, const QString &second) const
    {
        return postJson("/rounds/battle", {{"players", QJsonArray{first, second}}});
    }

    /** Plays one round of `battle`. */
    RawHttpResponse playRound(const QString &battle, const QString &attacker, const QString &defender) const
    {
        return postJson("/rounds/round", {{"battleId", battle}, {"offensive", attacker}, {"defensive", defender}});
    }

    /** Plays a whole battle between two character names, in the simple dialect. */
    RawHttpResponse playBattle(const QString &first, const QString &second) const
    {
        return postJson("/simple/game/start", {{"character_a", first}, {"character_b", second}});
    }

private:
    static constexpr int TimeoutMs = 30000;

    QTemporaryDir m_directory;
    QProcess m_process;
    int m_port = 0;
};

/** Plays a battle between two new warriors through the rounds dialect, tracking the turn. */
class BattleClient {
public:
    /** Creates the characters and the battle, and starts it. */
    BattleClient(const ArenaProcess &arena, const QString &first, const QString &second)
        : m_attacker(arena.createCharacter(first)), m_defender(arena.createCharacter(second)),
          m_id(arena.createBattle(m_attacker, m_defender)["id"].toString())
    {
        if (arena.sendRequest("PATCH /rounds/battle/" + m_id)["starterPlayer"] != m_attacker)
            std::swap(m_attacker, m_defender);
    }

    /** The battle's id. */
    const QString &getId() const { return m_id; }

    /** The id of the character that attacks next. */
    const QString &getAttacker() const { return m_attacker; }

    /** The id of the character that defends next. */
    const QString &getDefender() const { return m_defender; }

    /** Plays the next round. */
    RawHttpResponse playRound(const ArenaProcess &arena)
    {
        std::swap(m_attacker, m_defender);
        return arena.playRound(m_id, m_defender, m_attacker);
    }

    /** Plays until the battle ends. @return the last response. */
    RawHttpResponse playToEnd(const ArenaProcess &arena)
    {
        RawHttpResponse response = playRound(arena);
        while (response["battle"]["status"] == "active")
            response = playRound(arena);
        return response;
    }

    /** Requests the battle's current summary. */
    RawHttpResponse requestSummary(const ArenaProcess &arena) const
    {
        return arena.sendRequest("GET /rounds/battle/summary/" + m_id);
    }

private:
    QString m_attacker;
    QString m_defender;
    QString m_id;
};

} // namespace duelo::test
