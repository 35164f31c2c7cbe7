#include "core/storage/store.h"

#include "core/storage/recovery/data_directory.h"

#include <QStandardPaths>

namespace duelo {

Store::Store(const QString &dataDirectory, Mode mode) : m_database(createDatabase(dataDirectory, mode))
{
    if (mode == Mode::Batch) {
        if (const StoreResult<void> result = m_database->tryRun([] {}); !result)
            setWarning(result.error().getMessage());
    }
}

std::unique_ptr<Database> Store::createDatabase(const QString &dataDirectory, Mode mode)
{
    const DataDirectory directory(dataDirectory);
    const auto bindStep = [this, directory](void (DataDirectory::*step)(Database &)) -> std::function<void()> {
        return [this, directory, step] {
            DataDirectory opener = directory;
            (opener.*step)(*m_database);
            setWarning(opener.getWarning());
        };
    };
    return std::make_unique<Database>(directory.getDatabasePath(), bindStep(&DataDirectory::open),
                                      mode == Mode::Interactive ? bindStep(&DataDirectory::reopen) : nullptr);
}

QString Store::getDefaultDataDirectory()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
}

void Store::setWarning(const QString &warning)
{
    if (std::exchange(m_warning, warning) != warning && !warning.isEmpty() && m_warningHandler)
        m_warningHandler(warning);
}

} // namespace duelo
