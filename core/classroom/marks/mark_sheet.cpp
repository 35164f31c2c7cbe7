#include "core/classroom/marks/mark_sheet.h"

#include "core/model/collation.h"

namespace duelo {

MarkSheet::MarkSheet(const Results &results, const Period &period)
{
    QHash<QUuid, qsizetype> lineIndexByPerson;
    for (const Student &student : results.getPersons()) {
        lineIndexByPerson.insert(results.getIdentities().getPersonId(student.getId()), m_lines.size());
        m_lines.append({student, {}, {}});
    }
    // Converting a timestamp to a local date is slow, so the last day's range is cached.
    std::optional<Period> day;
    const auto count = [&](const QUuid &player, const GivenAnswer &answer) {
        const qsizetype line = lineIndexByPerson.value(results.getIdentities().getPersonId(player), -1);
        if (line < 0 || !period.contains(answer.getTime()))
            return;
        if (!day || !day->contains(answer.getTime())) {
            const QDate date = QDateTime::fromMSecsSinceEpoch(answer.getTime()).date();
            day = Period(date, date);
        }
        m_lines[line].days.insert(day->getFirstDay());
        m_lines[line].answers.addAnswer(results.isRight(answer));
    };
    for (const PlayedMatch &match : results.getMatches()) {
        for (const GivenAnswer &answer : match.getAnswers())
            count(match.getPlayerId(answer.getSeat()), answer);
    }
    for (const PracticeAnswer &practice : results.getPracticeAnswers())
        count(practice.getPlayerId(), practice.getAnswer());
    sortAlphabetically(m_lines, [](const Line &line) { return line.student.getLabel(); });
    constexpr int SessionAnswerCount = 10;
    QList<int> dayCounts;
    for (const Line &line : std::as_const(m_lines)) {
        if (!line.days.isEmpty())
            dayCounts.append(static_cast<int>(line.days.size()));
        m_minAnswerCount = std::clamp(line.answers.getTotalCount(), m_minAnswerCount, SessionAnswerCount);
    }
    // The median covers homework, which students do on different days.
    std::ranges::sort(dayCounts);
    setExpectedDays(std::max(countClassDays(), dayCounts.value(dayCounts.size() / 2)));
}

/** Counts only days with at least half of the active students, so solo practice does not lower others' marks. */
int MarkSheet::countClassDays() const
{
    QHash<QDate, int> present;
    int active = 0;
    for (const Line &line : m_lines) {
        active += line.days.isEmpty() ? 0 : 1;
        for (const QDate day : line.days)
            ++present[day];
    }
    return static_cast<int>(
        std::count_if(present.cbegin(), present.cend(), [active](int students) { return 2 * students >= active; }));
}

QString MarkSheet::getBasisName(Basis basis)
{
    return QStringList{tr("Participation"), tr("Accuracy"), tr("Half of each")}.at(static_cast<int>(basis));
}

double MarkSheet::computeMark(const Line &line) const
{
    const double participation = std::min(1.0, static_cast<double>(line.days.size()) / m_expectedDays);
    if (m_basis == Basis::Participation)
        return 10 * participation;
    if (m_basis == Basis::Accuracy)
        return 10 * line.answers.getCorrectRatio();
    // With N expected answers, one answer earns at most 10 / N, which any two days of work earn too.
    const double volume = std::min(1.0, static_cast<double>(line.answers.getTotalCount()) / getExpectedAnswerCount());
    return 5 * std::min(participation, volume) + 5 * line.answers.getCorrectRatio() * volume;
}

QString MarkSheet::getFormulaText() const
{
    QString formula = tr("5 × min(days present / %1, answers / %2, 1) + 5 × right answers / max(answers, %2)")
                          .arg(m_expectedDays)
                          .arg(getExpectedAnswerCount());
    if (m_basis == Basis::Participation)
        formula = tr("10 × min(days present / %1, 1)").arg(m_expectedDays);
    if (m_basis == Basis::Accuracy)
        formula = tr("10 × right answers / answers");
    return tr("Mark = %1. Matches, live classes and practice count; winning does not.").arg(formula);
}

MarkTable MarkSheet::toTable() const
{
    MarkTable table({tr("Days present"), tr("Answers"), tr("Right answers")});
    for (const Line &line : m_lines) {
        table.addRow(line.student,
                     {static_cast<int>(line.days.size()), line.answers.getTotalCount(), line.answers.getCorrectCount()},
                     computeMark(line));
    }
    return table;
}

} // namespace duelo
