#include "core/classroom/classes/student.h"

#include "core/model/collation.h"
#include "core/model/failure.h"

#include <QRegularExpression>

namespace duelo {

QString normalizeEnrolment(const QString &enrolment)
{
    static const QRegularExpression zeros("^0+(?=.)");
    return normalizeForComparison(enrolment).remove(' ').remove(zeros);
}

void Student::setEnrolment(const QString &rawText)
{
    static const QRegularExpression pattern(R"(^([\pL\pN][\pL\pN ./_-]{0,39})?$)");
    if (!rawText.simplified().contains(pattern))
        throw InvalidValue(tr("An ID number has up to 40 letters and digits, and may have dots, dashes and slashes."));
    m_enrolment = rawText.simplified();
}

bool Student::matchesSearch(const QString &search) const
{
    const QString searchableText =
        normalizeForComparison(m_name + ' ' + m_nickname) + ' ' + normalizeForComparison(m_enrolment).remove(' ');
    const QStringList words = normalizeForComparison(search).split(' ', Qt::SkipEmptyParts);
    // A nickname may consist only of symbols, which normalisation removes.
    if (words.isEmpty())
        return m_nickname.contains(search.trimmed());
    return std::all_of(words.begin(), words.end(), [&](const QString &word) { return searchableText.contains(word); });
}

bool isShortFormOf(const QString &name, const QString &fullName)
{
    const QStringList words = normalizeForComparison(name).split(' ');
    const QStringList full = normalizeForComparison(fullName).split(' ');
    if (words.size() < 2 || words.first() != full.first())
        return false;
    qsizetype index = -1;
    for (const QString &word : words) {
        index = full.indexOf(word, index + 1);
        if (index < 0)
            return false;
    }
    return true;
}

} // namespace duelo
