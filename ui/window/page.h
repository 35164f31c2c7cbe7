#pragma once

#include "ui/theme/art.h"
#include "ui/widgets/boxes.h"
#include "ui/widgets/button.h"
#include "ui/widgets/label.h"
#include "ui/window/screen.h"

namespace duelo {

class ScrollPane;

/** The usual screen: a title on a dusk sky, a body that scrolls if it must, and a row of buttons with "Back". */
class Page : public Screen {
    Q_OBJECT

public:
    /** The symbol names the picture beside the title. */
    Page(const QString &title, const QString &symbol);

    /** Changes the title. */
    void setTitle(const QString &title);

    /** Where the content goes. */
    VBox *body() const;

    /** The free end of the title's row, for tabs or a filter. */
    HBox *header() const { return m_header; }

    /** Adds a button at the right of the bottom row, and what it does. A Main one is also what Enter presses. */
    Button *addButton(const QString &label, Button::Look look, const std::function<void()> &action,
                      const QString &symbol = {});

    /** Shows a line beside the buttons; empty for none. */
    void setStatus(const QString &text, Tone tone = Tone::Muted);

    /** A character, by id, and a few words for a list with nothing in it yet. */
    static QWidget *emptyState(const QString &characterId, const QString &title, const QString &text,
                               Pose pose = Pose::Idle);

protected:
    /** Paints the sky behind the title. */
    void paintEvent(QPaintEvent *event) override;

private:
    Label *m_title;
    HBox *m_header;
    ScrollPane *m_pane;
    Label *m_status;
    HBox *m_footer;
};

} // namespace duelo
