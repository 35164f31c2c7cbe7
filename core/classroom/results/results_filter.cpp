#include "core/classroom/results/results_filter.h"

#include "core/classroom/results/duplicate_candidate.h"

namespace duelo {
namespace {

QSet<QUuid> toPersonIds(const QSet<QUuid> &ids, const IdentityDecisions &identities)
{
    QSet<QUuid> persons;
    for (const QUuid &id : ids)
        persons.insert(identities.getPersonId(id));
    return persons;
}

} // namespace

ResultsFilter::ResultsFilter(const Results &source)
    : m_source(source), m_questionIndexes(source.getQuestions().size(), -1)
{
}

void ResultsFilter::copyStudent(const QUuid &id)
{
    if (const std::optional<Student> student = m_source.findStudent(id))
        m_subset.addStudent(*student);
}

GivenAnswer ResultsFilter::reindexAnswer(GivenAnswer answer)
{
    int &index = m_questionIndexes[answer.getQuestionIndex()];
    if (index < 0)
        index = m_subset.addQuestion(m_source.getQuestions()[answer.getQuestionIndex()]);
    answer.setQuestionIndex(index);
    return answer;
}

void ResultsFilter::copyMatch(PlayedMatch match)
{
    QList<GivenAnswer> answers;
    for (const GivenAnswer &answer : match.getAnswers())
        answers.append(reindexAnswer(answer));
    match.setAnswers(answers);
    copyStudent(match.getPlayerId(0));
    copyStudent(match.getPlayerId(1));
    m_subset.addMatch(match);
}

void ResultsFilter::copyPractice(PracticeAnswer practice)
{
    copyStudent(practice.getPlayerId());
    practice.setQuestionIndex(reindexAnswer(practice.getAnswer()).getQuestionIndex());
    m_subset.addPractice(practice);
}

void ResultsFilter::copySubmission(Submission submission)
{
    QList<GivenAnswer> answers;
    for (const GivenAnswer &answer : submission.getAnswers())
        answers.append(reindexAnswer(answer));
    submission.setAnswers(answers);
    m_subset.setSubmission(submission);
}

void ResultsFilter::copyDecisions()
{
    for (const auto &[pair, isSamePerson] : m_source.getIdentities().getDecisions().asKeyValueRange())
        m_subset.setIdentityDecision(pair.first, pair.second, isSamePerson);
}

Results ResultsFilter::selectClass(const Results &source, const QUuid &classId)
{
    ResultsFilter filter(source);
    QSet<QUuid> persons;
    for (const SchoolClass &schoolClass : source.getClasses()) {
        if (schoolClass.getId() == classId) {
            filter.m_subset.addClass(schoolClass);
            persons = toPersonIds(schoolClass.getMembers(), source.getIdentities());
        }
    }
    QSet<QUuid> members;
    for (const Student &student : source.getStudents()) {
        if (persons.contains(source.getIdentities().getPersonId(student.getId()))) {
            members.insert(student.getId());
            filter.copyStudent(student.getId());
        }
    }
    for (const PlayedMatch &match : source.getMatches()) {
        if (members.contains(match.getPlayerId(0)) || members.contains(match.getPlayerId(1)))
            filter.copyMatch(match);
    }
    for (const PracticeAnswer &practice : source.getPracticeAnswers()) {
        if (members.contains(practice.getPlayerId()))
            filter.copyPractice(practice);
    }
    for (const Lesson &lesson : source.getLessons()) {
        if (lesson.getClassId() == classId)
            filter.m_subset.addLesson(lesson);
    }
    for (const Submission &submission : source.getSubmissions()) {
        if (members.contains(submission.getStudentId()) && filter.m_subset.findLesson(submission.getLessonId()))
            filter.copySubmission(submission);
    }
    for (const DuplicateCandidate &pair : DuplicateCandidate::findAll(source)) {
        if (members.contains(pair.getFirst().getId()) || members.contains(pair.getSecond().getId())) {
            filter.copyStudent(pair.getFirst().getId());
            filter.copyStudent(pair.getSecond().getId());
        }
    }
    filter.copyDecisions();
    filter.m_subset.setMemberIds(members);
    return filter.m_subset;
}

Results ResultsFilter::selectMatches(const Results &source)
{
    ResultsFilter filter(source);
    for (const Student &student : source.getStudents())
        filter.m_subset.addStudent(student);
    for (const PlayedMatch &match : source.getMatches())
        filter.copyMatch(match);
    for (const PracticeAnswer &practice : source.getPracticeAnswers()) {
        if (practice.isVote())
            filter.copyPractice(practice);
    }
    filter.copyDecisions();
    return filter.m_subset;
}

Results ResultsFilter::excludeIds(const Results &source, const QSet<QUuid> &erased)
{
    ResultsFilter filter(source);
    for (const Student &student : source.getStudents()) {
        if (!erased.contains(student.getId()))
            filter.m_subset.addStudent(student);
    }
    for (SchoolClass schoolClass : source.getClasses()) {
        schoolClass.setMembers(schoolClass.getMembers() - erased);
        if (!erased.contains(schoolClass.getId()))
            filter.m_subset.addClass(schoolClass);
    }
    for (PlayedMatch match : source.getMatches()) {
        for (int seat = 0; seat < SeatCount; ++seat) {
            if (erased.contains(match.getPlayerId(seat)))
                match.eraseSeat(seat);
        }
        if (!match.getPlayerId(0).isNull() || !match.getPlayerId(1).isNull())
            filter.copyMatch(match);
    }
    for (const PracticeAnswer &practice : source.getPracticeAnswers()) {
        if (!erased.contains(practice.getPlayerId()))
            filter.copyPractice(practice);
    }
    for (const Lesson &lesson : source.getLessons())
        filter.m_subset.addLesson(lesson);
    for (const Submission &submission : source.getSubmissions()) {
        if (!erased.contains(submission.getStudentId()))
            filter.copySubmission(submission);
    }
    for (const QuestionFlag &flag : source.getFlags()) {
        if (!erased.contains(flag.getPlayerId()))
            filter.m_subset.addFlag(flag);
    }
    for (const auto &[pair, isSamePerson] : source.getIdentities().getDecisions().asKeyValueRange()) {
        if (!erased.contains(pair.first) && !erased.contains(pair.second))
            filter.m_subset.setIdentityDecision(pair.first, pair.second, isSamePerson);
    }
    return filter.m_subset;
}

} // namespace duelo
