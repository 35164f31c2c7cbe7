#include "core/bank/read_options.h"

#include "core/files/file_error.h"

#include <algorithm>

namespace duelo {

void ReadOptions::reportProgress(qint64 completed, qint64 total) const
{
    throwIfCancelled();
    if (m_progressCallback && total > 0)
        m_progressCallback(static_cast<int>(std::clamp<qint64>(100 * completed / total, 0, 100)));
}

void ReadOptions::throwIfCancelled() const
{
    FileError::throwIfInterrupted();
    if (m_cancelCallback && m_cancelCallback())
        throw FileError::createCancelled();
}

} // namespace duelo
