#pragma once

#include "ui/blocks/block_text.h"
#include "ui/widgets/button.h"

namespace duelo {

/** A button with one alternative and its letter. A checkable one paints a check box. */
class AnswerButton : public Button {
    Q_OBJECT

public:
    /** The button for the alternative at `index`. */
    explicit AnswerButton(int index);

    /** Shows its alternative of `question`. */
    void setQuestion(const QuestionView &question);

    /** The displayed text. */
    const BlockText &getContent() const { return m_content; }

    /** Changes the size of the text, in design units. */
    void setContentSize(qreal size);

    /** Shows the icon `symbol`, such as "right", at the trailing edge; empty for none. */
    void setMark(const QString &symbol);

    /** Equals minimumSizeHint(), so that columns share the width equally when their code fits. */
    QSize sizeHint() const override { return minimumSizeHint(); }

    /** Wide enough for its longest line of code. */
    QSize minimumSizeHint() const override;

protected:
    /** Paints the alternative on the button. */
    void paintEvent(QPaintEvent *event) override;

    /** Ignores Enter when checkable, so that it reaches the submit button. */
    void keyPressEvent(QKeyEvent *event) override;

    /** The height of the alternative. */
    int contentHeight(int width) const override;

private:
    int getDecorationWidth() const;

    int m_index;
    BlockText m_content;
    QString m_mark;
};

} // namespace duelo
