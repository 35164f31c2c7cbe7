#include "core/classroom/lessons/lesson.h"

#include "core/classroom/lessons/teacher_answer_key.h"
#include "core/match/deck.h"
#include "core/match/question_view.h"
#include "core/model/collation.h"
#include "core/model/failure.h"
#include "core/modes/mode_list.h"

#include <ranges>

namespace duelo {
namespace {

constexpr std::array LessonPurposeIds = {"study", "assessment", "paper"};

bool isIndexPermutation(QList<int> indexes, qsizetype size)
{
    std::ranges::sort(indexes);
    return std::ranges::equal(indexes, std::views::iota(0, static_cast<int>(size)));
}

/** Whether a response to one is the same response to the other; the key and the explanation may differ. */
bool hasSameLayout(const Question &first, const Question &second)
{
    return QuestionView(first) == QuestionView(second) && first.hasFixedOrder() == second.hasFixedOrder();
}

/** The index in `original` of each alternative of `shuffled`; -1 for one that it lacks. */
QList<int> findAlternativeIndexes(const Question &shuffled, const Question &original)
{
    QList<int> indexes;
    for (const Alternative &alternative : shuffled.getAlternatives()) {
        qsizetype index = original.getAlternatives().indexOf(alternative);
        while (index >= 0 && indexes.contains(index))
            index = original.getAlternatives().indexOf(alternative, index + 1);
        indexes.append(static_cast<int>(index));
    }
    return indexes;
}

} // namespace

Lesson::Lesson(const QUuid &id, const QString &title, Purpose purpose, const Questions &questions)
    : m_id(id), m_title(validateTitle(title)), m_purpose(purpose)
{
    if (id.isNull())
        throw InvalidValue(tr("A lesson needs an id."));
    setQuestions(questions);
}

Questions Lesson::filterQuestions(const Questions &bank, const QStringList &topics, const QList<int> &levels,
                                  const QString &language)
{
    Questions picked = Deck::filterQuestions(bank, topics, language);
    if (!levels.isEmpty())
        picked.removeIf([&](const Question &question) { return !levels.contains(question.getLevel()); });
    return picked;
}

Questions Lesson::searchQuestions(Questions questions, const QString &search)
{
    const QStringList words = normalizeForComparison(search).split(' ', Qt::SkipEmptyParts);
    if (words.isEmpty())
        return questions;
    questions.removeIf([&words](const Question &question) {
        QString text = question.getStatement() + ' ' + question.getTopic();
        for (const Alternative &alternative : question.getAlternatives())
            text += ' ' + alternative.getText();
        text = normalizeForComparison(text);
        return !std::ranges::all_of(words, [&text](const QString &word) { return text.contains(word); });
    });
    return questions;
}

QString Lesson::getPurposeName(Purpose purpose)
{
    return QStringList{tr("Study"), tr("Assessment"), tr("Paper test")}.at(std::to_underlying(purpose));
}

QString Lesson::getPurposeId(Purpose purpose)
{
    return LessonPurposeIds.at(std::to_underlying(purpose));
}

Lesson::Purpose Lesson::parsePurpose(const QString &id)
{
    for (const Purpose purpose : {Purpose::Study, Purpose::Assessment, Purpose::Paper}) {
        if (getPurposeId(purpose) == id)
            return purpose;
    }
    throw InvalidValue(tr("The lesson has a purpose that this version does not know. Update the game."));
}

QString Lesson::validateTitle(const QString &title)
{
    QString simplified = title.simplified();
    if (simplified.isEmpty() || simplified.size() > MaxTitleLength)
        throw InvalidValue(tr("Give the lesson a title of up to %1 characters.").arg(MaxTitleLength));
    return simplified;
}

void Lesson::setQuestions(const Questions &questions)
{
    Questions distinct;
    QSet<QUuid> ids;
    for (const Question &question : questions) {
        if (!ids.contains(question.getId()))
            distinct.append(question.copyWithoutLetters());
        ids.insert(question.getId());
    }
    if (distinct.isEmpty() || distinct.size() > MaxQuestions)
        throw InvalidValue(tr("A lesson has from 1 to %1 questions.").arg(MaxQuestions));
    m_questions = distinct;
    if (m_questionHistory.isEmpty()) {
        m_questionHistory = distinct;
        return;
    }

    const TeacherAnswerKey answerKey(distinct);
    QMultiHash<QUuid, qsizetype> historyIndexes;
    for (qsizetype index = 0; index < m_questionHistory.size(); ++index) {
        m_questionHistory[index] = answerKey.applyTo(m_questionHistory[index]);
        historyIndexes.insert(m_questionHistory[index].getId(), index);
    }
    for (const Question &question : std::as_const(distinct)) {
        const QList<qsizetype> candidates = historyIndexes.values(question.getId());
        const auto same = std::ranges::find_if(
            candidates, [&](qsizetype index) { return hasSameLayout(m_questionHistory[index], question); });
        if (same == candidates.end())
            m_questionHistory.append(question);
        else
            m_questionHistory[*same] = question;
    }
}

void Lesson::setDuelTerms(const std::optional<MatchTerms> &terms)
{
    if (terms && m_purpose != Purpose::Study)
        throw InvalidValue(tr("Only a study lesson can be a duel, since a duel shows the right answers."));
    if (terms && !findMode(terms->getModeId()))
        throw InvalidValue(tr("The lesson is in a mode that this version does not have. Update the game."));
    m_duelTerms = terms;
}

void Lesson::issueCorrection(const QDateTime &time)
{
    m_correctionTime = m_correctionTime.value_or(time);
    m_deadline = std::min(m_deadline.value_or(time), time);
}

void Lesson::setPrintOrders(const QList<PrintOrder> &orders)
{
    for (const PrintOrder &order : orders) {
        const auto isAlternativeOrder = [this](const auto &entry) {
            return isIndexPermutation(entry.second, m_questions[entry.first].getAlternatives().size());
        };
        const auto questionIndexes = std::views::keys(order);
        if (!isIndexPermutation({questionIndexes.begin(), questionIndexes.end()}, m_questions.size()) ||
            !std::ranges::all_of(order, isAlternativeOrder))
            throw InvalidValue(tr("The printed versions do not have the lesson's questions. Print a new test."));
    }
    m_printOrders = orders;
}

void Lesson::setPrintedVersions(const QList<Questions> &versions)
{
    QHash<QUuid, int> indexes;
    for (int index = 0; index < m_questions.size(); ++index)
        indexes.insert(m_questions[index].getId(), index);
    QList<PrintOrder> orders;
    for (const Questions &version : versions) {
        PrintOrder &order = orders.emplace_back();
        for (const Question &printed : version) {
            const int index = indexes.value(printed.getId(), -1);
            order.append({index, index < 0 ? QList<int>() : findAlternativeIndexes(printed, m_questions[index])});
        }
    }
    setPrintOrders(orders);
}

Questions Lesson::getPrintedQuestions(int version) const
{
    Questions printed;
    for (const auto &[questionIndex, alternativeIndexes] : m_printOrders.at(version)) {
        QList<Alternative> alternatives;
        for (const int index : alternativeIndexes)
            alternatives.append(m_questions[questionIndex].getAlternatives()[index]);
        printed.append(m_questions[questionIndex].copyWithAlternatives(alternatives));
    }
    return printed;
}

QList<Response> Lesson::unshuffleResponses(int version, const QList<Response> &responses) const
{
    QList<Response> unshuffled(m_questions.size());
    const PrintOrder &order = m_printOrders.at(version);
    for (qsizetype position = 0; position < order.size(); ++position) {
        const auto &[index, alternativeIndexes] = order[position];
        unshuffled[index] = m_questions[index].getKind().reorder(responses.value(position), alternativeIndexes);
    }
    return unshuffled;
}

} // namespace duelo
