#include "core/files/file_error.h"

#include <QThread>

namespace duelo {

FileError FileError::createCancelled()
{
    return {"cancelled", tr("It was cancelled, and no file was changed.")};
}

void FileError::throwIfInterrupted()
{
    if (QThread::currentThread()->isInterruptionRequested())
        throw createCancelled();
}

FileError FileError::createTooLarge()
{
    return {"file-too-large", tr("The file holds more than 64 MB, which is the limit. Split it into smaller files.")};
}

FileError FileError::createTooManyQuestions()
{
    return {"too-many-questions",
            tr("The file has more than 200,000 questions or rows, which is the limit. Split it into smaller files.")};
}

FileError FileError::createTooDeep()
{
    return {"too-deep", tr("The file is nested more than 100 levels deep, which is the limit. Export it again.")};
}

FileError FileError::createTooManyAttributes()
{
    return {"too-deep", tr("An XML element has more than 200 attributes, which is the limit. Export the file again.")};
}

FileError FileError::createTooManyCells()
{
    return {"too-many-cells",
            tr("The table has more than 4 million cells, which is the limit. Delete the columns that are not needed.")};
}

FileError FileError::createXmlEntities()
{
    return {
        "xml-entities",
        tr("The file declares XML entities, which are not read because they can expand without limit. Export it again, with no DOCTYPE.")};
}

FileError FileError::createCorruptArchive()
{
    return {
        "damaged-file",
        tr("The file is damaged or incomplete. Download it again, or open it in its own program and save it as .xlsx or .docx.")};
}

} // namespace duelo
