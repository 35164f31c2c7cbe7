#pragma once

#include "tests/ui/support/game_driver.h"

namespace duelo::test {

/** Drops a file on the game's window. */
void dropFile(GameDriver &game, const QString &path);

/** Drops several files or folders at once. */
void dropFiles(GameDriver &game, const QStringList &paths);

/** Answers the file dialog that is open with a path; throws if there is none. */
void chooseFile(GameDriver &game, const QString &path);

/** Chooses an entry of a drop-down list by keyboard; throws if it has none of that text. */
void chooseEntry(GameDriver &game, const QString &list, const QString &entry);

/** Fills the editor's form with a statement and four alternatives, and marks the first as right. */
void typeQuestion(GameDriver &game, const QString &statement, const QStringList &alternatives);

/** Types on whatever has the focus, with the Tab and Enter keys for tabs and line breaks. */
void typeKeys(GameDriver &game, const QString &text);

/** Puts text on the clipboard and presses Ctrl+V. */
void pasteText(GameDriver &game, const QString &text);

/** A drawing of two variables that refer to one object. */
QImage samplePicture();

/**
 * In an editor with a new bank, writes six questions through its controls: with a listing, with a diagram, true or
 * false, with several right, with two listings to choose from and with a picture. The function is called as each is
 * finished, with a name for it.
 */
void writeLesson(GameDriver &game, const std::function<void(const QString &)> &finished);

} // namespace duelo::test
