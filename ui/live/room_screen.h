#pragma once

#include "core/live/live_view.h"
#include "ui/window/page.h"

#include <QTimer>

namespace duelo {

class ArtView;
class Picker;
class QrCode;
class SceneView;

/** The join instructions of a live class and the participants of each side. Shown at the start and for late joiners. */
class RoomScreen : public Page {
    Q_OBJECT

public:
    /** Adds the "Start" button if `showStartButton` is set. */
    explicit RoomScreen(bool showStartButton);

    /** Shows the participants of `view`. */
    void setView(const LiveView &view);

    /** Shows `address`, `code` and a QR code of `link`. An empty `address` means that the server is not listening. */
    void showAddress(const QString &address, const QString &code, const QString &link);

    /** Lists the network `names` and selects `current`; hidden if there are fewer than two. */
    void setNetworks(const QStringList &names, int current);

signals:
    /** The teacher issued a command. */
    void actionRequested(const duelo::LiveAction &action);

    /** The room should listen on the network at `index` of the list. */
    void networkChosen(int index);

    /** The teams' cards should be printed. */
    void printRequested();

    /** The list of seats should be shown. */
    void seatsRequested();

protected:
    /** Lets a clicker start the class. */
    void keyPressEvent(QKeyEvent *event) override;

private:
    QWidget *createJoinPanel();
    QWidget *createSidePanel(int side);
    static QString formatSideNames(int side, const Audience &audience);
    void addTeam();

    Label *m_invitation;
    Label *m_address;
    Label *m_code;
    QrCode *m_qr;
    ArtView *m_cardsFigure;
    Picker *m_networks;
    Button *m_open;
    QWidget *m_troubleshootingPanel;
    std::array<SceneView *, SeatCount> m_figures{};
    std::array<Label *, SeatCount> m_titles{};
    std::array<Label *, SeatCount> m_names{};
    Button *m_print;
    Button *m_addTeam;
    Button *m_start = nullptr;
    Audience m_audience;
    QTimer m_joinTimeoutTimer;
};

} // namespace duelo
