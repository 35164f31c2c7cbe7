#include "ui/live/room_screen.h"

#include "ui/live/qr_code.h"
#include "ui/widgets/art_view.h"
#include "ui/widgets/picker.h"
#include "ui/widgets/scene_view.h"
#include "ui/widgets/surface.h"

#include <QKeyEvent>

namespace duelo {

RoomScreen::RoomScreen(bool showStartButton)
    : Page(tr("Room"), "room"), m_invitation(new Label({}, 20, QFont::DemiBold, Tone::Ink)),
      m_address(new OneLineLabel({}, 40, QFont::ExtraBold, Tone::Code)),
      m_code(new OneLineLabel({}, 40, QFont::ExtraBold, Tone::Ink)), m_qr(new QrCode),
      m_cardsFigure(ArtView::figure("tatu", Pose::Victory, 210)->flexible()), m_networks(new Picker(tr("Network"))),
      m_open(new Button(tr("Open the room")))
{
    m_print = addButton(tr("Print cards"), Button::Look::Plain, [this] { emit printRequested(); });
    m_addTeam = addButton(tr("Add a team"), Button::Look::Plain, [this] { addTeam(); });
    addButton(tr("Participants"), Button::Look::Plain, [this] { emit seatsRequested(); }, "people");
    header()->addWidget(m_networks);
    m_networks->hide();
    body()->addLayout(new HBox(14, {{createJoinPanel(), 2}, {createSidePanel(0), 1}, {createSidePanel(1), 1}}), 1);

    auto *cards = new Button(tr("Use cards"));
    auto *causes = new Label(
        tr("Nobody has arrived. Check that the devices are on this same network. This computer's firewall may be "
           "blocking the game, and a school's Wi-Fi often isolates its devices: a phone's hotspot does not."),
        17);
    m_troubleshootingPanel =
        new Surface(Tone::Panel, 12, new HBox(12, {ArtView::symbol("warning", 36), {causes, 1}, cards}));
    body()->addWidget(m_troubleshootingPanel);
    m_troubleshootingPanel->hide();
    m_joinTimeoutTimer.setSingleShot(true);
    m_joinTimeoutTimer.setInterval(std::chrono::seconds(30));
    m_joinTimeoutTimer.setParent(this);
    m_joinTimeoutTimer.callOnTimeout(this,
                                     [this] { m_troubleshootingPanel->setVisible(m_audience.countPresent() == 0); });

    connect(m_networks, &Picker::activated, this, &RoomScreen::networkChosen);
    connect(m_open, &Button::clicked, this, [this] { emit networkChosen(std::max(0, m_networks->currentIndex())); });
    connect(cards, &Button::clicked, this, &RoomScreen::addTeam);
    m_addTeam->setRepeatable(true);
    if (showStartButton)
        m_start = addButton(tr("Start"), Button::Look::Main,
                            [this] { emit actionRequested(LiveAction(LiveAction::Type::Next)); });
}

QWidget *RoomScreen::createJoinPanel()
{
    auto *card = new Surface(Tone::Card, 16, 4, {m_invitation->centred(), m_address->centred(), m_code->centred()});
    card->column()->addWidget(m_qr, 1);
    card->column()->addWidget(m_cardsFigure, 1);
    card->column()->addWidget(m_open, 0, Qt::AlignHCenter);
    return evenShare(card);
}

QWidget *RoomScreen::createSidePanel(int side)
{
    m_figures.at(side) = new SceneView("scenes/landscape", {}, 12);
    m_figures.at(side)->setMirrored(side == 1);
    m_titles.at(side) = new OneLineLabel({}, 22, QFont::ExtraBold, Theme::seatTone(side));
    m_names.at(side) = new Label({}, 21, QFont::DemiBold);
    m_names.at(side)->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    return evenShare(new Surface(Tone::Sunken, 16, 8,
                                 {{m_figures.at(side), 1}, m_titles.at(side)->centred(), {m_names.at(side), 1}}));
}

/** Adds two teams to an empty room, so that each side has one. */
void RoomScreen::addTeam()
{
    if (m_audience.countPresent() == 0)
        emit actionRequested(LiveAction(LiveAction::Type::AddTeam));
    emit actionRequested(LiveAction(LiveAction::Type::AddTeam));
}

void RoomScreen::setView(const LiveView &view)
{
    m_audience = view.getAudience();
    for (int side = 0; side < SeatCount; ++side) {
        m_figures.at(side)->setFigure(Art::figure(view.getSides()[side].getArtId(), Pose::Idle));
        m_titles.at(side)->setText(view.getSides()[side].getName());
        m_names.at(side)->setText(formatSideNames(side, m_audience));
    }
    m_print->setVisible(!m_audience.getTeamSeats().isEmpty());
    m_addTeam->setEnabled(m_audience.getTeamSeats().size() < Audience::MaxTeams);
    if (m_audience.countPresent() > 0)
        m_troubleshootingPanel->hide();
    const QString count = tr("%n in the room", nullptr, m_audience.countPresent());
    setStatus(m_audience.isJoinAllowed() ? count : tr("%1; the door is closed").arg(count));
}

/** Newest first, so that each student sees their own name on joining. Truncated at about 110 characters. */
QString RoomScreen::formatSideNames(int side, const Audience &audience)
{
    constexpr int MaxLength = 110;
    QStringList names;
    qsizetype length = 0;
    for (auto participant = audience.getSeats().rbegin();
         participant != audience.getSeats().rend() && length < MaxLength; ++participant) {
        if (participant->isPresent() && participant->getSide() == side) {
            names.append(participant->getName().replace(' ', QChar::Nbsp));
            length += names.last().size() + 2;
        }
    }
    const qsizetype omittedCount = audience.countPresentOnSide(side) - names.size();
    return omittedCount > 0 ? tr("%1 and %n more", nullptr, omittedCount).arg(names.join(", ")) : names.join(", ");
}

void RoomScreen::showAddress(const QString &address, const QString &code, const QString &link)
{
    const bool isOpen = !address.isEmpty();
    m_invitation->setText(
        isOpen
            ? tr("Point your camera, or open in a browser:")
            : tr("Each team agrees on an answer, and all raise their cards together. Students with a device can join too."));
    m_address->setTextOrHide(address);
    m_code->setTextOrHide(isOpen ? tr("Code %1").arg(code) : QString());
    m_qr->setText(link);
    m_qr->setVisible(isOpen);
    m_cardsFigure->setVisible(!isOpen);
    m_open->setVisible(!isOpen);
    m_troubleshootingPanel->hide();
    if (isOpen)
        m_joinTimeoutTimer.start();
}

void RoomScreen::setNetworks(const QStringList &names, int current)
{
    m_networks->clear();
    m_networks->addItems(names);
    m_networks->setCurrentIndex(current);
    m_networks->setVisible(names.size() > 1);
}

void RoomScreen::keyPressEvent(QKeyEvent *event)
{
    if (m_start && event->key() == Qt::Key_PageDown)
        m_start->click();
    else
        Page::keyPressEvent(event);
}

} // namespace duelo
