#include "ui/widgets/picker.h"

#include <QStyledItemDelegate>
#include <QWheelEvent>

namespace duelo {

Picker::Picker(const QString &name, const QStringList &entries)
{
    setAccessibleName(name);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(6);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setFocusPolicy(Qt::StrongFocus);
    setItemDelegate(new QStyledItemDelegate(this));
    addItems(entries);
}

void Picker::wheelEvent(QWheelEvent *event)
{
    event->ignore();
}

} // namespace duelo
