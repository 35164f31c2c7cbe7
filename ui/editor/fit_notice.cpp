#include "ui/editor/fit_notice.h"

#include "ui/bank/question_preview.h"
#include "ui/question/question_pane.h"

namespace duelo {

FitNotice::FitNotice() : Label({}, 14, QFont::DemiBold, Tone::Gold), m_pane(new QuestionPane)
{
    m_pane->setParent(this);
    m_pane->hide();
    hide();
    m_pause.setSingleShot(true);
    m_pause.setInterval(400);
    connect(&m_pause, &QTimer::timeout, this, &FitNotice::measure);
}

void FitNotice::check(const DraftQuestion &draft)
{
    m_draft = draft;
    m_pause.start();
}

void FitNotice::measure()
{
    constexpr int CardSides = 48;
    const QSize room(Theme::px(1240), Theme::px(480));
    m_pane->setQuestion(QuestionView(QuestionPreview::shownFor(m_draft)));
    const int height = m_pane->fitInto(room);
    const int width = std::max(m_pane->getStatementView().minimumSizeHint().width() + Theme::px(CardSides),
                               m_pane->getInput().minimumSizeHint().width());
    if (width > room.width())
        setTextOrHide(tr("Too wide for a laptop's screen: players will have to scroll. Break the longest lines."));
    else if (height > room.height())
        setTextOrHide(tr("Too long for a laptop's screen: players will have to scroll. Shorten it, or split it."));
    else
        setTextOrHide({});
}

} // namespace duelo
