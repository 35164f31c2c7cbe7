#include "core/live/audience.h"

#include "core/live/live_action_error.h"

namespace duelo {

int Audience::countPresentOnSide(int side) const
{
    return static_cast<int>(std::count_if(m_seats.begin(), m_seats.end(), [side](const Participant &participant) {
        return participant.isPresent() && participant.getSide() == side;
    }));
}

QList<int> Audience::getTeamSeats() const
{
    QList<int> teams;
    for (int seat = 0; seat < m_seats.size(); ++seat) {
        if (isPresent(seat) && m_seats[seat].isTeam())
            teams.append(seat);
    }
    return teams;
}

int Audience::findSeat(const Nickname &name, const QUuid &playerId) const
{
    const QString key = name.getKey();
    int seatByName = -1;
    for (int seat = 0; seat < m_seats.size(); ++seat) {
        if (isPresent(seat) && !playerId.isNull() && m_seats[seat].getPlayerId() == playerId)
            return seat;
        if (isPresent(seat) && m_seats[seat].hasNicknameKey(key))
            seatByName = seat;
    }
    return seatByName;
}

void Audience::addStudent(const Nickname &name, const QUuid &playerId)
{
    const int seat = findSeat(name, playerId);
    if (seat >= 0) {
        if (!m_seats[seat].isReleased() || m_seats[seat].getPlayerId() != playerId)
            throw LiveActionError(LiveActionError::Reason::NameInUse,
                                  tr("This name is in use. Choose another, or ask the teacher to free it."));
        m_seats[seat].m_released = false;
        return;
    }
    if (!m_joinAllowed)
        throw LiveActionError(LiveActionError::Reason::JoinDisallowed,
                              tr("The door is closed. Ask the teacher to open it."));
    m_seats.append({chooseSide(), name, playerId});
}

void Audience::addTeam()
{
    if (getTeamSeats().size() == MaxTeams)
        throw InvalidValue(tr("There can be at most %1 teams.").arg(MaxTeams));
    const int side = chooseSide();
    m_seats.append({side, ++m_lastTeamNumber});
}

int Audience::chooseSide() const
{
    if (countPresent() >= MaxSeats)
        throw LiveActionError(LiveActionError::Reason::Full,
                              tr("The room is full: it has %1 seats. Answer together with someone.").arg(MaxSeats));
    return countPresentOnSide(1) < countPresentOnSide(0) ? 1 : 0;
}

void Audience::releaseSeat(int seat)
{
    requirePresent(seat);
    if (m_seats[seat].isTeam())
        throw InvalidValue(tr("A team with cards has no device."));
    m_seats[seat].m_released = true;
    ++m_seats[seat].m_deviceGeneration;
}

void Audience::renameSeat(int seat, const Nickname &name)
{
    requirePresent(seat);
    const int existingSeat = findSeat(name, {});
    if (existingSeat >= 0 && existingSeat != seat)
        throw InvalidValue(tr("Someone else has this name. Choose another."));
    m_seats[seat].m_name = name.toString();
    m_seats[seat].m_nicknameKey = name.getKey();
}

void Audience::assignSeat(int seat, const Nickname &name, const QUuid &playerId)
{
    requirePresent(seat);
    requireStudent(seat);
    int replacedSeat = -1;
    for (int other = 0; other < m_seats.size(); ++other) {
        const bool isSamePlayer = m_seats[other].getPlayerId() == playerId;
        if (other == seat || !isPresent(other) ||
            (!m_seats[other].hasNicknameKey(name.getKey()) && (!isSamePlayer || playerId.isNull())))
            continue;
        if (!isSamePlayer || !m_seats[other].isReleased())
            throw InvalidValue(
                tr("%1 is on another device. Free that name first, or choose another.").arg(m_seats[other].getName()));
        replacedSeat = other;
    }
    if (replacedSeat >= 0)
        removeSeat(replacedSeat);
    renameSeat(seat, name);
    m_seats[seat].m_playerId = playerId;
}

void Audience::setPlayerId(int seat, const QUuid &playerId)
{
    requireStudent(seat);
    m_seats[seat].m_playerId = playerId;
}

int Audience::addAbsentCopy(int seat, const QUuid &playerId)
{
    requireStudent(seat);
    Participant copy = m_seats[seat];
    copy.m_playerId = playerId;
    copy.m_present = false;
    m_seats.append(copy);
    return static_cast<int>(m_seats.size() - 1);
}

void Audience::setMember(int seat, const QUuid &playerId, bool isMember)
{
    if (seat < 0 || seat >= m_seats.size() || !m_seats[seat].isTeam())
        throw InvalidValue(tr("Only a team has members."));
    m_seats[seat].m_memberIds.removeAll(playerId);
    if (!isMember || playerId.isNull())
        return;
    for (Participant &participant : m_seats)
        participant.m_memberIds.removeAll(playerId);
    m_seats[seat].m_memberIds.append(playerId);
}

void Audience::requireStudent(int seat) const
{
    if (seat < 0 || seat >= m_seats.size() || m_seats[seat].isTeam())
        throw InvalidValue(tr("Choose a student, not a team."));
}

void Audience::removeSeat(int seat)
{
    requirePresent(seat);
    m_seats[seat].m_present = false;
    ++m_seats[seat].m_deviceGeneration;
}

void Audience::requirePresent(int seat) const
{
    if (!isPresent(seat))
        throw InvalidValue(tr("This seat is no longer in the class. Join again."));
}

} // namespace duelo
