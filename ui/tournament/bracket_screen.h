#pragma once

#include "core/classroom/tournament/tournament.h"
#include "ui/window/page.h"

namespace duelo {

class ChoiceRow;

/** A tournament as the class sees it. Pressing a bout offers what can be done with it. */
class BracketScreen : public Page {
    Q_OBJECT

public:
    /** Opens on the part that holds the next bout. */
    explicit BracketScreen(const Tournament &tournament);

    /** Shows a later state of the same tournament, in the part that holds a bout; by default the next one. */
    void present(const Tournament &tournament, std::optional<int> bout = std::nullopt);

signals:
    /** A bout should get a new match. */
    void playRequested(const duelo::Bout &bout);

    /** A bout's unfinished match should go on. */
    void resumeRequested(const QUuid &matchId);

    /** A bout's match should be reviewed. */
    void reviewRequested(const QUuid &matchId);

    /** A coin should settle the bout with this number. */
    void tossRequested(int bout);

    /** The teacher sends one side of a bout on. */
    void awardRequested(int bout, int side);

    /** A toss or a choice should be taken back. */
    void undoRequested(int bout);

    /** The champion's screen was asked for. */
    void championRequested();

private:
    void showPart(int part);
    void goOn();
    void offerChoices(int number);

    Tournament m_tournament;
    ChoiceRow *m_parts;
    Button *m_settle;
    Button *m_main;
};

} // namespace duelo
