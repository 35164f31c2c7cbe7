#pragma once

#include "core/model/question/question.h"

namespace duelo {

/** One text of a question, encoded for Moodle: plain text if it is only prose, otherwise HTML. */
class MoodleText {
public:
    /** How the HTML references its pictures. */
    enum class PictureStorage {
        Files,  ///< As attachments, listed by getFiles().
        Inline, ///< As data URIs, for a format without attachments.
    };

    /** A diagram in `rawText` is written as an image if `pictures` has an entry keyed by its source text. */
    MoodleText(const QString &rawText, const Pictures &pictures, PictureStorage storage);

    /** Whether getText() is HTML. */
    bool isHtml() const { return m_isHtml; }

    /** The encoded text. */
    const QString &getText() const { return m_text; }

    /** The pictures that the HTML references, by file name. */
    const Pictures &getFiles() const { return m_files; }

private:
    QString convertToHtml(const QString &rawText, const Pictures &pictures);
    QString createImageTag(const Picture &picture, const QString &description, const QString &extraAttributes = {});

    PictureStorage m_storage;
    QString m_text;
    Pictures m_files;
    bool m_isHtml = false;
};

} // namespace duelo
