#pragma once

#include "core/model/question/response.h"

#include <QUuid>

namespace duelo {

/** The first votes of one student, one typed nickname or one team in a live lesson. */
class LiveReportRow {
public:
    /** `playerId` is null for a team and for a typed nickname. */
    LiveReportRow(int seat, QString name, const QUuid &playerId, QList<ResponseCode> votes)
        : m_seat(seat), m_name(std::move(name)), m_playerId(playerId), m_votes(std::move(votes))
    {
    }

    /** An index into Audience::getSeats(); the present one, if the student had several. */
    int getSeat() const { return m_seat; }

    /** The nickname, or the team's label. */
    const QString &getName() const { return m_name; }

    /** The student to whom the votes belong; null for a team, and for a nickname that is linked to no student. */
    QUuid getPlayerId() const { return m_playerId; }

    /** One code per question of LiveReport::getQuestions(); the empty code where there was no vote. */
    const QList<ResponseCode> &getVotes() const { return m_votes; }

    /** The number of questions with a vote. */
    int countVotes() const { return static_cast<int>(m_votes.size() - m_votes.count(ResponseCode())); }

    /** Whether the teacher entered its votes from cards. */
    bool isTeam() const { return m_isTeam; }

    /** The player ids of a team's members. They earn participation, and the votes are not their own answers. */
    const QList<QUuid> &getMemberIds() const { return m_memberIds; }

    /** Makes it the row of a team with `memberIds`, which may be empty. */
    void setTeam(QList<QUuid> memberIds)
    {
        m_isTeam = true;
        m_memberIds = std::move(memberIds);
    }

    /** Compares all members. */
    bool operator==(const LiveReportRow &other) const = default;

private:
    int m_seat;
    QString m_name;
    QUuid m_playerId;
    QList<ResponseCode> m_votes;
    bool m_isTeam = false;
    QList<QUuid> m_memberIds;
};

} // namespace duelo
