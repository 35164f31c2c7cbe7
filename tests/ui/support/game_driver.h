#pragma once

#include "app/game/game.h"
#include "core/model/question/question.h"

#include <QTemporaryDir>

namespace duelo::test {

/**
 * Plays the real Game as a person would: it finds controls by the names that a screen reader says, and sends clicks
 * and keys to the window. A control that is missing, off or covered throws, which fails the test.
 */
class GameDriver {
public:
    /** Opens the game, muted, on a temporary data folder and a copy of the given bank (by default the shipped one). */
    explicit GameDriver(const QStringList &arguments = {}, const QByteArray &bank = {});

    /** Ends the game. */
    ~GameDriver();

    /** Ends the game as a crash would, and opens it again on the same folder. */
    void restart(const QStringList &arguments = {});

    /** A bank file of "Question N?" lines, whose right answer is "right". */
    static QByteArray plainBank(int count);

    /** An English interface string in the language in use. If it has several translations, find() takes any. */
    static QString say(const QString &english);

    /** A path inside the temporary folder, which is also the working folder. */
    QString path(const QString &name) const { return m_folder.filePath(name); }

    /** The game's data folder. */
    QString dataDir() const { return path("data"); }

    /** The game's window. */
    MainWindow &window() const { return m_game->getWindow(); }

    /** Gives the window a size. */
    void resize(QSize size);

    /** The visible, enabled control of this name, or null. A "*" in the name matches anything. */
    QWidget *find(const QString &name) const;

    /** The visible, enabled control of this name. It waits a few seconds for one, and then throws. */
    QWidget &control(const QString &name) const;

    /** Clicks a control, scrolling to it if need be; or triggers a menu item. */
    void press(const QString &name);

    /** Presses each in turn. English names are said in the language in use. */
    void pressAll(const QStringList &names);

    /** Presses a key on whatever has the focus. */
    void key(int key, Qt::KeyboardModifiers modifiers = {});

    /** Replaces the text of a field. */
    void type(const QString &field, const QString &text);

    /** All the text that labels and buttons in view paint, one a line. */
    QString text() const;

    /** Whether text() holds the given text. */
    bool shows(const QString &part) const { return text().contains(part); }

    /** The value of a player's life bar. */
    int life(const QString &nickname) const;

    /** Fills in one seat of the registration with valid details. */
    void fillSeat(int number, const QString &nickname, const QString &name = {});

    /** From the start screen to the pick screen, registering two players. */
    void registerPlayers(const QString &first = "Bia", const QString &second = "Téo");

    /** On the pick screen: takes two characters by id, presses the given options, and starts. */
    void pickAndStart(const QStringList &options = {}, const QString &first = "onca", const QString &second = "coruja");

    /** Reads the goal card, if a match opens with one. */
    void passGoal();

    /** Answers with the keys of one side, while both answer. */
    void lockIn(int seat, bool right, bool dares = false);

    /** From the start screen into a match of the named mode, between two guests. */
    void startGuestMatch(const QString &modeName);

    /** Whether a question with answers is in view and can be answered. */
    bool hasQuestion() const { return find("A. *") != nullptr; }

    /** The statement in view. */
    QString statement() const;

    /** The place of the right alternative of the question in view, or of a wrong one. */
    int placeOf(bool right) const { return placesOf(right).first(); }

    /** The places of all its right alternatives, or of one wrong one. */
    QList<int> placesOf(bool right) const;

    /** Clicks a right or a wrong answer and confirms it, leaving its result in view. */
    void answer(bool right);

    /** Answers and goes on, once for each letter: R for right, W for wrong. */
    void play(const QString &answers);

    /** Advances the injected clock, on which the countdowns run. */
    void passSeconds(int seconds);

    /** Lets pending events run. */
    static void settle();

private:
    QTemporaryDir m_folder;
    QString m_formerDir;
    std::chrono::milliseconds m_monotonicTime{};
    std::unique_ptr<Game> m_game;
    mutable QHash<QString, QStringList> m_keys;
};

} // namespace duelo::test
