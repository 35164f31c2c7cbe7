#include "ui/question/answer_button.h"

#include "ui/theme/art.h"
#include "ui/theme/shapes.h"

#include <QKeyEvent>
#include <QPainter>
#include <QtMath>

namespace duelo {

AnswerButton::AnswerButton(int index) : Button({}, Look::Tile), m_index(index)
{
    setBadge(getAlternativeLetter(index), index);
    setContentSize(20);
}

void AnswerButton::setQuestion(const QuestionView &question)
{
    m_content.setText(question.getAlternatives().at(m_index), question.getPictures(), question.getLanguage());
    setAccessibleName(getAlternativeLetter(m_index) + ". " + m_content.getAccessibleText());
    setMark({});
}

void AnswerButton::setContentSize(qreal size)
{
    m_content.setSize(size, QFont::DemiBold);
    m_content.setMaxHeight(Theme::px(8 * size));
    setTextSize(size);
}

void AnswerButton::setMark(const QString &symbol)
{
    m_mark = symbol;
    updateGeometry();
    update();
}

/** The width of the badge, the padding and the trailing icon. */
int AnswerButton::getDecorationWidth() const
{
    return markSize() + 3 * sidePadding() + (isCheckable() || !m_mark.isEmpty() ? markSize() : 0);
}

QSize AnswerButton::minimumSizeHint() const
{
    const qreal content =
        m_content.isProse() ? Theme::px(80) : m_content.getLayout(Theme::px(1000), Tone::Text).getMinWidth();
    return {qCeil(content) + getDecorationWidth(), markSize()};
}

int AnswerButton::contentHeight(int width) const
{
    return qCeil(m_content.getLayout(width - getDecorationWidth(), Tone::Text).getSize().height());
}

void AnswerButton::paintEvent(QPaintEvent *event)
{
    Button::paintEvent(event);
    QPainter painter(this);
    const BlockLayout layout =
        m_content.getLayout(width() - getDecorationWidth(), isChecked() ? Tone::Ink : Tone::Text);
    const int middle = (height() + Theme::px(isDown() ? 4 : -4)) / 2;
    layout.paint(painter, QPoint(markSize() + 2 * sidePadding(), middle - qCeil(layout.getSize().height()) / 2));

    const int side = markSize() * 3 / 4;
    const QRect box(width() - sidePadding() - side, middle - side / 2, side, side);
    if (!m_mark.isEmpty()) {
        Art::draw(painter, Art::symbol(m_mark), box);
    } else if (isCheckable()) {
        fillRounded(painter, box, side / 4.0, Theme::color(isChecked() ? Tone::Gold : Tone::Shade));
        strokeRounded(painter, box, side / 4.0, isChecked() ? Tone::Ink : Tone::Line, 2);
        if (isChecked())
            Art::draw(painter, "controls/tick", box);
    }
}

void AnswerButton::keyPressEvent(QKeyEvent *event)
{
    if (isCheckable() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        event->ignore();
    else
        Button::keyPressEvent(event);
}

} // namespace duelo
