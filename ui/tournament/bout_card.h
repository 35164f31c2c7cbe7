#pragma once

#include "core/classroom/tournament/bout.h"
#include "ui/widgets/button.h"

namespace duelo {

/** One box of a bracket: its two sides in large letters, who went on, and how. */
class BoutCard : public Button {
    Q_OBJECT

public:
    /** The bout that is to be played next stands out. */
    BoutCard(Bout bout, const QString &roundName, bool isNext);

    /** The least width at which names can be read. */
    QSize sizeHint() const override { return {Theme::px(200), contentHeight(0)}; }

    /** The same. */
    QSize minimumSizeHint() const override { return sizeHint(); }

    /** The same at any width, since names shrink and do not wrap. */
    int heightForWidth(int width) const override { return contentHeight(width); }

protected:
    /** Paints the state over the two sides. */
    void paintEvent(QPaintEvent *event) override;

    /** The height of the three lines. */
    int contentHeight(int width) const override;

private:
    QString sideName(int side) const;
    QString caption() const;
    void paintSide(QPainter &painter, QRect box, int side, Tone ink) const;

    Bout m_bout;
    bool m_isNext;
};

} // namespace duelo
