#pragma once

#include <algorithm>
#include <array>

namespace duelo {

/** How the player wants the game to look. */
class Looks {
public:
    /** The text sizes on offer, in percent. */
    static constexpr std::array<int, 3> TextSizes = {100, 125, 150};

    /** One of TextSizes. */
    int textSize() const { return m_textSize; }

    /** Ignores a size that is not on offer. */
    void setTextSize(int percent)
    {
        if (std::find(TextSizes.begin(), TextSizes.end(), percent) != TextSizes.end())
            m_textSize = percent;
    }

    /** Black ground, white text and an outline on every control. */
    bool highContrast() const { return m_highContrast; }

    /** Turns high contrast on or off. */
    void setHighContrast(bool on) { m_highContrast = on; }

    /** Poses and numbers change at once, and nothing moves. */
    bool reducedMotion() const { return m_reducedMotion; }

    /** Turns reduced motion on or off. */
    void setReducedMotion(bool on) { m_reducedMotion = on; }

    /** Equal in every value. */
    bool operator==(const Looks &other) const = default;

private:
    int m_textSize = 100;
    bool m_highContrast = false;
    bool m_reducedMotion = false;
};

} // namespace duelo
