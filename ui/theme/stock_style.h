#pragma once

namespace duelo {

/** Dresses Qt's own widgets (fields, lists, menus, scroll bars, file dialogs) in the current Theme. */
void applyStockStyle();

} // namespace duelo
