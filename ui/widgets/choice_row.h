#pragma once

#include "ui/widgets/boxes.h"
#include "ui/widgets/button.h"

#include <QButtonGroup>

namespace duelo {

/** A few buttons side by side, of which exactly one is chosen. A screen reader hears radio buttons in a group. */
class ChoiceRow : public QWidget {
    Q_OBJECT

public:
    /** The name is what a screen reader calls the group. The first label starts chosen. */
    explicit ChoiceRow(const QString &name, const QStringList &labels = {}, qreal textSize = 15);

    /** Adds a button of one's own making, and returns it. */
    Button *add(Button *button);

    /** The button in a place. */
    Button *button(int index) const { return static_cast<Button *>(m_group.button(index)); }

    /** The place of the chosen button. */
    int current() const { return m_group.checkedId(); }

    /** Chooses a button, as a press would. */
    void setCurrent(int index);

signals:
    /** Another button was chosen. */
    void chosen(int index);

private:
    HBox *m_row;
    QButtonGroup m_group;
};

} // namespace duelo
