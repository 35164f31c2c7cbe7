#pragma once

#include "core/classroom/classes/school_class.h"
#include "ui/window/dialog.h"

namespace duelo {

/** Asks for the title, the class and the number of versions of a paper test. */
class PaperTestDialog : public Dialog {
    Q_OBJECT

public:
    /** Receives a valid title. `schoolClass` is nullopt if the test is for no class. */
    using SubmitHandler =
        std::function<void(const QString &title, const std::optional<SchoolClass> &schoolClass, int versionCount)>;

    /** Preselects `classId` or, if it is null, the first of `classes`. */
    PaperTestDialog(QWidget *owner, int questionCount, const QList<SchoolClass> &classes, const QUuid &classId,
                    const SubmitHandler &onSubmit);
};

} // namespace duelo
