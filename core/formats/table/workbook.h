#pragma once

#include "core/files/zip_archive.h"
#include "core/formats/table/cell_format.h"
#include "core/formats/table/picture_cropper.h"
#include "core/formats/table/table.h"

#include <QBitArray>
#include <QSet>

namespace duelo {

class XmlPart;

/** Reads the cells of an .xlsx workbook (Office Open XML) as text. */
class Workbook {
    Q_DECLARE_TR_FUNCTIONS(Workbook)

public:
    /** The treatment of hidden rows and columns, and of struck text. */
    enum class HiddenCells {
        Omit,    ///< For questions: what the author hid must not appear.
        Include, ///< For class lists: a filter must not drop students.
    };

    /**
     * Returns the sheets, the hidden ones last; never empty.
     * @throws FileError if `bytes` is corrupt, exceeds a limit, or is another ZIP format, such as .ods or .docx.
     */
    static QList<Table> read(const QByteArray &bytes, const ReadOptions &options = {},
                             HiddenCells hiddenCells = HiddenCells::Omit);

private:
    enum class CellType { Text, Date, Picture, Struck };

    Workbook(const QByteArray &bytes, const ReadOptions &options, HiddenCells hiddenCells)
        : m_archive(bytes), m_options(options), m_omitsHidden(hiddenCells == HiddenCells::Omit)
    {
    }

    QList<Table> readSheets();
    void rejectOtherFormats() const;
    void readStrings();
    void readStyles(const QString &path);
    void readPictures(const QString &drawingPath, Table &table);
    Table readSheet(const QString &name, const QString &path);
    void readHiddenColumns(const XmlPart &part);
    void readMergedRange(const QString &range, Table &table);
    void readRow(XmlPart &part, int line, Table &table);
    QString readCell(XmlPart &part, CellType &cellType) const;
    void countCharacters(qint64 count);

    ZipArchive m_archive;
    const ReadOptions &m_options;
    bool m_omitsHidden;
    PictureCropper m_cropper;
    QString m_stringsPath;
    QStringList m_strings;
    QHash<qsizetype, QString> m_stringsInStruckCell; // By index into m_strings: the runs that override the cell's font.
    QSet<qsizetype> m_invisibleStyles; // Indexes into m_formats with a struck font or the number format ";;;".
    QBitArray m_hiddenColumns;         // Of the current sheet.
    QList<CellFormat> m_formats;
    bool m_hasStrings = false;
    bool m_uses1904Epoch = false;
    qint64 m_characterCount = 0;
};

} // namespace duelo
