#include "ui/editor/alternative_row.h"

#include "core/model/question/question.h"
#include "ui/editor/question_box.h"
#include "ui/widgets/art_view.h"
#include "ui/widgets/boxes.h"
#include "ui/widgets/button.h"
#include "ui/widgets/label.h"

#include <QShortcut>

namespace duelo {

AlternativeRow::AlternativeRow(int place)
    : m_key(new Button({}, Button::Look::Tile, 13)),
      m_box(new QuestionBox(tr("Alternative %1").arg(getAlternativeLetter(place)))),
      m_mark(ArtView::symbol("right", 24)), m_remove(new Button(QString(QChar(0x00D7)), Button::Look::Quiet, 12)),
      m_problem(new Label({}, 14, QFont::DemiBold, Tone::Gold))
{
    const QString letter = getAlternativeLetter(place);
    m_key->setBadge(letter, place);
    m_key->setCheckable(true);
    m_key->setAccessibleName(tr("%1 is the right one").arg(letter));
    m_remove->setAccessibleName(tr("Remove alternative %1").arg(letter));
    // Tab goes from one text to the next, so the buttons are operated by shortcuts in the text.
    m_key->setFocusPolicy(Qt::ClickFocus);
    m_remove->setFocusPolicy(Qt::ClickFocus);
    const auto addShortcut = [this](Button *button, QKeyCombination key) {
        new QShortcut(
            key, this, button,
            [button] {
                if (button->isVisible())
                    button->click();
            },
            Qt::WidgetWithChildrenShortcut);
        button->setToolTip(button->accessibleName() + " (" + QKeySequence(key).toString(QKeySequence::NativeText) +
                           ')');
    };
    addShortcut(m_key, Qt::CTRL | Qt::Key_R);
    addShortcut(m_remove, Qt::CTRL | Qt::Key_D);

    auto *line = new HBox(5, {{m_key, 0, Qt::AlignVCenter},
                              {m_box, 1, Qt::AlignVCenter},
                              {m_mark, 0, Qt::AlignVCenter},
                              {m_remove, 0, Qt::AlignVCenter}});
    setLayout(new VBox(2, {line, m_problem}));
}

void AlternativeRow::present(const Alternative &alternative, bool removable)
{
    m_box->present(alternative.getText());
    m_key->setChecked(alternative.isRight());
    m_mark->setVisible(alternative.isRight());
    m_remove->setVisible(removable);
}

} // namespace duelo
