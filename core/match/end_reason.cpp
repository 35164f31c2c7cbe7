#include "core/match/end_reason.h"

#include <QHash>

namespace duelo {

QString EndReason::toString(const QStringList &nicknames) const
{
    const QHash<QString, QString> seatTemplates = {
        {"forfeit", tr("%1 gave up.")},
        {"knockout", tr("%1 ran out of life.")},
        {"serpent-slain", tr("The Boitatá fell while %1 was out of the guild.")},
        {"ally-fell", tr("%1 fell, and the guild fell too.")},
        {"rival-fell", tr("The guild was split, and %1 fell.")},
    };
    if (seatTemplates.contains(m_cause) && m_arguments.size() == 1)
        return seatTemplates[m_cause].arg(nicknames.value(m_arguments.first()));

    const QHash<QString, QString> numberTemplates = {
        {"stopped", tr("Both agreed to stop.")},
        {"life", tr("Life decided: %1% against %2%.")},
        {"coins", tr("Level in life, so coins decided: %1 against %2.")},
        {"right-answers", tr("Level in life and coins, so right answers decided: %1 against %2.")},
        {"level", tr("Level in life, coins and right answers.")},
        {"duels", tr("Duels decided: %1 to %2.")},
        {"rounds", tr("Rounds decided: %1 to %2.")},
        {"level-round", tr("The last round stayed level to its end, so rounds decided: %1 to %2.")},
        {"deadlock", tr("Still level after %1 questions in one round.")},
        {"chakra", tr("Chakra decided: %1 against %2.")},
        {"first-ninja", tr("Level at %1 chakra, so the first ninja wins by the tie rule.")},
        {"itachi", tr("Itachi always wins. This match does not count.")},
        {"serpent-slain", tr("The Legacy Boitatá has been defeated!")},
        {"serpent-escaped", tr("The questions ran out, and the Boitatá escaped with %1 life.")},
    };
    QString sentence = numberTemplates.value(m_cause);
    for (int index = 0; index < m_arguments.size(); ++index)
        sentence.replace('%' + QString::number(index + 1), QString::number(m_arguments[index]));
    return sentence.contains("%1") || sentence.contains("%2") ? QString() : sentence;
}

} // namespace duelo
