#include "ui/widgets/text_box.h"

#include "ui/theme/theme.h"

#include <QMimeData>
#include <QTextBlock>
#include <QtMath>

namespace duelo {

TextBox::TextBox(const QString &name, const QString &example, int leastLines) : m_leastLines(leastLines)
{
    setAccessibleName(name);
    setPlaceholderText(example);
    setTabChangesFocus(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    document()->setDocumentMargin(0);
    connect(this, &TextBox::textChanged, this, &TextBox::remeasure);
    connect(&Theme::instance(), &Theme::changed, this, &TextBox::remeasure, Qt::QueuedConnection);
}

void TextBox::setText(const QString &text)
{
    selectWrapMode(std::max<qsizetype>(document()->characterCount(), text.size()));
    setPlainText(text);
}

void TextBox::insertFromMimeData(const QMimeData *source)
{
    selectWrapMode(document()->characterCount() + source->text().size());
    QPlainTextEdit::insertFromMimeData(source);
}

/** Wrapping at words is quadratic in the length of a word, so a text beyond every field's limit wraps anywhere. */
void TextBox::selectWrapMode(qsizetype textLength)
{
    constexpr int MaxWordWrappedLength = 20'000;
    setWordWrapMode(textLength > MaxWordWrappedLength ? QTextOption::WrapAnywhere
                                                      : QTextOption::WrapAtWordBoundaryOrAnywhere);
}

void TextBox::remeasure()
{
    constexpr int MostLines = 20;
    const int most = MostLines * fontMetrics().lineSpacing();
    int height = 0;
    for (QTextBlock block = document()->begin(); block.isValid() && height <= most; block = block.next())
        height += qCeil(blockBoundingRect(block).height());
    m_textHeight = std::min(height, most);
    setVerticalScrollBarPolicy(height > most ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff);
    updateGeometry();
}

void TextBox::resizeEvent(QResizeEvent *event)
{
    QPlainTextEdit::resizeEvent(event);
    // A layout does not hear of a new size hint while it is placing its widgets.
    QMetaObject::invokeMethod(this, &TextBox::remeasure, Qt::QueuedConnection);
}

QSize TextBox::sizeHint() const
{
    ensurePolished();
    const QMargins frame = contentsMargins();
    const int text = std::max(m_textHeight, m_leastLines * (fontMetrics().lineSpacing() + 1));
    return {Theme::px(120), text + frame.top() + frame.bottom() + 2};
}

} // namespace duelo
