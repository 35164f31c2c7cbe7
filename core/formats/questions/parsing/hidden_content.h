#pragma once

#include "core/formats/questions/parsing/bank_builder.h"
#include "core/formats/table/table.h"

namespace duelo {

/** Whether `name`, a column header or a JSON field, may hold a publication status, as "status" and "hidden" do. */
bool isStatusField(const QString &name);

/** Whether `value` in the field `name` marks its question as a draft, hidden, inactive or deleted. */
bool isDraftStatus(const QString &name, const QString &value);

/** Accounts for a hidden question on `firstLine` to `lastLine`, with a warning that quotes none of its text. */
void reportHiddenQuestion(BankBuilder &builder, int firstLine, int lastLine);

/** Warns of the hidden or struck rows and the hidden columns that were omitted from `sheet`. */
void reportHiddenCells(BankBuilder &builder, const Table &sheet);

} // namespace duelo
