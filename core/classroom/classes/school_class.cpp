#include "core/classroom/classes/school_class.h"

#include "core/model/failure.h"

namespace duelo {

SchoolClass::SchoolClass(const QUuid &id, const QString &name, const QString &term)
    : m_id(id), m_name(name.simplified()), m_term(term.simplified())
{
    if (m_name.isEmpty())
        throw InvalidValue(tr("Type a name for the class."));
    if (m_name.size() > MaxLength || m_term.size() > MaxLength)
        throw InvalidValue(tr("Shorten the class's name and term to %1 characters each.").arg(MaxLength));
}

} // namespace duelo
