#include "core/classroom/marks/mark_table.h"

#include "core/classroom/marks/mark_adjustment.h"
#include "core/model/failure.h"

namespace duelo {

void MarkTable::addRow(const Student &student, const QVariantList &details, const QVariant &mark)
{
    m_rows.append({student, details + QVariantList{mark}});
}

void MarkTable::setScale(int scale)
{
    if (scale < 1 || scale > MaxScale)
        throw InvalidValue(tr("The scale is the highest mark: a whole number from 1 to 1000, such as 10 or 100."));
    m_scale = scale;
}

void MarkTable::setEmails(const QList<Player> &players)
{
    m_emails.clear();
    for (const Player &player : players)
        m_emails.insert(player.getId(), player.getEmail() ? player.getEmail()->toString() : QString());
}

QStringList MarkTable::getHeadings() const
{
    QStringList headings = QStringList{tr("ID number"), tr("Name")} + m_detailHeadings + QStringList{tr("Mark")};
    if (!m_emails.isEmpty())
        headings.append(tr("E-mail"));
    return headings;
}

QList<QVariantList> MarkTable::getRows() const
{
    const int shift = getDecimalCount() == 2 ? 10 : 1;
    QList<QVariantList> rows;
    for (const auto &[student, values] : m_rows) {
        QVariantList row = {student.getEnrolment(),
                            student.getName().isEmpty() ? student.getNickname() : student.getName()};
        for (const QVariant &value : values) {
            const double scaledMark = value.toDouble() * m_scale / MarkAdjustment::MaxMark;
            row.append(value.typeId() == QMetaType::Double ? roundMark(scaledMark * shift) / shift : value);
        }
        if (!m_emails.isEmpty())
            row.append(m_emails.value(student.getId()));
        rows.append(row);
    }
    return rows;
}

} // namespace duelo
