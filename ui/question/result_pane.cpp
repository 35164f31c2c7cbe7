#include "ui/question/result_pane.h"

#include "core/live/live_round.h"
#include "ui/question/answer_panel.h"
#include "ui/widgets/art_view.h"
#include "ui/widgets/label.h"

namespace duelo {

ResultPane::ResultPane() : ResultPane(new Surface(Tone::Panel)) {}

ResultPane::ResultPane(Surface *banner)
    : StatementPane(21, banner), m_mark(ArtView::symbol("right", 36)), m_verdict(new Label({}, 24, QFont::ExtraBold)),
      m_consequence(new Label({}, 18, QFont::Bold, Tone::Gold)), m_key(new AnswerPanel),
      m_chosen{new AnswerPanel, new AnswerPanel}, m_explanation(new AnswerPanel),
      m_responseRow(new HBox(8, {{m_key, 1}, {m_chosen[0], 1}, {m_chosen[1], 1}}))
{
    m_verdict->setFocusPolicy(Qt::TabFocus);
    m_consequence->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto *heading = new HBox(12, {m_mark, m_verdict, {m_consequence, 1}});
    banner->column()->setPadding({14, 5, 22, 5});
    banner->column()->addLayout(heading);
    getAnswersLayout()->addLayout(m_responseRow);
    getAnswersLayout()->addWidget(m_explanation);
    getStatementView().setFocusPolicy(Qt::NoFocus);
}

void ResultPane::showAttempt(const Attempt &attempt, const QString &nickname, const QString &consequence)
{
    const Question &question = attempt.getQuestion();
    const bool right = attempt.isRight();
    m_key->showResponse(tr("Right answer"), question, question.getKey());
    m_chosen[0]->showResponse(tr("Chosen answer"), question, attempt.getResponse());
    m_chosen[0]->setHidden(right);
    showVerdict(question, right, (right ? tr("Well done, %1! That is right.") : tr("Wrong answer, %1.")).arg(nickname),
                consequence);
}

void ResultPane::showBothAttempts(const QList<Attempt> &attempts, const QStringList &nicknames,
                                  const QString &consequence)
{
    const Question &question = attempts.first().getQuestion();
    QStringList right;
    for (const Attempt &attempt : attempts) {
        const QString &name = nicknames.at(attempt.getSeat());
        const QString caption = attempt.isRight()
                                    ? (attempt.isDared() ? tr("%1 dared, and was right") : tr("%1 was right"))
                                    : (attempt.isDared() ? tr("%1 dared, and was wrong") : tr("%1 was wrong"));
        m_chosen.at(attempt.getSeat())->showResponse(caption.arg(name), question, attempt.getResponse());
        if (attempt.isRight())
            right.append(name);
    }
    m_key->showResponse(tr("Right answer"), question, question.getKey());
    m_key->setVisible(right.isEmpty());
    const QStringList verdicts = {tr("Nobody got it."), tr("Only %1 got it!").arg(right.value(0)), tr("Both got it!")};
    showVerdict(question, !right.isEmpty(), verdicts.at(right.size()), consequence);
}

void ResultPane::showVotes(const LiveRound &round)
{
    const Question &question = round.getQuestion();
    const Ballot ballot = round.getEffectiveBallot();
    const Tally tally = ballot.computeTally(question);
    const Response mistake = ballot.findMostCommonMistake(question);
    m_key->showResponse(tr("Right answer: %n votes", nullptr, tally.getCorrectCount()), question, question.getKey());
    m_chosen[0]->showResponse(tr("Most chosen mistake: %n votes", nullptr, ballot.countVotesFor(mistake)), question,
                              mistake);
    m_chosen[0]->setHidden(mistake.isEmpty());
    const QString verdict =
        tally.getTotalCount() > 0 ? tr("%1 were right").arg(tally.formatPercent()) : tr("Nobody answered.");
    const QString firstVoteText =
        tr("Before the discussion: %1").arg(round.getBallots().first().computeTally(question).formatPercent());
    showVerdict(question, tally.getPercent() >= 50, verdict, round.getBallots().size() > 1 ? firstVoteText : QString());
}

void ResultPane::showVerdict(const Question &question, bool right, const QString &verdict, const QString &consequence)
{
    m_mark->setName(Art::symbol(right ? "right" : "wrong"));
    m_verdict->setText(verdict);
    m_verdict->setTone(right ? Tone::Right : Tone::Wrong);
    m_consequence->setText(consequence);
    showStatement(QuestionView(question));
    m_explanation->showExplanation(question);
    m_verdict->setAccessibleDescription(consequence + ' ' + m_key->getAccessibleText() +
                                        m_chosen[0]->getAccessibleText() + m_chosen[1]->getAccessibleText() +
                                        m_explanation->getAccessibleText());
}

void ResultPane::focusText()
{
    m_verdict->setFocus();
}

void ResultPane::arrangeAnswers(int columns)
{
    m_verdict->setTextSize(std::max(24.0, scaleTextSize(20)));
    m_consequence->setTextSize(std::max(18.0, scaleTextSize(18) * 0.9));
    m_responseRow->setDirection(columns == 1 ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    for (AnswerPanel *panel : {m_key, m_chosen[0], m_chosen[1], m_explanation}) {
        panel->getCaptionLabel().setTextSize(std::max(15.0, scaleTextSize(18) * 0.7));
        panel->getTextView().setTextSize(scaleTextSize(panel == m_explanation ? 18 : 20));
        panel->getTextView().setMaxContentHeight(Theme::px(scaleTextSize(20) * (panel == m_explanation ? 10 : 6)));
    }
}

QList<BlockText> ResultPane::getAnswerFigures() const
{
    QList<BlockText> figures;
    for (const AnswerPanel *panel : {m_key, m_chosen[0], m_chosen[1], m_explanation}) {
        if (panel->isVisible())
            figures += panel->getTextView().getContent().getFigures();
    }
    return figures;
}

} // namespace duelo
