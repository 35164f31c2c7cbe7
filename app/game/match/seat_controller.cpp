#include "app/game/match/seat_controller.h"

#include "core/match/computer_opponent.h"
#include "ui/match/match_screen.h"

namespace duelo {

SeatController *SeatController::create(const Match &match, int seat, MatchScreen &screen)
{
    if (match.getSetup().getContestants().at(seat).isComputer())
        return new ComputerController(match, screen);
    return new PersonController(seat, screen);
}

PersonController::PersonController(int seat, MatchScreen &screen) : SeatController(&screen)
{
    screen.enableSeat(seat);
    connect(&screen, &MatchScreen::actionChosen, this, [this, seat](const Action &action) {
        if (action.getSeat() == seat)
            emit acted(action);
    });
}

ComputerController::ComputerController(const Match &match, MatchScreen &screen)
    : SeatController(&screen), m_match(match), m_screen(screen)
{
    m_delayTimer.setSingleShot(true);
    connect(&m_delayTimer, &QTimer::timeout, this, &ComputerController::chooseAction);
    connect(&screen, &MatchScreen::skipRequested, this, &ComputerController::chooseAction);
}

void ComputerController::prompt()
{
    constexpr int BaseDelayMs = 1400;
    constexpr int MaxDelayMs = 6000;
    constexpr int DelayPerCharacterMs = 30;
    const std::optional<Action> action = ComputerOpponent::findNextAction(m_match);
    if (!action)
        m_delayTimer.stop();
    else if (action->hasType(actions::Dare))
        m_delayTimer.start(0);
    else if (action->hasType(actions::Answer) && !m_match.isSimultaneous())
        m_delayTimer.start(
            std::min(MaxDelayMs, BaseDelayMs + DelayPerCharacterMs * static_cast<int>(m_match.getPrompt().size())));
    else
        m_delayTimer.start(action->getSeat() == m_match.getTurn() ? BaseDelayMs : BaseDelayMs / 2);
}

void ComputerController::chooseAction()
{
    // The computer does not act while a dialog, a pause or a result is shown.
    if (!m_screen.isTurnVisible())
        m_delayTimer.start(std::chrono::seconds(1));
    else if (const std::optional<Action> action = ComputerOpponent::findNextAction(m_match))
        emit acted(*action);
}

} // namespace duelo
