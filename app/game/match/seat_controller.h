#pragma once

#include "core/match/match.h"

#include <QTimer>

namespace duelo {

class MatchScreen;

/** The source of one seat's actions. Neither the match nor its presenter depends on the subclass. */
class SeatController : public QObject {
    Q_OBJECT

public:
    /** Creates the controller for the contestant in `seat`, as a child of `screen`. */
    static SeatController *create(const Match &match, int seat, MatchScreen &screen);

    /** Called whenever a turn is shown, whichever seat may act in it. */
    virtual void prompt() {}

signals:
    /** The seat takes an action. */
    void acted(const duelo::Action &action);

protected:
    using QObject::QObject;
};

/** A person, who acts through the screen's buttons and keys. */
class PersonController : public SeatController {
public:
    /** Opens the seat's controls on the screen. */
    PersonController(int seat, MatchScreen &screen);
};

/** The computer opponent. It delays each action long enough for a person to read the question. */
class ComputerController : public SeatController {
public:
    /** The match must outlive it. */
    ComputerController(const Match &match, MatchScreen &screen);

    /** Schedules the computer's action, if it has one. */
    void prompt() override;

private:
    void chooseAction();

    const Match &m_match;
    MatchScreen &m_screen;
    QTimer m_delayTimer;
};

} // namespace duelo
