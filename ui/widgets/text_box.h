#pragma once

#include <QPlainTextEdit>

namespace duelo {

/** A field for text of several lines. It is as tall as its text, and Tab leaves it. */
class TextBox : public QPlainTextEdit {
    Q_OBJECT

public:
    /** The name is what a screen reader says; the example shows while it is empty. */
    explicit TextBox(const QString &name, const QString &example = {}, int leastLines = 1);

    /** Replaces the text. Unlike setPlainText(), it lays out any text in linear time. */
    void setText(const QString &text);

    /** As tall as the wrapped text, up to twenty lines. */
    QSize sizeHint() const override;

    /** The same height, at a narrow width. */
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    /** Wraps the text again. */
    void resizeEvent(QResizeEvent *event) override;

    /** Inserts the text of `source`, in linear time. */
    void insertFromMimeData(const QMimeData *source) override;

private:
    void selectWrapMode(qsizetype textLength);
    void remeasure();

    int m_leastLines;
    int m_textHeight = 0;
};

} // namespace duelo
