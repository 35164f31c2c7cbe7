#pragma once

#include "core/match/mode.h"
#include "ui/window/page.h"

namespace duelo {

/** "How to play": one illustrated screen for each mode, and one for the keys. */
class HelpScreen : public Page {
    Q_OBJECT

public:
    /** The modes give their own words and numbers. */
    explicit HelpScreen(const QList<Mode> &modes);

private:
    static QList<HelpPoint> keys();
    void showPoints(const QList<HelpPoint> &points);

    Grid *m_grid;
};

} // namespace duelo
