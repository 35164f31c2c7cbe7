#include "ui/theme/theme.h"

#include "core/render/blocks/block_style.h"
#include "ui/theme/stock_style.h"

#include <cmath>

namespace duelo {
namespace {

struct Shades {
    QRgb usual;
    QRgb highContrast;
};

// In the order of Tone.
constexpr std::array<Shades, 22> Palette = {{
    {0x14102E, 0x000000}, // Ground
    {0x0C0922, 0x000000}, // Shade
    {0x2B2363, 0x0A0A0A}, // Panel
    {0x211A4D, 0x000000}, // Sunken
    {0x3D3290, 0x1A1A66}, // Focus
    {0x8F84CC, 0xFFFFFF}, // Line
    {0xFFFFFF, 0xFFFFFF}, // Text
    {0xCFC6F5, 0xFFFFFF}, // Muted
    {0xFFF9EE, 0xFFFFFF}, // Card
    {0xE6DCFF, 0xE8E8E8}, // Chip
    {0x1D1640, 0x000000}, // Ink
    {0x4A2AA8, 0x1A0080}, // Code
    {0xFFCB3D, 0xFFE14D}, // Gold
    {0x5FE3A1, 0x6BFFB5}, // Right
    {0xFF7A93, 0xFFA8B8}, // Wrong
    {0xFFB067, 0xFFC48C}, // Orange
    {0x6FB4FF, 0x9CCBFF}, // Blue
    {0xD7B8FF, 0xE3CCFF}, // Lilac
    {0x8FF3FF, 0x8FF3FF}, // Cyan
    {0x17123B, 0x000000}, // SkyHigh
    {0x4A2A7A, 0x000000}, // SkyMiddle
    {0xD9617A, 0x30204F}, // SkyLow
}};

constexpr QSizeF DesignSize(1280, 720);
constexpr int SmallestFont = 12;

} // namespace

Theme &Theme::instance()
{
    static Theme theme;
    return theme;
}

QColor Theme::color(Tone tone, int alpha)
{
    const Shades &shades = Palette.at(static_cast<size_t>(tone));
    QColor color(looks().highContrast() ? shades.highContrast : shades.usual);
    color.setAlpha(alpha);
    return color;
}

bool Theme::isLight(Tone tone)
{
    return qGray(color(tone).rgb()) > 150;
}

Tone Theme::badge(int place)
{
    constexpr std::array Badges = {Tone::Orange, Tone::Blue, Tone::Lilac, Tone::Cyan, Tone::Card};
    return Badges.at(place % Badges.size());
}

QFont Theme::font(qreal size, QFont::Weight weight)
{
    constexpr qreal LargestEnlarged = 16;
    const qreal extra = std::min(size, LargestEnlarged) * (looks().textSize() - 100) / 100;
    QFont font = createTextFont(std::max(SmallestFont, px(size + extra)));
    font.setWeight(weight);
    return font;
}

void Theme::setLooks(const Looks &looks)
{
    if (looks == m_looks)
        return;
    const bool looksTheSame = looks.textSize() == m_looks.textSize() && looks.highContrast() == m_looks.highContrast();
    m_looks = looks;
    if (m_applied && !looksTheSame)
        apply();
    emit looksChanged();
}

qreal Theme::scaleFor(QSize window)
{
    // In steps, so that dragging the window's edge does not restyle and redraw everything at each pixel.
    constexpr qreal Steps = 20;
    const qreal fit = std::min(window.width() / DesignSize.width(), window.height() / DesignSize.height());
    return std::max(0.6, std::floor(fit * Steps + 0.01) / Steps);
}

void Theme::setViewport(QSize size)
{
    const qreal scale = scaleFor(size);
    if (m_applied && qFuzzyCompare(scale, m_scale))
        return;
    m_scale = scale;
    apply();
}

void Theme::apply()
{
    m_applied = true;
    applyStockStyle();
    emit changed();
}

} // namespace duelo
