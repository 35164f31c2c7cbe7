"""Tries an installed Debian package or an unpacked portable folder.

Usage: linux.py FOLDER-OF-THE-PROGRAMS PICTURES [CHECK...]
The clone's build/bin/duelo-cli reads the results of the lesson, as a teacher's machine would.
"""
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from desk import Desk
from tour import Tour

if __name__ == "__main__":
    programs, pictures = Path(sys.argv[1]).resolve(), Path(sys.argv[2]).resolve()
    pictures.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, closing(Desk(Path(folder), pictures)) as desk:
        sys.exit(0 if Tour(desk, programs.name, programs).run(sys.argv[3:]) else 1)
