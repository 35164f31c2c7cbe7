#pragma once

#include "app/game/bank/bank_file.h"

#include <functional>

class QWidget;

namespace duelo {

class BankDocumentFile;

/** Reads question files without blocking the GUI thread. `onReady` is not called if the user cancels. */
class BankLoader {
    Q_DECLARE_TR_FUNCTIONS(BankLoader)

public:
    /** Reads a copy of `file`, for play or preview. */
    static void read(QWidget *owner, const BankFile &file, const std::function<void(const BankFile &)> &onReady);

    /** Like read(), but keeps the source lines, for the import screen. */
    static void readWithSource(QWidget *owner, const BankFile &file,
                               const std::function<void(const BankFile &)> &onReady);

    /** Opens `file` for editing. */
    static void open(QWidget *owner, const BankFile &file,
                     const std::function<void(const BankDocumentFile &)> &onReady);
};

} // namespace duelo
