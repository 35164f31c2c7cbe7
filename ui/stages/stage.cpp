#include "ui/stages/stage.h"

#include "ui/stages/effects.h"
#include "ui/stages/life_bar.h"
#include "ui/stages/player_hud.h"
#include "ui/widgets/art_view.h"
#include "ui/widgets/label.h"
#include "ui/widgets/surface.h"

#include <QEvent>
#include <QPainter>
#include <QPixmapCache>

namespace duelo {
namespace {

constexpr int DefaultHeight = 342;
constexpr int MaxFigureHeight = 290;

/** Returns the size at which each pose is rendered and cached. Smaller figures are scaled from it. */
QSize getFullFigureSize()
{
    return {Theme::px(MaxFigureHeight * Art::FigureAspect), Theme::px(MaxFigureHeight)};
}

/** Returns the cached glow and ground ring that highlight the player on turn, for a figure of size `figure`. */
QPixmap getSpotlightPixmap(QSize figure, qreal pixelRatio)
{
    const bool isHighContrast = Theme::looks().highContrast();
    const QString key = QString("spotlight%1*%2-%3").arg(figure.height()).arg(pixelRatio).arg(isHighContrast);
    QPixmap pixmap;
    if (!QPixmapCache::find(key, &pixmap)) {
        const QRectF box({}, figure * 1.1);
        pixmap = QPixmap((box.size() * pixelRatio).toSize());
        pixmap.setDevicePixelRatio(pixelRatio);
        pixmap.fill(Qt::transparent);
        QRadialGradient glow(0.5, 0.5, 0.5);
        glow.setCoordinateMode(QGradient::ObjectMode);
        glow.setColorAt(0, Theme::color(Tone::Card, isHighContrast ? 0 : 150));
        glow.setColorAt(1, Theme::color(Tone::Gold, 0));
        QPainter painter(&pixmap);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.fillRect(box, glow);
        painter.setPen(QPen(Theme::color(Tone::Gold), figure.height() / 60.0));
        painter.setBrush(Theme::color(Tone::Focus));
        painter.drawEllipse(QPointF(box.center().x(), figure.height() * 27 / 28.0), figure.width() * 0.34,
                            figure.height() * 0.042);
        painter.end();
        QPixmapCache::insert(key, pixmap);
    }
    return pixmap;
}

/** An overlay that paints the effects above the stage's other children, so that no label covers them. */
class EffectLayer : public QWidget {
public:
    EffectLayer(QWidget *stage, const Animator &animator) : QWidget(stage), m_animator(animator)
    {
        setAttribute(Qt::WA_TransparentForMouseEvents);
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        m_animator.paint(painter);
    }

private:
    const Animator &m_animator;
};

} // namespace

Stage::Stage(const QString &symbol, bool isSimultaneous)
    : m_animator(*this), m_huds{new PlayerHud(false), new PlayerHud(true)},
      m_statusPanel(new Surface(Tone::Shade, 12, 0)),
      m_progress(new OneLineLabel({}, 15, QFont::DemiBold, Tone::Muted)),
      m_stake(new OneLineLabel({}, 23, QFont::ExtraBold, Tone::Gold)),
      m_turnBubble(new OneLineLabel({}, 18, QFont::ExtraBold, Tone::Ink)),
      m_caption(new Label({}, 16, QFont::DemiBold)), m_banner(new AnnouncementBanner(this)),
      m_effectLayer(new EffectLayer(this, m_animator)), m_isSimultaneous(isSimultaneous)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    m_statusPanel->column()->addWidget(m_progress->centred());
    m_statusPanel->column()->addLayout(new HBox(6, {nullptr, ArtView::symbol(symbol, 26), m_stake, nullptr}));
    m_turnBubble->setTag(Tone::Gold);
    m_caption->setTag(Tone::Shade);
    for (QWidget *child :
         std::initializer_list<QWidget *>{m_huds[0], m_statusPanel, m_huds[1], m_turnBubble, m_caption})
        child->setParent(this);
    m_caption->hide();
    m_turnBubble->hide();
    m_banner->raise();
}

void Stage::present(const MatchView &view)
{
    showCombatants(view.getCombatants());
    presentDetail(view);
    layOutChildren();
}

