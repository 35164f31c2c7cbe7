#include "ui/window/main_window.h"

#include "ui/sound/volume.h"
#include "ui/window/dialog.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMimeData>
#include <QScopedValueRollback>
#include <QScreen>
#include <QWindow>

namespace duelo {
namespace {

/** Returns whether an auto-repeated key may be delivered to `widget`: only to navigate or to type, never as a command.
 */
bool mayRepeat(const QKeyEvent &event, const QWidget &widget)
{
    const int key = event.key();
    if (key == Qt::Key_Tab || key == Qt::Key_Backtab)
        return true;
    // A screen may bind a navigation key to a command, as a live class does with PageDown.
    if (key >= Qt::Key_Home && key <= Qt::Key_PageDown)
        return !qobject_cast<const Screen *>(&widget);
    if (key == Qt::Key_Return || key == Qt::Key_Enter)
        return widget.inherits("QPlainTextEdit");
    return key != Qt::Key_Escape && widget.testAttribute(Qt::WA_InputMethodEnabled);
}

} // namespace

MainWindow::MainWindow()
{
    setWindowTitle("Duelo de Classes");
    setAcceptDrops(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    // A little under 1024x600, to leave room for a title bar and a panel on a display of that size.
    setMinimumSize(900, 520);
    resize(firstSize());
    Theme::instance().setViewport(size());
    qApp->installEventFilter(this);
}

QSize MainWindow::firstSize()
{
    constexpr QSize Usual(1280, 720);
    constexpr QSize Frame(0, 44);
    const QSize room = QGuiApplication::primaryScreen()->availableSize();
    return Usual.expandedTo(Usual.scaled(room * 2 / 3, Qt::KeepAspectRatio)).boundedTo(room - Frame);
}

void MainWindow::display(Screen *screen)
{
    const QPointer<Screen> former = m_current;
    m_current = screen;
    if (screen->parentWidget() != this) {
        screen->setParent(this);
        connect(screen, &Screen::closeConfirmed, this, &MainWindow::closeUnasked);
    }
    screen->setGeometry(rect());
    screen->lower();
    screen->setEnabled(!Dialog::isOpenIn(*this));
    screen->show();
    screen->takeFocus();
    if (former && former != screen)
        former->hide();
}

void MainWindow::toggleFullScreen()
{
    setWindowState(windowState() ^ Qt::WindowFullScreen);
}

void MainWindow::resizeEvent(QResizeEvent * /*event*/)
{
    Theme::instance().setViewport(size());
    for (Screen *screen : findChildren<Screen *>(Qt::FindDirectChildrenOnly)) {
        if (!screen->isHidden())
            screen->setGeometry(rect());
    }
}

void MainWindow::closeUnasked()
{
    const QScopedValueRollback agreed(m_screenAgreed, true);
    close();
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    const bool screenAgrees = m_screenAgreed || !m_current || m_current->mayClose();
    event->setAccepted(screenAgrees && (!m_closeGuard || m_closeGuard()));
}

void MainWindow::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_F11)
        toggleFullScreen();
    else if (event->key() == Qt::Key_M)
        Volume::instance().toggleMute();
    else
        QWidget::keyPressEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (event->mimeData()->urls().value(0).isLocalFile())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    QStringList paths;
    for (const QUrl &url : event->mimeData()->urls()) {
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    }
    if (paths.isEmpty() || !m_current->isEnabled())
        return;
    if (m_current->takesDrops())
        emit m_current->fileDropped(paths.first());
    else
        emit filesDropped(paths);
}

QWidget *MainWindow::widgetUnder(const QEvent &click) const
{
    return childAt(mapFromGlobal(static_cast<const QMouseEvent &>(click).globalPosition().toPoint()));
}

bool MainWindow::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::KeyPress && watched->isWidgetType()) {
        setAttribute(Qt::WA_KeyboardFocusChange, true);
        const auto &key = *static_cast<QKeyEvent *>(event);
        // X11 repeats a key as a release and a press of the same instant, which Qt does not always recognise.
        const bool repeated =
            key.isAutoRepeat() || (key.nativeScanCode() != 0 && m_lastRelease == std::pair(key.key(), key.timestamp()));
        if (!repeated || mayRepeat(key, *static_cast<QWidget *>(watched)))
            return false;
        if (auto *screen = qobject_cast<Screen *>(watched))
            screen->scrollByKey(key.key());
        event->accept();
        return true;
    }
    if (event->type() == QEvent::KeyRelease)
        m_lastRelease = {static_cast<QKeyEvent *>(event)->key(), static_cast<QKeyEvent *>(event)->timestamp()};
    if (event->type() == QEvent::Paint && !m_appeared) {
        m_appeared = true;
        QMetaObject::invokeMethod(this, &MainWindow::appeared, Qt::QueuedConnection);
    }
    if (event->type() == QEvent::MouseButtonPress && watched->isWidgetType()) {
        setAttribute(Qt::WA_KeyboardFocusChange, false);
        m_pressedOn = widgetUnder(*event);
    }
    // The second half of a double click must not give the focus to whatever has come in place of the first one's
    // target.
    if (event->type() == QEvent::MouseButtonDblClick && watched == windowHandle())
        return widgetUnder(*event) != m_pressedOn;
    if (auto *button = event->type() == QEvent::Polish ? qobject_cast<Button *>(watched) : nullptr)
        connect(button, &Button::pressed, this, &MainWindow::buttonPressed, Qt::UniqueConnection);
    return false;
}

} // namespace duelo
