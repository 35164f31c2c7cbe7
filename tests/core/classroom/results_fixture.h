#pragma once

#include "core/classroom/results/results.h"
#include "core/model/player/player.h"
#include "core/modes/mode_list.h"
#include "tests/support/sample_match.h"

namespace duelo::test {

/** The id that createSampleSetup() gives to a nickname. */
inline QUuid getPlayerId(const QString &nickname)
{
    return QUuid::createUuidV5({}, nickname);
}

/** A registered contestant with the id getPlayerId(nickname). */
inline Contestant createRegistered(const QString &nickname)
{
    return {Contestant::Kind::Registered, getPlayerId(nickname), nickname};
}

/** A player with every private detail. */
inline Player createCompletePlayer(const QString &nickname, const QString &name)
{
    return {getPlayerId(nickname),       PersonName(name),         Nickname(nickname),
            Email("sigilo@example.org"), Phone("(31) 99876-5432"), BirthDate("25/03/2008")};
}

/** A classic match that seat 0 starts, after the answers in `script`: R is right, w is wrong. */
inline Match playClassic(Contestants seats, const QString &script, int length,
                         const Questions &bank = createSampleQuestions(12))
{
    seats[0].setCharacterId("onca");
    seats[1].setCharacterId("coruja");
    MatchSetup setup("classic", seats, bank, 7);
    setup.setLength(length);
    setup.setStarter(0);
    Match match(getMode("classic"), setup);
    for (const QChar letter : script)
        playAnswer(match, letter == 'R');
    return match;
}

/** Returns `question` with its key moved to the next alternative. */
inline Question shiftKey(const Question &question)
{
    QList<Alternative> alternatives;
    for (int index = 0; index < question.getAlternatives().size(); ++index) {
        alternatives.append({question.getAlternatives()[index].getText(),
                             index == (question.getRightIndexes().first() + 1) % question.getAlternatives().size()});
    }
    return question.copyWithAlternatives(alternatives);
}

/** The nicknames of `students`, separated by spaces. */
template <typename List>
QString joinNicknames(const List &students)
{
    QStringList names;
    for (const auto &student : students)
        names << student.getNickname();
    return names.join(' ');
}

/** Noon, local time, of the day number `day`, where 1 is 1 March 2026. */
inline QDateTime getNoon(int day)
{
    return {QDate(2026, 3, 1).addDays(day - 1), QTime(12, 0)};
}

/** Converts `attempt` to an answer of `results`, given on `day`. */
inline GivenAnswer toGivenAnswer(Results &results, const Attempt &attempt, int day)
{
    return {attempt.getSeat(), results.addQuestion(attempt.getQuestion()),
            attempt.getQuestion().getKind().serialize(attempt.getResponse()), getNoon(day).toMSecsSinceEpoch()};
}

/** Adds `match` and its registered players to `results`, as played on `day`. */
inline void addMatchOnDay(Results &results, const Match &match, int day, const QUuid &id = QUuid::createUuid())
{
    const Contestants &seats = match.getSetup().getContestants();
    PlayedMatch entry(id, match.getSetup().getModeId(), getNoon(day).toMSecsSinceEpoch(),
                      {seats[0].getPlayerId(), seats[1].getPlayerId()}, match.getOutcome());
    for (const Contestant &seat : seats) {
        if (!seat.getPlayerId().isNull())
            results.addStudent({seat.getPlayerId(), seat.getNickname(), {}});
    }
    for (const Attempt &attempt : match.getAttempts()) {
        if (!entry.getPlayerId(attempt.getSeat()).isNull())
            entry.addAnswer(toGivenAnswer(results, attempt, day));
    }
    results.addMatch(entry);
}

/** Adds a practice answer of `nickname` to `question`, given on `day`. */
inline void addPracticeOnDay(Results &results, const QString &nickname, const Question &question, bool isRight, int day)
{
    const Attempt attempt(0, question, (isRight ? question : shiftKey(question)).getKey());
    results.addPractice({getPlayerId(nickname), toGivenAnswer(results, attempt, day)});
}

/** Day 1: Bia beats Téo. Day 2: Téo leaves a match against a guest unfinished. */
inline Results createTwoMatchResults()
{
    Results results;
    results.addStudent({getPlayerId("Bia"), "Bia", "Beatriz Lima"});
    addMatchOnDay(results, playClassic({createRegistered("Téo"), createRegistered("Bia")}, "wR", 2), 1);
    addMatchOnDay(results, playClassic({createRegistered("Téo"), {Contestant::Kind::Guest, {}, "Visita"}}, "RwRRR", 9),
                  2);
    return results;
}

/** Beatriz: two days, 2 right of 3. Caio: one day, 0 of 1. Débora: absent. `enrolments` are in that order. */
inline Results createClassResults(const QStringList &enrolments = {"0012", "0034", "0056"},
                                  const QString &caioName = "Caio Prado")
{
    Results results;
    QList<Student> students = {{getPlayerId("Beatriz"), "Beatriz", "Beatriz Souza Lima"},
                               {getPlayerId("Caio"), "Caio", caioName},
                               {getPlayerId("Débora"), "Débora", "Débora Nunes"}};
    for (qsizetype index = 0; index < students.size(); ++index) {
        students[index].setEnrolment(enrolments.value(index));
        results.addStudent(students[index]);
    }
    addMatchOnDay(results, playClassic({createRegistered("Caio"), createRegistered("Beatriz")}, "wR", 2), 2);
    addPracticeOnDay(results, "Beatriz", createSampleQuestions(2).first(), true, 9);
    addPracticeOnDay(results, "Beatriz", createSampleQuestions(2).last(), false, 9);
    return results;
}

} // namespace duelo::test
