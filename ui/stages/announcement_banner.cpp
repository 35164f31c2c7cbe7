#include "ui/stages/announcement_banner.h"

#include "ui/widgets/art_view.h"
#include "ui/widgets/label.h"

namespace duelo {

AnnouncementBanner::AnnouncementBanner(QWidget *stage)
    : Surface(Tone::Shade), m_symbol(ArtView::symbol("star", 46)),
      m_title(new OneLineLabel({}, 32, QFont::Black, Tone::Gold))
{
    setParent(stage);
    setOutline(Tone::Gold);
    column()->setPadding({12, 4, 18, 4});
    column()->addLayout(new HBox(10, {m_symbol, m_title}));
    m_hideTimer.setSingleShot(true);
    m_hideTimer.setInterval(1800);
    connect(&m_hideTimer, &QTimer::timeout, this, &QWidget::hide);
    hide();
}

bool AnnouncementBanner::present(const StageAnnouncement &announcement, bool autoHide)
{
    if (!announcement.getTitle().isEmpty() && announcement.getTitle() == getTitle())
        return false;
    m_title->setText(announcement.getTitle());
    m_hideTimer.stop();
    setHidden(announcement.getTitle().isEmpty());
    if (!isHidden())
        m_symbol->setName(Art::symbol(announcement.getSymbol()));
    if (autoHide && !isHidden())
        m_hideTimer.start();
    forgetSizes(*this);
    return true;
}

QString AnnouncementBanner::getTitle() const
{
    return m_title->text();
}

} // namespace duelo
