#pragma once

#include "ui/blocks/block_view.h"
#include "ui/question/quiz_pane.h"
#include "ui/widgets/scroll_pane.h"

namespace duelo {

class Label;

/**
 * A statement on a card, with its answers below it or, if that fits better, beside it.
 *
 * The text shrinks to a minimum size until everything fits. Beyond that the statement scrolls and the answers stay
 * visible.
 */
class StatementPane : public QuizPane {
    Q_OBJECT

public:
    /** Tries each arrangement at each size of text, from the largest. */
    int fitInto(QSize availableSize) override;

    /** Enlarges the figures of the statement, and then those of the answers. */
    void enlargeFigures() override;

    /** The widget of the statement. */
    BlockView &getStatementView() const { return *m_statement; }

    /** Multiplies every text size by `factor`, for a preview or a projector. */
    void setMagnification(qreal factor) { m_magnification = factor; }

protected:
    /** `statementSize` is in design units. The optional `header` spans the top of the pane. */
    explicit StatementPane(qreal statementSize, QWidget *header = nullptr);

    /** Fills the card. The instruction may be empty. */
    void showStatement(const QuestionView &question, const QString &instruction = {});

    /** The layout for the answer widgets. */
    VBox *getAnswersLayout() const { return m_answers->column(); }

    /** Lays the answers out in 1 or 2 `columns`, with text sizes from scaleTextSize(). */
    virtual void arrangeAnswers(int columns) = 0;

    /** The diagrams and pictures among the answers. */
    virtual QList<BlockText> getAnswerFigures() const = 0;

    /** `size` scaled by the current zoom and magnification, clamped to the minimum size. */
    qreal scaleTextSize(qreal size) const;

    /** Shares the size between the card and the answers. */
    void resizeEvent(QResizeEvent *event) override;

private:
    /** A candidate layout and its measured sizes. */
    struct Arrangement {
        qreal zoom = 1;
        bool beside = false;
        int columns = 2;
        int cardWidth = 0;
        int cardHeight = 0;
        int answersHeight = 0;
        int height = 0;
        qreal figureArea = 0;
        bool isTooWide = false;
    };

    Arrangement applyArrangement(qreal zoom, bool beside, int columns, QSize availableSize);
    static bool isBetter(const Arrangement &candidate, const Arrangement &other, int availableSize);
    int getHeaderHeight(int width) const;
    void layOutChildren();

    qreal m_statementSize;
    qreal m_magnification = 1;
    QWidget *m_header;
    ScrollPane *m_card;
    ScrollPane *m_answers;
    Label *m_topic;
    Label *m_instruction;
    BlockView *m_statement;
    Arrangement m_arrangement;
};

} // namespace duelo
