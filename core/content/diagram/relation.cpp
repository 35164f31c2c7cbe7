#include "core/content/diagram/relation.h"

#include <QStringList>

namespace duelo {
namespace {

/** The end with the higher priority becomes getFrom(). An arrow ranks below no tip, since it marks getTo(). */
int getTipPriority(LineTip tip)
{
    return tip == LineTip::Arrow ? -1 : static_cast<int>(tip);
}

} // namespace

Relation::Relation(RelationEnd left, RelationEnd right, bool dashed, const QString &label)
    : m_from(std::move(left)), m_to(std::move(right)), m_isDashed(dashed), m_label(label.simplified())
{
    const bool isReversed = getTipPriority(m_to.getTip()) > getTipPriority(m_from.getTip());
    if (isReversed)
        std::swap(m_from, m_to);

    QStringList words = m_label.split(u' ');
    for (const QString sign : {">", "<"}) {
        if (words.size() > 1 && (words.first() == sign || words.last() == sign)) {
            words.removeAt(words.first() == sign ? 0 : words.size() - 1);
            m_labelDirection = (sign == ">") != isReversed ? LabelDirection::Forward : LabelDirection::Backward;
        }
    }
    m_label = words.join(u' ').replace("<<", QChar(0xAB)).replace(">>", QChar(0xBB));
}

QString Relation::getSentenceTemplate() const
{
    if (isGeneralisation())
        return m_isDashed ? tr("%2 implements %1") : tr("%2 inherits from %1");
    if (m_from.getTip() == LineTip::FilledDiamond)
        return tr("%1 is composed of %2");
    if (m_from.getTip() == LineTip::HollowDiamond)
        return tr("%1 aggregates %2");
    if (m_from.getTip() == LineTip::Arrow)
        return m_isDashed ? tr("%1 and %2 depend on each other") : tr("%1 and %2 are associated, in both directions");
    if (m_to.getTip() == LineTip::Arrow)
        return m_isDashed ? tr("%1 depends on %2") : tr("%1 has an association directed to %2");
    return m_isDashed ? tr("%1 and %2 are joined by a dashed line") : tr("%1 and %2 are associated");
}

QString Relation::toSpokenText(const QString &fromName, const QString &toName) const
{
    QStringList parts{getSentenceTemplate().arg(fromName, toName)};
    if (m_labelDirection == LabelDirection::Forward)
        parts.append(fromName + u' ' + m_label + u' ' + toName);
    else if (m_labelDirection == LabelDirection::Backward)
        parts.append(toName + u' ' + m_label + u' ' + fromName);
    else if (!m_label.isEmpty())
        parts.append(tr("label: %1").arg(m_label));
    if (!m_from.getMultiplicity().isEmpty())
        parts.append(tr("%1 at the end of %2").arg(m_from.getMultiplicity(), fromName));
    if (!m_to.getMultiplicity().isEmpty())
        parts.append(tr("%1 at the end of %2").arg(m_to.getMultiplicity(), toName));
    return parts.join("; ") + u'.';
}

} // namespace duelo
