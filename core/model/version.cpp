#include "core/model/version.h"

namespace duelo {

QString getVersion()
{
    return DUELO_VERSION;
}

} // namespace duelo
