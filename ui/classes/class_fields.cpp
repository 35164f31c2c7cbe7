#include "ui/classes/class_fields.h"

#include "core/model/failure.h"
#include "ui/widgets/boxes.h"
#include "ui/widgets/field.h"

namespace duelo {

ClassFields::ClassFields(const QString &name, const QString &term)
    : m_name(new Field(tr("Class"), tr("Name of the class"), "2A")), m_term(new Field(tr("Term"), tr("Term"), "2026/1"))
{
    m_name->setText(name);
    m_term->setText(term);
    setLayout(new HBox(24, {{m_name, 1}, {m_term, 1}}));
    setFocusProxy(m_name);
}

std::optional<SchoolClass> ClassFields::read(const QUuid &id)
{
    try {
        return SchoolClass(id, m_name->text(), m_term->text());
    } catch (const InvalidValue &mistake) {
        Field *wrong = m_term->text().size() > SchoolClass::MaxLength ? m_term : m_name;
        wrong->reject(mistake.getMessage());
        return std::nullopt;
    }
}

} // namespace duelo
