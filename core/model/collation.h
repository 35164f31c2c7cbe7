#pragma once

#include <QCollator>

#include <algorithm>

namespace duelo {

/** Returns `text` case-folded, without diacritics and with punctuation as spaces, for comparing names. */
QString normalizeForComparison(const QString &text);

/** Stable-sorts `list` by `getSortKey(item)`, with the default locale's collation and digits compared as numbers. */
template <typename List, typename KeyFunction>
void sortAlphabetically(List &list, KeyFunction getSortKey)
{
    // The C locale would sort every accented or lower-case name after Z.
    QCollator collator(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
    collator.setNumericMode(true);
    std::stable_sort(list.begin(), list.end(),
                     [&](const auto &a, const auto &b) { return collator.compare(getSortKey(a), getSortKey(b)) < 0; });
}

} // namespace duelo
