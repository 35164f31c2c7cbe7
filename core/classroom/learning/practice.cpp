#include "core/classroom/learning/practice.h"

#include "core/model/failure.h"
#include "core/model/random.h"

#include <QSet>

namespace duelo {

Practice::Practice(const Progress &progress, const Questions &bank, quint32 seed, int length)
{
    Random random(seed);
    Questions shuffled = bank;
    random.shuffle(shuffled);
    QHash<QUuid, Question> questionsById;
    Questions unanswered;
    Questions learned;
    Questions scheduled;
    for (const Question &question : std::as_const(shuffled)) {
        const QUuid id = question.getId();
        questionsById.insert(id, question);
        if (!progress.hasAnswered(id))
            unanswered.append(question);
        else
            (progress.getRevision().contains(id) ? scheduled : learned).append(question);
    }

    QSet<QUuid> taken;
    const auto take = [&](const Question &question) {
        if (m_questions.size() < length && !taken.contains(question.getId())) {
            taken.insert(question.getId());
            m_questions.append(question.copyWithoutLetters().copyShuffled(random));
        }
    };
    for (const Question &missed : progress.getDueQuestions()) {
        if (questionsById.contains(missed.getId()))
            take(*questionsById.constFind(missed.getId()));
    }
    m_revisionCount = this->getLength();
    for (const Question &question : unanswered + learned + scheduled)
        take(question);
}

QString Practice::getProgressText() const
{
    return tr("Question %1 of %2").arg(std::min(m_attempts.size() + 1, m_questions.size())).arg(getLength());
}

std::optional<QuestionView> Practice::getQuestion() const
{
    return isOver() ? std::nullopt : std::optional(QuestionView(getOpenQuestion()));
}

QStringList Practice::getAlternatives() const
{
    return isOver() ? QStringList() : getQuestion()->getAlternatives();
}

Attempt Practice::submitResponse(const Response &response)
{
    if (response.isEmpty())
        throw InvalidValue(Attempt::tr("Choose one of the alternatives."));
    if (isOver())
        throw InvalidValue(tr("The practice is over."));
    const Attempt attempt(0, getOpenQuestion(), response);
    m_attempts.append(attempt);
    m_scorecard.add(attempt.getQuestion().getTopic(), Tally::fromAnswer(attempt.isRight()));
    return attempt;
}

} // namespace duelo
