#include "ui/bank/problem_list.h"

#include "ui/widgets/art_view.h"
#include "ui/widgets/label.h"
#include "ui/widgets/surface.h"
#include "ui/window/dialog.h"

namespace duelo {

ProblemList::ProblemList(Numbering numbering, Actions actions)
    : m_numbering(numbering), m_actions(std::move(actions)), m_cards(new VBox(8)),
      m_more(new Button({}, Button::Look::Quiet, 15))
{
    setLayout(new VBox(8, {m_cards, {m_more, 0, Qt::AlignHCenter}}));
    m_more->hide();
    connect(m_more, &Button::clicked, this, [this] {
        const int first = m_cards->count();
        showMore();
        m_cards->itemAt(first)->widget()->show();
        m_cards->itemAt(first)->widget()->setFocus();
    });
}

void ProblemList::present(QList<Problem> problems)
{
    m_problems = std::move(problems);
    std::stable_partition(m_problems.begin(), m_problems.end(), std::mem_fn(&Problem::isError));
    clearLayout(m_cards);
    showMore();
}

void ProblemList::confirmLosses(QWidget *owner, const QString &title, const QString &text, const QString &verb,
                                const std::function<void()> &goOn)
{
    auto *dialog = new Dialog(owner, "warning", title, text);
    dialog->body()->addWidget(this);
    dialog->setBoxWidth(900);
    if (goOn)
        dialog->addButton(verb, Button::Look::Plain, goOn);
    dialog->addButton(tr("Cancel"), Button::Look::Main);
    dialog->open();
}

void ProblemList::showMore()
{
    constexpr int PageLength = 20;
    for (const Problem &problem : m_problems.mid(m_cards->count(), PageLength))
        m_cards->addWidget(cardFor(problem));
    m_more->setLabel(tr("Show more (%L1 to go)").arg(m_problems.size() - m_cards->count()));
    m_more->setVisible(m_cards->count() < m_problems.size());
}

QWidget *ProblemList::cardFor(const Problem &problem) const
{
    QString heading = problem.isError() ? tr("Error") : tr("Warning");
    if (problem.getLine() > 0 && m_numbering == Numbering::Questions)
        heading = tr("Question %1").arg(problem.getLine());
    else if (problem.getLine() > 0)
        heading = (problem.isError() ? tr("Line %1: left out") : tr("Line %1: warning")).arg(problem.getLine());

    auto *message = new Label(problem.getMessage(), 17);
    message->setFocusPolicy(Qt::TabFocus);
    message->setAccessibleDescription(heading);
    auto *texts = new VBox(3, {new Label(heading, 15, QFont::ExtraBold, Tone::Gold), message});
    if (const QString &typed = problem.getSkippedText(); !typed.isEmpty()) {
        constexpr int Longest = 300;
        const QString shown = typed.size() > Longest ? typed.left(Longest) + QChar(0x2026) : typed;
        texts->addWidget(new Label(shown, 15, QFont::Medium, Tone::Cyan));
    }
    auto *row = new HBox(14, {ArtView::symbol(problem.isError() ? "wrong" : "warning", 36), {texts, 1}});
    if (m_actions)
        m_actions(problem, *row);

    auto *card = new Surface(Tone::Panel, 16, row);
    card->setFocusProxy(message);
    return card;
}

} // namespace duelo
