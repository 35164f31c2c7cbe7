#include "ui/widgets/scroll_pane.h"

#include "ui/theme/theme.h"

#include <QApplication>
#include <QKeyEvent>
#include <QScrollBar>

namespace duelo {

ScrollPane::ScrollPane(int spacing) : m_column(new VBox(spacing))
{
    auto *content = new QWidget;
    content->setLayout(m_column);
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    content->setAutoFillBackground(false);
    viewport()->setAutoFillBackground(false);
    verticalScrollBar()->setAccessibleName(tr("Scroll down"));
    horizontalScrollBar()->setAccessibleName(tr("Scroll across"));
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget *, QWidget *now) {
        if (now && window()->testAttribute(Qt::WA_KeyboardFocusChange) && widget()->isAncestorOf(now) &&
            now->height() < viewport()->height())
            ensureWidgetVisible(now, 0, Theme::px(24));
    });
}

int ScrollPane::contentHeight(int width) const
{
    return m_column->hasHeightForWidth() ? m_column->totalHeightForWidth(width) : m_column->totalSizeHint().height();
}

bool ScrollPane::scrollByKey(int key)
{
    static const QHash<int, QScrollBar::SliderAction> moves = {{Qt::Key_PageUp, QScrollBar::SliderPageStepSub},
                                                               {Qt::Key_PageDown, QScrollBar::SliderPageStepAdd},
                                                               {Qt::Key_Up, QScrollBar::SliderSingleStepSub},
                                                               {Qt::Key_Down, QScrollBar::SliderSingleStepAdd}};
    const int before = verticalScrollBar()->value();
    verticalScrollBar()->triggerAction(moves.value(key, QScrollBar::SliderNoAction));
    return verticalScrollBar()->value() != before;
}

void ScrollPane::keyPressEvent(QKeyEvent *event)
{
    event->setAccepted(scrollByKey(event->key()));
}

} // namespace duelo
