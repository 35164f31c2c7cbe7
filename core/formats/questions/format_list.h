#pragma once

#include "core/formats/questions/parsing/question_format.h"

namespace duelo {

/** All formats, in detection order. The first is the native format. */
const QList<const QuestionFormat *> &getQuestionFormats();

/** The writable subset of getQuestionFormats(), in the same order. */
QList<const WritableFormat *> getWritableFormats();

/** The format whose QuestionFormat::getId() is `id`, or null. */
const QuestionFormat *findQuestionFormat(const QString &id);

/** The name filters of a dialog that opens a bank: all formats combined, then each format, then all files. */
QStringList getOpenFileFilters();

} // namespace duelo
