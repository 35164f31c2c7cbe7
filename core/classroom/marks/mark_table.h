#pragma once

#include "core/classroom/classes/student.h"
#include "core/model/player/player.h"

#include <QHash>
#include <QVariant>

namespace duelo {

/** Marks as a table for a file or a screen: matricula, name, some detail columns, the final mark, optional e-mail. */
class MarkTable {
    Q_DECLARE_TR_FUNCTIONS(MarkTable)

public:
    static constexpr int DefaultScale = 10; ///< The scale on screen.
    static constexpr int MaxScale = 1000;   ///< The largest argument of setScale().

    /** `detailHeadings` name the columns between the name and the final mark. */
    explicit MarkTable(QStringList detailHeadings) : m_detailHeadings(std::move(detailHeadings)) {}

    /** Each of `details`, and `mark`, is an int count, an unrounded double mark from 0 to 10, or invalid for none. */
    void addRow(const Student &student, const QVariantList &details, const QVariant &mark);

    /** The value that a full mark is written as. */
    int getScale() const { return m_scale; }

    /** @throws InvalidValue unless `scale` is from 1 to MaxScale. */
    void setScale(int scale);

    /** Appends a column with the e-mail addresses of `players`. An empty list removes it. */
    void setEmails(const QList<Player> &players);

    /** The index of the final mark in a row. The e-mail, if any, follows it. */
    qsizetype getMarkIndex() const { return 2 + m_detailHeadings.size(); }

    /** One translated heading per column. */
    QStringList getHeadings() const;

    /** A cell is a QString, an int, an invalid QVariant, or a double: a mark on getScale(), rounded. */
    QList<QVariantList> getRows() const;

    /** The number of decimals to which marks are rounded: 1, or 2 on a scale below 10. */
    int getDecimalCount() const { return m_scale < DefaultScale ? 2 : 1; }

private:
    QStringList m_detailHeadings;
    QList<std::pair<Student, QVariantList>> m_rows;
    int m_scale = DefaultScale;
    QHash<QUuid, QString> m_emails;
};

} // namespace duelo
