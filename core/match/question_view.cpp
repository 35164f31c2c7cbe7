#include "core/match/question_view.h"

#include "core/content/blocks.h"

namespace duelo {

QuestionView::QuestionView(const Question &question)
    : m_kind(&question.getKind()), m_statement(question.getStatement()), m_topic(question.getTopic()),
      m_language(question.getLanguage())
{
    for (const Alternative &alternative : question.getAlternatives())
        m_alternatives.append(alternative.getText());
    const Pictures &allPictures = question.getPictures();
    if (allPictures.isEmpty())
        return;
    for (const QString &text : QStringList{m_statement} + m_alternatives) {
        for (const Block &block : parseBlocks(text)) {
            if (allPictures.contains(block.getPictureName()))
                m_pictures.insert(block.getPictureName(), allPictures[block.getPictureName()]);
        }
    }
}

QuestionView QuestionView::copyReordered(const QList<int> &order) const
{
    QuestionView copy = *this;
    for (qsizetype index = 0; index < order.size(); ++index)
        copy.m_alternatives[index] = m_alternatives[order[index]];
    return copy;
}

} // namespace duelo
