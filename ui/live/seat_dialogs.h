#pragma once

#include "core/classroom/classes/student.h"
#include "core/live/live_lesson.h"

#include <functional>

class QWidget;

namespace duelo {

class Dialog;
class Picker;

/** The teacher's dialogs about one seat. Each that changes who holds the seat asks what becomes of its votes. */
class SeatDialogs {
    Q_DECLARE_TR_FUNCTIONS(SeatDialogs)

public:
    /** Plays an action synchronously. @throws InvalidValue if it is rejected. */
    using ActionHandler = std::function<void(const LiveAction &)>;

    /** `lesson` must outlive the dialogs, which open over `owner`. `roster` has the students of its class. */
    SeatDialogs(QWidget *owner, const LiveLesson &lesson, QList<Student> roster, ActionHandler playAction)
        : m_owner(owner), m_lesson(lesson), m_roster(std::move(roster)), m_playAction(std::move(playAction))
    {
    }

    /** Whether the lesson has a class with students. */
    bool hasRoster() const { return !m_roster.isEmpty(); }

    /** The student or the team members to whom the votes of `seat` are attributed; empty if there is none. */
    QString formatOwners(int seat) const;

    /** Asks for a new name and, for a device, for the student who holds it. */
    void showRenameDialog(int seat) const;

    /** Frees the name of `seat`, at once if it has no votes. */
    void showReleaseDialog(int seat) const;

    /** Confirms the removal of `seat`. */
    void showRemoveDialog(int seat) const;

    /** Asks for the student to whom the votes of `seat` belong. */
    void showLinkDialog(int seat) const;

    /** Confirms that the votes of `seat` are to be deleted. */
    void showDiscardDialog(int seat) const;

    /** Asks for the members of the team at `seat`. */
    void showMembersDialog(int seat) const;

private:
    Participant getParticipant(int seat) const { return m_lesson.getAudience().getSeats()[seat]; }
    Picker *addStudentPicker(Dialog &dialog, const QString &caption, const QString &noneText, const QUuid &id) const;
    std::function<void()> addVotesPicker(Dialog &dialog, int seat, const QString &keepText) const;
    void renameSeat(int seat, const QString &name, QUuid playerId, const std::function<void()> &applyVotes) const;

    QWidget *m_owner;
    const LiveLesson &m_lesson;
    QList<Student> m_roster;
    ActionHandler m_playAction;
};

} // namespace duelo
