#pragma once

#include "core/classroom/classes/student.h"
#include <QSet>
#include <QWidget>
#include <optional>

class QLineEdit;

namespace duelo {

class Cell;

class Label;
class RowTable;

/** A list of players under a search over any part of name, nickname or matricula. It shows no contact detail. */
class PlayerPicker : public QWidget {
    Q_OBJECT

public:
    /** Who the list is for. */
    enum class Use {
        Playing,  ///< Students: nicknames alone, as on every play screen.
        Finding,  ///< A student who says who they are. Nobody is selected until the search or a click leaves no doubt.
        Managing, ///< The teacher: names and matriculas too.
        Ticking,  ///< The teacher, who marks several with a click or Space.
    };

    /** Starts empty. */
    explicit PlayerPicker(Use use);

    /** Names the search and the list for a screen reader, where there are two pickers. */
    void setNames(const QString &search, const QString &list);

    /** Replaces the players and selects one; by default the one that was selected. */
    void setPlayers(const QList<Student> &players, const QUuid &selected = {});

    /** Selects a player, who joins the list if need be. */
    void select(const Student &player);

    /** Whether it has no players, whatever the search. */
    bool isEmpty() const { return m_players.isEmpty(); }

    /** The selected player, if there is one. */
    std::optional<Student> current() const;

    /** The ids of the marked players, hidden by the search or not. */
    QList<QUuid> ticked() const { return m_ticked.values(); }

    /** Replaces the marks. */
    void setTicked(const QList<QUuid> &ids);

    /** Marks all that the search shows; or unmarks them, if all of them are marked. */
    void toggleAll();

signals:
    /** Another player is selected, or none. */
    void moved();

    /** The selected player was double-clicked or confirmed with Enter. */
    void opened();

    /** The marks have changed. */
    void ticksChanged();

protected:
    /** Leads from the search field down into the list. */
    void keyPressEvent(QKeyEvent *event) override;

private:
    void filter(const QUuid &selected);
    int rowMeantBy(const QString &typed) const;
    QList<Cell> cellsOf(const Student &player) const;

    QLineEdit *m_search;
    RowTable *m_table;
    Label *m_nobody;
    Use m_use;
    QList<Student> m_players;
    QHash<QString, int> m_nameCounts;
    QList<Student> m_shown;
    QSet<QUuid> m_ticked;
};

} // namespace duelo
