#pragma once

#include "core/match/match_terms.h"
#include "ui/line_up/topics_dialog.h"

namespace duelo {

class ChoiceRow;
class Label;

/** Where two players agree on the mode, its length or clock, the topics and the programming language. */
class TermsPicker : public QWidget {
    Q_OBJECT

public:
    /** Counts the different questions that some terms would let through. */
    using Available = std::function<qsizetype(const MatchTerms &terms)>;

    /** The first mode is the default. The filter says what the bank has, and what is chosen at first. */
    TermsPicker(QList<Mode> modes, TopicFilter filter, Available available);

    /** Starts from earlier terms, but for their language. */
    void select(const MatchTerms &terms);

    /** Takes the choice of mode and length away, as a tournament does. */
    void fix(const MatchTerms &terms);

    /** Takes the choice of the clock away too, as a lesson does. */
    void fixClock();

    /** As they are chosen now. */
    MatchTerms terms() const;

    /** The chosen mode. */
    const Mode &mode() const;

    /** Whether an answer is to be followed by "Are you sure?", where the mode leaves that to the players. */
    bool confirms() const { return m_confirm->isChecked(); }

    /** Sets it. */
    void setConfirms(bool confirms) { m_confirm->setChecked(confirms); }

    /** Leaves that choice out, where the terms are for others to play by. */
    void leaveOutConfirming();

signals:
    /** Another mode was chosen. */
    void modeChanged();

private:
    void showOptions();
    void askTopics();

    QList<Mode> m_modes;
    TopicFilter m_filter;
    Available m_available;
    std::optional<int> m_fixedLength;
    ChoiceRow *m_modeRow;
    QList<ChoiceRow *> m_lengthRows;
    ChoiceRow *m_clockRow;
    Button *m_confirm;
    bool m_offersConfirming = true;
    Label *m_note;
    Button *m_topics;
};

} // namespace duelo
