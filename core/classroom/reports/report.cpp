#include "core/classroom/reports/report.h"

#include "core/classroom/results/duplicate_candidate.h"
#include "core/model/collation.h"

namespace duelo {
namespace {

/** The responses to one version of a question. */
struct QuestionVersionStats {
    QMap<ResponseCode, int> countsByCode;
    QMap<ResponseCode, int> dareCountsByCode;
    qint64 lastAnswered = -1;
};

/** The answers and matches of one person. */
struct PersonStats {
    Student student;
    QList<Tally> byTopic;
    int matches = 0;
    WinRecord record{};
};

Results filterByPeriod(const Results &source, const Period &period)
{
    Results filtered = source;
    filtered.filterMatches([&](const PlayedMatch &match) {
        return period.contains(match.getTime()) ||
               std::any_of(match.getAnswers().begin(), match.getAnswers().end(),
                           [&](const GivenAnswer &answer) { return period.contains(answer.getTime()); });
    });
    filtered.filterPractice(
        [&](const PracticeAnswer &entry) { return !entry.isVote() || period.contains(entry.getAnswer().getTime()); });
    return filtered;
}

/** Aggregates the `versions` at `indexes`, all of one question, under the most recently answered one. */
QuestionLine aggregateVersions(const QList<int> &indexes, const Questions &versions,
                               const QList<QuestionVersionStats> &counts, bool countOnlyDares)
{
    Tally answers;
    QMap<QString, int> wrong;
    int failedDareCount = 0;
    int latest = indexes.first();
    for (const int index : indexes) {
        for (const auto &[code, responseCount] : counts[index].countsByCode.asKeyValueRange()) {
            const Response answer = versions[index].getKind().deserialize(code);
            const bool right = versions[index].isRight(answer);
            answers += {right ? responseCount : 0, responseCount};
            const int dares = right ? 0 : counts[index].dareCountsByCode.value(code);
            failedDareCount += dares;
            if (!right && !answer.isEmpty())
                wrong[QuestionLine::formatResponse(versions[index], answer)] += countOnlyDares ? dares : responseCount;
        }
        if (counts[index].lastAnswered > counts[latest].lastAnswered)
            latest = index;
    }
    QuestionLine line(versions[latest], answers, wrong);
    line.setFailedDareCount(failedDareCount);
    return line;
}

/** For each of `versions`, the index in `topics` of the topic of its question's latest version. */
QList<qsizetype> getTopicIndexes(const Questions &versions, const QList<QuestionLine> &lines, const QStringList &topics)
{
    QHash<QUuid, qsizetype> topicOfQuestion;
    for (const QuestionLine &line : lines)
        topicOfQuestion.insert(line.getQuestion().getId(),
                               topics.indexOf(Scorecard::getTopicName(line.getQuestion().getTopic())));
    QList<qsizetype> indexes;
    for (const Question &version : versions)
        indexes.append(topicOfQuestion.value(version.getId()));
    return indexes;
}

/** Empty statistics for each person, with merged player ids counted once. */
std::map<QUuid, PersonStats> createPersonStats(const Results &results, qsizetype topicCount)
{
    std::map<QUuid, PersonStats> people;
    for (const Student &student : results.getPersons())
        people.try_emplace(results.getIdentities().getPersonId(student.getId()),
                           PersonStats{student, QList<Tally>(topicCount)});
    return people;
}

/** Calls `count(playerId, answer)` for each answer that `report` includes. */
template <typename Count>
void forEachAnswer(const Report &report, Count count)
{
    for (const PlayedMatch &match : report.getResults().getMatches()) {
        for (const GivenAnswer &answer : match.getAnswers()) {
            if (report.getPeriod().contains(answer.getTime()))
                count(match.getPlayerId(answer.getSeat()), answer);
        }
    }
    for (const PracticeAnswer &entry : report.getResults().getPracticeAnswers()) {
        if ((entry.isVote() || report.isPracticeIncluded()) && report.getPeriod().contains(entry.getAnswer().getTime()))
            count(entry.getPlayerId(), entry.getAnswer());
    }
}

/** The statistics of each seat's person; null for a guest, the computer or an erased player. */
using StatsBySeat = std::array<PersonStats *, SeatCount>;

void countMatch(const PlayedMatch &match, StatsBySeat statsBySeat, const Period &period)
{
    // True if the teacher merged both player ids into one person.
    const bool againstSelf = statsBySeat[0] == statsBySeat[1];
    if (againstSelf)
        statsBySeat[1] = nullptr;
    for (int seat = 0; seat < SeatCount; ++seat) {
        if (!statsBySeat.at(seat))
            continue;
        ++statsBySeat.at(seat)->matches;
        const std::optional<Result> result = WinRecord::getRatedResult(match, seat, !match.getAnswers().isEmpty());
        if (result && !againstSelf && period.contains(match.getTime()))
            statsBySeat.at(seat)->record.add(*result);
    }
}

} // namespace

Report::Report(const Results &results, const Period &period) : Report(results, period, false) {}

Report Report::createWithPractice(const Results &results, const Period &period)
{
    return {results, period, true};
}

Report::Report(const Results &results, const Period &period, bool includePractice)
    : m_period(period), m_practiceIncluded(includePractice), m_results(filterByPeriod(results, period))
{
    countQuestions();
    countStudents();
    for (const DuplicateCandidate &pair : DuplicateCandidate::findAll(results))
        m_duplicateLabels << pair.getFirst().getLabel() << pair.getSecond().getLabel();
    m_duplicateLabels.removeDuplicates();
}

void Report::countQuestions()
{
    const Questions &versions = m_results.getQuestions();
    QList<QuestionVersionStats> counts(versions.size());
    // Converting a timestamp to a local date is slow, so the last day's range is cached.
    std::optional<Period> day;
    Tally *dayTally = nullptr;
    forEachAnswer(*this, [&](const QUuid &player, const GivenAnswer &answer) {
        if (m_results.isOutsider(player))
            return;
        QuestionVersionStats &count = counts[answer.getQuestionIndex()];
        ++count.countsByCode[answer.getCode()];
        count.lastAnswered = std::max(count.lastAnswered, answer.getTime());
        if (!day || !day->contains(answer.getTime())) {
            const QDate date = QDateTime::fromMSecsSinceEpoch(answer.getTime()).date();
            day = Period(date, date);
            dayTally = &m_days[date];
        }
        dayTally->addAnswer(m_results.isRight(answer));
        if (answer.isDared())
            ++count.dareCountsByCode[answer.getCode()];
    });

    QMap<QUuid, QList<int>> indexesById;
    for (int index = 0; index < versions.size(); ++index) {
        if (counts[index].lastAnswered >= 0)
            indexesById[versions[index].getId()].append(index);
    }
    for (const QList<int> &indexes : std::as_const(indexesById)) {
        m_questions.append(aggregateVersions(indexes, versions, counts, false));
        if (m_questions.last().getFailedDareCount() > 0)
            m_misconceptions.append(aggregateVersions(indexes, versions, counts, true));
        m_scorecard.add(m_questions.last().getQuestion().getTopic(), m_questions.last().getTally());
    }
    std::stable_sort(m_questions.begin(), m_questions.end(), [](const QuestionLine &a, const QuestionLine &b) {
        return std::pair(a.getTally().getCorrectRatio(), -a.getTally().getTotalCount()) <
               std::pair(b.getTally().getCorrectRatio(), -b.getTally().getTotalCount());
    });
    std::ranges::stable_sort(m_misconceptions, {}, [](const QuestionLine &line) {
        return std::pair(-line.getFailedDareCount(), line.getTally().getCorrectRatio());
    });
}

void Report::countStudents()
{
    const QStringList topics = m_scorecard.getTopics();
    const QList<qsizetype> topicIndexes = getTopicIndexes(m_results.getQuestions(), m_questions, topics);
    std::map<QUuid, PersonStats> people = createPersonStats(m_results, topics.size());
    const auto findPerson = [&](const QUuid &player) {
        const auto found = people.find(m_results.getIdentities().getPersonId(player));
        return found == people.end() ? nullptr : &found->second;
    };
    for (const PlayedMatch &match : m_results.getMatches())
        countMatch(match, {findPerson(match.getPlayerId(0)), findPerson(match.getPlayerId(1))}, m_period);
    forEachAnswer(*this, [&](const QUuid &player, const GivenAnswer &answer) {
        if (PersonStats *person = findPerson(player))
            person->byTopic[topicIndexes[answer.getQuestionIndex()]].addAnswer(m_results.isRight(answer));
    });

    for (const auto &[id, person] : people) {
        Scorecard card;
        for (qsizetype topic = 0; topic < topics.size(); ++topic)
            card.add(topics[topic], person.byTopic[topic]);
        m_students.append({person.student, card, person.matches, person.record});
    }
    sortAlphabetically(m_students, [](const StudentLine &line) { return line.getStudent().getLabel(); });
}

QString Report::getScopeText() const
{
    return m_practiceIncluded ? tr("%1, with practice").arg(m_period.toString()) : m_period.toString();
}

int Report::getActiveStudentCount() const
{
    return static_cast<int>(std::count_if(m_students.begin(), m_students.end(), [](const StudentLine &line) {
        return line.getScorecard().getOverall().getTotalCount() > 0;
    }));
}

int Report::getUnfinishedCount() const
{
    const QList<PlayedMatch> &matches = m_results.getMatches();
    return static_cast<int>(
        std::count_if(matches.begin(), matches.end(), [](const PlayedMatch &match) { return !match.getOutcome(); }));
}

QString Report::getDuplicateNote() const
{
    if (m_duplicateLabels.isEmpty())
        return {};
    return tr("A student may be listed more than once, since some players look alike and were not confirmed as one person: %1.")
        .arg(m_duplicateLabels.join(", "));
}

QString Report::getWinsNote()
{
    return tr("Accuracy shows what a student knows. Wins also depend on luck and on the opponent, so they are no "
              "grade; only those that count for the ranking are shown.");
}

} // namespace duelo
