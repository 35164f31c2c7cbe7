#pragma once

#include "core/classroom/classes/school_class.h"
#include <QWidget>
#include <optional>

namespace duelo {

class Field;

/** The name and the term of a class, side by side. */
class ClassFields : public QWidget {
    Q_OBJECT

public:
    /** Starts with these typed. */
    ClassFields(const QString &name, const QString &term);

    /** The class with this id as typed; or nothing, with the mistake named. */
    std::optional<SchoolClass> read(const QUuid &id);

private:
    Field *m_name;
    Field *m_term;
};

} // namespace duelo
