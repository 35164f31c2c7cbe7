#pragma once

#include "ui/window/screen.h"

namespace duelo {

/** The one window. It shows a screen at a time, scales the theme, and owns the keys that work everywhere. */
class MainWindow : public QWidget {
    Q_OBJECT

public:
    /** Starts empty, at a size that fits the display. */
    MainWindow();

    /** The size that it opens at on this display. */
    static QSize firstSize();

    /** Shows a screen, which becomes its child, and hides the one before. */
    void display(Screen *screen);

    /** The screen in view; null before the first. */
    Screen *current() const { return m_current; }

    /** Switches between full screen and a window. */
    void toggleFullScreen();

    /** Sets what has the last word, after the screen, on whether the window may close. */
    void setCloseGuard(const std::function<bool()> &guard) { m_closeGuard = guard; }

    /** Closes the window without asking the screen. */
    void closeUnasked();

signals:
    /** The window has been painted for the first time, so slower things may start. */
    void appeared();

    /** Local files or folders were dropped on a screen that takes none itself. */
    void filesDropped(const QStringList &paths);

    /** The user pressed a button, for the click sound. */
    void buttonPressed();

protected:
    /** Rescales the theme and the screen. */
    void resizeEvent(QResizeEvent *event) override;

    /** Lets the screen ask first. */
    void closeEvent(QCloseEvent *event) override;

    /** F11, and M where no field takes it. */
    void keyPressEvent(QKeyEvent *event) override;

    /** Accepts local files. */
    void dragEnterEvent(QDragEnterEvent *event) override;

    /** Passes the files on, unless a dialog is open. */
    void dropEvent(QDropEvent *event) override;

    /** Watches all input: drops the repeats of a held key, and notes whether the keyboard is in use. */
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QWidget *widgetUnder(const QEvent &click) const;

    QPointer<Screen> m_current;
    std::pair<int, quint64> m_lastRelease;
    QPointer<QWidget> m_pressedOn;
    bool m_appeared = false;
    bool m_screenAgreed = false;
    std::function<bool()> m_closeGuard;
};

} // namespace duelo
