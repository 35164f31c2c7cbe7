#pragma once

#include "core/formats/questions/parsing/question_format.h"

namespace duelo {

/** Moodle's XML export. Each question is parsed separately, so a syntax error affects only that question. */
class MoodleXmlFormat : public WritableFormat {
    Q_DECLARE_TR_FUNCTIONS(MoodleXmlFormat)

public:
    /** "moodle-xml". */
    QString getId() const override { return "moodle-xml"; }

    /** "Moodle XML". */
    QString getName() const override { return "Moodle XML"; }

    /** ".xml". */
    QStringList getExtensions() const override { return {"xml"}; }

    /** At least partial confidence for any XML, so that XML without a quiz gets a specific error. */
    FormatConfidence detectFormat(const ParserInput &source) const override;

    /** Reads multiple-choice and true-or-false questions, and categories as topics. */
    void parse(const ParserInput &source, BankBuilder &builder) const override;

    /** Writes prose as plain text, which Moodle shows verbatim, and code and pictures as HTML. */
    QString serialize(const Questions &questions) const override;

    /** In the file, as categories and general feedback. */
    NotesStorage getNotesStorage() const override { return NotesStorage::Inline; }

    /** True: pictures are written as Base64 file elements. */
    bool embedsPictures() const override { return true; }

    /** True: Moodle numbers the alternatives. */
    bool addsLetters() const override { return true; }

private:
    static QList<QStringView> findQuestions(QStringView text, bool &isComplete);
    static void readQuestion(QStringView element, int line, QString &topic, BankBuilder &builder);
};

} // namespace duelo
