#include "tests/ui/support/monkey.h"

#include "ui/stages/life_bar.h"
#include "ui/stages/stage.h"
#include "ui/start/start_screen.h"
#include "ui/window/dialog.h"

#include <QDialog>
#include <QMenuBar>
#include <QTest>
#include <QWindow>

namespace duelo::test {
namespace {

template <typename List>
auto anyOf(const List &list, Random &random)
{
    return list[random.generateInt(0, static_cast<int>(list.size()) - 1)];
}

/** Cancels file dialogs, so that a random click cannot reach the user's files, and closes pop-ups. */
void closeOtherWindows()
{
    if (auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget()))
        dialog->reject();
    if (QWidget *popup = QApplication::activePopupWidget())
        popup->close();
}

} // namespace

Monkey::Monkey(GameDriver &game, quint32 seed) : m_game(game), m_random(seed) {}

QWidgetList Monkey::controls() const
{
    QWidgetList all = m_game.window().findChildren<QWidget *>();
    all.removeIf([](const QWidget *widget) {
        const bool takesInput = widget->focusPolicy() & Qt::ClickFocus && !widget->inherits("duelo::Screen");
        return !takesInput || !widget->isVisible() || !widget->isEnabled() || widget->visibleRegion().isEmpty();
    });
    return all;
}

void Monkey::clickControl(bool shunsExits)
{
    // Ways out are taken less often than other controls, or no match would get far.
    static const QStringList Exits = {"Back", "Stop", "Pause", "Leave the match", "Undo the pick", "No", "Discard"};
    const QWidgetList all = controls();
    const QWidget *widget = anyOf(all, m_random);
    const auto isExit = [&](const QString &name) { return GameDriver::say(name) == widget->accessibleName(); };
    for (int tries = 0; shunsExits && tries < 3 && std::any_of(Exits.begin(), Exits.end(), isExit); ++tries)
        widget = anyOf(all, m_random);
    const QRect seen = widget->visibleRegion().boundingRect();
    const QPoint spot(m_random.generateInt(seen.left(), seen.right()), m_random.generateInt(seen.top(), seen.bottom()));
    const QPoint at = widget->mapTo(&m_game.window(), spot);
    if (m_random.generateBool(6))
        QTest::mouseDClick(m_game.window().windowHandle(), Qt::LeftButton, {}, at);
    else
        QTest::mouseClick(m_game.window().windowHandle(), Qt::LeftButton, {}, at);
}

void Monkey::typeText()
{
    static const QStringList Texts = {"Bia",      "Itachi",        "<b>%1", "=1+1", "31998765432",
                                      "1/2/2008", "a@example.com", " ",     "`x"};
    if (m_game.find(GameDriver::say("%1 of player %2").arg(GameDriver::say("Nickname")).arg(1))) {
        // Chance alone would never get through the registration.
        for (const int number : {1, 2}) {
            const auto field = [number](const QString &caption) {
                return GameDriver::say("%1 of player %2").arg(GameDriver::say(caption)).arg(number);
            };
            const QString nickname =
                m_random.generateBool(20) ? anyOf(Texts, m_random) : QString("P%1").arg(m_random.generateInt(1, 9));
            if (m_game.find(field("Name")) && m_game.find(field("Nickname")))
                m_game.fillSeat(number, nickname, "Ana Exemplo");
            else if (m_game.find(field("Nickname")))
                m_game.type(field("Nickname"), nickname);
        }
        m_game.key(Qt::Key_Return);
    } else if (QWidget *focus = QApplication::focusWidget()) {
        QInputMethodEvent typed;
        typed.setCommitString(anyOf(Texts, m_random));
        QCoreApplication::sendEvent(focus, &typed);
    }
}

void Monkey::pressKey()
{
    using enum Qt::Key;
    static constexpr std::array Usual = {Key_Return, Key_Return, Key_Return, Key_1, Key_2, Key_3, Key_A, Key_B, Key_D};
    static constexpr std::array Rare = {Key_Escape, Key_Tab,      Key_Backtab, Key_Space,  Key_Up,
                                        Key_Down,   Key_Left,     Key_Right,   Key_Delete, Key_End,
                                        Key_PageUp, Key_PageDown, Key_J,       Key_0,      Key_P,
                                        Key_S,      Key_Z,        Key_X,       Key_F1,     Key_Backspace};
    const Qt::Key key = m_random.generateBool(65) ? anyOf(Usual, m_random) : anyOf(Rare, m_random);
    QTest::keyClick(m_game.window().windowHandle(), key,
                    m_random.generateBool(2) ? Qt::ControlModifier : Qt::NoModifier);
}

void Monkey::step()
{
    // A file dialog runs an event loop of its own, in which only a timer can close it.
    QTimer closer;
    QObject::connect(&closer, &QTimer::timeout, closeOtherWindows);
    closer.start(20);
    MainWindow &window = m_game.window();
    const int roll = m_random.generateInt(1, 1000);
    if (roll <= 5) {
        window.resize(m_random.generateInt(900, 1400), m_random.generateInt(520, 900));
    } else if (roll <= 30) {
        QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {},
                          {m_random.generateInt(0, window.width() - 1),
                           m_random.generateInt(0, m_random.generateBool(50) ? 30 : window.height() - 1)});
    } else if (roll <= 90) {
        typeText();
    } else if (roll <= 550) {
        clickControl(true);
    } else {
        pressKey();
    }
    settle();
    check();
}

void Monkey::settle()
{
    GameDriver::settle();
    closeOtherWindows();
    if (!m_game.window().isActiveWindow()) {
        m_game.window().activateWindow();
        GameDriver::settle();
    }
}

void Monkey::check()
{
    const Screen *screen = m_game.window().current();
    ++m_visits[screen->metaObject()->className()];
    if (const auto *stage = screen->findChild<Stage *>())
        ++m_visits[stage->metaObject()->className()];
    if (!m_game.window().isVisible() || controls().isEmpty())
        throw std::runtime_error(("nothing can be pressed on:\n" + m_game.text()).toStdString());
    for (const LifeBar *bar : screen->findChildren<LifeBar *>()) {
        if (bar->value() < 0 || bar->value() > bar->maximum() || bar->text().startsWith('-'))
            throw std::runtime_error("a life is out of range: " + bar->text().toStdString());
    }
}

void Monkey::returnHome()
{
    QTimer closer;
    QObject::connect(&closer, &QTimer::timeout, closeOtherWindows);
    closer.start(20);
    for (int tries = 0; tries < 200; ++tries) {
        const Screen *screen = m_game.window().current();
        if (qobject_cast<const StartScreen *>(screen) && screen->isEnabled())
            return;
        if (m_game.find(GameDriver::say("Leave the match")))
            m_game.press(GameDriver::say("Leave the match"));
        else if (screen->isEnabled() || m_random.generateBool(50))
            m_game.key(Qt::Key_Escape);
        else
            clickControl(false);
        settle();
    }
    throw std::runtime_error(("no way back to the start from:\n" + m_game.text()).toStdString());
}

} // namespace duelo::test
