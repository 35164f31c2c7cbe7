#include "core/classroom/marks/mark_column.h"

#include "core/model/failure.h"

#include <cmath>

namespace duelo {

MarkColumn::MarkColumn(const QUuid &id, Kind kind, QString title, QDate issueDate, Questions questions)
    : m_id(id), m_kind(kind), m_title(std::move(title)), m_issueDate(issueDate), m_questions(std::move(questions)),
      m_voided(m_questions.size())
{
    setQuestionVersions(m_questions);
}

QString MarkColumn::getKindName() const
{
    return QStringList{tr("Study"), tr("Assessment"), tr("Paper test"), tr("Live")}.at(std::to_underlying(m_kind));
}

QString MarkColumn::getRuleText() const
{
    if (m_kind == Kind::Study)
        return tr("Mark = 10 × questions answered / questions");
    if (m_kind == Kind::Live)
        return tr("Mark = 10 × questions with a vote / questions");
    return tr("Mark = 10 × right first answers / questions");
}

void MarkColumn::setVoided(const QUuid &questionId, bool isVoided)
{
    for (qsizetype index = 0; index < m_questions.size(); ++index) {
        if (m_questions.at(index).getId() == questionId)
            m_voided.setBit(index, isVoided);
    }
}

void MarkColumn::setWeight(double weight)
{
    if (std::isnan(weight) || weight < 0 || weight > MaxWeight)
        throw InvalidValue(tr("Type a weight from 0 to 100."));
    m_weight = weight;
}

void MarkColumn::setQuestionVersions(const Questions &versions)
{
    QHash<QUuid, qsizetype> indexById;
    for (qsizetype index = 0; index < m_questions.size(); ++index)
        indexById.insert(m_questions.at(index).getId(), index);
    m_versions = versions;
    m_questionIndexes.clear();
    for (const Question &version : versions)
        m_questionIndexes.append(indexById.value(version.getId(), -1));
}

void MarkColumn::addWork(const QUuid &studentId, const StudentWork &work)
{
    const std::optional<StudentWork> existing = findWork(studentId);
    if (!existing) {
        m_work.insert(studentId, work);
        return;
    }
    const QList<std::optional<GivenAnswer>> existingAnswers = findAnswers(studentId);
    QList<GivenAnswer> answers = existing->getAnswers();
    StudentWork::Origin origin = existing->getOrigin();
    for (const GivenAnswer &answer : work.getAnswers()) {
        if (const qsizetype index = getQuestionIndex(answer); index >= 0 && !existingAnswers[index]) {
            answers.append(answer);
            origin = std::max(origin, work.getOrigin());
        }
    }
    m_work.insert(studentId, StudentWork(answers, origin));
}

QList<std::optional<GivenAnswer>> MarkColumn::findAnswers(const QUuid &studentId) const
{
    QList<std::optional<GivenAnswer>> answers(m_questions.size());
    const StudentWork work = m_work.value(studentId, StudentWork({}));
    for (const GivenAnswer &answer : work.getAnswers()) {
        if (const qsizetype index = getQuestionIndex(answer); index >= 0)
            answers[index] = answer;
    }
    return answers;
}

std::optional<StudentWork> MarkColumn::findWork(const QUuid &studentId) const
{
    const auto work = m_work.constFind(studentId);
    return work == m_work.cend() ? std::nullopt : std::optional(*work);
}

QList<Tally> MarkColumn::computeQuestionTallies() const
{
    QList<Tally> tallies(m_questions.size());
    for (const StudentWork &work : m_work) {
        for (const GivenAnswer &answer : work.getAnswers()) {
            if (getQuestionIndex(answer) >= 0 && work.getOrigin() != StudentWork::Origin::Team)
                tallies[getQuestionIndex(answer)].addAnswer(isRight(answer));
        }
    }
    return tallies;
}

MarkCell MarkColumn::computeCell(const QUuid &studentId, bool isColumnDue) const
{
    using enum MarkCell::State;
    const StudentWork work = m_work.value(studentId, StudentWork({}));
    const bool isGraded = m_kind == Kind::Assessment || m_kind == Kind::Paper;
    Tally credited;
    for (const GivenAnswer &answer : work.getAnswers()) {
        if (const qsizetype index = getQuestionIndex(answer); index >= 0 && !isVoided(index))
            credited.addAnswer(!isGraded || isRight(answer));
    }
    const int questionCount = static_cast<int>(m_voided.count(false));
    const bool isComplete = credited.getTotalCount() == questionCount || m_kind == Kind::Paper;
    const MarkCell::State state = computeState(studentId, isComplete, isColumnDue);
    const bool isCounted = state == Done || state == Late || state == Missing || (state == Partial && isColumnDue);
    return {state, Tally(credited.getCorrectCount(), questionCount), isCounted && questionCount > 0,
            getAdjustment(studentId).getMark()};
}

MarkCell::State MarkColumn::computeState(const QUuid &studentId, bool isComplete, bool isColumnDue) const
{
    using enum MarkCell::State;
    if (getAdjustment(studentId).isExcused())
        return Excused;
    if (const std::optional<StudentWork> work = findWork(studentId)) {
        if (work->getOrigin() == StudentWork::Origin::Late)
            return Late;
        return isComplete ? Done : Partial;
    }
    if (m_assignedIds && !m_assignedIds->contains(studentId))
        return Unassigned;
    return isColumnDue ? Missing : Pending;
}

} // namespace duelo
