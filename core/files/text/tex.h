#pragma once

#include <QString>

namespace duelo {

/** Converts `text` to Unicode superscripts or, if some character has none, prefixes it with "^". */
QString toSuperscript(const QString &text);

/** Converts `text` to Unicode subscripts or, if some character has none, prefixes it with "_". */
QString toSubscript(const QString &text);

/**
 * Converts the simple TeX formulas in `text` to plain text: powers, subscripts, fractions, roots, Greek letters,
 * functions and comparisons. Code is unchanged. Other formulas are also unchanged, and the last of them is stored in
 * `unsupportedFormula`.
 */
QString convertTexToPlainText(const QString &text, QString &unsupportedFormula);

} // namespace duelo
