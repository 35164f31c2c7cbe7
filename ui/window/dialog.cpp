#include "ui/window/dialog.h"

#include "ui/widgets/art_view.h"
#include "ui/widgets/label.h"
#include "ui/widgets/scroll_pane.h"
#include "ui/widgets/surface.h"

#include <QAccessibleWidget>
#include <QEvent>
#include <QPainter>

namespace duelo {
namespace {

QAccessibleInterface *accessibleDialog(const QString &className, QObject *object)
{
    if (className != QLatin1String(Dialog::staticMetaObject.className()))
        return nullptr;
    return new QAccessibleWidget(static_cast<QWidget *>(object), QAccessible::Dialog);
}

/** The screens and dialogs that are in view in a window, the topmost last. */
QList<Screen *> screensInView(const QWidget &window)
{
    QList<Screen *> screens = window.findChildren<Screen *>(Qt::FindDirectChildrenOnly);
    screens.removeIf(std::mem_fn(&QWidget::isHidden));
    return screens;
}

} // namespace

Dialog::Dialog(QWidget *owner, const QString &symbol, const QString &title, const QString &text)
    : Screen(title, "scenes/start"), m_box(new Surface(Tone::Sunken, 28, 16)), m_pane(new ScrollPane),
      m_buttons(new HBox(12, {nullptr}))
{
    QAccessible::installFactory(accessibleDialog);
    setParent(owner->window());
    setAttribute(Qt::WA_OpaquePaintEvent, false);
    setAccessibleDescription(text);

    if (!symbol.isEmpty())
        body()->addLayout(new HBox(14, {ArtView::symbol(symbol, 48), {new Label(title, 27, QFont::ExtraBold), 1}}));
    if (!text.isEmpty())
        body()->addWidget(new Label(text, 18, QFont::Medium, Tone::Muted));
    m_box->setParent(this);
    m_box->setOutline(Tone::Line);
    m_box->column()->addWidget(m_pane, 1);
    m_box->column()->addLayout(m_buttons);

    connect(this, &Screen::backRequested, this, [this] { finish(m_escapeReply); });
    connect(owner, &QObject::destroyed, this, &Dialog::dismiss);
}

void Dialog::tell(QWidget *owner, const QString &title, const QString &text, const Reply &then)
{
    auto *dialog = new Dialog(owner, "warning", title, text);
    dialog->addButton(tr("OK"), Button::Look::Main, then);
    dialog->setEscapeReply(then);
    dialog->open();
}

void Dialog::announce(QWidget *owner, const QString &title, const QString &text)
{
    auto *dialog = new Dialog(owner, "right", title, text);
    dialog->addButton(tr("OK"), Button::Look::Main);
    dialog->setBoxWidth(780);
    dialog->open();
}

bool Dialog::isOpenIn(const QWidget &window)
{
    const QList<Screen *> screens = screensInView(window);
    return !screens.isEmpty() && qobject_cast<Dialog *>(screens.last());
}

Dialog *Dialog::confirm(QWidget *owner, const QString &title, const QString &text, const QString &verb,
                        const Reply &yes)
{
    auto *dialog = new Dialog(owner, "warning", title, text);
    dialog->addButton(verb, Button::Look::Plain, yes);
    dialog->addButton(tr("Cancel"), Button::Look::Main);
    dialog->open();
    return dialog;
}

VBox *Dialog::body() const
{
    return m_pane->column();
}

Button *Dialog::addButton(const QString &label, Button::Look look, const Reply &reply)
{
    auto *button = new Button(label, look, 18);
    button->setMinimumWidth(std::max(Theme::px(130), button->minimumSizeHint().width()));
    m_buttons->addWidget(button);
    if (look == Button::Look::Main)
        setMainButton(button);
    connect(button, &Button::clicked, this, [this, reply] { finish(reply); });
    return button;
}

void Dialog::addTile(Button *tile, const Reply &reply, bool wide)
{
    constexpr int Columns = 2;
    if (!m_tiles) {
        m_tiles = new Grid(10, 8);
        for (int column = 0; column < Columns; ++column)
            m_tiles->setColumnStretch(column, 1);
        body()->addLayout(m_tiles);
        setFirstFocus(tile);
    }
    const int span = wide ? Columns - m_nextTile % Columns : 1;
    m_tiles->addWidget(tile, m_nextTile / Columns, m_nextTile % Columns, 1, span);
    m_nextTile += span;
    connect(tile, &Button::clicked, this, [this, reply] { finish(reply); });
}

Button *Dialog::addSubmitButton(const QString &label, const std::function<bool()> &accept)
{
    Button *button = addButton(label, Button::Look::Main);
    disconnect(button, &Button::clicked, this, nullptr);
    connect(button, &Button::clicked, this, [this, accept] {
        if (!isHidden() && accept())
            dismiss();
    });
    return button;
}

void Dialog::open()
{
    m_formerFocus = window()->focusWidget();
    setGeometry(parentWidget()->rect());
    ensurePolished();
    placeBox();
    show();
    raise();
    takeFocus();
    for (Screen *screen : screensInView(*parentWidget()))
        screen->setEnabled(screen == this);
}

void Dialog::openToRead(int width, QWidget *content)
{
    if (content)
        body()->addWidget(content, 1);
    addButton(tr("Close"), Button::Look::Main);
    setBoxWidth(width);
    open();
}

void Dialog::dismiss()
{
    // A progress dialog may close under a later one, which must go on blocking all that is behind it.
    QList<Screen *> screens = screensInView(*parentWidget());
    if (screens.size() > 1 && screens.takeLast() == this) {
        Screen *uncovered = screens.last();
        uncovered->setEnabled(true);
        if (m_formerFocus && m_formerFocus->isVisible() && m_formerFocus->isEnabled())
            m_formerFocus->setFocus();
        else if (uncovered->isVisible())
            uncovered->takeFocus();
    }
    hide();
    deleteLater();
}

void Dialog::finish(const Reply &reply)
{
    // A screen reader's press arrives late, and may find the dialog already answered.
    if (isHidden())
        return;
    dismiss();
    if (reply)
        reply();
}

void Dialog::placeBox()
{
    const int margin = Theme::px(20);
    const QMargins padding = m_box->column()->contentsMargins();
    const int sides = padding.left() + padding.right();
    const int boxWidth =
        std::min(width() - 2 * margin, std::max(Theme::px(m_boxWidth), m_buttons->sizeHint().width() + sides));
    const int wanted = m_pane->contentHeight(boxWidth - sides) + m_box->column()->spacing() +
                       std::max(0, m_buttons->heightForWidth(boxWidth - sides)) + padding.top() + padding.bottom();
    const int boxHeight = std::min(height() - 2 * margin, wanted);
    m_box->setGeometry((width() - boxWidth) / 2,
                       m_aside ? std::min(Theme::px(110), (height() - boxHeight) / 2) : (height() - boxHeight) / 2,
                       boxWidth, boxHeight);
}

bool Dialog::event(QEvent *event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        placeBox();
    return Screen::event(event);
}

void Dialog::keyPressEvent(QKeyEvent *event)
{
    if (!m_keyHandler || !m_keyHandler(*event))
        Screen::keyPressEvent(event);
}

void Dialog::paintEvent(QPaintEvent *event)
{
    if (m_covering)
        Screen::paintEvent(event);
    else
        QPainter(this).fillRect(rect(), Theme::color(Tone::Shade, m_aside ? 80 : 170));
}

} // namespace duelo
