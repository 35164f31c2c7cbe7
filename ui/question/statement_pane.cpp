#include "ui/question/statement_pane.h"

#include "ui/widgets/label.h"
#include "ui/widgets/surface.h"

#include <QScrollBar>

namespace duelo {
namespace {

constexpr QMargins CardMargins(24, 11, 24, 12);
constexpr int PaneGap = 10;
constexpr int ScrollBarAllowance = 18;

} // namespace

StatementPane::StatementPane(qreal statementSize, QWidget *header)
    : m_statementSize(statementSize), m_header(header), m_card(new ScrollPane), m_answers(new ScrollPane),
      m_topic(new Label({}, 13, QFont::Bold, Tone::Code)),
      m_instruction(new Label({}, 13, QFont::ExtraBold, Tone::Ink)),
      m_statement(new BlockView(statementSize, QFont::DemiBold, Tone::Ink))
{
    m_topic->setTag(Tone::Chip);
    m_instruction->setTag(Tone::Gold);
    m_statement->showLineNumbers();
    m_statement->setFocusPolicy(Qt::TabFocus);
    auto *surface = new Surface(Tone::Card, 0, 4, {new HBox(8, {m_topic, m_instruction, nullptr}), {m_statement, 1}});
    surface->column()->setPadding(CardMargins);
    m_card->column()->addWidget(surface);
    for (QWidget *part : std::initializer_list<QWidget *>{m_header, m_card, m_answers}) {
        if (part)
            part->setParent(this);
    }
}

void StatementPane::showStatement(const QuestionView &question, const QString &instruction)
{
    m_topic->setTextOrHide(m_header ? QString() : question.getTopic());
    m_instruction->setTextOrHide(instruction);
    m_statement->setContent(question.getStatement(), question.getPictures(), question.getLanguage());
    for (ScrollPane *pane : {m_card, m_answers}) {
        pane->verticalScrollBar()->setValue(0);
        pane->horizontalScrollBar()->setValue(0);
    }
}

void StatementPane::enlargeFigures()
{
    BlockView::showEnlarged(this, m_statement->getContent().getFigures() + getAnswerFigures());
}

qreal StatementPane::scaleTextSize(qreal size) const
{
    constexpr qreal MinTextSize = 17;
    // On a projector the statement is capped at the alternatives' size, since both must be legible from the back.
    if (m_magnification > 1)
        size = std::min<qreal>(size, 20);
    return std::max(std::min(size, MinTextSize) * std::min<qreal>(1, m_magnification),
                    size * m_arrangement.zoom * m_magnification);
}

int StatementPane::getHeaderHeight(int width) const
{
    return m_header ? m_header->layout()->totalHeightForWidth(width) + Theme::px(PaneGap) : 0;
}

int StatementPane::fitInto(QSize availableSize)
{
    Arrangement best;
    for (qreal zoom = 1; zoom * std::max<qreal>(1, m_magnification) > 0.65; zoom -= 0.1) {
        best = applyArrangement(zoom, false, 2, availableSize);
        if (best.isTooWide || availableSize.width() < Theme::px(600))
            best = applyArrangement(zoom, false, 1, availableSize);
        // A prose-only question keeps the stacked layout while it fits.
        if (m_header || !m_statement->getContent().isProse() || best.height > availableSize.height()) {
            const Arrangement beside = applyArrangement(zoom, true, 1, availableSize);
            if (isBetter(beside, best, availableSize.height()))
                best = beside;
        }
        if (best.height <= availableSize.height() && !best.isTooWide)
            break;
    }
    applyArrangement(best.zoom, best.beside, best.columns, availableSize);
    layOutChildren();
    return best.height;
}

bool StatementPane::isBetter(const Arrangement &candidate, const Arrangement &other, int availableSize)
{
    constexpr qreal MinAreaRatio = 1.1;
    if (candidate.isTooWide != other.isTooWide)
        return other.isTooWide;
    if (std::max(candidate.height, other.height) > availableSize)
        return candidate.height < other.height;
    if (candidate.figureArea > MinAreaRatio * other.figureArea ||
        other.figureArea > MinAreaRatio * candidate.figureArea)
        return candidate.figureArea > other.figureArea;
    return candidate.height < other.height;
}

StatementPane::Arrangement StatementPane::applyArrangement(qreal zoom, bool beside, int columns, QSize availableSize)
{
    Arrangement &current = m_arrangement;
    current = {zoom, beside, columns};
    m_statement->setTextSize(scaleTextSize(m_statementSize));
    arrangeAnswers(columns);
    forgetSizes(*this);

    const int gap = Theme::px(PaneGap);
    const int horizontalMargins = 2 * Theme::px(CardMargins.left());
    const int minCardWidth = m_statement->minimumSizeHint().width() + horizontalMargins;
    current.cardWidth = availableSize.width();
    if (beside) {
        const int preferredPercent = m_statement->getContent().getFigures().isEmpty() ? 50 : 60;
        const int maxCardWidth = std::min(availableSize.width() * 68 / 100,
                                          availableSize.width() - gap - getAnswersLayout()->totalMinimumSize().width());
        current.cardWidth = std::max(availableSize.width() / 3,
                                     std::min(maxCardWidth, std::max(minCardWidth + Theme::px(ScrollBarAllowance),
                                                                     availableSize.width() * preferredPercent / 100)));
    }
    const int answersWidth = beside ? availableSize.width() - current.cardWidth - gap : availableSize.width();
    current.answersHeight = m_answers->contentHeight(answersWidth);
    current.isTooWide =
        minCardWidth > current.cardWidth || getAnswersLayout()->totalMinimumSize().width() > answersWidth;

    const int above = getHeaderHeight(availableSize.width());
    const int below = beside ? 0 : gap + current.answersHeight;
    const int frame =
        m_card->contentHeight(current.cardWidth) - m_statement->heightForWidth(current.cardWidth - horizontalMargins);
    m_statement->setMaxContentHeight(availableSize.height() - above - below - frame);
    current.cardHeight = frame + m_statement->heightForWidth(current.cardWidth - horizontalMargins);
    current.figureArea = m_statement->getFigureArea(current.cardWidth - horizontalMargins);
    current.height =
        above + (beside ? std::max(current.cardHeight, current.answersHeight) : current.cardHeight + below);
    return current;
}

void StatementPane::layOutChildren()
{
    const Arrangement &current = m_arrangement;
    const int gap = Theme::px(PaneGap);
    const int top = getHeaderHeight(width());
    const int bodyHeight = height() - top;
    if (m_header)
        m_header->setGeometry(0, 0, width(), top - gap);
    if (current.beside) {
        m_card->setGeometry(0, top, current.cardWidth, bodyHeight);
        m_answers->setGeometry(current.cardWidth + gap, top, width() - current.cardWidth - gap, bodyHeight);
    } else {
        // Surplus height is shared; a deficit is taken from the card first.
        const int surplus = bodyHeight - gap - current.cardHeight - current.answersHeight;
        const int card = surplus >= 0
                             ? current.cardHeight + surplus * 3 / 7
                             : std::max(current.cardHeight + surplus, std::min(current.cardHeight, bodyHeight / 4));
        m_card->setGeometry(0, top, width(), card);
        m_answers->setGeometry(0, top + card + gap, width(), bodyHeight - card - gap);
    }
    // A transient scroll bar would narrow the text, make it taller, and so become permanent.
    const auto policy = [&current](bool fits) {
        return fits && !current.isTooWide ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAsNeeded;
    };
    m_card->setVerticalScrollBarPolicy(policy(current.cardHeight <= m_card->height()));
    m_answers->setVerticalScrollBarPolicy(policy(current.answersHeight <= m_answers->height()));
}

void StatementPane::resizeEvent(QResizeEvent * /*event*/)
{
    layOutChildren();
}

} // namespace duelo
