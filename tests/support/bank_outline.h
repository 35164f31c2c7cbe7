#pragma once

#include "core/bank/question_bank.h"

namespace duelo::test {

/**
 * Formats `bank` on one line, for comparison with a literal: each question as "statement|wrong|*right|...", then each
 * problem as "E3:code" or "W3:code", all joined by " // ". The "small-bank" warning is omitted.
 */
QString formatOutline(const QuestionBank &bank);

/** Parses an outline, such as "Q?|a|*b|c|d". */
Question parseOutline(const QString &outline, const QString &topic = {}, const QString &explanation = {});

} // namespace duelo::test
