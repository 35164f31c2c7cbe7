"""Prints line coverage by folder, from the counters that the tests left in a build tree."""
import json
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def lines_run(build: Path) -> dict[Path, dict[int, bool]]:
    """For each of the product's files, whether each line that has code was run."""
    files: dict[Path, dict[int, bool]] = defaultdict(dict)
    for notes in build.rglob("*.gcno"):
        if notes.relative_to(build).parts[0] == "tests" or "mocs_compilation" in notes.name:
            continue
        run = subprocess.run(["gcov", "--json-format", "--stdout", str(notes)], capture_output=True, check=True)
        for entry in json.loads(run.stdout)["files"]:
            path = (build / entry["file"]).resolve()
            if any(path.is_relative_to(ROOT / top) for top in ("app", "core", "ui")):
                seen = files[path.relative_to(ROOT)]
                for line in entry["lines"]:
                    seen[line["line_number"]] = seen.get(line["line_number"], False) or line["count"] > 0
    return files


def main() -> None:
    folders: dict[str, list[bool]] = defaultdict(list)
    for path, lines in sorted(lines_run(Path(sys.argv[1]).resolve()).items()):
        folders["/".join(path.parent.parts[:2])] += lines.values()
    folders["all"] = [line for lines_of_folder in folders.values() for line in lines_of_folder]
    print(f"{'folder':<18}{'lines':>7}{'run':>7}")
    for folder, run in folders.items():
        print(f"{folder:<18}{len(run):>7}{sum(run) / max(1, len(run)):>7.0%}")


if __name__ == "__main__":
    main()
