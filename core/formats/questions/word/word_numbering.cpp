#include "core/formats/questions/word/word_numbering.h"

#include "core/formats/table/xml_part.h"

namespace duelo {
namespace {

QString formatListNumber(int number, const QString &format)
{
    static const QStringList roman{"I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X"};
    QString text = QString::number(number);
    if (format.endsWith(u"Letter") && number >= 1)
        text = QString(std::min((number - 1) / 26 + 1, 3), QChar(u'A' + (number - 1) % 26));
    else if (format.endsWith(u"Roman"))
        text = roman.value(number - 1, text);
    return format.startsWith(u"lower") ? text.toLower() : text;
}

} // namespace

WordNumbering::WordNumbering(const QByteArray &xml)
{
    QString definition;
    QString list;
    int level = 0;
    const auto current = [&]() -> Level & {
        return list.isEmpty() ? m_definitions[definition][level] : m_lists[list].levelOverrides[level];
    };
    for (XmlPart part(xml); part.readNextElement();) {
        const QString value = part.getAttribute(u"val").left(100);
        if (part.hasName(u"abstractNum")) {
            definition = part.getAttribute(u"abstractNumId");
            list.clear();
        } else if (part.hasName(u"num")) {
            list = part.getAttribute(u"numId");
        } else if (part.hasName(u"abstractNumId")) {
            m_lists[list].definitionId = value;
        } else if (part.hasName(u"lvl") || part.hasName(u"lvlOverride")) {
            level = part.getAttribute(u"ilvl").toInt();
        } else if (part.hasName(u"startOverride")) {
            m_lists[list].startOverrides.insert(level, value.toShort());
        } else if (part.hasName(u"start")) {
            current().start = value.toShort();
        } else if (part.hasName(u"numFmt")) {
            current().format = value;
        } else if (part.hasName(u"lvlText")) {
            current().pattern = value;
        }
    }
}

QString WordNumbering::generateNextLabel(const QString &listId, int level)
{
    if (!m_lists.contains(listId) || level < 0 || level >= LevelCount)
        return {};
    List &list = m_lists[listId];
    auto &counts = m_counts[list.definitionId];
    const Level itemLevel = getLevel(list, level);
    counts[level] = list.startOverrides.contains(level) ? list.startOverrides.take(level)
                                                        : counts[level].value_or(itemLevel.start - 1) + 1;
    std::fill(counts.begin() + level + 1, counts.end(), std::nullopt);
    if (itemLevel.format == u"bullet")
        return "- ";
    QString label = itemLevel.pattern;
    for (int outer = 0; outer <= level; ++outer) {
        const Level outerLevel = getLevel(list, outer);
        label.replace(u'%' + QString::number(outer + 1),
                      formatListNumber(counts[outer].value_or(outerLevel.start), outerLevel.format));
    }
    if (label.isEmpty() || itemLevel.format == u"none")
        return {};
    // Word separates a bare "1" or "A" by indentation; plain text needs a delimiter.
    return label + (label.back().isLetterOrNumber() ? ") " : " ");
}

WordNumbering::Level WordNumbering::getLevel(const List &list, int level) const
{
    return list.levelOverrides.value(level, m_definitions.value(list.definitionId).value(level));
}

} // namespace duelo
