"""Samples, and the files that hold them. A track is an array of frames by channels, from -1 to 1."""

import subprocess
import tempfile
import wave
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy import signal

Samples = NDArray[np.float64]

RATE = 48000
FULL_SCALE = 32768


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def write_track(path: Path, track: Samples, rate: int) -> None:
    """Writes 16-bit PCM or MP3, by the ending of the path, with that many frames a second."""
    if path.suffix == ".mp3":
        with tempfile.TemporaryDirectory() as folder:
            plain = Path(folder) / f"{path.stem}.wav"
            write_track(plain, track, rate)
            subprocess.run(["lame", "--quiet", "-V", "5", plain, path], check=True)
        return
    track = signal.resample_poly(track, rate, RATE, axis=0)
    if np.abs(track).max() >= 1:
        raise ValueError(f"{path.name} would clip: lower its loudness")
    pcm = np.round(track * (FULL_SCALE - 1)).astype("<i2").tobytes()
    channels = track.shape[1]
    with wave.open(str(path), "wb") as file:
        file.setnchannels(channels)
        file.setsampwidth(2)
        file.setframerate(rate)
        file.writeframes(pcm)


def read_track(path: Path) -> Samples:
    """Decodes a file as a player would, and brings it to RATE."""
    if path.suffix == ".mp3":
        with tempfile.TemporaryDirectory() as folder:
            decoded = Path(folder) / f"{path.stem}.wav"
            subprocess.run(["lame", "--quiet", "--decode", path, decoded], check=True)
            return read_track(decoded)
    with wave.open(str(path), "rb") as file:
        if file.getsampwidth() != 2:
            raise ValueError(f"{path.name} is not 16-bit")
        pcm = np.frombuffer(file.readframes(file.getnframes()), "<i2")
        track = pcm.astype(np.float64).reshape(-1, file.getnchannels()) / FULL_SCALE
        return np.asarray(signal.resample_poly(track, RATE, file.getframerate(), axis=0))
