#include "core/storage/live/live_vote_writer.h"

#include "core/live/live_report.h"
#include "core/storage/matches/learning_repository.h"
#include "core/storage/sql/question_table.h"

namespace duelo {
namespace {

QMap<QUuid, QList<ResponseCode>> collectVotesByPlayer(const LiveLesson &lesson)
{
    QMap<QUuid, QList<ResponseCode>> votes;
    const LiveReport report({}, {}, lesson);
    for (const LiveReportRow &row : report.getRows()) {
        if (!row.getPlayerId().isNull())
            votes.insert(row.getPlayerId(), row.getVotes());
    }
    return votes;
}

} // namespace

void LiveVoteWriter::writeChanges(const LiveLesson &before, const LiveLesson &after)
{
    const auto isVoteOrJoin = [](const LiveAction &action) {
        return action.getType() == LiveAction::Type::Vote || action.getType() == LiveAction::Type::Join;
    };
    if (std::ranges::all_of(after.getActions().sliced(before.getActions().size()), isVoteOrJoin))
        return;
    const QMap<QUuid, QList<ResponseCode>> oldVotes = collectVotesByPlayer(before);
    QMap<QUuid, QList<ResponseCode>> newVotes = collectVotesByPlayer(after);
    for (const QUuid &playerId : oldVotes.keys())
        newVotes.insert(playerId, newVotes.value(playerId));
    const QHash<QUuid, QDateTime> voteTimes = loadVoteTimes(after.getAudience());
    for (qsizetype index = 0; index < after.getCompletedRounds().size(); ++index) {
        const Question &question = after.getCompletedRounds()[index].getQuestion();
        for (const auto &[playerId, votes] : std::as_const(newVotes).asKeyValueRange()) {
            const ResponseCode oldVote = oldVotes.value(playerId).value(index);
            const ResponseCode newVote = votes.value(index);
            if (oldVote != newVote && oldVote != ResponseCode())
                deleteVote(playerId, question);
            if (oldVote != newVote && newVote != ResponseCode())
                getOrThrow(LearningRepository(m_database)
                               .saveVote(playerId, Attempt(0, question, question.getKind().deserialize(newVote)),
                                         voteTimes.value(playerId, voteTimes.value({})), m_lessonKey));
        }
    }
}

/**
 * A round may settle days after it was voted on, so a vote is dated by its player's last vote action. The null id has
 * the lesson's last one, for a player who only has moved votes.
 */
QHash<QUuid, QDateTime> LiveVoteWriter::loadVoteTimes(const Audience &audience) const
{
    QHash<QUuid, QDateTime> voteTimes;
    RowCursor row = m_database.execute(R"(SELECT seat, coalesce(nullif(max(played_at), 0), started_at)
                                 FROM live_actions JOIN live_lessons ON key = lesson
                                 WHERE lesson = ? AND type = 'vote' GROUP BY seat ORDER BY 2)",
                                       {m_lessonKey});
    while (row.next()) {
        voteTimes.insert(audience.getSeats()[row.getInt(0)].getPlayerId(), row.getDateTime(1));
        voteTimes.insert({}, row.getDateTime(1));
    }
    return voteTimes;
}

void LiveVoteWriter::deleteVote(const QUuid &playerId, const Question &question)
{
    QuestionTable table(m_database);
    QVariant voteKey;
    for (RowCursor row = m_database.execute(R"(SELECT key, question FROM practice
                                 WHERE live_lesson = ? AND player = (SELECT key FROM players WHERE id = ?))",
                                            {m_lessonKey, playerId});
         !voteKey.isValid() && row.next();) {
        if (table.loadQuestion(row.getInt64(1)).getId() == question.getId())
            voteKey = row.getValue(0);
    }
    m_database.execute("DELETE FROM practice WHERE key = ?", {voteKey});
}

} // namespace duelo
