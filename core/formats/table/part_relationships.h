#pragma once

#include "core/files/zip_archive.h"

#include <QHash>

namespace duelo {

/** The relationships (.rels) from one part of an .xlsx or .docx package to other parts. */
class PartRelationships {
public:
    /** Reads the relationships of `partPath`, or of the package if it is empty. `archive` must outlive this object. */
    PartRelationships(ZipArchive &archive, const QString &partPath);

    /** The target path of the relationship `id`; empty if there is none. */
    QString findPathById(const QString &id) const { return m_pathById.value(id); }

    /** The target path of the relationship with `type`, such as "styles", or `defaultPath`. */
    QString findPathByType(const QString &type, const QString &defaultPath = {}) const
    {
        return m_pathByType.value(type, defaultPath);
    }

    /** The content of the target of `id`, cached after the first call; empty if it is not in the archive. */
    QByteArray readPartById(const QString &id);

private:
    ZipArchive &m_archive;
    QHash<QString, QString> m_pathById;
    QHash<QString, QString> m_pathByType;
    QHash<QString, QByteArray> m_contentByPath;
};

} // namespace duelo
