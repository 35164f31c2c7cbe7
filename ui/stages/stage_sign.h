#pragma once

#include "ui/widgets/surface.h"

namespace duelo {

class Label;

/** A small stage panel with a title and lines of text. It omits trailing lines that do not fit instead of clipping. */
class StagePanel : public Surface {
    Q_OBJECT

public:
    /** Creates a child of `stage`. */
    explicit StagePanel(QWidget *stage);

    /** Sets the text; call fitInto() afterwards. */
    void present(const QString &title, const QStringList &lines);

    /** Takes the width of `area` and as much of its height as needed; hides the panel if no line fits. */
    void fitInto(const QRect &area);

private:
    Label *m_title;
    Label *m_text;
    QStringList m_lines;
};

} // namespace duelo
