#pragma once

#include "core/classroom/classes/student.h"
#include "core/match/mode.h"
#include "ui/window/page.h"

class QComboBox;
class QLineEdit;

namespace duelo {

class PlayerPicker;

/** Where a tournament gets its name, its players, its mode and the length of its matches. */
class TournamentForm : public Page {
    Q_OBJECT

public:
    /** The first mode is the default. */
    TournamentForm(const QList<Student> &players, QList<Mode> modes);

signals:
    /** The bracket should be drawn. The name may be blank. */
    void submitted(const QString &name, const duelo::Mode &mode, int length, const QList<QUuid> &playerIds);

private:
    QWidget *buildTerms();
    void showMode();
    void showCount();

    QList<Mode> m_modes;
    PlayerPicker *m_picker;
    QLineEdit *m_name;
    QComboBox *m_mode;
    QComboBox *m_length;
    Label *m_lengthCaption;
    Label *m_idea;
    Button *m_draw = nullptr;
};

} // namespace duelo
