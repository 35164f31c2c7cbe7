#pragma once

#include <QCoreApplication>
#include <QUuid>

namespace duelo {

/**
 * The code that a student types in an assessment: 12 secret characters (60 bits) and 3 check characters, in Crockford's
 * base 32. The check catches a typo or a classmate's slip. Only the teacher can verify the secret part.
 */
class PersonalCode {
    Q_DECLARE_TR_FUNCTIONS(PersonalCode)

public:
    /** The normalised code whose secret part comes from the first 12 of `secretBytes`. */
    static QString create(const QByteArray &secretBytes, const QUuid &lessonId, const QUuid &studentId);

    /**
     * Normalises `rawText`, ignoring case and separators, and reading O as 0, and I and L as 1.
     * @throws InvalidValue if its length or its check characters are wrong for this lesson and student.
     */
    static QString parse(const QString &rawText, const QUuid &lessonId, const QUuid &studentId);

    /** The normalised `code` in three groups, for printing. */
    static QString format(const QString &code);
};

} // namespace duelo
