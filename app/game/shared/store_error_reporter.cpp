#include "app/game/shared/store_error_reporter.h"

namespace duelo {

bool StoreErrorReporter::check(const StoreResult<void> &result)
{
    if (!result)
        report(result.error());
    return result.has_value();
}

void StoreErrorReporter::checkSave(const StoreResult<void> &result)
{
    if (!result && !m_isSaveFailing)
        report(result.error());
    m_isSaveFailing = !result;
}

void StoreErrorReporter::report(const StoreError &error)
{
    if (isReportable(error))
        emit warningRaised(error.getMessage());
}

} // namespace duelo
