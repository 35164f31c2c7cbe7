#pragma once

#include "core/classroom/classes/student.h"
#include "core/match/contestant.h"
#include "core/model/player/player.h"
#include "ui/widgets/surface.h"
#include <functional>

namespace duelo {

class ChoiceRow;
class Label;
class SceneView;
class PlayerFields;
class PlayerPicker;

/** Half of the registration: who takes one seat, as a new player, a registered one, a guest or the computer. */
class SeatPanel : public Surface {
    Q_OBJECT

public:
    /** Gives the listed students who may go by a typed name. */
    using Namesakes = std::function<QList<Student>(const QString &name)>;

    /** Only the second seat is offered to the computer. */
    SeatPanel(int seat, const QList<Student> &registered, Namesakes namesakes);

    /** Turns to the list of registered players, and selects one if given. */
    void turnToList(const std::optional<Student> &player);

    /** The list of registered players, for the screen to open with the focus on it. */
    PlayerPicker *playerList() const { return m_list; }

    /** Whether the player comes from the list, and so is stored already. */
    bool isFromList() const { return way() == Way::Listed; }

    /** If a new player's name is on a class list, asks whether that is them, and then goes on. @return whether it
     * asked. */
    bool askAboutName(const std::function<void()> &then);

    /** Registered, guest or computer. A new player counts as registered. */
    Contestant::Kind kind() const;

    /** The chosen level of the computer, as a percentage of right answers; 0 for a person. */
    int accuracy() const;

    /** Who takes the seat; or nothing, with each mistake named where it is. */
    std::optional<Player> read();

    /** Takes the id that a new player was stored under, so that coming back to mend a typo mends that record. */
    void markStored(const QUuid &id);

    /** Names a mistake about who this is, beside the nickname or the list. */
    void reject(const QString &message);

    /** Moves the focus to the first mistake, or to the first field. */
    void focusMistake();

private:
    enum class Way { New, Listed, Guest, Computer };

    Way way() const;
    void showWay();
    void showNote();
    QList<Student> namesakes() const;

    Namesakes m_namesakes;
    QString m_disownedName;
    QUuid m_newId = QUuid::createUuid();
    ChoiceRow *m_ways;
    PlayerPicker *m_list;
    ChoiceRow *m_levels;
    Label *m_note;
    Label *m_error;
    PlayerFields *m_typed;

    SceneView *m_picture;
};

} // namespace duelo
