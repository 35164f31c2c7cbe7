#pragma once

#include "ui/widgets/boxes.h"
#include "ui/widgets/button.h"
#include "ui/window/screen.h"

#include <functional>

namespace duelo {

class Surface;
class ScrollPane;

/**
 * A dialog box inside the window, so that it also works full screen on a projector.
 *
 * It never blocks: each button takes a function to call. While it is open everything behind it is disabled,
 * since a screen reader could otherwise press it. It deletes itself when it closes, or when its screen goes.
 */
class Dialog : public Screen {
    Q_OBJECT

public:
    /** What a button does once the dialog has closed. */
    using Reply = std::function<void()>;

    /** Prepares a dialog over the screen that holds `owner`. With no symbol the title is only spoken. */
    Dialog(QWidget *owner, const QString &symbol, const QString &title, const QString &text = {});

    /** Opens a dialog with a message and an "OK". */
    static void tell(QWidget *owner, const QString &title, const QString &text, const Reply &then = {});

    /** Opens a dialog that says that something was done. */
    static void announce(QWidget *owner, const QString &title, const QString &text);

    /** Whether any dialog is open in a window. */
    static bool isOpenIn(const QWidget &window);

    /** Opens a dialog that asks before something is lost. The focus starts on "Cancel". */
    static Dialog *confirm(QWidget *owner, const QString &title, const QString &text, const QString &verb,
                           const Reply &yes);

    /** Where more widgets go, under the text. */
    VBox *body() const;

    /** Adds a button that closes the dialog and then replies. A Main one has the focus and answers Enter. */
    Button *addButton(const QString &label, Button::Look look = Button::Look::Plain, const Reply &reply = {});

    /** Adds a large button under the text that closes the dialog and then replies. Two share a row, unless wide. */
    void addTile(Button *tile, const Reply &reply, bool wide = false);

    /** Adds the Main button of a form. The dialog closes only if `accept` returns true. */
    Button *addSubmitButton(const QString &label, const std::function<bool()> &accept);

    /** What Esc does besides closing. */
    void setEscapeReply(const Reply &reply) { m_escapeReply = reply; }

    /** Lets a function see each key that no control took. It returns whether it used the key. */
    void setKeyHandler(const std::function<bool(const QKeyEvent &)> &handler) { m_keyHandler = handler; }

    /** Changes the width of the box, in design units. */
    void setBoxWidth(int units) { m_boxWidth = units; }

    /** Hides the screen behind wholly, and does not just dim it. */
    void setCovering() { m_covering = true; }

    /** Puts the box near the top and dims less, so that what is under it can still be read. */
    void setAside() { m_aside = true; }

    /** Shows it and gives it the focus. */
    void open();

    /** Opens it to be read, at a width in design units, with a "Close" and any content under the text. */
    void openToRead(int width, QWidget *content = nullptr);

    /** Closes it with no reply. */
    void dismiss();

protected:
    /** Dims the screen behind. */
    void paintEvent(QPaintEvent *event) override;

    /** Offers the key to the handler first. */
    void keyPressEvent(QKeyEvent *event) override;

    /** Keeps the box centred and as tall as its content. */
    bool event(QEvent *event) override;

private:
    void placeBox();
    void finish(const Reply &reply);

    Surface *m_box;
    ScrollPane *m_pane;
    HBox *m_buttons;
    Reply m_escapeReply;
    std::function<bool(const QKeyEvent &)> m_keyHandler;
    Grid *m_tiles = nullptr;
    int m_nextTile = 0;
    QPointer<QWidget> m_formerFocus;
    int m_boxWidth = 640;
    bool m_covering = false;
    bool m_aside = false;
};

} // namespace duelo
