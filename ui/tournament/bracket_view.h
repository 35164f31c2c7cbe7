#pragma once

#include "core/classroom/tournament/tournament.h"

#include <QWidget>

namespace duelo {

/**
 * One part of a bracket: at most three rounds of eight players, so that it stays large whatever the field.
 *
 * The last part holds the closing rounds. A field of more than eight has parts before it, with the opening rounds.
 */
class BracketView : public QWidget {
    Q_OBJECT

public:
    /** Shows one of partCount() parts. */
    BracketView(const Tournament &tournament, int part);

    /** How many parts a bracket has: 1, 3, 5 or 9. */
    static int partCount(const Tournament &tournament);

    /** The last part that shows a bout. */
    static int partOf(const Tournament &tournament, const Bout &bout);

signals:
    /** The card of the bout with this number was pressed. */
    void pressed(int bout);

protected:
    /** Paints the lines that lead from each bout to the next. */
    void paintEvent(QPaintEvent *event) override;

private:
    struct Link {
        QWidget *from;
        QWidget *to;
        bool settled;
    };

    static QWidget *prize(const Bout &last, bool isFinal);

    QList<Link> m_links;
};

} // namespace duelo
