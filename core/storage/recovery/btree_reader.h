#pragma once

#include <QVariantList>

#include <functional>
#include <optional>
#include <vector>

namespace duelo {

/**
 * Decodes the b-trees in the bytes of an SQLite file (https://www.sqlite.org/fileformat.html, sections 1.6 and 2.1).
 *
 * SQLite reaches a row only through the schema and the root of its tree. This reads any page that is intact.
 */
class BTreeReader {
public:
    /** Receives the columns of one row. A null first column of a rowid table is replaced by the rowid. */
    using RowHandler = std::function<void(const QVariantList &)>;

    /** The page size is taken from the file's header, or is SQLite's default if that is damaged. */
    explicit BTreeReader(QByteArray fileBytes);

    /** Reads the tree under `rootPage`, and marks its pages as visited. @return false if part of it is unreadable. */
    bool readTree(qint64 rootPage, const RowHandler &handler);

    /** The roots of the subtrees that no readTree() has visited, in ascending order. */
    QList<qint64> findOrphanRoots() const;

    /** Whether `pageNumber` belongs to a rowid table, and not to an index or a WITHOUT ROWID table. */
    bool isRowidPage(qint64 pageNumber) const;

    /** One row of the tree under `rootPage`; empty if the tree has none or its first leaf is unreadable. */
    QVariantList readSampleRow(qint64 rootPage) const;

private:
    struct Page {
        bool hasRowids = false;
        QList<qint64> children;
        QList<QByteArrayView> cells; // Each from its payload size to the end of the page.
    };

    QByteArrayView getPageBytes(qint64 pageNumber) const;
    std::optional<Page> parsePage(qint64 pageNumber) const;
    std::optional<QVariantList> parseCell(QByteArrayView cell, bool hasRowid) const;

    QByteArray m_bytes;
    qsizetype m_pageSize = 4096;
    std::vector<bool> m_visited; // By page number.
};

} // namespace duelo
