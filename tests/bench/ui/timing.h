#pragma once

#include "tests/support/paths.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTimer>

#include <cstdio>

namespace duelo::test {

/** Times each repaint of a window, from the request to the flush. */
class RepaintClock : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject *receiver, QEvent *event) override
    {
        if (event->type() != QEvent::UpdateRequest || !receiver->isWidgetType())
            return QApplication::notify(receiver, event);
        QElapsedTimer clock;
        clock.start();
        const bool handled = QApplication::notify(receiver, event);
        m_frames.append(static_cast<double>(clock.nsecsElapsed()) / 1e6);
        if (m_frames.size() == 1)
            m_firstFrame = std::chrono::steady_clock::now();
        return handled;
    }

    bool hasPainted() const { return !m_frames.isEmpty(); }

    std::chrono::steady_clock::time_point firstFrameEnd() const { return m_firstFrame; }

    QList<double> takeFrames() { return std::exchange(m_frames, {}); }

private:
    QList<double> m_frames;
    std::chrono::steady_clock::time_point m_firstFrame;
};

/** Prints a line of figures. */
inline void printTimes(const char *what, QList<double> times)
{
    std::sort(times.begin(), times.end());
    std::printf("%-24s n=%-6lld median %5.1f ms   p99 %5.1f ms   worst %5.1f ms\n", what,
                static_cast<long long>(times.size()), times[times.size() / 2], times[times.size() * 99 / 100],
                times.last());
}

/** Runs the event loop for a while. */
inline void spin(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

/** The memory that this program holds, in MB. */
inline double residentMegabytes()
{
    const QByteArray status = readFile("/proc/self/status");
    return status.mid(status.indexOf("VmRSS:") + 6).simplified().split(' ').first().toDouble() / 1024;
}

} // namespace duelo::test
