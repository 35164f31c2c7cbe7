#pragma once

#include "core/classroom/handouts/handout.h"
#include "core/model/failure.h"

namespace duelo {

class ZipArchive;

/** The .duelo file: a zip archive that is only ever unpacked in memory. docs/lessons.md describes it. */
class LessonFile {
    Q_DECLARE_TR_FUNCTIONS(LessonFile)

public:
    static constexpr int Version = 2;           ///< The version that is written, and the latest that is read.
    static constexpr auto Extension = ".duelo"; ///< The file name extension.

    /** Whether `path` ends in Extension, ignoring case. */
    static bool isLessonPath(const QString &path) { return path.endsWith(Extension, Qt::CaseInsensitive); }

    /** Reads the file at `path`. @throws Failure with the path and the cause, if any part is invalid. */
    static Handout read(const QString &path);

    /** Parses the archive in `bytes`. @throws InvalidValue if any part is invalid. */
    static Handout unpack(const QByteArray &bytes);

    /** Serialises `handout`, without matriculas. @throws InvalidValue if unpack() would reject the result. */
    static QByteArray pack(const Handout &handout);

    /** Serialises the terms of a duel. */
    static QJsonObject writeTerms(const MatchTerms &terms);

    /** Inverse of writeTerms(). @throws InvalidValue if `json` is invalid or names an unknown mode. */
    static MatchTerms readTerms(const QJsonObject &json);

private:
    static Handout readHandout(ZipArchive &archive);
    static Handout readFirstVersion(const QJsonObject &json, ZipArchive &archive);
    static Handout readSecondVersion(const QJsonObject &json, ZipArchive &archive);
    static QList<HandoutQuestion> readQuestions(const QJsonArray &list, bool hasKeys, ZipArchive &archive);
    static HandoutQuestion readKeylessQuestion(const QJsonObject &json, const Pictures &pictures);
    static InvalidValue createDamagedError();
    static InvalidValue createTooLargeError();
};

} // namespace duelo
