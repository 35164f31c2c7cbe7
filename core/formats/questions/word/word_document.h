#pragma once

#include "core/formats/questions/parsing/bank_builder.h"
#include "core/formats/questions/word/word_numbering.h"
#include "core/formats/questions/word/word_paragraph.h"
#include "core/formats/table/part_relationships.h"
#include "core/formats/table/picture_cropper.h"

namespace duelo {

class XmlPart;

/** Converts a Word document (.docx) to free-form exam text, one line per paragraph, without hidden or deleted text. */
class WordDocument {
public:
    /** Whether `archive` is a Word document. */
    static bool isWordArchive(ZipArchive &archive);

    /** Embeds the pictures in `builder`. @throws FileError if `archive` is corrupt or exceeds a limit. */
    static QString extractText(ZipArchive &archive, BankBuilder &builder);

private:
    /** The formatting properties of a style, a paragraph or a run. */
    struct Format {
        WordParagraph::RunStyles styles;
        QString listId;
        int level = 0;
        bool isHeading = false;
        bool isHidden = false;
        bool isStruck = false;
    };

    WordDocument(ZipArchive &archive, const QString &partPath, BankBuilder &builder);
    void readStyles(const QByteArray &xml);
    void readProperty(const XmlPart &part, Format &format) const;
    QList<WordParagraph> readParagraph(XmlPart &part);
    bool readParagraphProperties(XmlPart &part, Format &format) const;
    std::optional<QString> readFigure(XmlPart &part, const QString &description);
    void readRow(XmlPart &part);
    QString readFormula(XmlPart &part);
    void appendParagraph(const WordParagraph &paragraph);
    void closeListing();

    BankBuilder &m_builder;
    PartRelationships m_relationships;
    WordNumbering m_numbering;
    QHash<QString, Format> m_styles;
    PictureCropper m_cropper;
    QString m_text;
    bool m_isInListing = false;
};

} // namespace duelo