void Stage::showCombatants(const Combatants &combatants)
{
    m_animator.clear();
    m_combatants = combatants;
    for (int seat = 0; seat < SeatCount; ++seat)
        getHud(seat).present(m_combatants[seat]);
}

void Stage::setStatusText(const QString &progress, const QString &stake)
{
    m_progress->setText(progress);
    m_stake->setText(stake);
}

void Stage::announceTurn(const MatchView &view)
{
    m_turn = view.getOutcome() || (m_isSimultaneous && view.hasQuestion()) ? Event::NoCombatant : view.getTurn();
    setStatusText(view.getProgressText(), view.getStakeText());
    m_turnBubble->setTextOrHide(
        m_turn == Event::NoCombatant ? QString() : tr("Your turn, %1!").arg(m_combatants[m_turn].getName()));
    for (int seat = 0; seat < SeatCount; ++seat)
        getHud(seat).getLifeBar().setOnTurn(seat == m_turn);
    m_eventAnimator.resetPoses();
    showAnnouncement(getTurnAnnouncement(view), view.hasQuestion());
}

void Stage::announceResult(const MatchView &view)
{
    m_turnBubble->hide();
    showAnnouncement(getResultAnnouncement(view), false);
}

StageAnnouncement Stage::getTurnAnnouncement(const MatchView &view) const
{
    return view.isLastQuestion() ? StageAnnouncement(tr("Last question!"), "flag", "tension") : StageAnnouncement();
}

StageAnnouncement Stage::getResultAnnouncement(const MatchView &view) const
{
    if (view.getCombatants()[0].getLife() == 0 || view.getCombatants()[1].getLife() == 0)
        return {tr("Knock-out!"), "knockout", "knockout"};
    return {};
}

void Stage::showAnnouncement(const StageAnnouncement &announcement, bool autoHide)
{
    const bool isNew = m_banner->present(announcement, autoHide);
    if (m_caption->text() == announcement.getTitle())
        m_caption->setTextOrHide({});
    layOutChildren();
    if (isNew && !announcement.getSound().isEmpty())
        emit soundRequested(announcement.getSound());
    if (isNew && !announcement.getTitle().isEmpty())
        m_animator.addPaintEffect(500, effects::createBurst("sparkle", 34, m_banner->geometry().center(), 8));
}

void Stage::setMedal(int seat, const QString &symbol, const QString &description)
{
    getHud(seat).setMedal(symbol, description);
}

void Stage::hideHuds()
{
    for (QWidget *child : std::initializer_list<QWidget *>{m_huds[0], m_statusPanel, m_huds[1]})
        child->hide();
}

void Stage::animateEvents(const Events &events)
{
    QList<FigureState> figures;
    for (int index = 0; index < m_combatants.size(); ++index) {
        const Combatant &combatant = m_combatants[index];
        figures.append({getFigureRect(index), isFacingLeft(index), getProjectile(index),
                        index < SeatCount ? getHud(index).getCoinPosition() : QPoint(),
                        combatant.isLifeLow() && combatant.getLife() > 0});
    }
    m_eventAnimator.animateEvents(events, figures);
    for (const Event &event : events)
        addEventEffects(event);
}

void Stage::setCaption(const QString &text)
{
    m_caption->setTextOrHide(text);
    layOutChildren();
}

QString Stage::getAccessibleSummary() const
{
    return QString("%1 %2 %3 %4, %5.")
        .arg(m_banner->getTitle(), m_caption->text(), m_turnBubble->text(), m_progress->text(), m_stake->text())
        .simplified();
}

int Stage::getHudBottom() const
{
    return Theme::px(14) + m_huds[0]->sizeHint().height();
}

QSize Stage::minimumSizeHint() const
{
    return {0, getHudBottom() + Theme::px(56)};
}

int Stage::getGroundY() const
{
    return height() - std::max(height() / 26, hasCaption() ? m_caption->height() + Theme::px(4) : 0);
}

