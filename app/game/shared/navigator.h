#pragma once

#include "ui/window/main_window.h"

namespace duelo {

/** Manages a stack of screens over the start screen, which is rebuilt on each return to it. */
class Navigator : public QObject {
    Q_OBJECT

public:
    /** `window` displays and owns the screens. */
    explicit Navigator(MainWindow &window) : m_window(window) {}

    /** Pushes `screen`. If `backPops` is true, its backRequested() pops it. */
    void push(Screen *screen, bool backPops = true);

    /** Replaces the stack with `screen`. The caller handles its backRequested(). */
    void reset(Screen *screen);

    /** Clears the stack, and shows `screen` as the start screen. */
    void showHome(Screen *screen);

    /** Deletes the current screen, and shows the previous one or the start screen. */
    void pop();

    /** Returns to the start screen, or rebuilds it if it is the current one. */
    void returnHome() { emit homeRequested(); }

    /** Whether the start screen is the current one, with no dialog over it. */
    bool isAtHome() const { return m_stack.isEmpty() && getCurrentScreen() && getCurrentScreen()->isEnabled(); }

    /** The current screen, which is the parent for dialogs. */
    Screen *getCurrentScreen() const { return m_window.current(); }

signals:
    /** The receiver must build the start screen and call showHome(). */
    void homeRequested();

private:
    MainWindow &m_window;
    QList<Screen *> m_stack;
};

} // namespace duelo
