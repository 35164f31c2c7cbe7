#pragma once

#include "ui/widgets/boxes.h"

#include <QScrollArea>

namespace duelo {

/** A see-through column that scrolls only when it must, and keeps the focused widget in view. */
class ScrollPane : public QScrollArea {
    Q_OBJECT

public:
    /** The spacing is in design units. */
    explicit ScrollPane(int spacing = 12);

    /** Where its widgets go. */
    VBox *column() const { return m_column; }

    /** The height at which nothing would scroll, for a given width. */
    int contentHeight(int width) const;

    /** Scrolls for Page Up and Page Down, and for the arrows. @return whether it moved. */
    bool scrollByKey(int key);

protected:
    /** Scrolls, and lets all other keys reach the screen. */
    void keyPressEvent(QKeyEvent *event) override;

private:
    VBox *m_column;
};

} // namespace duelo
