#include "ui/classes/class_picker.h"

namespace duelo {

ClassPicker::ClassPicker() : Picker(tr("Class"))
{
    setMinimumContentsLength(14);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    hide();
}

void ClassPicker::present(const QList<SchoolClass> &classes, const QUuid &chosen)
{
    const QSignalBlocker quiet(this);
    clear();
    addItem(tr("All classes"), QUuid());
    for (const SchoolClass &group : classes)
        addItem(group.isArchived() ? tr("%1, archived").arg(group.getLabel()) : group.getLabel(), group.getId());
    setCurrentIndex(std::max(0, findData(chosen)));
    setVisible(!classes.isEmpty());
}

} // namespace duelo
