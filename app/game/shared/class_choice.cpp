#include "app/game/shared/class_choice.h"

#include "app/game/shared/settings_file.h"
#include "ui/classes/class_picker.h"

namespace duelo {

QUuid ClassChoice::getClassId() const
{
    return QUuid::fromString(m_settings.getValue("class/id").toString());
}

QString ClassChoice::getLabel() const
{
    return m_errors.check(m_classRepository.find(getClassId())).transform(&SchoolClass::getLabel).value_or({});
}

QList<Student> ClassChoice::getStudents() const
{
    return getStudentsOf(getClassId());
}

QList<Student> ClassChoice::getStudentsOf(const QUuid &classId) const
{
    return m_errors.check(m_classRepository.getStudents(classId)).value_or({});
}

QList<SchoolClass> ClassChoice::getClasses(Audience audience) const
{
    QList<SchoolClass> classes = m_errors.check(m_classRepository.getAll()).value_or({});
    if (audience == Audience::Students)
        classes.removeIf(std::mem_fn(&SchoolClass::isArchived));
    return classes;
}

void ClassChoice::bindPicker(ClassPicker &picker, Audience audience)
{
    picker.present(getClasses(audience), getClassId());
    selectClass(picker.classId());
    connect(&picker, &ClassPicker::currentIndexChanged, this, &ClassChoice::handlePickerChange, Qt::UniqueConnection);
}

void ClassChoice::handlePickerChange()
{
    selectClass(qobject_cast<ClassPicker *>(sender())->classId());
}

void ClassChoice::selectClass(const QUuid &classId)
{
    if (classId != getClassId())
        m_settings.setValue("class/id", classId.isNull() ? QVariant() : classId.toString(QUuid::WithoutBraces));
}

} // namespace duelo
