#include "core/formats/table/part_relationships.h"

#include "core/formats/table/xml_part.h"

#include <QDir>

namespace duelo {

PartRelationships::PartRelationships(ZipArchive &archive, const QString &partPath) : m_archive(archive)
{
    const QString directory = partPath.left(partPath.lastIndexOf(u'/') + 1);
    for (XmlPart part(archive.extractEntry(directory + "_rels/" + partPath.mid(directory.size()) + ".rels"));
         part.readNextElement();) {
        const QString target = part.getAttribute(u"Target");
        const QString path = target.startsWith(u'/') ? target.mid(1) : QDir::cleanPath(directory + target);
        m_pathById.insert(part.getAttribute(u"Id"), path);
        m_pathByType.insert(part.getAttribute(u"Type").section(u'/', -1), path);
    }
}

QByteArray PartRelationships::readPartById(const QString &id)
{
    const QString path = findPathById(id);
    if (!m_contentByPath.contains(path))
        m_contentByPath.insert(path, m_archive.extractEntry(path));
    return m_contentByPath.value(path);
}

} // namespace duelo
