#include "core/modes/ninja/ninja.h"

#include <algorithm>

namespace duelo {

bool Ninja::isItachi(const QString &name)
{
    return name.trimmed().normalized(QString::NormalizationForm_KC).compare("Itachi", Qt::CaseInsensitive) == 0;
}

void Ninja::attack(Ninja &opponent)
{
    payCost();
    opponent.receiveBlow(m_jutsu.getDamage());
}

void Ninja::missAttack()
{
    payCost();
}

void Ninja::payCost()
{
    m_chakra -= m_jutsu.getCost();
}

void Ninja::receiveBlow(int damage)
{
    m_chakra -= std::max(0, damage);
}

} // namespace duelo
