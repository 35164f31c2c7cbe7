#pragma once

#include <QCoreApplication>
#include <QString>
#include <QUuid>

namespace duelo {

/** A registered player in lists, reports and exports. It excludes e-mail, phone and birth date. */
class Student {
    Q_DECLARE_TR_FUNCTIONS(Student)

public:
    /** The name may be empty. */
    Student(const QUuid &id, QString nickname, QString name)
        : m_id(id), m_nickname(std::move(nickname)), m_name(std::move(name))
    {
    }

    /** The player's id. */
    QUuid getId() const { return m_id; }

    /** The display name in the game. */
    const QString &getNickname() const { return m_nickname; }

    /** The full name; empty if it is not known. */
    const QString &getName() const { return m_name; }

    /** Such as "Beatriz Lima (Bia)", or the nickname alone. */
    QString getLabel() const { return m_name.isEmpty() ? m_nickname : m_name + " (" + m_nickname + ')'; }

    /** The school's student number (the matricula), with leading zeros; empty if unknown. */
    const QString &getEnrolment() const { return m_enrolment; }

    /** @throws InvalidValue unless `rawText` is empty or up to 40 letters, digits and the separators " ./_-". */
    void setEnrolment(const QString &rawText);

    /** Whether the student was imported from a class list or a lesson, and so skips registration. */
    bool isListed() const { return m_listed; }

    /** Sets isListed(). */
    void setListed(bool listed) { m_listed = listed; }

    /** Whether each word of `search` occurs in the name, nickname or matricula, ignoring accents, case and order. */
    bool matchesSearch(const QString &search) const;

private:
    QUuid m_id;
    QString m_nickname;
    QString m_name;
    QString m_enrolment;
    bool m_listed = false;
};

/** `enrolment` without leading zeros and separators, which a spreadsheet may drop; for comparison. */
QString normalizeEnrolment(const QString &enrolment);

/** Whether `name` has two or more words, starts as `fullName` does, and is a subsequence of its words. */
bool isShortFormOf(const QString &name, const QString &fullName);

} // namespace duelo
