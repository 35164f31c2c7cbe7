#include "core/classroom/results/duplicate_candidate.h"

#include "core/model/collation.h"

#include <QRegularExpression>
#include <QSet>

namespace duelo {
namespace {

/** Whether one name may be a shorter form of the other; a missing name may be any. */
bool areNamesCompatible(const Student &a, const Student &b)
{
    const auto splitName = [](const Student &student) {
        const QStringList words = normalizeForComparison(student.getName()).split(' ', Qt::SkipEmptyParts);
        return QSet<QString>(words.begin(), words.end());
    };
    return splitName(a).contains(splitName(b)) || splitName(b).contains(splitName(a));
}

/** Collects candidates, assuming for each that the likely ones before it are confirmed. */
class DuplicateSearch {
public:
    explicit DuplicateSearch(const Results &results) : m_assumed(results.getIdentities())
    {
        for (const IdentityDecisions::Pair &pair : results.getIdentities().getDecisions().keys(false))
            markDistinct(pair.first, pair.second);
        for (const PlayedMatch &match : results.getMatches()) {
            if (!match.getPlayerId(0).isNull() && !match.getPlayerId(1).isNull())
                markDistinct(match.getPlayerId(0), match.getPlayerId(1));
        }
        for (const SchoolClass &schoolClass : results.getClasses()) {
            for (const QUuid &member : schoolClass.getMembers())
                m_classes[member].insert(schoolClass.getId());
        }
    }

    /** Compares each of `namesakes` with one id of every person before it. */
    void compareNamesakes(const QList<Student> &namesakes)
    {
        QList<Student> people;
        for (const Student &student : namesakes) {
            const auto isSame = [&](const Student &other) { return getPersonId(other) == getPersonId(student); };
            if (std::any_of(people.begin(), people.end(), isSame))
                continue;
            QList<Student> possible = people;
            possible.removeIf([&](const Student &other) { return areDistinct(other, student); });
            QList<Student> agreeing = possible;
            agreeing.removeIf([&](const Student &other) { return !areNamesCompatible(other, student); });
            if (agreeing.size() == 1) {
                assumeSame(agreeing.first(), student);
                continue;
            }
            if (!possible.isEmpty())
                m_candidates.append({(agreeing.isEmpty() ? possible : agreeing).first(), student, false});
            people.append(student);
        }
    }

    /** Among students who share a first name, pairs each name with the longer names that it may abbreviate. */
    void compareShortNames(const QList<Student> &longestFirst)
    {
        QSet<IdentityDecisions::Pair> reportedPairs;
        for (const DuplicateCandidate &pair : std::as_const(m_candidates))
            reportedPairs.insert(std::minmax({getPersonId(pair.getFirst()), getPersonId(pair.getSecond())}));
        for (const Student &student : longestFirst) {
            // A school's list does not shorten names.
            if (m_classes.contains(student.getId()))
                continue;
            for (const Student &longer : longestFirst) {
                if (longer.getName().size() <= student.getName().size())
                    break;
                const IdentityDecisions::Pair pair = std::minmax({getPersonId(longer), getPersonId(student)});
                if (pair.first == pair.second || reportedPairs.contains(pair) ||
                    !isShortFormOf(student.getName(), longer.getName()) || areDistinct(longer, student))
                    continue;
                reportedPairs.insert(pair);
                m_candidates.append({longer, student, false});
            }
        }
    }

    const QList<DuplicateCandidate> &getCandidates() const { return m_candidates; }

private:
    QUuid getPersonId(const Student &student) const { return m_assumed.getPersonId(student.getId()); }

    void markDistinct(const QUuid &a, const QUuid &b)
    {
        m_distinctIds[m_assumed.getPersonId(a)].insert(b);
        m_distinctIds[m_assumed.getPersonId(b)].insert(a);
    }

    bool areDistinct(const Student &a, const Student &b) const
    {
        if (m_classes.value(a.getId()).intersects(m_classes.value(b.getId())))
            return true;
        if (!a.getEnrolment().isEmpty() && !b.getEnrolment().isEmpty() &&
            normalizeEnrolment(a.getEnrolment()) != normalizeEnrolment(b.getEnrolment()))
            return true;
        const QSet<QUuid> others = m_distinctIds.value(getPersonId(a));
        return std::any_of(others.begin(), others.end(),
                           [&](const QUuid &other) { return m_assumed.getPersonId(other) == getPersonId(b); });
    }

    void assumeSame(const Student &a, const Student &b)
    {
        const QSet<QUuid> others = m_distinctIds.value(getPersonId(a)) + m_distinctIds.value(getPersonId(b));
        m_assumed.setDecision(a.getId(), b.getId(), true);
        m_distinctIds.insert(getPersonId(a), others);
        m_candidates.append({a, b, true});
    }

    IdentityDecisions m_assumed;
    QHash<QUuid, QSet<QUuid>> m_distinctIds;
    QHash<QUuid, QSet<QUuid>> m_classes; // Of each student who is in any.
    QList<DuplicateCandidate> m_candidates;
};

} // namespace

QList<DuplicateCandidate> DuplicateCandidate::findAll(const Results &results)
{
    // The longest names come first, so that the others are compared with them.
    QList<Student> students = results.getStudents();
    std::stable_sort(students.begin(), students.end(),
                     [](const Student &a, const Student &b) { return a.getName().size() > b.getName().size(); });
    QMap<QString, QList<Student>> byName;
    QMap<QString, QList<Student>> byNickname;
    QMap<QString, QList<Student>> byFirstName;
    for (const Student &student : std::as_const(students)) {
        if (const QString name = normalizeForComparison(student.getName()); !name.isEmpty()) {
            byName[name].append(student);
            byFirstName[name.section(' ', 0, 0)].append(student);
        }
        // RosterImporter appends this suffix to a nickname that is in use.
        static const QRegularExpression suffixPattern(R"( \(\d+\)$)");
        const QString baseNickname = QString(student.getNickname()).remove(suffixPattern);
        byNickname[normalizeForComparison(baseNickname).isEmpty() ? baseNickname : normalizeForComparison(baseNickname)]
            .append(student);
    }
    DuplicateSearch search(results);
    for (const QList<Student> &namesakes : byName.values() + byNickname.values())
        search.compareNamesakes(namesakes);
    for (const QList<Student> &namesakes : std::as_const(byFirstName))
        search.compareShortNames(namesakes);
    return search.getCandidates();
}

} // namespace duelo
