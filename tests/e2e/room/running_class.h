#pragma once

#include "core/storage/live/live_session.h"
#include "tests/core/network/sample_lesson.h"
#include "tests/core/storage/class_fixture.h"
#include "tests/e2e/room/browser.h"

#include <QtNetwork/QTcpServer>

namespace duelo::test {

/** The real game on an X server of its own, with the sample lesson open to browsers on loopback. Ana is of its class.
 */
class RunningClass {
public:
    /** Waits until the room listens. */
    RunningClass()
    {
        storeLesson();
        m_display.start("Xvfb", {"-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"});
        waitUntil("Xvfb started", [this] { return m_display.canReadLine(); });
        m_environment.insert("DISPLAY", ':' + m_display.readLine().trimmed());
        m_environment.insert("QT_QPA_PLATFORM", "xcb");
        m_environment.insert("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        for (const QString name : {"HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"})
            m_environment.insert(name, m_folder.path());
        m_game.setProcessEnvironment(m_environment);
        m_game.setWorkingDirectory(m_folder.path());
        resume();
    }

    /** What students type. */
    QString address() const { return "http://127.0.0.1:" + QString::number(m_port); }

    /** What the projector shows. */
    const QString &code() const { return m_code; }

    /** Presses a clicker's forward button. */
    void moveOn() { xdotool({"key", "Next"}); }

    /** Presses its other button. */
    void voteAgain() { xdotool({"key", "Prior"}); }

    /** Sends SIGKILL. */
    void kill()
    {
        m_game.kill();
        m_game.waitForFinished();
    }

    /** Starts the game, and takes its offer to go on with the class. The room must find its former port by itself. */
    void resume()
    {
        m_game.start(getProgramPath("duelo"), {"--mute", "--data-dir", m_folder.path(), "--listen", "127.0.0.1"});
        xdotool({"search", "--sync", "--onlyvisible", "--name", "^Duelo de Classes$", "windowfocus", "--sync"});
        QTest::qWait(1500);
        if (!httpGet(m_port, "/").isEmpty())
            throw std::runtime_error("the game listens before its room is opened");
        xdotool({"key", "Tab", "Return"});
        waitUntil("the room opened", [this] { return statusIn(httpGet(m_port, "/")) == 200; });
    }

private:
    void storeLesson()
    {
        const Store store(m_folder.path());
        const SchoolClass group(getPlayerId("2A"), "2A", "");
        store.getClasses().save(group).value();
        store.getPlayers().save(createCompletePlayer("Ana", "Ana Reis")).value();
        store.getClasses().addMembers(group.getId(), {getPlayerId("Ana")}).value();
        LiveSetup setup(sampleLesson(), 5);
        setup.setClassId(group.getId());
        LiveSession session(store.getLiveLessons(), store.getLiveLessons().add(setup).value());
        session.play(LiveAction(LiveAction::Type::Next)); // A lobby cannot be resumed.
        QTcpServer free;
        free.listen(QHostAddress::LocalHost);
        m_port = free.serverPort();
        m_code = session.getCredentials().getCode();
        session.setAddress("127.0.0.1", m_port);
    }

    void xdotool(const QStringList &arguments) const
    {
        ChildProcess process;
        process.setProcessEnvironment(m_environment);
        process.start("xdotool", arguments);
        process.waitForFinished();
    }

    QTemporaryDir m_folder;
    QProcessEnvironment m_environment = QProcessEnvironment::systemEnvironment();
    ChildProcess m_display;
    ChildProcess m_game;
    int m_port = 0;
    QString m_code;
};

} // namespace duelo::test
