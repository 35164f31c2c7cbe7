#pragma once

#include "core/classroom/classes/student.h"

namespace duelo {

/** The slips that give each student their personal code for an assessment. Needs a QGuiApplication, for the fonts. */
class CodeSlips {
    Q_DECLARE_TR_FUNCTIONS(CodeSlips)

public:
    /** A PDF with one slip to cut out for each entry of `codes`: a student and their normalised PersonalCode. */
    static QByteArray renderPdf(const QString &lessonTitle, const QList<std::pair<Student, QString>> &codes);
};

} // namespace duelo
