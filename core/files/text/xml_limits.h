#pragma once

#include "core/files/file_error.h"

namespace duelo {

/**
 * Checks `xml`, bytes or a QStringView, before QXmlStreamReader parses it, which takes quadratic time in an element's
 * attribute count. @throws FileError if an element has more than limits::XmlAttributes.
 */
template <typename Text>
void checkXmlAttributeLimit(const Text &xml)
{
    for (qsizetype start = xml.indexOf('<'); start >= 0;) {
        // Attribute values cannot contain "<", so a tag ends before the next one.
        const qsizetype next = xml.indexOf('<', start + 1);
        const qsizetype end = next < 0 ? xml.size() : next;
        int attributeCount = 0;
        if (end - start > 4 * limits::XmlAttributes && xml[start + 1] != '!') {
            for (qsizetype i = start; i >= 0 && i < end && xml[i] != '>'; ++i) {
                if (xml[i] != '"' && xml[i] != '\'')
                    continue;
                if (++attributeCount > limits::XmlAttributes)
                    throw FileError::createTooManyAttributes();
                const auto quote = xml[i++];
                while (i < end && xml[i] != quote)
                    ++i;
            }
        }
        start = next;
    }
}

} // namespace duelo
