#pragma once

#include "core/formats/questions/parsing/question_format.h"

namespace duelo {

/** Moodle's GIFT text format: `::title:: statement {=right ~wrong ~wrong ~wrong}`. */
class GiftFormat : public WritableFormat {
    Q_DECLARE_TR_FUNCTIONS(GiftFormat)

public:
    /** "gift". */
    QString getId() const override { return "gift"; }

    /** "GIFT". */
    QString getName() const override { return "GIFT"; }

    /** Written as .gift; Moodle exports it as .txt. */
    QStringList getExtensions() const override { return {"gift", "txt"}; }

    /** Full confidence if the text has an answer list in braces, a title or a category line. */
    FormatConfidence detectFormat(const ParserInput &source) const override;

    /** Also accepts questions with no blank line between them, and blank lines among the answers. */
    void parse(const ParserInput &source, BankBuilder &builder) const override;

    /** Writes prose as plain text, which Moodle shows verbatim, and code and pictures as HTML. */
    QString serialize(const Questions &questions) const override;

    /** In the file, as categories and general feedback. */
    NotesStorage getNotesStorage() const override { return NotesStorage::Inline; }

    /** True: Moodle numbers the alternatives. */
    bool addsLetters() const override { return true; }

    /** False: Moodle applies the site's default, which is to shuffle. */
    bool canFixOrder() const override { return false; }

    /** True: pictures are written as data URIs. */
    bool embedsPictures() const override { return true; }

private:
    static void readQuestion(QStringView rawText, int line, const QString &topic, BankBuilder &builder);
};

} // namespace duelo
