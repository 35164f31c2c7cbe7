#pragma once

#include <QXmlStreamReader>

namespace duelo {

/** A pull parser, with size limits, for one XML part of an .xlsx or .docx. Namespace prefixes are ignored. */
class XmlPart {
public:
    /** Empty `bytes` give no elements. Reading throws FileError if the XML is malformed or exceeds a limit. */
    explicit XmlPart(const QByteArray &bytes);

    /** Advances to the next descendant of the element at `depth`; returns false at that element's end. */
    bool readNextElement(int depth = -1);

    /** The nesting depth of the current element; 1 for the root. */
    int getDepth() const { return m_depth; }

    /** Whether the current element's local name is `name`. */
    bool hasName(QStringView name) const;

    /** The value of the current element's attribute `name`; empty if absent. */
    QString getAttribute(QStringView name) const;

    /** Consumes the current element and returns all its character data. */
    QString readText();

private:
    bool readNextToken();

    QXmlStreamReader m_xml;
    bool m_isEmpty;
    int m_depth = 0;
};

} // namespace duelo
