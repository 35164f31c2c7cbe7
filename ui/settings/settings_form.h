#pragma once

#include <QWidget>

class QSlider;

namespace duelo {

class ChoiceRow;
class Grid;

/** The controls for the Volume and the Looks. Each change takes effect at once. */
class SettingsForm : public QWidget {
    Q_OBJECT

public:
    /** Shows them as they are. */
    SettingsForm();

private:
    void addRow(const QString &caption, QWidget *control);
    QSlider *addSlider(const QString &caption, int value);
    ChoiceRow *addChoice(const QString &caption, const QStringList &labels, int current);
    void applyLooks();

    Grid *m_grid;
    ChoiceRow *m_textSize;
    ChoiceRow *m_contrast;
    ChoiceRow *m_motion;
};

} // namespace duelo
