#pragma once

#include "ui/blocks/block_view.h"
#include "ui/widgets/surface.h"

namespace duelo {

class ArtView;
class Label;

/** A captioned panel with a response, marked right or wrong, or an explanation. Hidden while its text is empty. */
class AnswerPanel : public Surface {
    Q_OBJECT

public:
    /** Starts hidden. */
    AnswerPanel();

    /** Shows `response` under `caption`, marked as `question` grades it. */
    void showResponse(const QString &caption, const Question &question, const Response &response);

    /** Omits the letters, which are misleading outside the match that shuffled the alternatives. */
    void hideLetters() { m_showsLetters = false; }

    /** Shows a question's explanation, if it has one. */
    void showExplanation(const Question &question);

    /** The caption. */
    Label &getCaptionLabel() const { return *m_caption; }

    /** The text under the caption. */
    BlockView &getTextView() const { return *m_text; }

    /** The caption and the text, for a screen reader; empty while it is hidden. */
    QString getAccessibleText() const;

private:
    void showCaption(const QString &caption, const QString &symbol, Tone tone);

    ArtView *m_mark;
    Label *m_caption;
    BlockView *m_text;
    bool m_showsLetters = true;
};

} // namespace duelo
