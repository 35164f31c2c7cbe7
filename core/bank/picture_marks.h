#pragma once

#include "core/model/question/question.h"

namespace duelo {

/** A path under "imagens" derived from the digest of `picture`, so that different pictures never collide. */
QString getDigestName(const Picture &picture);

/** Formats the Markdown reference `![description](name)`. */
QString formatPictureReference(const QString &description, const QString &name);

/** Returns `question`, with the same id, with picture `name` renamed to getDigestName(). */
Question renamePicture(const Question &question, const QString &name);

/** Applies renamePicture() to every picture of `question`. */
Question renameAllPictures(const Question &question);

} // namespace duelo
