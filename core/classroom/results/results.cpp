#include "core/classroom/results/results.h"

namespace duelo {
namespace {

/** Hashes every text, so that many versions with one id do not collide. */
size_t hashQuestionTexts(const Question &question)
{
    size_t hash = qHashMulti(0, question.getId(), question.getStatement(), question.getTopic(),
                             question.getExplanation(), question.getLanguage());
    for (const Alternative &alternative : question.getAlternatives())
        hash = qHashMulti(hash, alternative.getText(), alternative.isRight());
    for (const auto &[name, picture] : question.getPictures().asKeyValueRange())
        hash = qHashMulti(hash, name, picture.getDigest());
    return hash;
}

} // namespace

void Results::addStudent(const Student &student)
{
    const qsizetype index = m_studentIndexes.value(student.getId(), -1);
    if (index < 0) {
        m_studentIndexes.insert(student.getId(), m_students.size());
        m_students.append(student);
        return;
    }
    const Student &known = m_students[index];
    if (!known.getName().isEmpty() && (!known.getEnrolment().isEmpty() || student.getEnrolment().isEmpty()))
        return;
    Student completed(known.getId(), known.getNickname(),
                      known.getName().isEmpty() ? student.getName() : known.getName());
    completed.setEnrolment(known.getEnrolment().isEmpty() ? student.getEnrolment() : known.getEnrolment());
    completed.setListed(known.isListed());
    m_students[index] = completed;
}

std::optional<Student> Results::findStudent(const QUuid &id) const
{
    const qsizetype index = m_studentIndexes.value(id, -1);
    return index < 0 ? std::nullopt : std::optional(m_students[index]);
}

QList<Student> Results::getPersons() const
{
    const auto getCompleteness = [](const Student &student) {
        return std::tuple(!student.getEnrolment().isEmpty(), !student.getName().isEmpty(), student.isListed());
    };
    QMap<QUuid, Student> representatives;
    for (const Student &student : m_students) {
        const QUuid person = m_identities.getPersonId(student.getId());
        const auto earlier = representatives.constFind(person);
        if (!isOutsider(student.getId()) &&
            (earlier == representatives.constEnd() || getCompleteness(student) > getCompleteness(*earlier)))
            representatives.insert(person, student);
    }
    return representatives.values();
}

void Results::addPractice(const PracticeAnswer &practice)
{
    if (m_practiceKeys
            .insert(MergePolicy::getPracticeKey(practice, m_questions.at(practice.getAnswer().getQuestionIndex())))
            .second)
        m_practice.append(practice);
}

void Results::addFlag(const QuestionFlag &flag)
{
    if (!m_flags.contains(flag.getId()))
        m_flags.insert(flag.getId(), flag);
}

void Results::addClass(const SchoolClass &schoolClass)
{
    if (!m_classes.contains(schoolClass.getId()))
        m_classes.insert(schoolClass.getId(), schoolClass);
}

int Results::addQuestion(const Question &question)
{
    const size_t hash = hashQuestionTexts(question);
    for (const int index : m_questionIndexes.values(hash)) {
        if (m_questions[index] == question)
            return index;
    }
    const int index = static_cast<int>(m_questions.size());
    m_questionIndexes.insert(hash, index);
    m_questions.append(question);
    return index;
}

void Results::addMatch(const PlayedMatch &match, const MergePolicy &policy)
{
    const qsizetype index = m_matchIndexes.value(match.getId(), -1);
    if (index < 0) {
        m_matchIndexes.insert(match.getId(), m_matches.size());
        m_matches.append(match);
        return;
    }
    PlayedMatch &stored = m_matches[index];
    if (std::optional<PlayedMatch> replacement = policy.resolveMatch(stored, stored.getAnswers().size(), match))
        stored = std::move(*replacement);
}

void Results::addLesson(const Lesson &lesson)
{
    if (!findLesson(lesson.getId()))
        m_lessons.append(lesson);
}

const Lesson *Results::findLesson(const QUuid &id) const
{
    const auto found = std::ranges::find(m_lessons, id, &Lesson::getId);
    return found == m_lessons.end() ? nullptr : &*found;
}

void Results::setSubmission(const Submission &submission)
{
    const std::pair ids(submission.getLessonId(), submission.getStudentId());
    if (const qsizetype index = m_submissionIndexes.value(ids, -1); index >= 0) {
        m_submissions[index] = submission;
        return;
    }
    m_submissionIndexes.insert(ids, m_submissions.size());
    m_submissions.append(submission);
}

const Submission *Results::findSubmission(const QUuid &lessonId, const QUuid &studentId) const
{
    const qsizetype index = m_submissionIndexes.value({lessonId, studentId}, -1);
    return index < 0 ? nullptr : &m_submissions[index];
}

void Results::addSubmissionsAsVotes()
{
    for (const Submission &submission : std::as_const(m_submissions)) {
        for (const GivenAnswer &answer : submission.getAnswers()) {
            PracticeAnswer vote(submission.getStudentId(), answer);
            vote.setVote(true);
            addPractice(vote);
        }
    }
}

void Results::filterMatches(const std::function<bool(const PlayedMatch &)> &predicate)
{
    const QList<PlayedMatch> all = m_matches;
    m_matches.clear();
    m_matchIndexes.clear();
    for (const PlayedMatch &match : all) {
        if (predicate(match))
            addMatch(match);
    }
}

void Results::filterPractice(const std::function<bool(const PracticeAnswer &)> &predicate)
{
    const QList<PracticeAnswer> all = m_practice;
    m_practice.clear();
    m_practiceKeys.clear();
    for (const PracticeAnswer &practice : all) {
        if (predicate(practice))
            addPractice(practice);
    }
}

void Results::merge(const Results &other)
{
    mergeRegraded(other, {}, [](const Question &question) { return question; });
}

void Results::mergeRegraded(const Results &other, const MergePolicy &policy,
                            const std::function<Question(const Question &)> &regrade)
{
    for (const Student &student : other.getStudents())
        addStudent(student);
    QList<int> questionIndexes;
    for (const Question &question : other.getQuestions())
        questionIndexes.append(addQuestion(regrade(question)));
    for (PlayedMatch match : other.getMatches()) {
        QList<GivenAnswer> answers = match.getAnswers();
        for (GivenAnswer &answer : answers)
            answer.setQuestionIndex(questionIndexes[answer.getQuestionIndex()]);
        match.setAnswers(answers);
        addMatch(match, policy);
    }
    for (PracticeAnswer practice : other.getPracticeAnswers()) {
        practice.setQuestionIndex(questionIndexes[practice.getAnswer().getQuestionIndex()]);
        addPractice(practice);
    }
    for (const Lesson &lesson : other.getLessons())
        addLesson(lesson);
    for (Submission submission : other.getSubmissions()) {
        QList<GivenAnswer> answers = submission.getAnswers();
        for (GivenAnswer &answer : answers)
            answer.setQuestionIndex(questionIndexes[answer.getQuestionIndex()]);
        submission.setAnswers(answers);
        if (!findSubmission(submission.getLessonId(), submission.getStudentId()))
            setSubmission(submission);
    }
    for (const QuestionFlag &flag : other.getFlags())
        addFlag(flag);
    for (const SchoolClass &schoolClass : other.getClasses())
        addClass(schoolClass);
    for (const auto &[pair, isSamePerson] : other.getIdentities().getDecisions().asKeyValueRange()) {
        if (policy.acceptsDecision(m_identities, pair))
            setIdentityDecision(pair.first, pair.second, isSamePerson);
    }
}

} // namespace duelo
