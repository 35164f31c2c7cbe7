#include "core/live/live_report.h"

#include "core/live/live_lesson.h"

namespace duelo {

LiveReport::LiveReport(const QUuid &id, QDateTime startTime, const LiveLesson &lesson)
    : m_id(id), m_classId(lesson.getSetup().getClassId()), m_startTime(std::move(startTime))
{
    for (const LiveRound &round : lesson.getCompletedRounds())
        m_questions.append(round.getQuestion());
    QHash<QUuid, qsizetype> rowIndexes;
    for (const LiveReportRow &row : collectSeatRows(lesson)) {
        if (row.getPlayerId().isNull() || !rowIndexes.contains(row.getPlayerId())) {
            rowIndexes.insert(row.getPlayerId(), m_rows.size());
            m_rows.append(row);
            continue;
        }
        LiveReportRow &merged = m_rows[rowIndexes[row.getPlayerId()]];
        QList<ResponseCode> votes = merged.getVotes();
        for (qsizetype index = 0; index < votes.size(); ++index) {
            if (votes[index] == ResponseCode())
                votes[index] = row.getVotes()[index];
        }
        const LiveReportRow &primary = lesson.getAudience().isPresent(row.getSeat()) ? row : merged;
        merged = {primary.getSeat(), primary.getName(), row.getPlayerId(), votes};
    }
}

QList<LiveReportRow> LiveReport::collectSeatRows(const LiveLesson &lesson)
{
    QList<LiveReportRow> rows;
    const QList<Participant> &seats = lesson.getAudience().getSeats();
    for (int seat = 0; seat < seats.size(); ++seat) {
        QList<ResponseCode> votes;
        for (const LiveRound &round : lesson.getCompletedRounds()) {
            const Response response = round.getBallots().first().getResponses().value(seat);
            votes.append(response.isEmpty() ? ResponseCode() : round.getQuestion().getKind().serialize(response));
        }
        LiveReportRow row(seat, seats[seat].getName(), seats[seat].getPlayerId(), votes);
        if (seats[seat].isTeam())
            row.setTeam(seats[seat].getMemberIds());
        if (seats[seat].isPresent() || row.countVotes() > 0)
            rows.append(row);
    }
    return rows;
}

Tally LiveReport::computeScore(const LiveReportRow &row) const
{
    Tally score;
    for (qsizetype index = 0; index < m_questions.size(); ++index) {
        const ResponseCode &vote = row.getVotes()[index];
        score.addAnswer(vote != ResponseCode() && m_questions[index].isRight(vote));
    }
    return score;
}

Tally LiveReport::computeQuestionTally(qsizetype index) const
{
    Tally tally;
    for (const LiveReportRow &row : m_rows) {
        if (const ResponseCode &vote = row.getVotes()[index]; vote != ResponseCode())
            tally.addAnswer(m_questions[index].isRight(vote));
    }
    return tally;
}

} // namespace duelo
