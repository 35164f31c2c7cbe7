#include "ui/stages/stage_sign.h"

#include "ui/widgets/label.h"

namespace duelo {

StagePanel::StagePanel(QWidget *stage)
    : Surface(Tone::Shade, 12, 3), m_title(new Label({}, 15, QFont::ExtraBold, Tone::Gold)), m_text(new Label({}, 14))
{
    setParent(stage);

    column()->addWidget(m_title);
    column()->addWidget(m_text);
}

void StagePanel::present(const QString &title, const QStringList &lines)
{
    m_title->setTextOrHide(title);
    m_lines = lines;
    setAccessibleName(title);
    setAccessibleDescription(lines.join(". "));
}

void StagePanel::fitInto(const QRect &area)
{
    const QMargins padding = column()->contentsMargins();
    const int innerWidth = area.width() - padding.left() - padding.right();
    const int frameHeight = column()->totalHeightForWidth(area.width()) - m_text->heightForWidth(innerWidth);

    // Measures with a TextBlock, because each change of the label's text would request another layout of the stage.
    TextBlock text;
    for (QStringList lines = m_lines; !lines.isEmpty(); lines.removeLast()) {
        text.set(lines.join('\n'), Theme::font(14));
        if (const int panelHeight = frameHeight + text.sizeFor(innerWidth).height(); panelHeight <= area.height()) {
            m_text->setText(lines.join('\n'));
            setGeometry(area.left(), area.top(), area.width(), panelHeight);
            show();
            return;
        }
    }
    hide();
}

} // namespace duelo
