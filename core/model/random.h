#pragma once

#include <QtGlobal>

#include <random>
#include <utility>

namespace duelo {

/**
 * A seeded pseudorandom generator whose output is identical on every compiler.
 *
 * The standard specifies the output of std::mt19937, but not that of its distributions or of std::shuffle.
 * Saved matches are replayed from their seed, so the output of this class must never change.
 */
class Random {
public:
    /** Equal seeds produce equal sequences. */
    explicit Random(quint32 seed) : m_engine(seed) {}

    /** Returns a uniform 32-bit value, suitable as the seed of another generator. */
    quint32 generateUInt32() { return static_cast<quint32>(m_engine()); }

    /** Returns a uniform integer in [`low`, `high`]. */
    int generateInt(int low, int high);

    /** Returns true with a probability of `percent` / 100. */
    bool generateBool(int percent) { return generateInt(1, 100) <= percent; }

    /** Permutes `list` uniformly (Fisher-Yates). */
    template <typename List>
    void shuffle(List &list)
    {
        for (int i = static_cast<int>(list.size()) - 1; i > 0; --i)
            std::swap(list[i], list[generateInt(0, i)]);
    }

private:
    std::mt19937 m_engine;
};

} // namespace duelo
