#pragma once

#include "tests/ui/support/game_driver.h"

namespace duelo::test {

/** Writes "2A.csv", a class list of five fictional students, two of whom have one name. @return its path. */
QString writeClassList(const GameDriver &game);

/** From the teacher's screen and back to it, imports a list under the name of its file. */
void importClass(GameDriver &game, const QString &path);

/** On the teacher's screen, sets a PIN. @return the recovery code. */
QString setPin(GameDriver &game, const QString &pin);

/** Answers the dialog that asks for the PIN. */
void typePin(GameDriver &game, const QString &pin);

/** From the teacher's screen and back to it, saves the whole bank as the first lesson, after pressing `options`. */
void saveLesson(GameDriver &game, const QString &title, const QString &path, const QStringList &options = {});

/** On the choice of questions, ticks the first `count`. */
void tickFirstQuestions(GameDriver &game, int count);

/** On a study lesson's screen, finds a student by `search` and confirms the name. */
void identifyInLesson(GameDriver &game, const QString &search);

/** The code on the slip of `nickname` for the first lesson in the default data directory. */
QString getPersonalCode(const GameDriver &game, const QString &nickname);

} // namespace duelo::test
