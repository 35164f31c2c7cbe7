#include "ui/editor/question_box.h"

#include "core/model/question/picture.h"
#include "core/render/blocks/block_style.h"
#include "ui/theme/theme.h"

#include <QBuffer>
#include <QMimeData>
#include <QMimeDatabase>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QSyntaxHighlighter>

namespace duelo {
namespace {

constexpr int IndentWidth = 4;
constexpr QLatin1StringView Fence("```");

/** The state that the highlighter leaves on each line. */
enum LineState { EndsInProse, EndsInListing };

/** Sets listings, diagrams and short code in the monospaced font. */
class CodeMarker : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString &line) override
    {
        const bool startsInside = previousBlockState() == EndsInListing;
        const bool hasFence = line.split(Fence).size() % 2 == 0;
        setCurrentBlockState(startsInside != hasFence ? EndsInListing : EndsInProse);
        if (startsInside || hasFence) {
            markCode(0, line.size(), hasFence ? Tone::Muted : Tone::Cyan);
            return;
        }
        static const QRegularExpression shortCode("`[^`]++`");
        for (const QRegularExpressionMatch &code : shortCode.globalMatch(line))
            markCode(code.capturedStart(), code.capturedLength(), Tone::Cyan);
    }

private:
    void markCode(qsizetype start, qsizetype length, Tone tone)
    {
        QTextCharFormat format;
        format.setFont(createCodeFont(Theme::font(14).pixelSize()));
        format.setForeground(Theme::color(tone));
        setFormat(static_cast<int>(start), static_cast<int>(length), format);
    }
};

QString indentationOf(const QString &line)
{
    qsizetype length = 0;
    while (length < line.size() && line[length].isSpace())
        ++length;
    return line.left(length);
}

QString localFileIn(const QMimeData &data)
{
    return data.urls().value(0).toLocalFile();
}

/** A PNG file, unless only a JPEG would be within the limit. */
QByteArray fileHolding(const QImage &image)
{
    QByteArray bytes;
    for (const char *format : {"PNG", "JPEG"}) {
        bytes.clear();
        QBuffer buffer(&bytes);
        image.save(&buffer, format);
        if (bytes.size() <= Picture::MaxBytes)
            break;
    }
    return bytes;
}

} // namespace

QuestionBox::QuestionBox(const QString &name, const QString &example, int leastLines)
    : TextBox(name, example, leastLines)
{
    setUndoRedoEnabled(false);
    auto *marker = new CodeMarker(document());
    connect(&Theme::instance(), &Theme::changed, marker, &CodeMarker::rehighlight);
    // Qt also tells of a change of font or colour as one of text.
    connect(this, &QuestionBox::textChanged, this, [this] {
        const bool differs = toPlainText() != m_text;
        m_text = toPlainText();
        if (differs && !m_presenting)
            emit edited(m_text);
    });
    marker->rehighlight();
}

bool QuestionBox::namesPicture(const QString &path)
{
    return QMimeDatabase().mimeTypeForFile(path, QMimeDatabase::MatchExtension).name().startsWith("image/");
}

void QuestionBox::present(const QString &text)
{
    if (text == m_text.trimmed())
        return;
    const QScopedValueRollback quiet(m_presenting, true);
    setText(text);
    if (hasFocus())
        moveCursor(QTextCursor::End);
}

bool QuestionBox::isInListing() const
{
    const QTextBlock line = textCursor().block();
    return line.previous().userState() == EndsInListing && line.userState() == EndsInListing;
}

void QuestionBox::insertFence(const QString &language, const QString &starter)
{
    const QString selected = textCursor().selectedText().replace(QChar::ParagraphSeparator, '\n');
    const QString opened = Fence + language + '\n' + (selected.isEmpty() || isInListing() ? starter : selected);
    const int start = insertOnOwnLines(opened + '\n' + Fence);
    QTextCursor cursor = textCursor();
    cursor.setPosition(start + static_cast<int>(opened.size()));
    setTextCursor(cursor);
}

