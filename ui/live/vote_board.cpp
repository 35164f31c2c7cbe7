#include "ui/live/vote_board.h"

#include "ui/theme/shapes.h"

#include <QPainter>

namespace duelo {

/** The votes for one alternative: a bar per ballot, the latest in the alternative's colour. */
class VoteBars : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(VoteBars)

public:
    /** For the alternative at `index`. */
    explicit VoteBars(int index) : m_index(index) { setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed); }

    /** Takes LiveView::getVoteCounts(). Bars are scaled to the highest count of any alternative. */
    void setVoteCounts(const QList<QList<int>> &bars)
    {
        m_counts.clear();
        m_maxCount = 1;
        QStringList descriptions;
        for (const QList<int> &vote : bars) {
            m_counts.append(vote.value(m_index));
            m_maxCount = std::max(m_maxCount, *std::max_element(vote.begin(), vote.end()));
            descriptions.append(tr("%n votes", nullptr, m_counts.last()));
        }
        setAccessibleName(getAlternativeLetter(m_index) + ": " + descriptions.join(", "));
        setVisible(!bars.isEmpty());
        updateGeometry();
        update();
    }

    /** The size of the numbers, in design units. */
    void setTextSize(qreal size)
    {
        m_size = size;
        updateGeometry();
    }

    /** One row per ballot, plus a gap before the next alternative. */
    QSize sizeHint() const override { return {0, getRowHeight() * static_cast<int>(m_counts.size()) + Theme::px(5)}; }

protected:
    /** Paints each bar between the vote's number and the count. */
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        painter.setFont(Theme::font(m_size, QFont::ExtraBold));
        const int labelWidth = painter.fontMetrics().horizontalAdvance("000 ");
        for (int vote = 0; vote < m_counts.size(); ++vote) {
            const bool latest = vote == m_counts.size() - 1;
            const QRect row(0, vote * getRowHeight(), width(), getRowHeight());
            QRectF bar = row.adjusted(m_counts.size() > 1 ? labelWidth : 0, getRowHeight() / 6, -labelWidth,
                                      -getRowHeight() / 6);
            fillRounded(painter, bar, bar.height() / 2, Theme::color(Tone::Sunken));
            bar.setWidth(bar.width() * m_counts[vote] / m_maxCount);
            fillRounded(painter, bar, bar.height() / 2, Theme::color(latest ? Theme::badge(m_index) : Tone::Line));
            painter.setPen(Theme::color(latest ? Tone::Text : Tone::Muted));
            painter.drawText(row, Qt::AlignRight | Qt::AlignVCenter, QString::number(m_counts[vote]) + ' ');
            if (m_counts.size() > 1)
                painter.drawText(row, Qt::AlignLeft | Qt::AlignVCenter, ' ' + (latest ? tr("2nd") : tr("1st")));
        }
    }

private:
    int getRowHeight() const { return Theme::font(m_size).pixelSize() * 6 / 5; }

    int m_index;
    QList<int> m_counts;
    int m_maxCount = 1;
    qreal m_size = 20;
};

QWidget *VoteBoard::createCell(AnswerButton *button, int index)
{
    // Space and Enter must reach the main button, which advances the class.
    button->setFocusPolicy(Qt::NoFocus);
    button->setRepeatable(true);
    connect(button, &Button::clicked, this, [this, button, index] {
        if (!button->isCheckable())
            emit answered(Response::fromIndex(index));
    });
    m_bars.append(new VoteBars(index));
    return grouped(new VBox(0, {{button, 1}, m_bars.last()}));
}

void VoteBoard::showBars(const LiveView &view)
{
    for (VoteBars *bars : std::as_const(m_bars))
        bars->setVoteCounts(view.getVoteCounts());
}

void VoteBoard::setMultiSelect(bool enabled)
{
    for (AnswerButton *button : getButtons()) {
        button->setChecked(false);
        button->setCheckable(enabled);
        button->update();
    }
}

Response VoteBoard::getCheckedResponse() const
{
    QList<int> checkedIndexes;
    for (int index = 0; index < getButtons().size(); ++index) {
        if (getButtons()[index]->isChecked())
            checkedIndexes.append(index);
    }
    return Response::fromIndexes(checkedIndexes);
}

void VoteBoard::arrangeButtons(int columns, qreal textSize)
{
    AnswerInput::arrangeButtons(columns, textSize);
    for (VoteBars *bars : std::as_const(m_bars))
        bars->setTextSize(textSize * 0.85);
}

} // namespace duelo
