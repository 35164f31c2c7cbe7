#pragma once

#include "ui/theme/theme.h"
#include "ui/widgets/boxes.h"

#include <QWidget>

#include <optional>

namespace duelo {

/** A rounded surface that holds a column of widgets. It shows a ring while text on it has the keyboard's focus. */
class Surface : public QWidget {
    Q_OBJECT

public:
    /** Padding and spacing are in design units. */
    explicit Surface(Tone tone = Tone::Sunken, int padding = 18, int spacing = 10, BoxParts parts = {});

    /** One that holds a single widget or layout. */
    Surface(Tone tone, int padding, BoxPart content) : Surface(tone, padding, 10, {content}) {}

    /** Where its widgets go. */
    VBox *column() const { return m_column; }

    /** The colour of the surface. */
    Tone tone() const { return m_tone; }

    /** Draws an outline, or none. */
    void setOutline(std::optional<Tone> outline);

protected:
    /** Paints the surface. */
    void paintEvent(QPaintEvent *event) override;

private:
    Tone m_tone;
    std::optional<Tone> m_outline;
    bool m_ringed = false;
    VBox *m_column;
};

} // namespace duelo
