#pragma once

#include "core/model/player/player.h"

namespace duelo {

/** One row of a class list, as its preview shows it. */
class ClassEntry {
    Q_DECLARE_TR_FUNCTIONS(ClassEntry)

public:
    /** The import action for the row. */
    enum class Status {
        New,        ///< A player is added.
        Registered, ///< The player exists; only missing details are filled in.
        Duplicate,  ///< An earlier row has the same student; skipped.
        Unreadable, ///< The row has no name; skipped.
    };

    /** Only a New or a Registered row has a player. */
    ClassEntry(int line, QString name, Status status, std::optional<Player> player, QStringList problems)
        : m_line(line), m_name(std::move(name)), m_status(status), m_player(std::move(player)),
          m_problems(std::move(problems)), m_included(m_player.has_value())
    {
    }

    /** The line of the file or the row of the sheet, from 1. */
    int getLine() const { return m_line; }

    /** The normalised name, or the row's raw text if it has none. */
    const QString &getName() const { return m_name; }

    /** The matricula; empty if the list has none. */
    const QString &getEnrolment() const { return m_enrolment; }

    /** The import action for the row. */
    Status getStatus() const { return m_status; }

    /** The list's word for an enrolment that is not active, such as "TRANCADO"; empty for an active student. */
    const QString &getInactiveStatus() const { return m_inactiveStatus; }

    /** The translated status, or getInactiveStatus(). */
    QString getStatusText() const
    {
        if (!m_inactiveStatus.isEmpty())
            return m_inactiveStatus;
        return QStringList{tr("New"), tr("Already registered"), tr("Repeated"), tr("Left out")}.at(
            static_cast<int>(m_status));
    }

    /** The player that would be saved, with the proposed nickname. */
    const std::optional<Player> &getPlayer() const { return m_player; }

    /** One message per invalid field. An absent field produces none. */
    const QStringList &getProblems() const { return m_problems; }

    /** Whether ClassList::getPlayers() includes it. An inactive student starts excluded. */
    bool isIncluded() const { return m_included; }

private:
    friend class ClassList;

    int m_line;
    QString m_name;
    QString m_enrolment;
    QString m_inactiveStatus;
    Status m_status;
    std::optional<Player> m_player;
    QStringList m_problems;
    bool m_included;
};

} // namespace duelo
