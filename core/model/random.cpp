#include "core/model/random.h"

namespace duelo {

int Random::generateInt(int low, int high)
{
    Q_ASSERT(low <= high);
    const auto span = static_cast<quint64>(qint64{high} - low + 1);
    // Rejection sampling: values at or above the largest multiple of `span` would cause modulo bias.
    const quint64 limit = (quint64{1} << 32) / span * span;
    quint64 sample = generateUInt32();
    while (sample >= limit)
        sample = generateUInt32();
    return static_cast<int>(low + static_cast<qint64>(sample % span));
}

} // namespace duelo