QRect Stage::computeFigureRect(int x, qreal scale) const
{
    // A figure may overlap the HUD's bottom row, but not the life bars.
    const int ground = getGroundY();
    const int boxHeight =
        qRound(scale * std::clamp(ground - getHudBottom() + Theme::px(36), 1, Theme::px(MaxFigureHeight)));
    const int boxWidth = qRound(boxHeight * Art::FigureAspect);
    return {x - boxWidth / 2, ground - boxHeight * 27 / 28, boxWidth, boxHeight};
}

QRect Stage::getFigureRect(int index) const
{
    return computeFigureRect(width() / 2 + Theme::px(index == 0 ? -260 : 260));
}

QString Stage::getImageName(int index, Pose pose) const
{
    return Art::figure(m_combatants[index].getArtId(), pose);
}

void Stage::layOutChildren()
{
    if (m_combatants.isEmpty())
        return;
    const int margin = Theme::px(32);
    const int top = Theme::px(14);
    const int panelWidth = Theme::px(216);
    const int hudWidth = (width() - panelWidth) / 2 - margin - Theme::px(22);
    m_huds[0]->setGeometry(margin, top, hudWidth, m_huds[0]->sizeHint().height());
    m_huds[1]->setGeometry(width() - margin - hudWidth, top, hudWidth, m_huds[1]->sizeHint().height());
    m_statusPanel->setGeometry((width() - panelWidth) / 2, top + Theme::px(4), panelWidth,
                               m_statusPanel->sizeHint().height());
    const int captionWidth = std::min(m_caption->sizeHint().width(), width() - 2 * margin);
    const int captionHeight = m_caption->heightForWidth(captionWidth);
    m_caption->setGeometry((width() - captionWidth) / 2, height() - captionHeight, captionWidth, captionHeight);
    // Fits the banner between the figures, unless its minimum size is wider.
    const int maxBannerWidth = std::max(Theme::px(520) - computeFigureRect(0).width() * 2 / 3, Theme::px(360));
    const QSize banner = m_banner->layout()
                             ->totalSizeHint()
                             .boundedTo({maxBannerWidth, height()})
                             .expandedTo(m_banner->layout()->totalMinimumSize());
    m_banner->setGeometry({QPoint((width() - banner.width()) / 2, getGroundY() - banner.height()), banner});
    m_effectLayer->setGeometry(rect());
    m_effectLayer->raise();
    layOutDetail();
    if (m_turn != Event::NoCombatant) {
        const QSize bubble = m_turnBubble->sizeHint().boundedTo({Theme::px(420), height()}) + QSize(0, Theme::px(6));
        QRect box(getBubblePosition(m_turn, bubble), bubble);
        if (!m_banner->isHidden() && box.intersects(m_banner->geometry()))
            box.moveTop(std::max(getHudBottom(), m_banner->y() - box.height()));
        m_turnBubble->setGeometry(box);
    }

    if (isVisible() && getFullFigureSize() != m_preloadedSize) {
        m_preloadedSize = getFullFigureSize();
        preloadPoses();
    }
    update();
}

QPoint Stage::getBubblePosition(int seat, QSize size) const
{
    const QRect figure = getFigureRect(seat);
    const int offset = figure.width() * 3 / 10;
    return {isFacingLeft(seat) ? figure.center().x() - offset - size.width() : figure.center().x() + offset,
            std::max(getHudBottom(), figure.top() + figure.height() / 7)};
}

QRect Stage::getSideArea(int seat) const
{
    const int boxWidth = Theme::px(176);
    const int top = getHudBottom() + Theme::px(8);
    return {seat == 0 ? Theme::px(32) : width() - Theme::px(32) - boxWidth, top, boxWidth, getGroundY() - top};
}

bool Stage::hasCaption() const
{
    return !m_caption->isHidden();
}

void Stage::preloadPoses() const
{
    // Renders the poses in advance, so that the first attack does not block on rendering.
    for (const Pose pose : {Pose::Victory, Pose::Hurt, Pose::Attack, Pose::Defeat}) {
        for (int index = 0; index < m_combatants.size(); ++index)
            Art::prepare(getImageName(index, pose), getFullFigureSize(), devicePixelRatioF(), false,
                         isFacingLeft(index));
    }
}

