#pragma once

#include <QMetaMethod>
#include <QPointer>
#include <QWidget>

namespace duelo {

class Button;

/** Anything that fills the window. Esc asks to go back, and Enter presses the main button. */
class Screen : public QWidget {
    Q_OBJECT

public:
    /** The name is what a screen reader calls it. The scene names a backdrop from Art; it may be empty. */
    explicit Screen(const QString &name, QString scene = {});

    /** The button that Enter presses when the focus is not on another one. */
    void setMainButton(Button *button);

    /** Makes Enter move to the main button before it presses it, on a screen that one Enter too many would skip. */
    void guardMainButton() { m_guarded = true; }

    /** The widget that has the focus when the screen first appears; by default the main button. */
    void setFirstFocus(QWidget *widget) { m_firstFocus = widget; }

    /** Puts the focus where it was, or where it starts. */
    void takeFocus();

    /** Scrolls the first visible pane that responds to `key`. @return false if none does. */
    bool scrollByKey(int key);

    /** Asked before the window closes. A screen with something to lose asks the user, and returns false. */
    virtual bool mayClose() { return true; }

    /** Whether anyone listens to fileDropped(). */
    bool takesDrops() const { return isSignalConnected(QMetaMethod::fromSignal(&Screen::fileDropped)); }

signals:
    /** Esc or the back button was pressed. */
    void backRequested();

    /** The screen is in view again, after another one was on top of it. */
    void returned();

    /** A local file was dropped on it. */
    void fileDropped(const QString &path);

    /** The user has confirmed that the window may close, after mayClose() said no. */
    void closeConfirmed();

protected:
    /** Paints the ground or the scene. */
    void paintEvent(QPaintEvent *event) override;

    /** Handles Esc, Enter and the keys that scroll. */
    void keyPressEvent(QKeyEvent *event) override;

    /** Tab follows the layout, and stays on this screen, whatever order the widgets were made in. */
    bool focusNextPrevChild(bool next) override;

private:
    QString m_scene;
    bool m_guarded = false;
    QPointer<Button> m_mainButton;
    QPointer<QWidget> m_firstFocus;
};

} // namespace duelo
