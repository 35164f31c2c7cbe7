#include "core/render/blocks/block_style.h"

#include <QDir>
#include <QFontDatabase>
#include <QResource>

#include <array>

namespace duelo {
namespace {

bool loadFonts()
{
    for (const QFileInfo &file : QDir(":/fonts").entryInfoList())
        QFontDatabase::addApplicationFontFromData(QResource(file.filePath()).uncompressedData()); // Not a copy.
    return true;
}

QFont createBundledFont(const QString &family, QFont::StyleHint styleHint, int pixelSize)
{
    [[maybe_unused]] static const bool loaded = loadFonts();
    QFont font(family);
    font.setStyleHint(styleHint);
    font.setPixelSize(std::max(pixelSize, 1));
    return font;
}

} // namespace

QFont createTextFont(int pixelSize)
{
    return createBundledFont("Duelo Sans", QFont::SansSerif, pixelSize);
}

QFont createCodeFont(int pixelSize)
{
    QFont font = createBundledFont("Duelo Mono", QFont::Monospace, pixelSize);
    // Full hinting would round each character's width, and widths could no longer be scaled from one size to another.
    font.setHintingPreference(QFont::PreferVerticalHinting);
    return font;
}

QColor BlockStyle::getColor(ColorRole role) const
{
    // One row per ColorRole, one column per BlockSurface.
    constexpr std::array<std::array<QRgb, 3>, 10> Colors = {{
        {0xFFFFFF, 0x171240, 0xFFFFFF}, // Panel
        {0xDDD2BC, 0x5A4FA8, 0xA0A0A0}, // Border
        {0xE6DCFF, 0x4A3EA6, 0xEDEDED}, // Heading
        {0x1D1640, 0xFFFFFF, 0x000000}, // Plain
        {0x4A2AA8, 0x8FF3FF, 0x000000}, // InlineCode
        {0x7A1FC4, 0xE0B8FF, 0x3A1078}, // Keyword
        {0x005E8A, 0x8FF3FF, 0x003F5E}, // Type
        {0x17702E, 0x8CF0B4, 0x0F4D1F}, // String
        {0xAD3E00, 0xFFC48C, 0x702800}, // Number
        {0x66617A, 0xBDB4E8, 0x555555}, // Comment
    }};
    return Colors.at(static_cast<size_t>(role)).at(static_cast<size_t>(m_surface));
}

} // namespace duelo