void QuestionBox::insertPictureMark(const QString &mark)
{
    QTextCursor cursor = textCursor();
    cursor.clearSelection();
    setTextCursor(cursor);
    const int start = insertOnOwnLines(mark);
    cursor.setPosition(start + 2);
    cursor.setPosition(start + static_cast<int>(mark.indexOf(']')), QTextCursor::KeepAnchor);
    setTextCursor(cursor);
}

/** Goes after a listing that the cursor is in, since blocks do not nest. @return where the text starts. */
int QuestionBox::insertOnOwnLines(const QString &text)
{
    QTextCursor cursor = textCursor();
    if (cursor.block().userState() == EndsInListing || cursor.block().previous().userState() == EndsInListing) {
        QTextBlock closing = cursor.block();
        while (closing.userState() == EndsInListing && closing.next().isValid())
            closing = closing.next();
        cursor.setPosition(closing.position() + closing.length() - 1);
    }
    cursor.beginEditBlock();
    cursor.removeSelectedText();
    if (!cursor.atBlockStart())
        cursor.insertBlock();
    const int start = cursor.position();
    cursor.insertText(cursor.atBlockEnd() ? text : text + '\n');
    cursor.endEditBlock();
    setFocus();
    return start;
}

bool QuestionBox::event(QEvent *event)
{
    if (event->type() != QEvent::KeyPress)
        return TextBox::event(event);
    const auto &key = *static_cast<QKeyEvent *>(event);
    if (key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo)) {
        event->ignore();
        return true;
    }
    return takeKey(key) || TextBox::event(event);
}

bool QuestionBox::takeKey(const QKeyEvent &event)
{
    const bool tab = event.key() == Qt::Key_Tab || event.key() == Qt::Key_Backtab;
    const bool enter = event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
    const bool forward = event.key() == Qt::Key_Tab && !event.modifiers().testFlag(Qt::ShiftModifier);
    if (tab && event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::MetaModifier))
        focusNextPrevChild(forward);
    else if (tab && isInListing())
        indent(forward);
    else if (enter && isInListing())
        breakLine();
    else
        return false;
    return true;
}

/** With nothing selected, Tab goes to the next stop; otherwise whole lines move. */
void QuestionBox::indent(bool deeper)
{
    QTextCursor cursor = textCursor();
    if (deeper && !cursor.hasSelection()) {
        insertPlainText(QString(IndentWidth - cursor.positionInBlock() % IndentWidth, ' '));
        return;
    }
    const int last = document()->findBlock(std::max(cursor.selectionStart(), cursor.selectionEnd() - 1)).blockNumber();
    QTextBlock line = document()->findBlock(cursor.selectionStart());
    cursor.beginEditBlock();
    for (; line.isValid() && line.blockNumber() <= last; line = line.next()) {
        QTextCursor margin(line);
        if (deeper) {
            margin.insertText(QString(IndentWidth, ' '));
        } else {
            const int spaces = static_cast<int>(indentationOf(line.text()).left(IndentWidth).size());
            margin.setPosition(line.position() + spaces, QTextCursor::KeepAnchor);
            margin.removeSelectedText();
        }
    }
    cursor.endEditBlock();
}

void QuestionBox::breakLine()
{
    const QTextCursor cursor = textCursor();
    insertPlainText('\n' + indentationOf(cursor.block().text().left(cursor.positionInBlock())));
    ensureCursorVisible();
}

bool QuestionBox::canInsertFromMimeData(const QMimeData *source) const
{
    const QString file = localFileIn(*source);
    return file.isEmpty() ? source->hasImage() || TextBox::canInsertFromMimeData(source) : namesPicture(file);
}

void QuestionBox::insertFromMimeData(const QMimeData *source)
{
    // Text copied from a word processor or a spreadsheet comes with a picture of itself.
    const bool hasWords = source->hasFormat("text/plain") && !source->text().trimmed().isEmpty() && !source->hasUrls();
    if (const QString file = localFileIn(*source); namesPicture(file))
        emit pictureFileGiven(file);
    else if (source->hasImage() && !hasWords)
        emit pictureGiven(fileHolding(source->imageData().value<QImage>()));
    else
        TextBox::insertFromMimeData(source);
}

} // namespace duelo
