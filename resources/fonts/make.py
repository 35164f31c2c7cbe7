"""Makes Duelo Sans from Inter, and Duelo Mono from JetBrains Mono.

Needs fontTools, and Debian's fonts-inter and fonts-jetbrains-mono. The copies have no ligatures, which would draw
!= or -> as one sign, and only the scripts that questions are likely to hold. They have other names so that an
installed font is never taken for them.
"""
from pathlib import Path

from fontTools import subset, ttLib

FONTS = Path("/usr/share/fonts")
FAMILY, STYLE, UNIQUE_NAME, FULL_NAME, POSTSCRIPT_NAME = 1, 2, 3, 4, 6
OTHER_FAMILY_NAMES = (16, 17, 21, 22)
ZERO_WIDTH_SPACE, WORD_JOINER = 0x200B, 0x2060


def copy(source: Path, family: str, face: str, characters: str, features: list[str]) -> None:
    """Writes one face beside this script."""
    font = ttLib.TTFont(source, recalcTimestamp=False)
    subsetter = subset.Subsetter(subset.Options(layout_features=features, name_IDs=["*"], notdef_outline=True))
    subsetter.populate(unicodes=subset.parse_unicodes(characters))
    subsetter.subset(font)
    # The game puts a word joiner inside "++", so that no line breaks there. It draws as a zero-width space does.
    for table in font["cmap"].tables:
        if ZERO_WIDTH_SPACE in table.cmap:
            table.cmap[WORD_JOINER] = table.cmap[ZERO_WIDTH_SPACE]
    stem = f"{family.replace(' ', '')}-{face}"
    style_name = face.replace("BoldItalic", "Bold Italic")
    names = {FAMILY: family, STYLE: style_name, UNIQUE_NAME: stem, FULL_NAME: stem, POSTSCRIPT_NAME: stem}
    for name in font["name"].names:
        name.string = names.get(name.nameID, str(name))
    for unwanted in OTHER_FAMILY_NAMES:
        font["name"].removeNames(nameID=unwanted)
    if "CFF " in font:
        font["CFF "].cff.fontNames = [stem]
    font.save(Path(__file__).with_name(stem + source.suffix))


for weight in ("Regular", "Medium", "SemiBold", "Bold", "ExtraBold", "Black"):
    copy(FONTS / f"opentype/inter/Inter-{weight}.otf", "Duelo Sans", weight,
         "20-17F,192,2B0-36F,391-3C9,2000-22FF,2300-27FF", ["kern", "mark"])
for style in ("Regular", "Bold", "Italic", "BoldItalic"):
    copy(FONTS / f"truetype/jetbrains-mono/JetBrainsMono-{style}.ttf", "Duelo Mono", style,
         "20-17F,370-3FF,2000-22FF,2500-25FF", [])
