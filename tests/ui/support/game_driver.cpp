#include "tests/ui/support/game_driver.h"

#include "core/formats/questions/bank_reader.h"
#include "core/model/player/roster.h"
#include "tests/support/paths.h"
#include "ui/question/answer_button.h"
#include "ui/question/question_pane.h"
#include "ui/question/quiz_key.h"
#include "ui/widgets/button.h"
#include "ui/widgets/label.h"

#include <QMenu>
#include <QMenuBar>
#include <QProgressBar>
#include <QTest>
#include <QWindow>
#include <QXmlStreamReader>

namespace duelo::test {
namespace {

/** Stands between the translations of an English string that has several. */
constexpr QChar Either(0x1F);

QMultiHash<QString, QString> readCatalogues()
{
    QMultiHash<QString, QString> words;
    for (const QFileInfo &file : QDir(getSourcePath("resources/translations")).entryInfoList({"*.ts"})) {
        QXmlStreamReader xml(readFile(file.filePath()));
        for (QString source; !xml.atEnd(); xml.readNext()) {
            if (xml.isStartElement() && xml.name() == u"source")
                source = xml.readElementText();
            else if (xml.isStartElement() && xml.name() == u"translation")
                words.insert(source, xml.readElementText(QXmlStreamReader::SkipChildElements));
        }
    }
    return words;
}

const QMultiHash<QString, QString> &translations()
{
    static const QMultiHash<QString, QString> words = readCatalogues();
    return words;
}

bool nameMatches(const QString &name, const QString &pattern)
{
    if (!pattern.contains('*'))
        return pattern.split(Either).contains(name);
    const QString expression =
        QRegularExpression::anchoredPattern(QRegularExpression::escape(pattern).replace("\\*", ".*"));
    return QRegularExpression(expression, QRegularExpression::DotMatchesEverythingOption).match(name).hasMatch();
}

QAction *menuItem(const QWidget &window, const QString &name)
{
    for (const QWidget *menu : window.findChildren<QWidget *>()) {
        if (!menu->inherits("QMenuBar") && !menu->inherits("QMenu"))
            continue;
        for (QAction *action : menu->actions()) {
            if (menu->isEnabled() && action->isEnabled() &&
                nameMatches(action->text().remove('&'), QString(name).remove('&')))
                return action;
        }
    }
    return nullptr;
}

} // namespace

GameDriver::GameDriver(const QStringList &arguments, const QByteArray &bank) : m_formerDir(QDir::currentPath())
{
    QApplication::setStyle("Fusion");
    writeFile(path("perguntas.csv"), bank.isNull() ? readFile(getSourcePath("perguntas.csv")) : bank);
    QDir::setCurrent(m_folder.path());
    restart(arguments);
}

GameDriver::~GameDriver()
{
    m_game.reset();
    QDir::setCurrent(m_formerDir);
}

void GameDriver::passSeconds(int seconds)
{
    for (int second = 0; second < seconds; ++second) {
        m_monotonicTime += std::chrono::seconds(1);
        for (CountdownTimer *timer : window().findChildren<CountdownTimer *>()) {
            if (timer->isActive())
                QMetaObject::invokeMethod(timer, "timeout");
        }
    }
    settle();
}

void GameDriver::restart(const QStringList &arguments)
{
    const QSize size = m_game ? window().size() : QSize(1280, 720);
    m_game.reset();
    m_game = std::make_unique<Game>(
        LaunchOptions(QStringList{"duelo", "--mute", "--seed", "1", "--data-dir", dataDir(), "--listen", "127.0.0.1"} +
                      arguments),
        [this] { return m_monotonicTime; });
    window().resize(size);
    m_game->show();
    window().activateWindow();
    if (!QTest::qWaitForWindowActive(&window()))
        throw std::runtime_error("the window did not open");
    settle();
}

QByteArray GameDriver::plainBank(int count)
{
    QByteArray bank;
    for (int n = 1; n <= count; ++n)
        bank += "Question " + QByteArray::number(n) + "?,right-true,no-false,wrong too-false,never-false\n";
    return bank;
}

QString GameDriver::say(const QString &english)
{
    if (Language::getCurrent() == Language::getEnglish() || !translations().contains(english))
        return english;
    QStringList all = translations().values(english);
    all.removeDuplicates();
    return all.join(Either);
}

void GameDriver::settle()
{
    for (int round = 0; round < 3; ++round) {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

void GameDriver::resize(QSize size)
{
    window().resize(size);
    settle();
}

QWidget *GameDriver::find(const QString &name) const
{
    for (QWidget *widget : window().findChildren<QWidget *>()) {
        const bool isControl = !qobject_cast<Screen *>(widget) && widget->isVisible() && widget->isEnabled();
        const auto *button = qobject_cast<QAbstractButton *>(widget);
        if (isControl &&
            nameMatches(button && widget->accessibleName().isEmpty() ? button->text() : widget->accessibleName(), name))
            return widget;
    }
    return nullptr;
}

QWidget &GameDriver::control(const QString &name) const
{
    if (!QTest::qWaitFor([&] { return find(name) != nullptr; }, 8000))
        throw std::runtime_error(("no control \"" + name + "\" among:\n" + text()).toStdString());
    return *find(name);
}

void GameDriver::press(const QString &name)
{
    if (QAction *action = find(name) ? nullptr : menuItem(window(), name)) {
        action->trigger();
        settle();
        return;
    }
    QWidget &widget = control(name);
    settle();
    for (QWidget *parent = widget.parentWidget(); parent; parent = parent->parentWidget()) {
        if (auto *area = qobject_cast<QScrollArea *>(parent))
            area->ensureWidgetVisible(&widget);
    }
    const QPoint at = widget.mapTo(&window(), widget.rect().center());
    if (const QWidget *hit = window().childAt(at); hit != &widget && !widget.isAncestorOf(hit))
        throw std::runtime_error(("\"" + name + "\" is covered or out of view").toStdString());
    QTest::mouseClick(window().windowHandle(), Qt::LeftButton, {}, at);
    settle();
}

void GameDriver::pressAll(const QStringList &names)
{
    for (const QString &name : names)
        press(say(name));
}

void GameDriver::key(int key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(window().windowHandle(), static_cast<Qt::Key>(key), modifiers);
    settle();
}

void GameDriver::type(const QString &field, const QString &text)
{
    QWidget &widget = control(field);
    widget.setFocus();
    key(Qt::Key_A, Qt::ControlModifier);
    key(Qt::Key_Delete);
    QInputMethodEvent typed;
    typed.setCommitString(text);
    QCoreApplication::sendEvent(&widget, &typed);
    settle();
}

QString GameDriver::text() const
{
    QStringList lines;
    for (const QWidget *widget : window().findChildren<QWidget *>()) {
        if (const auto *label = qobject_cast<const Label *>(widget); label && label->isVisible())
            lines.append(label->shownText());
        else if (const auto *view = qobject_cast<const BlockView *>(widget); view && view->isVisible())
            lines.append(formatSpokenText(view->getContent().getRawText()));
        else if (const auto *answer = qobject_cast<const AnswerButton *>(widget); answer && answer->isVisible())
            lines.append(formatSpokenText(answer->getContent().getRawText()));
        else if (const auto *button = qobject_cast<const Button *>(widget); button && button->isVisible())
            lines.append(button->shownText());
    }
    return lines.join('\n').replace(QChar::LineSeparator, '\n');
}

int GameDriver::life(const QString &nickname) const
{
    return dynamic_cast<QProgressBar &>(control(say("Life of %1").arg(nickname))).value();
}

void GameDriver::fillSeat(int number, const QString &nickname, const QString &name)
{
    const auto fill = [&](const QString &caption, const QString &value) {
        type(say("%1 of player %2").arg(say(caption)).arg(number), value);
    };
    fill("Name", !name.isEmpty() ? name : number == 1 ? "Beatriz Exemplo" : "Teodoro Exemplo");
    fill("Nickname", nickname);
    fill("E-mail", QString("jogador%1@example.com").arg(number));
    fill("Phone", "31998765432");
    fill("Birth date", "1/2/2008");
}

void GameDriver::registerPlayers(const QString &first, const QString &second)
{
    press(say("Play"));
    fillSeat(1, first);
    fillSeat(2, second);
    press(say("Continue"));
}

void GameDriver::pickAndStart(const QStringList &options, const QString &first, const QString &second)
{
    press(Roster::getById(first).getName());
    press(Roster::getById(second).getName());
    for (const QString &option : options)
        press(option);
    press(say("Start"));
    passGoal();
}

void GameDriver::passGoal()
{
    if (find(say("Continue")))
        press(say("Continue"));
    control(say("Pause"));
}

void GameDriver::lockIn(int seat, bool right, bool dares)
{
    const auto pressCap = [&](QuizKey::Command meaning, int place) {
        key(QuizKey::getKeyLabel(seat, meaning, place).front().unicode());
    };
    const QList<int> places = placesOf(right);
    const bool ticks = find("*: " + say("Send"));
    if (dares)
        pressCap(QuizKey::Command::Dare, 0);
    for (const int place : places)
        pressCap(QuizKey::Command::Pick, place);
    if (ticks)
        pressCap(QuizKey::Command::Submit, 0);
}

void GameDriver::startGuestMatch(const QString &modeName)
{
    press(say("Play"));
    control(say("Guest"));
    for (Button *button : window().current()->findChildren<Button *>()) {
        if (button->label() == say("Guest"))
            button->click();
    }
    type(say("%1 of player %2").arg(say("Nickname")).arg(1), "Bia");
    type(say("%1 of player %2").arg(say("Nickname")).arg(2), "Téo");
    press(say("Continue"));
    pickAndStart({modeName});
}

QString GameDriver::statement() const
{
    for (const QuestionPane *pane : window().findChildren<QuestionPane *>()) {
        if (pane->isVisible())
            return pane->getStatementView().getContent().getRawText();
    }
    throw std::runtime_error(("no question among:\n" + text()).toStdString());
}

QList<int> GameDriver::placesOf(bool right) const
{
    control("A. *");
    if (!m_keys.contains(statement())) {
        for (const QuestionBank &bank :
             {BankReader::readBuiltIn(Language::getPortuguese()), BankReader::readBuiltIn(Language::getEnglish()),
              BankReader::read(path("perguntas.csv"))}) {
            for (const Question &question : bank.getQuestions())
                m_keys.insert(question.getStatement(), question.summarize(question.getKey()));
        }
    }
    QList<int> places;
    for (int place = 0; place < Question::MaxAlternatives; ++place) {
        const auto *button = qobject_cast<AnswerButton *>(find(getAlternativeLetter(place) + ". *"));
        if (button && m_keys.value(statement()).contains(button->getContent().getRawText()) == right)
            places.append(place);
    }
    if (places.isEmpty())
        throw std::runtime_error(("no key for: " + statement()).toStdString());
    return right ? places : places.first(1);
}

void GameDriver::answer(bool right)
{
    for (const int place : placesOf(right))
        press(getAlternativeLetter(place) + ". *");
    if (find(say("Answer")))
        press(say("Answer"));
    if (find(say("Yes")))
        press(say("Yes"));
}

void GameDriver::play(const QString &answers)
{
    for (const QChar letter : answers) {
        answer(letter == 'R');
        press(say("Continue"));
    }
}

} // namespace duelo::test
