#pragma once

#include <QByteArray>
#include <QList>

#include <utility>

namespace duelo::test {

/** Creates a ZIP archive from the name/content pairs in `entries`, deflated if `compress`, otherwise stored. */
QByteArray createZipFile(const QList<std::pair<QByteArray, QByteArray>> &entries, bool compress = true);

/** Creates an .xlsx workbook with sheets S1, S2 and so on, from the XML of their rows, shared strings and styles. */
QByteArray createWorkbookFile(const QByteArrayList &sheets, const QByteArray &strings = {},
                              const QByteArray &styles = {}, bool compress = true);

} // namespace duelo::test
