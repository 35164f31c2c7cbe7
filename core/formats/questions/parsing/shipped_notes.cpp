#include "core/formats/questions/parsing/shipped_notes.h"

#include <QDir>
#include <QResource>

namespace duelo {
namespace {

/** The index of the first unquoted `separator` at or after `from`, or text.size(). */
qsizetype findUnquoted(const QByteArray &text, qsizetype from, char separator)
{
    for (qsizetype found = text.indexOf(separator, from); found >= 0; found = text.indexOf(separator, from)) {
        const qsizetype open = QByteArrayView(text).first(found).indexOf('"', from);
        if (open < 0)
            return found;
        from = text.indexOf('"', open + 1) + 1;
        if (from == 0)
            break;
    }
    return text.size();
}

/** The rows of the shipped notes files by statement, as views into the files' bytes, so that no text is copied. */
class ShippedNotesIndex {
public:
    ShippedNotesIndex()
    {
        for (const QString &name : QDir(":/questions").entryList({"*.notas.csv"}))
            addFile(":/questions/" + name);
    }

    /** The header and the rows of `statement` in the last file that has it; empty if none has. */
    QByteArray findRows(const QString &statement) const
    {
        if (!m_statementHashes.contains(qHash(statement)))
            return {};
        const auto entry = m_entries.constFind(statement.toUtf8().replace('"', "\"\""));
        if (entry == m_entries.cend())
            return {};
        QByteArray text = entry->header.toByteArray();
        for (const QByteArrayView row : entry->rows)
            text.append(row).append('\n');
        return text;
    }

private:
    struct Entry {
        QByteArrayView header;
        QVarLengthArray<QByteArrayView, 1> rows;
    };

    void addFile(const QString &path)
    {
        QByteArray &text = m_files.emplaceBack(QResource(path).uncompressedData());
        if (text.contains('\r')) // Git may have changed the line endings.
            text.replace("\r", "");
        const QByteArrayView header = QByteArrayView(text).first(findUnquoted(text, 0, '\n') + 1);
        for (qsizetype start = header.size(); start < text.size();) {
            const qsizetype end = findUnquoted(text, start, '\n');
            const QByteArrayView row = QByteArrayView(text).sliced(start, end - start);
            const QByteArrayView field = row.first(std::min(end, findUnquoted(text, start, ',')) - start);
            const QByteArrayView statement = field.startsWith('"') ? field.sliced(1).chopped(1) : field;
            m_statementHashes.insert(qHash(QString::fromUtf8(statement).replace("\"\"", "\"")));
            Entry &entry = m_entries[statement];
            if (entry.header.data() != header.data())
                entry = {header, {}};
            entry.rows.append(row);
            start = end + 1;
        }
    }

    QList<QByteArray> m_files;
    QSet<size_t> m_statementHashes;         // Rejects most lookups without a conversion to UTF-8.
    QHash<QByteArrayView, Entry> m_entries; // The keys keep their CSV quotes doubled.
};

} // namespace

std::optional<Notes> findShippedNotes(const QString &statement)
{
    static const ShippedNotesIndex index;
    const QByteArray rows = index.findRows(statement);
    return rows.isEmpty() ? std::nullopt : std::optional(Notes::fromText(QString::fromUtf8(rows)));
}

} // namespace duelo
