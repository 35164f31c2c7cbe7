#pragma once

#include "core/storage/recovery/btree_reader.h"
#include "core/storage/sql/database.h"

#include <QSet>

namespace duelo {

/** Finds the table or index that each intact page of a damaged file belongs to, even if its root or schema is lost. */
class RowRecovery {
public:
    /** Receives one row, with the name of its table or index. */
    using RowHandler = std::function<void(const QString &treeName, const QVariantList &row)>;

    /** `schema` is an empty database with the tables and indexes that the file is expected to have. */
    RowRecovery(const Database &schema, QByteArray fileBytes);

    /** Calls `handler` for every readable row. @return the names of the tables and indexes that may have lost rows. */
    QSet<QString> recoverRows(const RowHandler &handler);

private:
    struct Column {
        QMetaType::Type type;
        bool isNullable;
        bool hasDefault;
    };

    struct Tree {
        QString name;
        bool isIndex;
        bool hasRowids;
        QList<Column> columns;
    };

    static bool matchesColumns(const Tree &tree, const QVariantList &row);
    bool matchesPage(const Tree &tree, qint64 pageNumber) const;
    QHash<QString, qint64> readRootPages();
    QHash<QString, qint64> inferRootPages(QList<Tree> trees) const;

    BTreeReader m_reader;
    QList<Tree> m_trees; // In the order of creation.
};

} // namespace duelo
