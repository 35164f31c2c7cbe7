#pragma once

#include "ui/line_up/seat_panel.h"
#include "ui/window/page.h"

#include <array>

namespace duelo {

/** Where exactly two players say who they are. */
class RegistrationScreen : public Page {
    Q_OBJECT

public:
    /** The registered players may be picked from a list. */
    RegistrationScreen(const QList<Student> &registered, const SeatPanel::Namesakes &namesakes);

    /** The panel of seat 0 or 1. */
    SeatPanel &seat(int seat) const { return *m_seats.at(seat); }

    /** Offers to play again as the pair that played last, which is then one press away. */
    Button *offerLastPair(const QString &first, const QString &second);

signals:
    /** Both seats are filled in rightly, under different nicknames. */
    void submitted(const duelo::Player &first, const duelo::Player &second);

protected:
    /** Esc asks first, if it would throw away what was typed. */
    void keyPressEvent(QKeyEvent *event) override;

private:
    void submit();

    std::array<SeatPanel *, 2> m_seats;
};

} // namespace duelo
