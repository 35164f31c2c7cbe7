#pragma once

#include "app/game/shared/countdown_timer.h"
#include "core/match/match.h"

#include <QObject>

namespace duelo {

class MatchScreen;
class SeatController;

/** Runs one match on a MatchScreen, alternating between questions and their results. */
class MatchPresenter : public QObject {
    Q_OBJECT

public:
    /** Becomes a child of `screen`. No question is shown until begin(). */
    MatchPresenter(Match match, MatchScreen &screen, const MonotonicClock &clock);

    /** Animates the opening events, unless the match was resumed, and shows the current turn. */
    void begin();

    /** The current state of the match. */
    const Match &getMatch() const { return m_match; }

signals:
    /** The match started or applied an action, which produced `events`. */
    void played(const duelo::Events &events);

    /**
     * The match ended and its last action was shown. `closingText` describes that action if it dealt damage and was not
     * an answer.
     */
    void finished(const QString &closingText);

private:
    void play(const Action &action);
    void show(const Events &events, qsizetype previousAnswerCount);
    void showTurn();
    void showEnding(const Events &events);
    void continueMatch();

    Match m_match;
    MatchScreen &m_screen;
    QList<SeatController *> m_seats;
    CountdownTimer m_countdown;
    bool m_showsResult = false;
    QString m_closingText;
};

} // namespace duelo