bool Stage::event(QEvent *event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest || event->type() == QEvent::Show)
        layOutChildren();
    return QWidget::event(event);
}

QPixmap Stage::getBackground(int height) const
{
    const bool isHighContrast = Theme::looks().highContrast();
    const QSize pixels = QSize(width(), height) * devicePixelRatioF();
    const QString key = QString("scenery%1x%2-%3").arg(pixels.width()).arg(pixels.height()).arg(isHighContrast);
    QPixmap pixmap;
    if (!QPixmapCache::find(key, &pixmap)) {
        pixmap = QPixmap(pixels);
        pixmap.setDevicePixelRatio(devicePixelRatioF());
        QLinearGradient sky(0, 0, 0, height);
        // The gradient stays dark down to the bottom of the HUDs, for contrast with their text.
        const qreal darkStop = std::clamp(1.15 * getHudBottom() / height, 0.55, 0.8);
        sky.setStops({{0, Theme::color(Tone::SkyHigh)},
                      {darkStop, Theme::color(Tone::SkyMiddle)},
                      {darkStop + (1 - darkStop) * 2 / 3, Theme::color(Tone::SkyLow)},
                      {1, Theme::color(isHighContrast ? Tone::SkyLow : Tone::Orange)}});
        QPainter painter(&pixmap);
        painter.fillRect(0, 0, width(), height, sky);
        painter.setOpacity(isHighContrast ? 0.3 : 1);
        // Renders at DefaultHeight or more, so that one cached image serves every height that long questions leave.
        const int imageHeight = std::max(height, Theme::px(DefaultHeight));
        Art::cover(painter, "scenes/landscape", {0, height - imageHeight, width(), imageHeight});
        painter.end();
        QPixmapCache::insert(key, pixmap);
    }
    return pixmap;
}

void Stage::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.drawPixmap(0, 0, getBackground(height()));
    painter.setRenderHint(QPainter::Antialiasing);
    paintGround(painter);
    if (m_turn != Event::NoCombatant) {
        const QRect figure = getFigureRect(m_turn);
        painter.drawPixmap(figure.topLeft() - QPoint(figure.width() / 20, 0),
                           getSpotlightPixmap(figure.size(), devicePixelRatioF()));
    }
    for (int index = static_cast<int>(m_combatants.size()) - 1; index >= 0; --index) {
        const Pose pose = m_combatants[index].getLife() == 0 ? Pose::Defeat : m_eventAnimator.getPose(index);
        const QRect box = getFigureRect(index).translated(m_animator.getOffset(index));
        const QPixmap fullSizePixmap = Art::pixmap(getImageName(index, pose), getFullFigureSize(), devicePixelRatioF(),
                                                   false, isFacingLeft(index));
        painter.drawPixmap(box.topLeft(), Art::shrunk(fullSizePixmap, box.size()));
    }
    // Omits the tail if the bubble is not adjacent to its player, since it would point at another figure.
    if (m_turnBubble->isVisible() && m_turnBubble->x() < getFigureRect(m_turn).right()) {
        const QRectF bubble = m_turnBubble->geometry();
        const bool isOnLeft = bubble.center().x() < getFigureRect(m_turn).center().x();
        const qreal step = Theme::px(14) * (isOnLeft ? -1 : 1);
        const QPointF tailBase((isOnLeft ? bubble.right() : bubble.left()) + step * 0.6,
                               bubble.bottom() - Theme::px(4));
        painter.setPen(Qt::NoPen);
        painter.setBrush(Theme::color(Tone::Gold));
        painter.drawPolygon(
            QPolygonF({tailBase, tailBase + QPointF(1.8 * step, 0), tailBase + QPointF(-0.6 * step, Theme::px(17))}));
    }
    if (const int winner = m_eventAnimator.getTossWinner(); winner != Event::NoCombatant && !isAnimating()) {
        const int side = Theme::px(44);
        const QRect figure = getFigureRect(winner);
        const int x = figure.center().x() + (isFacingLeft(winner) ? 1 : -1) * figure.width() * 45 / 100;
        Art::draw(painter, Art::symbol("coin"), {x - side / 2, figure.bottom() - side * 5 / 4, side, side});
    }
}

} // namespace duelo
