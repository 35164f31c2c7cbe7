"""Plays a piece's notes in a small room, and brings the result to its loudness."""

import numpy as np
from numpy.random import RandomState
from scipy import signal

from audio import RATE, Samples, frames
from instruments import PERCUSSION, PITCHED, band
from meter import loudness
from notation import Note, Piece

# MP3 smears an attack a little backwards; this keeps the smear off the first sample.
LEAD_IN = 0.015
# The player waits about this long before it repeats, so a loop is that much short of its last bar.
LOOP_GAP = 0.2
MP3_SILENCE = 0.04
# QSoundEffect cuts a short clip unless it ends in this much silence.
WAV_SILENCE = 0.25
STRUM = 0.008


def _play(note: Note, random: RandomState) -> list[Samples]:
    if isinstance(note.sound, str):
        return [PERCUSSION[note.voice.instrument](note.sound, note.length, random)]
    play = PITCHED[note.voice.instrument]
    return [play(440 * 2 ** ((key - 69) / 12), note.length, random) for key in note.sound]


def _perform(notes: list[Note], length: float, random: RandomState) -> Samples:
    """Touch and timing vary a little from note to note, as a player's do."""
    track = np.zeros((frames(length), 2))
    for note in notes:
        gain = 10 ** ((note.voice.level + 2.5 * note.accent + random.uniform(-0.7, 0.7)) / 20)
        angle = (note.voice.pan + 1) * np.pi / 4
        onset = LEAD_IN + note.start + random.uniform(0, 0.005)
        for index, sound in enumerate(_play(note, random)):
            window = track[frames(onset + index * STRUM):][:len(sound)]
            window += np.outer(gain * sound[:len(window)], (np.cos(angle), np.sin(angle)))
    return track


def _room(track: Samples, random: RandomState) -> Samples:
    """Convolves with decaying noise, different for each ear."""
    time = np.arange(frames(0.9)) / RATE
    ears = []
    for channel in track.T:
        echoes = band(random.standard_normal(len(time)), 250, 5000) * np.exp(-time / 0.13) * (time > 0.014)
        ears.append(signal.oaconvolve(channel, echoes / np.linalg.norm(echoes))[:len(channel)])
    return np.stack(ears, axis=1)


def mix(piece: Piece) -> Samples:
    """The finished track: stereo for MP3, mono for WAV, and silent at both ends."""
    # RandomState, unlike Generator, promises the same stream in every NumPy version.
    random = RandomState(1)
    is_wav = piece.file.endswith(".wav")
    length = piece.length if is_wav else piece.length - MP3_SILENCE - (LOOP_GAP if piece.loop else 0)
    track = _perform(piece.notes, length, random)
    track += piece.room * _room(track, random)
    track = signal.sosfilt(signal.butter(2, 35, "highpass", fs=RATE, output="sos"), track, axis=0)
    fade = frames(min(0.2, length / 4))
    track[-fade:] *= np.cos(np.linspace(0, np.pi / 2, fade))[:, None] ** 2
    if is_wav:
        track = track[frames(LEAD_IN):].mean(axis=1, keepdims=True)
    track = np.pad(track, ((0, frames(WAV_SILENCE if is_wav else MP3_SILENCE)), (0, 0)))
    return np.asarray(track * 10 ** ((piece.loudness - loudness(track)) / 20))
