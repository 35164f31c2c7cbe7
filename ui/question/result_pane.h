#pragma once

#include "core/match/attempt.h"
#include "ui/question/statement_pane.h"

namespace duelo {

class AnswerPanel;
class ArtView;
class LiveRound;
class Surface;

/** The congratulation or the error screen: the statement, the right answer, the chosen one and the explanation. */
class ResultPane : public StatementPane {
    Q_OBJECT

public:
    /** Starts empty. */
    ResultPane();

    /** Shows the result of `attempt`. `consequence` describes its reward or cost, and may be empty. */
    void showAttempt(const Attempt &attempt, const QString &nickname, const QString &consequence);

    /** Shows both `attempts` at one question; `nicknames` is indexed by seat. */
    void showBothAttempts(const QList<Attempt> &attempts, const QStringList &nicknames, const QString &consequence);

    /** Shows the key and the most common mistake of `round`, with their vote counts. */
    void showVotes(const LiveRound &round);

    /** Focuses the verdict, whose accessible description holds the answers and the explanation. */
    void focusText() override;

protected:
    /** With two `columns`, the explanation spans both answers. */
    void arrangeAnswers(int columns) override;

    /** The figures of the answers and the explanation. */
    QList<BlockText> getAnswerFigures() const override;

private:
    explicit ResultPane(Surface *banner);
    void showVerdict(const Question &question, bool right, const QString &verdict, const QString &consequence);

    ArtView *m_mark;
    Label *m_verdict;
    Label *m_consequence;
    AnswerPanel *m_key;
    std::array<AnswerPanel *, 2> m_chosen;
    AnswerPanel *m_explanation;
    HBox *m_responseRow;
};

} // namespace duelo
