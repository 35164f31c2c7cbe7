#pragma once

#include "tests/ui/support/game_driver.h"

#include <functional>

namespace duelo::test {

/** Called at each screen, dialog and empty state of a tour, with a name fit for a picture's file. */
using Stop = std::function<void(const QString &name)>;

/** Leads a fresh game through some of its screens, in whichever language it is in. */
using Tour = void (*)(GameDriver &game, const Stop &stop);

/** The start, help, settings, registration and pick screens. */
void tourOpening(GameDriver &game, const Stop &stop);

/** A classic match, with its dialogs and its score. */
void tourClassic(GameDriver &game, const Stop &stop);

/** The other modes, and the computer's turn. */
void tourModes(GameDriver &game, const Stop &stop);

/** A whole Confronto, its review and its misconceptions. */
void tourClash(GameDriver &game, const Stop &stop);

/** A match with the longest texts that must stay readable. */
void tourLongTexts(GameDriver &game, const Stop &stop);

/** The preview of a file that is imported, or that has faults. */
void tourImport(GameDriver &game, const Stop &stop);

/** The assisted import of an unknown layout, and a multiple selection in the editor. */
void tourAssistedImport(GameDriver &game, const Stop &stop);

/** The editor, with its review and its dialogs. */
void tourEditor(GameDriver &game, const Stop &stop);

/** The classroom screens with nothing stored, and the import of a first class. */
void tourEmptyClassroom(GameDriver &game, const Stop &stop);

/** The ranking, the history, a review, the players and a practice. */
void tourLearning(GameDriver &game, const Stop &stop);

/** A tournament of seven up to its champion, and one of 64. */
void tourTournament(GameDriver &game, const Stop &stop);

/** The teacher's report, saved and merged. */
void tourReport(GameDriver &game, const Stop &stop);

/** The classroom screens with the longest nicknames. */
void tourLongNames(GameDriver &game, const Stop &stop);

/** The teacher's screen, classes, the PIN, a lesson out and played, its results, flags and marks. */
void tourTeacher(GameDriver &game, const Stop &stop);

/** An assessment with its codes and its correction, and a duel lesson. */
void tourLesson(GameDriver &game, const Stop &stop);

/** The gradebook with its cell, column and export screens, and the entry of a paper test. */
void tourMarks(GameDriver &game, const Stop &stop);

/** A live class: with cards from its form, and with a whole class in browsers. */
void tourLive(GameDriver &game, const Stop &stop);

/** The corrections and the report of a live class, and the backup. */
void tourLiveReport(GameDriver &game, const Stop &stop);

/** Every tour by name: together they show every screen. The walk test and scripts/screenshots run them. */
QList<std::pair<QString, Tour>> allTours();

} // namespace duelo::test
