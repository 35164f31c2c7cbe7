"""Fails on a message with no finished translation, or whose %-markers differ from its source's."""
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree


def markers(text: str) -> set[str]:
    return set(re.findall(r"%L?\d", text))


def faults(path: Path) -> Iterator[str]:
    for message in ElementTree.parse(path).iter("message"):
        source = message.findtext("source", "")
        translation = message.find("translation")
        plurals = message.findall("translation/numerusform")
        forms = [form.text or "" for form in plurals or message.findall("translation")]
        if translation is None or translation.get("type") or not all(forms):
            yield f"{path.name}: no translation: {source}"
        elif any(markers(source) != markers(form) for form in forms):
            yield f"{path.name}: the %-markers differ: {source}"


if __name__ == "__main__":
    sys.exit("\n".join(fault for name in sys.argv[1:] for fault in faults(Path(name))) or 0)
