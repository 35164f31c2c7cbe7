#pragma once

#include "core/classroom/classes/class_entry.h"

#include <QSet>

namespace duelo {

class ClassColumns;
class Table;
class TableRow;

/** The preview of a class list. Nothing is stored until it goes to ClassRepository::importList(). */
class ClassList {
    Q_DECLARE_TR_FUNCTIONS(ClassList)

public:
    static constexpr int MaxRows = 5000; ///< Maximum number of rows; enough for a whole school.

    /** Reads a CSV file, or a workbook's first sheet of students. @throws Failure if it cannot, or finds no names. */
    static ClassList fromFile(const QString &path, const QList<Player> &registered,
                              const QHash<QUuid, QString> &enrolments = {});

    /**
     * Matches rows against `registered`; `enrolments` is keyed by player id. @throws InvalidValue if it finds no names.
     */
    ClassList(const Table &table, const QList<Player> &registered, QHash<QUuid, QString> enrolments = {});

    /** One for each row below the header. */
    const QList<ClassEntry> &getEntries() const { return m_entries; }

    /** The number of entries with `status`. */
    int countEntries(ClassEntry::Status status) const;

    /** Includes or excludes the entry at `index`. An entry without a player stays excluded. */
    void setIncluded(int index, bool included);

    /** Replaces a proposed nickname. @throws InvalidValue if it is another player's or another entry's. */
    void setNickname(int index, const Nickname &nickname);

    /** The players of the included entries. */
    QList<Player> getPlayers() const;

private:
    void indexPlayer(const Player &player);
    ClassEntry parseEntry(const TableRow &row, const ClassColumns &columns) const;
    void reactivateEntry(const ClassEntry &duplicate);
    ClassEntry matchPlayer(const TableRow &row, const ClassColumns &columns, const Player &listed,
                           const QString &enrolment, const QStringList &problems) const;
    static QString parseEnrolment(const TableRow &row, const ClassColumns &columns, QStringList &problems);
    static Player parsePlayer(const TableRow &row, const ClassColumns &columns, QStringList &problems);
    void assignNicknames(const ClassColumns &columns);

    QList<Player> m_registered;
    QMultiHash<QString, Player> m_playersByName;
    QHash<QUuid, QString> m_enrolments;
    QMultiHash<QString, Player> m_playersByEnrolment; // Keyed by normalizeEnrolment().
    QSet<QUuid> m_listedIds;
    QSet<QString> m_nicknameKeys;
    QList<ClassEntry> m_entries;
};

} // namespace duelo
