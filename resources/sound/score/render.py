#!/usr/bin/python3
"""Renders every score under this folder into the folder above it."""

import argparse
import subprocess
import sys
import wave
from pathlib import Path

from audio import write_track
from limits import check
from mixer import mix
from notation import read_piece

SCORES = Path(__file__).resolve().parent


def render() -> list[str]:
    """Rewrites the sound files and returns the mistakes found in the scores."""
    mistakes = []
    for path in sorted(SCORES.rglob("*.toml")):
        try:
            piece = read_piece(path)
            write_track(SCORES.parent / piece.file, mix(piece), piece.rate)
            print(piece.file)
        except KeyError as name:
            mistakes.append(f"{path.name}: {name} is missing or unknown")
        except ValueError as error:
            mistakes.append(f"{path.name}: {error}")
    return mistakes


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="only measure; exit 1 if a limit is broken")
    arguments = parser.parse_args()
    try:
        problems = check(SCORES.parent) if arguments.check else render()
    except (OSError, EOFError, ValueError, wave.Error, subprocess.CalledProcessError) as error:
        problems = [str(error) or "a sound file is cut short"]
    for problem in problems:
        print(f"error: {problem}", file=sys.stderr)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
