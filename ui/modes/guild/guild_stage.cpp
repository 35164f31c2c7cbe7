#include "ui/modes/guild/guild_stage.h"

#include "ui/stages/effects.h"
#include "ui/stages/life_bar.h"
#include "ui/theme/shapes.h"
#include "ui/widgets/art_view.h"
#include "ui/widgets/label.h"
#include "ui/widgets/surface.h"

#include <QPainter>
#include <numeric>

namespace duelo {
namespace {

constexpr int RulerHeight = 22;
constexpr int StatusPanelWidth = 210;

} // namespace

GuildStage::GuildStage()
    : Stage("flame"), m_goalLabel(new OneLineLabel({}, 18, QFont::ExtraBold, Tone::Gold)),
      m_statusPanels{createStatusPanel(), createStatusPanel(), createStatusPanel(), createStatusPanel()}
{
    hideHuds();
    m_goalLabel->setParent(this);
    m_goalLabel->setTag(Tone::Shade);
}

int GuildStage::getHudBottom() const
{
    return Theme::px(10) + m_goalLabel->sizeHint().height() + m_statusPanels[0].box->sizeHint().height();
}

GuildStage::StatusPanel GuildStage::createStatusPanel()
{
    auto *name = new OneLineLabel({}, 15, QFont::Bold);
    auto *bar = new LifeBar(false, 22);
    auto *heading = new HBox(2, {{name->centred(), 1}});
    auto *box = new Surface(Tone::Shade, 8, 1, {heading, bar});
    box->setParent(this);
    return {box, name, bar, heading};
}

void GuildStage::setMedal(int seat, const QString &symbol, const QString &description)
{
    m_statusPanels.at(seat).heading->addWidget(ArtView::symbol(symbol, 18));
    m_statusPanels.at(seat).name->setAccessibleDescription(description);
}

int GuildStage::convertMetresToX(int metres) const
{
    return width() / 2 + Theme::px(38 * (metres - GuildField::Length / 2.0));
}

void GuildStage::presentDetail(const MatchView &view)
{
    const std::optional<GuildDetail> previous = m_detail;
    m_detail = *view.getDetail<GuildDetail>();
    m_currentSeat = view.getTurn();
    m_leavingSeat.reset();
    for (int seat = 0; previous && seat < SeatCount; ++seat) {
        if (previous->isInGuild(seat) && !m_detail->isInGuild(seat))
            m_leavingSeat = seat;
        if (const int displacement =
                convertMetresToX(previous->getPosition(seat)) - convertMetresToX(m_detail->getPosition(seat));
            displacement != 0)
            getAnimator().addMotionEffect(seat, 520, effects::createWalk(displacement / Theme::scale()));
    }
    for (int index = 0; index < getCombatants().size(); ++index) {
        const StatusPanel &panel = m_statusPanels.at(index);
        QString name = getCombatants()[index].getName();
        if (index != GuildField::TreeIndex)
            name = tr("%1 · level %2").arg(name, QString::number(m_detail->getLevel(index)));
        panel.name->setText(index < SeatCount && !m_detail->isInGuild(index) ? tr("Rival") + " · " + name : name);
        panel.bar->present(getCombatants()[index]);
        panel.bar->setOnTurn(index == m_currentSeat);
        if (index < SeatCount)
            panel.box->setOutline(Theme::seatTone(index));
    }
    const bool areAllies = m_detail->isInGuild(0) && m_detail->isInGuild(1);
    const QString goal =
        areAllies ? tr("Defeat the Boitatá together!") : tr("The guild is split: whoever falls loses!");
    m_goalLabel->setText(QStringList{goal, view.getProgressText(), view.getStakeText()}.join("   ·   "));
}

StageAnnouncement GuildStage::getTurnAnnouncement(const MatchView &view) const
{
    if (m_leavingSeat)
        return {tr("%1 betrays the guild!").arg(getCombatants()[*m_leavingSeat].getName()), "betrayal", "betrayal"};
    if (getCombatants()[GuildField::SerpentIndex].getLife() == 0)
        return {tr("The Boitatá falls!"), "knockout", "knockout"};
    return Stage::getTurnAnnouncement(view);
}

QRect GuildStage::getFigureRect(int index) const
{
    const int x = convertMetresToX(m_detail->getPosition(index));
    const QPoint verticalOffset(0, std::min(0, height() - Theme::px(RulerHeight) - getGroundY()));
    if (index == GuildField::SerpentIndex)
        return computeFigureRect(x + Theme::px(84), 0.8).translated(verticalOffset);
    if (index == GuildField::TreeIndex)
        return computeFigureRect(x, 0.76).translated(verticalOffset);
    return computeFigureRect(x + Theme::px(isBehindOtherHero(index) ? -162 : -30), 0.68).translated(verticalOffset);
}

bool GuildStage::isBehindOtherHero(int seat) const
{
    const int lead = m_detail->getPosition(getOtherSeat(seat)) - m_detail->getPosition(seat);
    return lead == 0 ? seat == 0 : lead > 0 && lead <= Adventurer::MeleeRange;
}

QPoint GuildStage::getBubblePosition(int seat, QSize size) const
{
    const QRect figure = getFigureRect(seat);
    const int offset = figure.width() * 3 / 10;
    const int top = std::max(figure.top(), getHudBottom() + Theme::px(4));
    if (!isBehindOtherHero(seat))
        return {figure.center().x() + offset, top};
    // If the bubble does not fit on the left, it goes to the right of the ally, so as not to cover the player.
    const int leftX = figure.center().x() - offset - size.width();
    return {leftX >= 0 ? leftX : getFigureRect(getOtherSeat(seat)).center().x() + offset, top};
}

QString GuildStage::getImageName(int index, Pose pose) const
{
    static constexpr std::array TreeImages = {"props/tree", "props/tree-hurt", "props/tree-felled"};
    return index == GuildField::TreeIndex ? TreeImages.at(static_cast<size_t>(m_detail->getTreeState()))
                                          : Stage::getImageName(index, pose);
}

QString GuildStage::getProjectile(int source) const
{
    if (source == GuildField::SerpentIndex)
        return "flame";
    return source < SeatCount && m_detail->getRange(source) == Adventurer::RangedRange ? "sparkle" : QString();
}

void GuildStage::layOutDetail()
{
    const QSize goal = m_goalLabel->sizeHint().boundedTo(size());
    m_goalLabel->setGeometry({QPoint((width() - goal.width()) / 2, Theme::px(5)), goal});

    QList<int> indexesByX(m_statusPanels.size());
    std::iota(indexesByX.begin(), indexesByX.end(), 0);
    std::sort(indexesByX.begin(), indexesByX.end(),
              [this](int a, int b) { return getFigureRect(a).center().x() < getFigureRect(b).center().x(); });
    const int panelWidth = Theme::px(StatusPanelWidth);
    const int step = panelWidth + Theme::px(6);
    int minLeft = Theme::px(8);
    for (int rank = 0; rank < indexesByX.size(); ++rank) {
        const int index = indexesByX[rank];
        // Shifts the panel to the left if the next figure is less than one panel away.
        const int nextX = rank + 1 < indexesByX.size() ? getFigureRect(indexesByX[rank + 1]).center().x() : 2 * width();
        const int preferredLeft =
            std::min(getFigureRect(index).center().x(), (getFigureRect(index).center().x() + nextX - step) / 2) -
            panelWidth / 2;
        const int left =
            std::min(std::max(preferredLeft, minLeft), width() - step * static_cast<int>(indexesByX.size() - rank));
        Surface *box = m_statusPanels.at(index).box;
        box->setGeometry(left, getHudBottom() - box->sizeHint().height(), panelWidth, box->sizeHint().height());
        minLeft = left + step;
    }
}

void GuildStage::paintGround(QPainter &painter) const
{
    const int rulerHeight = Theme::px(RulerHeight);
    const int top = height() - rulerHeight;
    painter.fillRect(0, top, width(), rulerHeight, Theme::color(Tone::Shade));
    const int position = m_detail->getPosition(m_currentSeat);
    const int left = convertMetresToX(std::max(0, position - m_detail->getRange(m_currentSeat)));
    const int right = convertMetresToX(std::min(GuildField::Length, position + m_detail->getRange(m_currentSeat)));
    fillRounded(painter, QRect(left, top, right - left, Theme::px(5)), rulerHeight, Theme::color(Tone::Gold));

    constexpr int TickInterval = 5;
    painter.setFont(Theme::font(12, QFont::Bold));
    painter.setPen(Theme::color(Tone::Muted));
    for (int metres = 0; !hasCaption() && metres <= GuildField::Length; metres += TickInterval)
        painter.drawText(QRect(convertMetresToX(metres), top + Theme::px(4), 1, rulerHeight - Theme::px(4)),
                         Qt::AlignCenter | Qt::TextDontClip, QString("%1 m").arg(metres));
    for (int index = 0; index < getCombatants().size(); ++index) {
        const QRect box = m_statusPanels.at(index).box->geometry();
        const QRect figure = getFigureRect(index);
        const int pointerX = std::clamp(figure.center().x(), box.left() + Theme::px(30), box.right() - Theme::px(30));
        const QPoint halfBase(Theme::px(12), 0);
        painter.setPen(Qt::NoPen);
        painter.setBrush(Theme::color(index < SeatCount ? Theme::seatTone(index) : Tone::Shade));
        painter.drawPolygon(
            QPolygon({QPoint(pointerX, box.bottom()) - halfBase, QPoint(pointerX, box.bottom()) + halfBase,
                      QPoint(figure.center().x(), std::max(figure.top(), box.bottom()) + Theme::px(14))}));
    }
    for (int seat = 0; seat < SeatCount; ++seat) {
        const QRect hero = getFigureRect(seat).translated(getAnimator().getOffset(seat));
        const int side = hero.height() / 3;
        Art::draw(painter, Art::symbol(m_detail->isInGuild(seat) ? "banner" : "betrayal"),
                  {hero.left() + side / 6, hero.top() + side / 3, side, side});
    }
}

} // namespace duelo
