#pragma once

#include "core/storage/lessons/answer_log_repository.h"
#include "core/storage/lessons/lesson_repository.h"
#include "core/storage/live/live_lesson_repository.h"
#include "core/storage/marks/mark_repository.h"
#include "core/storage/matches/learning_repository.h"
#include "core/storage/matches/match_history_repository.h"
#include "core/storage/matches/match_repository.h"
#include "core/storage/matches/ranking_repository.h"
#include "core/storage/matches/tournament_repository.h"
#include "core/storage/players/class_repository.h"
#include "core/storage/players/player_repository.h"
#include "core/storage/results/answer_key_repository.h"
#include "core/storage/results/flag_repository.h"
#include "core/storage/results/results_repository.h"
#include "core/storage/results/source_repository.h"
#include "core/storage/sql/database.h"

#include <memory>

namespace duelo {

/**
 * Owns the connection to duelo.sqlite, and creates a repository for each aggregate.
 *
 * A repository is a cheap handle whose operations return a StoreResult. It belongs to the thread that created the
 * Store, and must not outlive it.
 */
class Store {
public:
    /** When the file is opened and repaired. */
    enum class Mode {
        Batch,       ///< Opens in the constructor. Damage that an operation finds is repaired at the next opening.
        Interactive, ///< Opens at the first operation. Damage is repaired as soon as an operation finds it.
    };

    /** Opening creates, upgrades or salvages the file in `dataDirectory` as needed. Never throws: see getWarning(). */
    explicit Store(const QString &dataDirectory, Mode mode = Mode::Batch);

    Q_DISABLE_COPY_MOVE(Store)

    /** Closes the file. The writes that remain in the WriteQueue are lost. */
    ~Store() = default;

    /** The user's data directory, for an application named "duelo". */
    static QString getDefaultDataDirectory();

    /** The message for the user from the last opening or repair; empty if there was no problem. */
    QString getWarning() const { return m_warning; }

    /** Sets the function that receives each new getWarning(). */
    void setWarningHandler(const std::function<void(const QString &)> &handler) { m_warningHandler = handler; }

    /** False until the file is open, and if it was unusable, so that the records are in memory. */
    bool isPersistent() const { return m_database->isPersistent(); }

    /** The failed writes that await a retry. */
    WriteQueue &getWriteQueue() const { return m_database->getWriteQueue(); }

    /** Saving and resuming matches. It is shared, since it holds the lock of the current match. */
    MatchRepository &getMatches() { return m_matches; }

    /** The registered players. */
    PlayerRepository getPlayers() const { return PlayerRepository(*m_database); }

    /** Past matches. */
    MatchHistoryRepository getHistory() const { return MatchHistoryRepository(*m_database); }

    /** Elo ratings, wins and accuracy. */
    RankingRepository getRanking() const { return RankingRepository(*m_database); }

    /** Practice answers and progress. */
    LearningRepository getLearning() const { return LearningRepository(*m_database); }

    /** Knock-out tournaments. */
    TournamentRepository getTournaments() const { return TournamentRepository(*m_database); }

    /** The input of reports and exports. */
    ResultsRepository getResults() const { return ResultsRepository(*m_database); }

    /** Classes and their students. */
    ClassRepository getClasses() const { return ClassRepository(*m_database); }

    /** The teacher's lessons. */
    LessonRepository getLessons() const { return LessonRepository(*m_database); }

    /** The work that students did on lessons on this machine. */
    AnswerLogRepository getAnswerLogs() const { return AnswerLogRepository(*m_database); }

    /** Live lessons. */
    LiveLessonRepository getLiveLessons() const { return LiveLessonRepository(*m_database); }

    /** Results imported from other machines. */
    SourceRepository getSources() const { return SourceRepository(*m_database); }

    /** The teacher's answer keys. */
    AnswerKeyRepository getAnswerKeys() const { return AnswerKeyRepository(*m_database); }

    /** The gradebook, and the teacher's decisions in it. */
    MarkRepository getMarks() const { return MarkRepository(*m_database); }

    /** Flagged questions. */
    FlagRepository getFlags() const { return FlagRepository(*m_database); }

    /** Replaces the system clock, for tests. */
    void setClock(const Database::Clock &clock) { m_database->setClock(clock); }

private:
    std::unique_ptr<Database> createDatabase(const QString &dataDirectory, Mode mode);
    void setWarning(const QString &warning);

    QString m_warning;
    std::function<void(const QString &)> m_warningHandler;
    std::unique_ptr<Database> m_database;
    MatchRepository m_matches{*m_database};
};

} // namespace duelo
