"""Runs clang-tidy on the sources named on standard input, an area at a time.

Nearly all of clang-tidy's time goes to Qt's headers, so the sources of an area are included in one unit.
Names in anonymous namespaces must therefore differ within an area.
"""
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LARGE_LAYERS = ("core/classroom", "core/formats", "core/network", "core/render", "core/storage")


def compiler_flags(build: Path) -> list[str]:
    """Every definition and include folder that the build uses, without GCC's precompiled headers."""
    flags: dict[str, None] = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"])
        for word, following in zip(words, words[1:]):
            if word == "-isystem":
                flags["-isystem" + following] = None
            elif word.startswith("-I") and "_autogen" in word:
                flags["-isystem" + word[2:]] = None
            elif word.startswith(("-I", "-D")):
                flags[word] = None
    return ["-std=c++23", "-fPIC", "-w", *flags]


def area_of(source: Path) -> Path:
    """The top folder, or the second one where the top one is too large."""
    parts = source.parent.parts
    is_split = parts[0] in ("app", "tests") or "/".join(parts[:2]) in LARGE_LAYERS
    return Path(*parts[:2 if is_split else 1])


def check(folder: Path, sources: list[Path], build: Path, flags: list[str]) -> str:
    """What clang-tidy finds in one folder; empty when it is clean."""
    unit = build / "lint" / (re.sub(r"\W", "_", str(folder)) + ".cpp")
    unit.parent.mkdir(exist_ok=True)
    unit.write_text("".join(f'#define main main_{n}\n#define LLVMFuzzerTestOneInput LLVMFuzzer{n}\n'
                            f'#include "{ROOT / source}"\n#undef main\n#undef LLVMFuzzerTestOneInput\n'
                            for n, source in enumerate(sources)))
    ours = f"^{re.escape(str(ROOT))}/(app|core|scripts|ui|tests)/"
    command = ["clang-tidy-22", "--quiet", f"--config-file={ROOT / '.clang-tidy'}", f"--header-filter={ours}"]
    run = subprocess.run([*command, str(unit), "--", *flags], capture_output=True, text=True, check=False)
    return run.stdout + run.stderr if run.returncode else ""


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    flags = compiler_flags(build)
    folders: dict[Path, list[Path]] = {}
    for line in sys.stdin.read().splitlines():
        folders.setdefault(area_of(Path(line)), []).append(Path(line))
    with ThreadPoolExecutor(int(os.environ.get("JOBS", os.cpu_count() or 1))) as pool:
        largest_first = sorted(folders, key=lambda folder: -len(folders[folder]))
        findings = "".join(pool.map(lambda folder: check(folder, folders[folder], build, flags), largest_first))
    print(findings, end="")
    return 1 if findings else 0


if __name__ == "__main__":
    sys.exit(main())
