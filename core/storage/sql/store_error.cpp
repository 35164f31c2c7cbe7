#include "core/storage/sql/store_error.h"

#include "core/storage/sql/store_failure.h"

namespace duelo {
namespace {

StoreError::Category classifyFailure(const Failure &failure)
{
    using enum StoreError::Category;
    if (dynamic_cast<const InvalidValue *>(&failure))
        return InvalidInput;
    if (dynamic_cast<const LockedStore *>(&failure))
        return Locked;
    if (dynamic_cast<const StoreConflict *>(&failure))
        return Conflict;
    return dynamic_cast<const DamagedStore *>(&failure) ? Damaged : Other;
}

} // namespace

StoreError::StoreError(const Failure &failure)
    : m_category(classifyFailure(failure)), m_message(failure.getMessage()), m_exception(std::current_exception())
{
}

} // namespace duelo
