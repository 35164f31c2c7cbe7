#pragma once

#include "core/classroom/classes/school_class.h"
#include "ui/widgets/picker.h"

namespace duelo {

/** A choice of one class or of all. It stays hidden while there are no classes. */
class ClassPicker : public Picker {
    Q_OBJECT

public:
    /** Starts hidden. */
    ClassPicker();

    /** Replaces the classes, and shows one of them as chosen; all, if it is not among them. Needs a parent. */
    void present(const QList<SchoolClass> &classes, const QUuid &chosen);

    /** Null for all classes. */
    QUuid classId() const { return currentData().toUuid(); }
};

} // namespace duelo
