#include "core/formats/table/xml_part.h"

#include "core/files/text/xml_limits.h"

namespace duelo {
namespace {

QStringView stripNamespacePrefix(QStringView name)
{
    return name.sliced(name.indexOf(u':') + 1);
}

} // namespace

XmlPart::XmlPart(const QByteArray &bytes) : m_xml(bytes), m_isEmpty(bytes.isEmpty())
{
    checkXmlAttributeLimit(bytes);
    m_xml.setNamespaceProcessing(false);
}

bool XmlPart::readNextElement(int depth)
{
    while (readNextToken() && m_depth >= depth) {
        if (m_xml.isStartElement())
            return true;
    }
    return false;
}

bool XmlPart::hasName(QStringView name) const
{
    return stripNamespacePrefix(m_xml.qualifiedName()) == name;
}

QString XmlPart::getAttribute(QStringView name) const
{
    for (const QXmlStreamAttribute &attribute : m_xml.attributes()) {
        if (stripNamespacePrefix(attribute.qualifiedName()) == name)
            return attribute.value().toString();
    }
    return {};
}

QString XmlPart::readText()
{
    QString result;
    for (const int depth = m_depth; readNextToken() && m_depth >= depth;) {
        if (m_xml.isCharacters())
            result += m_xml.text();
    }
    return result;
}

bool XmlPart::readNextToken()
{
    if (m_isEmpty || m_xml.atEnd())
        return false;
    m_xml.readNext();
    m_depth += (m_xml.isStartElement() ? 1 : 0) - (m_xml.isEndElement() ? 1 : 0);
    if (m_xml.isDTD())
        throw FileError::createXmlEntities();
    if (m_depth > limits::NestingDepth)
        throw FileError::createTooDeep();
    if (m_xml.hasError())
        throw FileError::createCorruptArchive();
    return true;
}

} // namespace duelo
