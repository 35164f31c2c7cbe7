#include "ui/window/progress_dialog.h"

#include "ui/widgets/art_view.h"

#include <QKeyEvent>
#include <QProgressBar>

namespace duelo {

ProgressDialog::ProgressDialog(QWidget *owner, const QString &title, const Reply &cancel)
    : Dialog(owner, "book", title), m_bar(new QProgressBar)
{
    m_bar->setAccessibleName(tr("Progress"));
    m_bar->setTextVisible(false);
    m_bar->hide();
    auto *picture = ArtView::figure("coruja", Pose::Attack, 140);
    body()->addWidget(picture, 0, Qt::AlignHCenter);
    body()->addWidget(m_bar);
    if (cancel) {
        addButton(tr("Cancel"), Button::Look::Main, cancel);
        setEscapeReply(cancel);
    } else {
        setKeyHandler([](const QKeyEvent &event) { return event.key() == Qt::Key_Escape; });
    }
}

void ProgressDialog::setProgress(int percent)
{
    m_bar->setValue(percent);
    if (m_bar->isHidden()) {
        m_bar->show();
        QCoreApplication::postEvent(this, new QEvent(QEvent::LayoutRequest));
    }
}

} // namespace duelo
