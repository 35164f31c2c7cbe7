#include "ui/live/seat_dialogs.h"

#include "core/classroom/classes/roster_search.h"
#include "core/model/failure.h"
#include "ui/players/player_picker.h"
#include "ui/widgets/field.h"
#include "ui/widgets/label.h"
#include "ui/widgets/picker.h"
#include "ui/window/dialog.h"

namespace duelo {
namespace {

Picker *addCaptionedPicker(Dialog &dialog, const QString &caption, const QStringList &entries)
{
    auto *picker = new Picker(caption, entries);
    dialog.body()->addLayout(new VBox(4, {new Label(caption, 16, QFont::DemiBold, Tone::Muted), picker}));
    return picker;
}

} // namespace

QString SeatDialogs::formatOwners(int seat) const
{
    const Participant participant = getParticipant(seat);
    QStringList names;
    for (const Student &student : m_roster) {
        if (student.getId() == participant.getPlayerId())
            return student.getName().isEmpty() ? student.getNickname() : student.getName();
        if (participant.getMemberIds().contains(student.getId()))
            names.append(student.getNickname());
    }
    return participant.getPlayerId().isNull() ? names.join(", ") : tr("A former student of the class");
}

/** Each entry's data is a player id; the first entry, `noneText`, has none. */
Picker *SeatDialogs::addStudentPicker(Dialog &dialog, const QString &caption, const QString &noneText,
                                      const QUuid &id) const
{
    Picker *picker = addCaptionedPicker(dialog, caption, {noneText});
    for (const Student &student : m_roster)
        picker->addItem(student.getLabel(), student.getId());
    picker->setCurrentIndex(std::max(0, picker->findData(id)));
    return picker;
}

/** Adds nothing if `seat` has no votes. @return the function that applies the choice. */
std::function<void()> SeatDialogs::addVotesPicker(Dialog &dialog, int seat, const QString &keepText) const
{
    const int voteCount = m_lesson.countVotes(seat);
    if (voteCount == 0)
        return [] {};
    Picker *picker =
        addCaptionedPicker(dialog, tr("The %n votes so far", nullptr, voteCount), {keepText, tr("Discard")});
    picker->setAccessibleName(tr("Votes"));
    for (const Student &student : getParticipant(seat).isTeam() ? QList<Student>() : m_roster)
        picker->addItem(tr("Move to %1").arg(student.getLabel()), student.getId());
    return [this, picker, seat] {
        if (const QUuid playerId = picker->currentData().toUuid(); !playerId.isNull())
            m_playAction(LiveAction::createForPlayer(LiveAction::Type::MoveVotes, seat, playerId));
        else if (picker->currentIndex() > 0)
            m_playAction(LiveAction(LiveAction::Type::DiscardVotes, seat));
    };
}

void SeatDialogs::showRenameDialog(int seat) const
{
    const Participant participant = getParticipant(seat);
    auto *dialog = new Dialog(m_owner, "pencil", tr("Rename"), participant.getName());
    auto *name = new Field(tr("New name"), tr("New name"));
    Picker *students = nullptr;
    if (hasRoster() && !participant.isTeam()) {
        students = addStudentPicker(*dialog, tr("Who is at this device"), tr("Not on the class list (no mark)"),
                                    participant.getPlayerId());
        name->setText(participant.getName());
        QObject::connect(students, &Picker::currentIndexChanged, name, [this, name](int index) {
            name->setText(index > 0 ? m_roster[index - 1].getNickname() : QString());
        });
    }
    dialog->body()->addWidget(name);
    const std::function<void()> applyVotes =
        participant.isTeam() ? [] {} : addVotesPicker(*dialog, seat, tr("Go with the new name"));
    dialog->addButton(tr("Cancel"));
    dialog->addSubmitButton(tr("Save"), [this, seat, name, students, applyVotes] {
        try {
            renameSeat(seat, name->text(), students ? students->currentData().toUuid() : QUuid(), applyVotes);
        } catch (const InvalidValue &error) {
            name->setError(error.getMessage());
            return false;
        }
        return true;
    });
    dialog->setFirstFocus(students ? static_cast<QWidget *>(students) : name);
    dialog->open();
}

/** A `name` that is a student's overrides `playerId`, so that no seat shows one student and counts for another. */
void SeatDialogs::renameSeat(int seat, const QString &name, QUuid playerId,
                             const std::function<void()> &applyVotes) const
{
    if (getParticipant(seat).isTeam()) {
        m_playAction(LiveAction::createRename(seat, name));
        return;
    }
    if (const std::optional<Student> student = findStudentByName(m_roster, name))
        playerId = student->getId();
    // Validates on a copy, so that a rejected name moves no vote.
    Audience(m_lesson.getAudience()).assignSeat(seat, Nickname(name), playerId);
    applyVotes();
    m_playAction(LiveAction::createAssign(seat, name, playerId));
}

void SeatDialogs::showReleaseDialog(int seat) const
{
    const LiveAction release(LiveAction::Type::Release, seat);
    if (m_lesson.countVotes(seat) == 0) {
        m_playAction(release);
        return;
    }
    const QString name = getParticipant(seat).getName();
    auto *dialog = new Dialog(m_owner, "people", tr("Free the name %1?").arg(name),
                              tr("Another device can then pick it. If someone else voted under this name, move or "
                                 "discard the votes."));
    const std::function<void()> applyVotes = addVotesPicker(*dialog, seat, tr("Stay with %1").arg(name));
    dialog->addButton(tr("Cancel"));
    dialog->addSubmitButton(tr("Free the name"), [this, release, applyVotes] {
        applyVotes();
        if (m_lesson.getAudience().isPresent(release.getSeat()))
            m_playAction(release);
        return true;
    });
    dialog->open();
}

void SeatDialogs::showRemoveDialog(int seat) const
{
    const QString name = getParticipant(seat).getName();
    auto *dialog = new Dialog(m_owner, "warning", tr("Remove %1?").arg(name),
                              tr("They can come back as someone new, unless you close the door."));
    const std::function<void()> applyVotes = addVotesPicker(*dialog, seat, tr("Stay with %1").arg(name));
    dialog->setFirstFocus(dialog->addButton(tr("Cancel")));
    dialog->addSubmitButton(tr("Remove"), [this, seat, applyVotes] {
        applyVotes();
        if (m_lesson.getAudience().isPresent(seat))
            m_playAction(LiveAction(LiveAction::Type::Remove, seat));
        return true;
    });
    dialog->open();
}

void SeatDialogs::showLinkDialog(int seat) const
{
    auto *dialog = new Dialog(m_owner, "people", tr("Whose are the votes of %1?").arg(getParticipant(seat).getName()));
    Picker *students = addStudentPicker(*dialog, tr("Student"), tr("Not on the class list (no mark)"),
                                        getParticipant(seat).getPlayerId());
    dialog->addButton(tr("Cancel"));
    dialog->addSubmitButton(tr("Save"), [this, seat, students] {
        m_playAction(LiveAction::createForPlayer(LiveAction::Type::MoveVotes, seat, students->currentData().toUuid()));
        return true;
    });
    dialog->setFirstFocus(students);
    dialog->open();
}

void SeatDialogs::showDiscardDialog(int seat) const
{
    Dialog::confirm(m_owner, tr("Discard the votes of %1?").arg(getParticipant(seat).getName()),
                    tr("They leave the report and the marks. This cannot be undone."), tr("Discard"),
                    [this, seat] { m_playAction(LiveAction(LiveAction::Type::DiscardVotes, seat)); });
}

void SeatDialogs::showMembersDialog(int seat) const
{
    const Participant team = getParticipant(seat);
    auto *dialog = new Dialog(m_owner, "people", tr("Members of %1").arg(team.getName()),
                              tr("They get participation in the marks. A student can be in one team only."));
    auto *picker = new PlayerPicker(PlayerPicker::Use::Ticking);
    picker->setPlayers(m_roster);
    picker->setTicked(team.getMemberIds());
    picker->setMinimumHeight(Theme::px(340));
    dialog->body()->addWidget(picker);
    dialog->setBoxWidth(760);
    dialog->addButton(tr("Cancel"));
    dialog->addSubmitButton(tr("Save"), [this, seat, team, picker] {
        for (const Student &student : m_roster) {
            const bool isTicked = picker->ticked().contains(student.getId());
            if (isTicked != team.getMemberIds().contains(student.getId()))
                m_playAction(LiveAction::createForPlayer(
                    isTicked ? LiveAction::Type::AddMember : LiveAction::Type::RemoveMember, seat, student.getId()));
        }
        return true;
    });
    dialog->setFirstFocus(picker);
    dialog->open();
}

} // namespace duelo
