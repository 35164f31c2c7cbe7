#include "core/classroom/handouts/lesson_session.h"

#include "core/model/random.h"

#include <numeric>

namespace duelo {
namespace {

/** The indexes below `count`, permuted as a function of the lesson, the student and `subjectId`. */
QList<int> createStudentOrder(qsizetype count, bool isShuffled, const AnswerLog &log, const QUuid &subjectId)
{
    QList<int> order(count);
    std::iota(order.begin(), order.end(), 0);
    if (isShuffled) {
        const QByteArray name = log.getStudent().getId().toRfc4122() + subjectId.toRfc4122();
        Random(QUuid::createUuidV5(log.getLessonId(), name).data1).shuffle(order);
    }
    return order;
}

} // namespace

LessonSession::LessonSession(Handout handout, AnswerLog log, const QSet<QUuid> &answeredIds)
    : m_handout(std::move(handout)), m_log(std::move(log))
{
    const QList<HandoutQuestion> &questions = m_handout.getQuestions();
    for (int index = 0; index < questions.size(); ++index) {
        m_indexesById.insert(questions[index].getId(), index);
        if (answeredIds.contains(questions[index].getId()))
            m_answeredIds.insert(questions[index].getId());
    }
    restart();
    m_pendingIndexes.removeIf([&](int index) { return m_answeredIds.contains(questions[index].getId()); });
}

void LessonSession::restart()
{
    m_pendingIndexes = createStudentOrder(m_handout.getQuestions().size(),
                                          m_handout.getType() == Handout::Type::Assessment, m_log, {});
}

/** The index in `question` of each alternative that is shown. */
QList<int> LessonSession::getAlternativeOrder(const HandoutQuestion &question) const
{
    return createStudentOrder(question.getView().getAlternatives().size(), !question.isOrderPreserved(), m_log,
                              question.getId());
}

QuestionView LessonSession::getQuestion() const
{
    const HandoutQuestion &question = m_handout.getQuestions()[m_pendingIndexes.first()];
    return question.getView().copyReordered(getAlternativeOrder(question));
}

void LessonSession::submitResponse(const Response &response, qint64 time)
{
    if (response.isEmpty() || isOver())
        throw InvalidValue(Attempt::tr("Choose one of the alternatives."));
    const int index = m_pendingIndexes.first();
    const HandoutQuestion &question = m_handout.getQuestions()[index];
    const QList<int> order = getAlternativeOrder(question);
    if (const std::optional<Question> &keyed = question.getKeyed()) {
        QList<Alternative> shown;
        for (const int alternativeIndex : order)
            shown.append(keyed->getAlternatives()[alternativeIndex]);
        m_attempts.append(Attempt(0, keyed->copyWithAlternatives(shown), response));
    }
    logAnswer(index, question.getView().getKind().reorder(response, order), time);
}

void LessonSession::addDuelAttempt(const Attempt &attempt, qint64 time)
{
    const int index = m_indexesById.value(attempt.getQuestion().getId(), -1);
    if (index < 0 || attempt.getResponse().isEmpty())
        return;
    const std::optional<Response> response =
        m_handout.getQuestions()[index].getKeyed().and_then([&attempt](const Question &question) {
            return question.getKind().findResponse(question, attempt.getQuestion().summarize(attempt.getResponse()));
        });
    if (response) {
        m_attempts.append(Attempt(0, attempt.getQuestion(), attempt.getResponse()));
        logAnswer(index, *response, time);
    }
}

void LessonSession::logAnswer(int index, const Response &response, qint64 time)
{
    const HandoutQuestion &question = m_handout.getQuestions()[index];
    m_log.addAnswer({question.getFingerprint(), question.getView().getKind().serialize(response), time});
    m_answeredIds.insert(question.getId());
    m_pendingIndexes.removeOne(index);
}

void LessonSession::addFlag(const QUuid &questionId, const QString &note)
{
    if (m_indexesById.contains(questionId))
        m_log.addFlag(m_handout.getQuestions()[m_indexesById[questionId]].getFingerprint(), note);
}

} // namespace duelo
