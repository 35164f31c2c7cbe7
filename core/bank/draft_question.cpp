#include "core/bank/draft_question.h"

#include "core/bank/order_words.h"
#include "core/bank/picture_marks.h"
#include "core/files/file_error.h"
#include "core/files/text/text_utils.h"
#include "core/model/question/multiple_choice_kind.h"
#include "core/model/question/programming_language.h"
#include "core/model/question/true_false_kind.h"

#include <algorithm>

namespace duelo {
namespace {

/** A cheap filter that avoids parsing most texts into blocks. */
bool mayContainFigure(const QString &text)
{
    if (text.size() < 6 || text.size() > 4 * limits::StatementLength)
        return false;
    return (text.contains(u'!') && text.contains(u"![")) || (text.contains(u'\n') && text.contains(u"```"));
}

} // namespace

DraftQuestion::DraftQuestion(const Question &question)
    : m_language(question.getLanguage()), m_pictures(question.getPictures()),
      m_kind(question.hasClassicShape() ? nullptr : &question.getKind()), m_level(question.getLevel()),
      m_fixedOrder(question.hasFixedOrder())
{
    setStatement(question.getStatement());
    for (const Alternative &alternative : question.getAlternatives())
        addAlternative(alternative.getText(), alternative.isRight());
    setTopic(question.getTopic());
    setExplanation(question.getExplanation());
}

DraftQuestion DraftQuestion::createBlank()
{
    DraftQuestion draft;
    draft.m_alternatives.fill({{}, false}, Question::MinAlternatives);
    return draft;
}

void DraftQuestion::setStatement(QString statement)
{
    m_statement = normalizeText(std::move(statement));
}

void DraftQuestion::addAlternative(QString text, bool right)
{
    if (m_alternatives.isEmpty())
        m_alternatives.reserve(Question::MinAlternatives);
    m_alternatives.emplaceBack(normalizeText(std::move(text)), right);
}

void DraftQuestion::setAlternativeText(int index, QString text)
{
    m_alternatives[index] = {normalizeText(std::move(text)), m_alternatives[index].isRight()};
}

void DraftQuestion::setRightIndex(int index)
{
    for (int i = 0; i < m_alternatives.size(); ++i)
        m_alternatives[i] = {m_alternatives[i].getText(), i == index};
}

void DraftQuestion::setTopic(QString topic)
{
    m_topic = normalizeText(std::move(topic)).simplified();
}

void DraftQuestion::setExplanation(QString explanation)
{
    m_explanation = normalizeText(std::move(explanation));
}

void DraftQuestion::setLanguage(const QString &name)
{
    m_language = getProgrammingLanguageId(name);
}

const QuestionKind &DraftQuestion::getKind() const
{
    if (m_kind)
        return *m_kind;
    return TrueFalseKind::isTrueFalsePair(m_alternatives) ? TrueFalseKind::getInstance()
                                                          : SingleChoiceKind::getInstance();
}

void DraftQuestion::changeKind(const QuestionKind &kind)
{
    m_kind = &kind;
    if (kind == TrueFalseKind::getInstance() && !TrueFalseKind::isTrueFalsePair(m_alternatives)) {
        m_alternatives = TrueFalseKind::createAlternatives(true);
        setRightIndex(-1);
    } else if (!kind.isMultiSelect()) {
        const auto first = std::ranges::find_if(m_alternatives, &Alternative::isRight);
        setRightIndex(static_cast<int>(first - m_alternatives.begin()));
    }
}

void DraftQuestion::inferKind()
{
    m_kind = nullptr;
    const bool hasSeveralRight = std::ranges::count_if(std::as_const(m_alternatives), &Alternative::isRight) > 1;
    m_kind =
        hasSeveralRight && getKind() != TrueFalseKind::getInstance() ? &MultipleChoiceKind::getInstance() : &getKind();
}

QString DraftQuestion::addPicture(const QByteArray &bytes, const QString &description)
{
    const Picture picture(bytes);
    setPicture(getDigestName(picture), picture);
    return formatPictureReference(description, getDigestName(picture));
}

QStringList DraftQuestion::findMissingPictures() const
{
    QStringList names;
    for (const Figure &figure : findFigures()) {
        if (figure.block.getKind() == Block::Kind::Picture && !m_pictures.contains(figure.block.getPictureName()))
            names.append(figure.block.getPictureName());
    }
    return names;
}

void DraftQuestion::transformTexts(const std::function<QString(QString)> &transform)
{
    const auto applyTransform = [&](const QString &text) {
        QString result = transform(text);
        return result.isSharedWith(text) ? result : normalizeText(std::move(result));
    };
    m_statement = applyTransform(m_statement);
    for (Alternative &alternative : m_alternatives)
        alternative = {applyTransform(alternative.getText()), alternative.isRight()};
    m_explanation = applyTransform(m_explanation);
}

QList<DraftQuestion::Figure> DraftQuestion::findFigures() const
{
    using Field = DraftProblem::Field;
    QList<Figure> result;
    const auto search = [&](const QString &text, Field field, int alternative) {
        if (!mayContainFigure(text))
            return;
        for (const Block &block : parseBlocks(text)) {
            if (block.getKind() == Block::Kind::Picture || !block.getWarning().isEmpty())
                result.append({block, field, alternative});
        }
    };
    search(m_statement, Field::Statement, -1);
    for (int i = 0; i < m_alternatives.size(); ++i)
        search(m_alternatives[i].getText(), Field::Alternative, i);
    search(m_explanation, Field::Explanation, -1);
    return result;
}

bool DraftQuestion::isValid() const
{
    const QList<DraftProblem> result = findErrors();
    return result.isEmpty() || !result.first().getProblem().isError();
}

Question DraftQuestion::toQuestion() const
{
    if (!isValid())
        throw InvalidValue(findErrors().first().getProblem().getMessage());
    return buildUnchecked();
}

Question DraftQuestion::buildUnchecked() const
{
    Question question(m_statement, m_alternatives, getKind());
    question.setTopic(m_topic);
    question.setExplanation(m_explanation);
    question.setLevel(m_level);
    question.setLanguage(m_language);
    const bool needsOrder = std::ranges::any_of(m_alternatives, requiresFixedOrder, &Alternative::getText);
    question.setFixedOrder(m_fixedOrder || (needsOrder && !question.isOrderPreserved()));
    if (!m_pictures.isEmpty()) {
        Pictures referenced;
        for (const Figure &figure : findFigures()) {
            if (figure.block.getKind() == Block::Kind::Picture)
                referenced.insert(figure.block.getPictureName(), m_pictures.value(figure.block.getPictureName()));
        }
        question.setPictures(referenced);
    }
    return question;
}

} // namespace duelo
