#pragma once

#include <QRegularExpression>

#include <functional>

namespace duelo {

/**
 * Converts `text` to the canonical form of a bank: NFC, line feeds for line breaks, no other control characters except
 * tabs, and no leading or trailing whitespace or zero-width characters.
 */
QString normalizeText(QString text);

/** Whether `text` shows signs of UTF-8 decoded as Windows-1252, or of undecodable bytes. */
bool hasEncodingErrors(QStringView text);

/** Whether `text` is a spreadsheet error value such as "#REF!". */
bool isSpreadsheetError(QStringView text);

/** Whether `text` starts like a JSON object or an array of objects, ignoring line comments. */
bool startsWithJson(QStringView text);

/** The first 40 characters of `text` on one line, with an ellipsis if truncated, for use in messages. */
QString createExcerpt(QStringView text);

/** Case-folds `text` and removes its accents, for comparison. */
QString foldCaseAndAccents(const QString &text);

/** Replaces each match of `pattern` in `text` with the result of `replacement`. */
QString replaceMatches(const QString &text, const QRegularExpression &pattern,
                       const std::function<QString(const QRegularExpressionMatch &)> &replacement);

} // namespace duelo
