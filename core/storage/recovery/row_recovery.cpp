#include "core/storage/recovery/row_recovery.h"

namespace duelo {

RowRecovery::RowRecovery(const Database &schema, QByteArray fileBytes) : m_reader(std::move(fileBytes))
{
    static const QHash<QString, QMetaType::Type> types = {
        {"TEXT", QMetaType::QString}, {"BLOB", QMetaType::QByteArray}, {"REAL", QMetaType::Double}};
    RowCursor entry = schema.execute("SELECT name, type, tbl_name, sql FROM sqlite_master ORDER BY rootpage");
    while (entry.next()) {
        const bool isIndex = entry.getText(1) == "index";
        Tree tree{entry.getText(0), isIndex, !isIndex && !entry.getText(3).endsWith("WITHOUT ROWID"), {}};
        // The last column of an index is the rowid, which has no row in table_info and so counts as an integer.
        RowCursor column =
            isIndex ? schema.execute(R"(SELECT type, "notnull", NULL FROM pragma_index_xinfo(?)
                                              LEFT JOIN pragma_table_info(?) USING (cid) ORDER BY seqno)",
                                     {tree.name, entry.getText(2)})
                    : schema.execute(R"(SELECT type, "notnull", dflt_value FROM pragma_table_info(?))", {tree.name});
        while (column.next())
            tree.columns.append(
                {types.value(column.getText(0), QMetaType::LongLong), column.getInt(1) == 0, !column.isNull(2)});
        m_trees.append(tree);
    }
}

QSet<QString> RowRecovery::recoverRows(const RowHandler &handler)
{
    QSet<QString> damagedNames;
    const auto readTree = [&](const Tree &tree, qint64 rootPage) {
        const bool isComplete = m_reader.readTree(rootPage, [&](const QVariantList &row) {
            if (matchesColumns(tree, row))
                handler(tree.name, row);
            else
                damagedNames.insert(tree.name);
        });
        if (!isComplete)
            damagedNames.insert(tree.name);
    };

    const QHash<QString, qint64> listedRoots = readRootPages();
    QList<Tree> unlistedTrees;
    for (const Tree &tree : std::as_const(m_trees)) {
        if (listedRoots.contains(tree.name))
            readTree(tree, listedRoots[tree.name]);
        else
            unlistedTrees.append(tree);
    }
    const QHash<QString, qint64> inferredRoots = inferRootPages(unlistedTrees);
    for (const Tree &tree : std::as_const(unlistedTrees))
        readTree(tree, inferredRoots.value(tree.name));

    // A subtree that lost its parent is read only if a single damaged tree has its columns.
    for (const qint64 pageNumber : m_reader.findOrphanRoots()) {
        QList<Tree> owners = m_trees;
        owners.removeIf(
            [&](const Tree &tree) { return !damagedNames.contains(tree.name) || !matchesPage(tree, pageNumber); });
        if (owners.size() == 1)
            readTree(owners.first(), pageNumber);
    }
    return damagedNames;
}

/** A row that was written before ALTER TABLE added a column lacks that column, which must declare a DEFAULT. */
bool RowRecovery::matchesColumns(const Tree &tree, const QVariantList &row)
{
    for (qsizetype index = 0; index < tree.columns.size(); ++index) {
        const Column &column = tree.columns[index];
        const QVariant value = row.value(index);
        // SQLite stores a REAL without a fraction as an integer.
        const bool hasType = value.typeId() == column.type ||
                             (column.type == QMetaType::Double && value.typeId() == QMetaType::LongLong);
        if (index >= row.size() ? !column.hasDefault : (value.isValid() ? !hasType : !column.isNullable))
            return false;
    }
    return row.size() <= tree.columns.size();
}

bool RowRecovery::matchesPage(const Tree &tree, qint64 pageNumber) const
{
    if (tree.hasRowids != m_reader.isRowidPage(pageNumber))
        return false;
    const QVariantList row = m_reader.readSampleRow(pageNumber);
    return row.isEmpty() || matchesColumns(tree, row);
}

/** Reads what is left of the file's schema table, whose columns are type, name, tbl_name, rootpage and sql. */
QHash<QString, qint64> RowRecovery::readRootPages()
{
    const auto isSchemaRow = [](const QVariantList &row) {
        return row.size() == 5 && (row[0].toString() == "table" || row[0].toString() == "index");
    };
    QHash<QString, qint64> rootPages;
    const auto addRow = [&](const QVariantList &row) {
        if (isSchemaRow(row))
            rootPages.insert(row[1].toString(), row[3].toLongLong());
    };
    if (!m_reader.readTree(1, addRow)) {
        for (const qint64 pageNumber : m_reader.findOrphanRoots()) {
            if (isSchemaRow(m_reader.readSampleRow(pageNumber)))
                m_reader.readTree(pageNumber, addRow);
        }
    }
    return rootPages;
}

/**
 * Pairs `trees`, whose schema rows are lost, with the orphan roots. SQLite allocates roots in the order of creation,
 * except that VACUUM creates explicit indexes last. @return nothing unless one of the two orders fits every root.
 */
QHash<QString, qint64> RowRecovery::inferRootPages(QList<Tree> trees) const
{
    const QList<qint64> roots = m_reader.findOrphanRoots();
    const auto fitsEveryRoot = [&] {
        return std::ranges::equal(trees, roots,
                                  [this](const Tree &tree, qint64 root) { return matchesPage(tree, root); });
    };
    if (!fitsEveryRoot()) {
        std::stable_partition(trees.begin(), trees.end(),
                              [](const Tree &tree) { return !tree.isIndex || tree.name.startsWith("sqlite_"); });
    }
    QHash<QString, qint64> rootPages;
    if (fitsEveryRoot()) {
        for (qsizetype index = 0; index < trees.size(); ++index)
            rootPages.insert(trees[index].name, roots[index]);
    }
    return rootPages;
}

} // namespace duelo
