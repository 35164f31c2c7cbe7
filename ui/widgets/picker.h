#pragma once

#include <QComboBox>

namespace duelo {

/** A drop-down list that long entries do not widen, and that the wheel scrolls past instead of changing. */
class Picker : public QComboBox {
    Q_OBJECT

public:
    /** The name is what a screen reader says. */
    explicit Picker(const QString &name, const QStringList &entries = {});

protected:
    /** Leaves the wheel to the pane around it. */
    void wheelEvent(QWheelEvent *event) override;
};

} // namespace duelo
