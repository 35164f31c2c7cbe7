#include "core/classroom/handouts/submission_collector.h"

#include "core/classroom/handouts/handout.h"
#include "core/model/failure.h"

#include <numeric>

namespace duelo {

int SubmissionCollector::addLogs(const QList<AnswerLog> &logs)
{
    if (logs.isEmpty() || m_results.getErasedDigests().contains(MergePolicy::hashId(logs.first().getStudent().getId())))
        return 0;
    const Lesson &lesson = authenticate(logs);
    const Student &student = logs.first().getStudent();
    const Submission *stored = m_results.findSubmission(lesson.getId(), student.getId());
    Submission submission =
        stored ? *stored
               : Submission(lesson.getId(), student.getId(), resolveTime(lesson, logs.first().getStartTime()));
    int answerCount = 0;
    QList<QuestionFlag> flags;
    for (const AnswerLog &log : logs) {
        answerCount += mergeAnswers(lesson, log, submission);
        for (const auto &[fingerprint, note] : log.getFlags().asKeyValueRange()) {
            const int index = findQuestion(lesson, fingerprint).resultsIndex;
            flags.emplace_back(QUuid::createUuidV5(log.getId(), fingerprint.toRfc4122()), student,
                               m_results.getQuestions()[index], note,
                               QDateTime::fromMSecsSinceEpoch(resolveTime(lesson, log.getStartTime())));
        }
    }
    if (!m_results.findStudent(student.getId()))
        m_results.addStudent(student);
    m_results.setSubmission(submission);
    for (const QuestionFlag &flag : std::as_const(flags))
        m_results.addFlag(flag);
    return answerCount;
}

/** Returns the lesson of `logs`, after checking that they are the work of one student who may answer it. */
const Lesson &SubmissionCollector::authenticate(const QList<AnswerLog> &logs) const
{
    const Student &student = logs.first().getStudent();
    const Lesson *lesson = m_results.findLesson(logs.first().getLessonId());
    if (!lesson || lesson->getPurpose() == Lesson::Purpose::Paper)
        throw InvalidValue(tr("Its lesson is not in these records. Restore a backup that has the lesson."));
    const bool isAssessment = lesson->getPurpose() == Lesson::Purpose::Assessment;
    const std::optional<Student> known = m_results.findStudent(student.getId());
    if (!known && (isAssessment || student.getName().isEmpty() ||
                   Handout::createTypedStudent(student.getName()).getId() != student.getId()))
        throw InvalidValue(tr("Its student is not in these records. Restore a backup that has the class."));

    const QString expectedCode = isAssessment ? m_provideCode(lesson->getId(), student.getId()) : QString();
    for (const AnswerLog &log : logs) {
        if (log.getLessonId() != lesson->getId() || log.getStudent().getId() != student.getId() ||
            log.getPersonalCode() != expectedCode) {
            throw InvalidValue(tr("It names %1, but does not have that student's personal code. It was not counted.")
                                   .arg(known.value_or(student).getLabel()));
        }
    }
    return *lesson;
}

const SubmissionCollector::IssuedQuestion &SubmissionCollector::findQuestion(const Lesson &lesson,
                                                                             const QUuid &fingerprint)
{
    QHash<QUuid, IssuedQuestion> &questions = m_issuedQuestions[lesson.getId()];
    for (const Question &question : questions.isEmpty() ? lesson.getQuestionHistory() : Questions()) {
        IssuedQuestion issued{m_results.addQuestion(question), QList<int>(question.getAlternatives().size())};
        std::iota(issued.order.begin(), issued.order.end(), 0);
        if (lesson.getPurpose() == Lesson::Purpose::Study) {
            questions.insert(HandoutQuestion(question).getFingerprint(), issued);
        } else {
            issued.order = HandoutQuestion::getKeylessOrder(question);
            questions.insert(HandoutQuestion::createWithoutKey(question).getFingerprint(), issued);
        }
    }
    const auto found = questions.constFind(fingerprint);
    if (found == questions.constEnd())
        throw InvalidValue(tr("It answers a question that is not in your copy of the lesson, so the student's lesson "
                              "file was altered or is newer than these records."));
    return *found;
}

qint64 SubmissionCollector::resolveTime(const Lesson &lesson, qint64 claimedTime) const
{
    const bool isPossible = claimedTime >= lesson.getIssueTime().toMSecsSinceEpoch() && claimedTime <= m_collectionTime;
    return isPossible ? claimedTime : m_collectionTime;
}

GivenAnswer SubmissionCollector::resolveAnswer(const Lesson &lesson, const LoggedAnswer &logged)
{
    const IssuedQuestion &issued = findQuestion(lesson, logged.getFingerprint());
    const Question &question = m_results.getQuestions()[issued.resultsIndex];
    const QuestionKind &kind = question.getKind();
    const Response response = kind.reorder(kind.deserialize(logged.getCode()), issued.order);
    if (!question.isValidResponse(response))
        throw InvalidValue(tr("It has an answer that its question does not allow. Ask the student to hand in again."));
    return {0, issued.resultsIndex, kind.serialize(response), resolveTime(lesson, logged.getTime())};
}

int SubmissionCollector::mergeAnswers(const Lesson &lesson, const AnswerLog &log, Submission &submission)
{
    const auto getQuestionId = [this](const GivenAnswer &answer) {
        return m_results.getQuestions()[answer.getQuestionIndex()].getId();
    };
    QList<GivenAnswer> answers = submission.getAnswers();
    QHash<QUuid, qsizetype> indexes;
    for (qsizetype index = 0; index < answers.size(); ++index)
        indexes.insert(getQuestionId(answers[index]), index);

    int storedCount = 0;
    QSet<QUuid> loggedIds; // Within a log the order is known, whatever the clock did.
    for (const LoggedAnswer &logged : log.getAnswers()) {
        const GivenAnswer answer = resolveAnswer(lesson, logged);
        const QUuid id = getQuestionId(answer);
        const qsizetype index = indexes.value(id, -1);
        const bool isRepeated = loggedIds.contains(id);
        loggedIds.insert(id);
        if (isRepeated || (index >= 0 && answers[index].getTime() <= answer.getTime()))
            continue;
        if (index < 0)
            answers.append(answer);
        else
            answers[index] = answer;
        if (answer.getTime() != logged.getTime())
            submission.setClockError(true);
        ++storedCount;
    }
    submission.setAnswers(answers);
    return storedCount;
}

} // namespace duelo
