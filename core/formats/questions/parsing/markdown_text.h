#pragma once

#include <QString>

namespace duelo {

/**
 * If the first line of `text` opens an HTML comment that ends at the end of a line, removes those lines and returns
 * them. Otherwise returns a null view.
 */
QStringView takeHtmlComment(QStringView &text);

/** Removes the spans `~~text~~` and HTML comments outside code, and one backslash from those that are escaped. */
QString removeHiddenText(const QString &text);

/** Escapes the spans that removeHiddenText() would change. */
QString escapeHiddenText(const QString &text);

/**
 * Converts the Markdown of a typed exam to question text: removes hidden text, bold markers, citations and the common
 * indentation, and converts image tags. Backslash escapes are resolved only if `hasEscapes`.
 */
QString convertExamMarkdown(const QString &text, bool hasEscapes);

} // namespace duelo
