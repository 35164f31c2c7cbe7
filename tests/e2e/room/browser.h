#pragma once

#include "tests/core/network/socket_client.h"
#include "tests/support/paths.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <csignal>
#include <sys/prctl.h>
#include <unistd.h>

namespace duelo::test {

/** A program that ends with the test, even with one that aborts. */
class ChildProcess : public QProcess {
public:
    ChildProcess()
    {
        setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGTERM); });
    }

    ~ChildProcess() override
    {
        terminate();
        waitForFinished();
    }
};

/** A real Chromium with a phone's screen and a profile of its own, driven through ChromeDriver. A failure throws. */
class Browser {
public:
    /** Takes the screen's width, and the browser's language. */
    Browser(int width, const QString &language)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const QString name : {"HOME", "TMPDIR", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"})
            environment.insert(name, m_folder.path());
        environment.insert("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        environment.insert("DBUS_SYSTEM_BUS_ADDRESS", "disabled:");
        m_driver.setProcessEnvironment(environment);
        m_driver.start("chromedriver", {"--port=0"});
        QString said;
        waitUntil("ChromeDriver started", [&] {
            said += m_driver.readAllStandardOutput();
            m_port = QRegularExpression(R"(successfully on port (\d+)\.)").match(said).captured(1).toInt();
            return m_port > 0;
        });
        QJsonArray flags = {"--headless",
                            "--disable-gpu",
                            "--disable-quic",
                            "--no-first-run",
                            "--no-proxy-server",
                            "--disable-sync",
                            "--disable-background-networking",
                            "--disable-component-update",
                            "--disable-dev-shm-usage",
                            "--remote-debugging-pipe",
                            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                            "--accept-lang=" + language};
        if (geteuid() == 0)
            flags.append("--no-sandbox");
        const QJsonObject screen = {{"width", width}, {"height", width * 16 / 9}, {"pixelRatio", 2}};
        const QJsonObject chromium = {{"binary", QStandardPaths::findExecutable("chromium")},
                                      {"args", flags},
                                      {"mobileEmulation", QJsonObject{{"deviceMetrics", screen}}}};
        const QJsonObject wanted = {{"goog:chromeOptions", chromium},
                                    {"goog:loggingPrefs", QJsonObject{{"browser", "SEVERE"}}}};
        const QJsonObject request = {{"capabilities", QJsonObject{{"alwaysMatch", wanted}}}};
        m_session = '/' + call("POST", "", request)["sessionId"].toString();
    }

    /** Closes the browser. */
    ~Browser()
    {
        RawClient closing(m_port, "DELETE /session" + m_session.toUtf8() + " HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n");
        std::ignore = QTest::qWaitFor([&] { return !closing.received().isEmpty(); }, 10'000);
    }

    /** Goes to an address. */
    void open(const QString &address) { call("POST", "/url", {{"url", address}}); }

    /** Reloads the page. */
    void reload() { call("POST", "/refresh"); }

    /** The value of a JavaScript expression in the page. */
    QJsonValue evaluate(const QString &expression)
    {
        return call("POST", "/execute/sync", {{"script", "return " + expression}, {"args", QJsonArray()}});
    }

    /** Waits until the page shows a text. */
    void see(const QString &part)
    {
        const QDeadlineTimer deadline(20'000);
        for (QString text; !(text = evaluate("document.body.innerText").toString()).contains(part); QTest::qWait(40)) {
            if (deadline.hasExpired())
                throw std::runtime_error(("no \"" + part + "\" in: " + text).toStdString());
        }
    }

    /** Taps the control whose name, as a screen reader says it, starts so. */
    void tap(const QString &name) { call("POST", control(name) + "/click"); }

    /** Sends keys to that control. */
    void type(const QString &name, const QString &keys) { call("POST", control(name) + "/value", {{"text", keys}}); }

    /** Sends keys to whatever has the focus. */
    void press(const QString &keys)
    {
        call("POST", pathOf(call("GET", "/element/active")) + "/value", {{"text", keys}});
    }

    static constexpr QChar Tab{0xE004};   ///< WebDriver's code for the key.
    static constexpr QChar Enter{0xE007}; ///< The same.

    /** Waits for the page's images, and tells what is wrong with it; saves a screenshot if DUELO_SHOTS names a folder.
     */
    QString inspect(const QString &name)
    {
        waitUntil("images loaded",
                  [this] { return evaluate("[...document.images].every(image => image.naturalWidth)").toBool(); });
        if (const QString folder = qEnvironmentVariable("DUELO_SHOTS"); !folder.isEmpty())
            saveScreenshot(folder + '/' + name + ".png");
        return evaluate(R"([
            document.documentElement.scrollWidth > screen.width && "scrolls sideways",
            document.querySelectorAll("h1").length !== 1 && "has no single title",
            [...document.querySelectorAll("button, select, .field input, label.answer")]
                .some(control => control.offsetParent && control.offsetHeight < 44) && "has a small control",
        ].filter(Boolean).join())")
            .toString();
    }

    /** The script errors and the breaches of the content security policy, so far. */
    QString errors()
    {
        QString all;
        for (const QJsonValue entry : call("POST", "/se/log", {{"type", "browser"}}).toArray()) {
            if (entry["source"] != "network")
                all += entry["message"].toString() + '\n';
        }
        return all;
    }

private:
    QJsonValue call(const QByteArray &method, const QString &path, const QJsonObject &json = {})
    {
        const QByteArray body = method == "POST" ? QJsonDocument(json).toJson() : QByteArray();
        const RawClient client(m_port, method + " /session" + (m_session + path).toUtf8() +
                                           " HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: " +
                                           QByteArray::number(body.size()) + "\r\n\r\n" + body);
        QJsonDocument reply;
        waitUntil("ChromeDriver answered", [&] {
            reply = QJsonDocument::fromJson(client.received().mid(client.received().indexOf("\r\n\r\n")));
            return reply.isObject();
        });
        if (statusIn(client.received()) != 200)
            throw std::runtime_error((path + ": " + std::as_const(reply)["value"]["message"].toString()).toStdString());
        return reply.object().value("value");
    }

    static QString pathOf(const QJsonValue &element)
    {
        return "/element/" + element.toObject().constBegin().value().toString();
    }

    QString control(const QString &name)
    {
        QStringList names;
        for (const QJsonValue element : evaluate("[...document.querySelectorAll('button, input, select')]").toArray()) {
            names.append(call("GET", pathOf(element) + "/computedlabel").toString().simplified());
            if (!names.last().startsWith(name))
                continue;
            call("POST", "/execute/sync",
                 {{"script", "arguments[0].scrollIntoView({block: 'center'})"}, {"args", QJsonArray{element}}});
            return pathOf(element);
        }
        throw std::runtime_error(("no control \"" + name + "\" among: " + names.join(" | ")).toStdString());
    }

    void saveScreenshot(const QString &path)
    {
        QTest::qWait(500);
        const QJsonObject page = {{"cmd", "Page.captureScreenshot"},
                                  {"params", QJsonObject{{"captureBeyondViewport", true}}}};
        writeFile(path, QByteArray::fromBase64(call("POST", "/goog/cdp/execute", page)["data"].toString().toUtf8()));
    }

    QTemporaryDir m_folder;
    ChildProcess m_driver;
    int m_port = 0;
    QString m_session;
};

} // namespace duelo::test
