#pragma once

#include <QBoxLayout>
#include <QGridLayout>

#include <initializer_list>

namespace duelo {

/**
 * One thing in a Box: a widget or a layout, with its share of the spare room. A null one stands for a stretch.
 *
 * So `HBox(16, {{list, 2}, {detail, 3}})` is a list and its detail, with two fifths and three fifths of a row.
 */
class BoxPart {
public:
    /** A widget. With no alignment it fills its place. */
    BoxPart(QWidget *widget, int share = 0, Qt::Alignment alignment = {})
        : m_widget(widget), m_share(share), m_alignment(alignment)
    {
    }

    /** A layout. */
    BoxPart(QLayout *layout, int share = 0) : m_layout(layout), m_share(share) {}

    /** A stretch. */
    BoxPart(std::nullptr_t, int share = 1) : m_share(share) {}

    /** Puts it at the end of a box. */
    void addTo(QBoxLayout &box) const;

private:
    QWidget *m_widget = nullptr;
    QLayout *m_layout = nullptr;
    int m_share;
    Qt::Alignment m_alignment;
};

/** What a Box holds, in order. */
using BoxParts = std::initializer_list<BoxPart>;

/** A box layout whose spacing and margins are in design units, and so scale with the window. */
class Box : public QBoxLayout {
public:
    /** Lays out the given parts. */
    Box(Direction direction, int spacing, BoxParts parts);

    /** Sets the margins, in design units. */
    void setPadding(QMargins padding);

    /** Adds an empty space, in design units, that scales too. */
    void addGap(int units);

private:
    void rescale();

    int m_spacing;
    QMargins m_padding;
    QList<std::pair<QSpacerItem *, int>> m_gaps;
};

/** Widgets from left to right. */
class HBox : public Box {
public:
    /** The spacing is in design units. */
    explicit HBox(int spacing = 12, BoxParts parts = {}) : Box(LeftToRight, spacing, parts) {}
};

/** Widgets from top to bottom. */
class VBox : public Box {
public:
    /** The spacing is in design units. */
    explicit VBox(int spacing = 12, BoxParts parts = {}) : Box(TopToBottom, spacing, parts) {}
};

/** A grid whose spacing is in design units. */
class Grid : public QGridLayout {
public:
    /** Takes the space between columns and between rows. */
    explicit Grid(int across = 12, int down = 12);
};

/** A plain widget around a layout, so that a part of a screen can be shown and hidden as one. */
QWidget *grouped(QLayout *layout);

/** Makes a widget take the room that its layout has left, whatever it holds, and returns it. */
QWidget *filling(QWidget *widget);

/** Makes a widget's width come from its share of the row alone, whatever it holds, and returns it. */
QWidget *evenShare(QWidget *widget);

/** Makes the layouts under a widget measure afresh now, and not only at the next event. */
void forgetSizes(const QWidget &widget);

/** Takes everything out of a layout, and deletes the widgets once the current event is over. */
void clearLayout(QLayout *layout);

} // namespace duelo
