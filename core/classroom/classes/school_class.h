#pragma once

#include <QCoreApplication>
#include <QSet>
#include <QUuid>

namespace duelo {

/** A group of students in one term (a turma), valid once constructed. A student may be in several. */
class SchoolClass {
    Q_DECLARE_TR_FUNCTIONS(SchoolClass)

public:
    static constexpr int MaxLength = 60; ///< Maximum length of the name and of the term.

    /** The term may be empty. @throws InvalidValue if the name is blank, or either is too long. */
    SchoolClass(const QUuid &id, const QString &name, const QString &term);

    /** A UUID that is preserved across machines. */
    QUuid getId() const { return m_id; }

    /** Such as "2A". */
    const QString &getName() const { return m_name; }

    /** Such as "2026/1"; may be empty. */
    const QString &getTerm() const { return m_term; }

    /** Such as "2A (2026/1)". */
    QString getLabel() const { return m_term.isEmpty() ? m_name : m_name + " (" + m_term + ')'; }

    /** An archived class keeps its results and is hidden from students' selection lists. */
    bool isArchived() const { return m_archived; }

    /** Sets isArchived(). */
    void setArchived(bool archived) { m_archived = archived; }

    /** The ids of its students. */
    const QSet<QUuid> &getMembers() const { return m_members; }

    /** Replaces the student ids. */
    void setMembers(const QSet<QUuid> &members) { m_members = members; }

private:
    QUuid m_id;
    QString m_name;
    QString m_term;
    bool m_archived = false;
    QSet<QUuid> m_members;
};

} // namespace duelo
