"""Reads a score (see docs/sound.md for the notation) into timed notes."""

import re
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from audio import RATE

STEPS_PER_BEAT = 4
SECTION_SETTINGS = ("chords", "patterns", "last_bar")
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
CHORDS = {"": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10), "m7": (0, 3, 7, 10)}
PITCH = re.compile(r"([A-G])([#b]?)(\d)")
CHORD = re.compile(r"([A-G])([#b]?)(m?7?)")
TOKEN = re.compile(r"([^:!]+)(!?):([1-9]\d*)")


@dataclass(frozen=True)
class Voice:
    """One player: level in decibels, pan from -1 to 1, and the lowest MIDI key of its chords."""

    instrument: str
    level: float
    pan: float
    lowest: int


@dataclass(frozen=True)
class Note:
    """MIDI keys sounded together, or the name of a drum stroke. Times are in seconds."""

    voice: Voice
    start: float
    length: float
    sound: tuple[int, ...] | str
    accent: bool


@dataclass(frozen=True)
class Piece:
    """All that is needed to render one file."""

    file: str
    rate: int
    length: float
    loudness: float
    room: float
    loop: bool
    notes: list[Note]


def midi_key(name: str) -> int:
    """The MIDI key of a pitch such as F#5."""
    match = PITCH.fullmatch(name)
    if not match:
        raise ValueError(f"{name!r} is not a pitch")
    return SEMITONES[match[1]] + ACCIDENTALS[match[2]] + 12 * (int(match[3]) + 1)


def chord_tones(name: str) -> list[int]:
    """The pitch classes of a chord such as Am7, root first."""
    match = CHORD.fullmatch(name)
    if not match:
        raise ValueError(f"{name!r} is not a chord")
    return [(SEMITONES[match[1]] + ACCIDENTALS[match[2]] + step) % 12 for step in CHORDS[match[3]]]


def _sound(name: str, chord: str, voice: Voice) -> tuple[int, ...] | str:
    keys = [voice.lowest + (tone - voice.lowest) % 12 for tone in chord_tones(chord)]
    from_chord = {"chord": tuple(sorted(keys)), "root": (keys[0],), "fifth": (keys[2],)}
    if name in from_chord:
        return from_chord[name]
    return name if name.isalpha() and name.islower() else tuple(midi_key(part) for part in name.split("+"))


def _bars(line: str) -> list[str]:
    return [bar.strip() for bar in line.split("|")]


def _lines(score: dict[str, Any], section: dict[str, Any], bar_count: int) -> dict[str, list[str]]:
    """Each voice's bars in a section, with short lines repeated to fill it."""
    written = {name: score["patterns"][name] for name in section.get("patterns", [])}
    written |= {name: line for name, line in section.items() if name not in SECTION_SETTINGS}
    lines = {}
    for name, line in written.items():
        bars = _bars(line)
        if bar_count % len(bars):
            raise ValueError(f"{name} has {len(bars)} bars against {bar_count} chords")
        lines[name] = bars * (bar_count // len(bars))
    for name, bar in section.get("last_bar", {}).items():
        lines[name][-1] = bar
    return lines


def _bar_notes(bar: str, chord: str, voice: Voice, start: float, step: float, steps: int) -> list[Note]:
    notes = []
    position = 0
    for token in bar.split():
        match = TOKEN.fullmatch(token)
        if not match:
            raise ValueError(f"{token!r} is not a note")
        if match[1] != "-":
            sound = _sound(match[1], chord, voice)
            notes.append(Note(voice, start + position * step, int(match[3]) * step, sound, bool(match[2])))
        position += int(match[3])
    if position != steps:
        raise ValueError(f"{bar!r} has {position} steps instead of {steps}")
    return notes


def read_piece(path: Path) -> Piece:
    """Raises ValueError on bad notation and KeyError on a missing setting, voice or section."""
    score = tomllib.loads(path.read_text(encoding="utf-8"))
    voices = {
        name: Voice(item["instrument"], item["level"], item.get("pan", 0), midi_key(item.get("lowest", "C3")))
        for name, item in score["voices"].items()
    }
    step = 60 / score["tempo"] / STEPS_PER_BEAT
    steps = score["steps_per_bar"]
    notes: list[Note] = []
    bars_played = 0
    for section in (score["sections"][name] for name in score["form"]):
        chords = _bars(section["chords"])
        for name, bars in _lines(score, section, len(chords)).items():
            for number, (bar, chord) in enumerate(zip(bars, chords), bars_played):
                notes += _bar_notes(bar, chord, voices[name], number * steps * step, step, steps)
        bars_played += len(chords)
    length = bars_played * steps * step
    rate, loop = score.get("rate", RATE), score.get("loop", False)
    return Piece(score["file"], rate, length, score["loudness"], score["room"], loop, notes)
