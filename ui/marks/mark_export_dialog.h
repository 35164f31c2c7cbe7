#pragma once

#include "core/formats/gradebooks/mark_files.h"
#include "ui/window/dialog.h"

namespace duelo {

/** Asks for the format and the scale of a marks file, and whether it includes e-mail addresses. */
class MarkExportDialog : public Dialog {
    Q_OBJECT

public:
    /** Receives `marks` with the chosen scale and e-mail addresses. */
    using SubmitHandler = std::function<void(const MarkTable &marks, MarkFiles::Format format)>;

    /** `players` supply the e-mail addresses. Moodle is preselected, on the scale of its new grade items. */
    MarkExportDialog(QWidget *owner, const MarkTable &marks, const QList<Player> &players,
                     const SubmitHandler &onSubmit);
};

} // namespace duelo
