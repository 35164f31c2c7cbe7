#pragma once

#include "core/classroom/handouts/answer_log.h"
#include "core/classroom/handouts/handout.h"
#include "core/formats/lessons/teacher_key.h"

namespace duelo {

/**
 * A results file: one student's AnswerLog objects, encrypted to the teacher. docs/lessons.md describes it.
 *
 * Each log is sealed as it is stored, so a student's machine can hand it in later but cannot read it. A Handout of
 * version 1 has no public key: its logs and files are plain ResultsJson.
 */
class SubmissionFile {
    Q_DECLARE_TR_FUNCTIONS(SubmissionFile)

public:
    static constexpr auto Extension = "duelo-resultados"; ///< The file name extension, without the dot.

    /** Whether `path` has Extension, or its file starts with the signature of the format. */
    static bool isSubmissionPath(const QString &path);

    /** The extension of the results files of `handout`, without the dot. */
    static QString getExtension(const Handout &handout);

    /** A file name without extension that no other call returns. It does not name the student. */
    static QString createFileStem(const Handout &handout, const QDateTime &time);

    /** Serialises and encrypts `log`. */
    static QByteArray sealLog(const AnswerLog &log, const Handout &handout);

    /** The content of a file with `sealedLogs`, which are results of sealLog(), oldest first. */
    static QByteArray pack(const QByteArrayList &sealedLogs, const Handout &handout);

    /** Inverse of pack(). @throws InvalidValue if `bytes` were altered, or are for another key. */
    static QList<AnswerLog> unpack(const QByteArray &bytes, const TeacherKey &key);

    /** Reads and unpacks the file at `path`. @throws InvalidValue with the cause. */
    static QList<AnswerLog> read(const QString &path, const TeacherKey &key);

private:
    static QJsonObject unsealJson(const QByteArray &box, const TeacherKey &key);
    static AnswerLog parseLog(const QJsonObject &json);
    static InvalidValue createAlteredError();
};

} // namespace duelo
