#include "core/classroom/classes/proposed_names.h"

#include <QRegularExpression>

namespace duelo {
namespace {

bool isNameParticle(const QString &word)
{
    static const QStringList particles = {"da", "das", "de", "di", "do", "dos", "du", "e", "del", "van", "von"};
    return particles.contains(word);
}

QString capitalizeWord(QString word)
{
    for (qsizetype i = 0; i < word.size(); ++i) {
        if (i == 0 || word[i - 1].isPunct())
            word[i] = word[i].toUpper();
    }
    return word;
}

} // namespace

QString normalizeListName(const QString &rawName)
{
    static const QRegularExpression rollNumber(R"(^\d+ ?[-.)] ?(?=\pL))");
    QString name = rawName.simplified().remove(rollNumber);
    if (name.count(',') == 1)
        name = (name.section(',', 1) + ' ' + name.section(',', 0, 0)).simplified();
    if (name != name.toUpper() && name != name.toLower())
        return name;
    QStringList words = name.toLower().split(' ');
    for (qsizetype i = 0; i < words.size(); ++i) {
        if (i == 0 || !isNameParticle(words[i]))
            words[i] = capitalizeWord(words[i]);
    }
    return words.join(' ');
}

Nickname proposeNickname(const PersonName &name, const QSet<QString> &takenKeys)
{
    static const QRegularExpression letter(R"(\pL)");
    constexpr int SuffixLength = 7;
    const QStringList words = name.toString().split(' ').filter(letter);
    const QString first = words.first().mid(words.first().indexOf(letter)).left(Nickname::MaxLength - SuffixLength);
    QStringList candidates = {first};
    for (qsizetype i = words.size() - 1; i > 0; --i) {
        if (!isNameParticle(words[i]))
            candidates.append(first + ' ' + words[i]);
    }
    candidates.append(name.toString());
    for (const QString &candidate : std::as_const(candidates)) {
        if (candidate.size() <= Nickname::MaxLength && !takenKeys.contains(Nickname(candidate).getKey()))
            return Nickname(candidate);
    }
    for (int number = 2;; ++number) {
        if (const Nickname numbered(first + ' ' + QString::number(number)); !takenKeys.contains(numbered.getKey()))
            return numbered;
    }
}

} // namespace duelo
