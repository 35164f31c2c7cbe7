"""The band. Each instrument turns a frequency or a stroke, and a length in seconds, into one note."""

from collections.abc import Callable, Iterable

import numpy as np
from numpy.random import RandomState
from scipy import signal

from audio import RATE, Samples, frames

RELEASE = 0.07


def band(sound: Samples, low: float, high: float) -> Samples:
    """Keeps what lies between two frequencies."""
    return np.asarray(signal.sosfilt(signal.butter(2, (low, high), "bandpass", fs=RATE, output="sos"), sound))


def _clock(length: float) -> Samples:
    return np.arange(frames(length + RELEASE), dtype=np.float64) / RATE


def _envelope(time: Samples, attack: float) -> Samples:
    """Rises from silence and returns to it, so that no note clicks."""
    rise, fall = np.minimum(time / attack, 1), np.minimum((time[-1] - time) / RELEASE, 1)
    return np.asarray(np.sin(rise * np.pi / 2) ** 2 * fall**2)


def _phase(frequency: Samples) -> Samples:
    return np.asarray(2 * np.pi * np.cumsum(frequency) / RATE)


def _struck(time: Samples, frequency: float, modes: Iterable[tuple[float, float, float]]) -> Samples:
    """A ringing body. A mode is a ratio to the frequency, an amplitude and a decay time."""
    sound = np.zeros_like(time)
    for ratio, amplitude, decay in modes:
        if frequency * ratio < 0.4 * RATE:
            sound += amplitude * np.sin(2 * np.pi * frequency * ratio * time) * np.exp(-time / decay)
    return sound * _envelope(time, 0.002)


def _string(frequency: float, length: float, brightness: float, decay: float, random: RandomState) -> Samples:
    """Karplus-Strong: a pluck goes round a delay line that dulls it on each pass."""
    time = _clock(length)
    period = round(RATE / frequency)
    harmonics = np.arange(1, period // 2)
    strengths = np.sin(harmonics * np.pi * random.uniform(0.16, 0.2)) / harmonics
    strengths /= 1 + (harmonics * frequency / brightness) ** 2
    phases = random.uniform(0, 2 * np.pi, len(harmonics))
    pluck = np.sin(2 * np.pi * np.outer(np.arange(period), harmonics) / period + phases) @ strengths
    # The two-point average adds half a sample to the delay; resampling puts the string in tune.
    positions = time * frequency * (period + 0.5)
    line = np.zeros(int(positions[-1]) + 2 * period + 2)
    line[1:period + 1] = 0.6 * pluck / pluck.std()
    loss = np.exp(-1 / (frequency * decay)) / 2
    for start in range(period + 1, len(line) - period, period):
        line[start:start + period] = loss * (line[start - period:start] + line[start - period - 1:start - 1])
    return np.asarray(np.interp(positions, np.arange(len(line)), line) * _envelope(time, 0.003))


def accordion(frequency: float, length: float, random: RandomState) -> Samples:
    """Three reeds, two of them slightly detuned so that they beat, under a swell of the bellows."""
    time = _clock(max(length - 0.045, 0.03))
    sound = np.zeros_like(time)
    for cents, amplitude in ((0, 0.5), (9, 0.2), (-7, 0.14)):
        phase = 2 * np.pi * (frequency * 2 ** (cents / 1200) * time + random.uniform())
        for harmonic in range(1, min(int(9000 / frequency), 18) + 1):
            strength = (1 if harmonic % 2 else 0.7) / harmonic / (1 + (harmonic * frequency / 4200) ** 2)
            sound += amplitude * strength * np.sin(harmonic * phase)
    swell = 0.85 + 0.25 * np.exp(-time / 0.08) + 0.05 * np.sin(2 * np.pi * 5 * time)
    return np.asarray(sound * swell * _envelope(time, 0.016))


def pifano(frequency: float, length: float, random: RandomState) -> Samples:
    """A cane flute: it scoops up to the note with a puff of breath, and long notes gain vibrato."""
    time = _clock(max(length - 0.03, 0.03))
    vibrato = 14 * np.clip((time - 0.12) / 0.25, 0, 1) * np.sin(2 * np.pi * 5.6 * time)
    phase = _phase(frequency * 2 ** ((vibrato - 35 * np.exp(-time / 0.025)) / 1200))
    tone = np.sin(phase) + 0.22 * np.sin(2 * phase) + 0.12 * np.sin(3 * phase) + 0.03 * np.sin(4 * phase)
    breath = band(random.standard_normal(len(time)), frequency, 3 * frequency)
    return np.asarray(0.7 * (tone + breath * (0.1 + 0.4 * np.exp(-time / 0.04))) * _envelope(time, 0.025))


def guitar(frequency: float, length: float, random: RandomState) -> Samples:
    return _string(frequency, length, 1500, 0.55, random)


def cavaquinho(frequency: float, length: float, random: RandomState) -> Samples:
    return _string(frequency, length, 4000, 0.3, random)


def bass(frequency: float, length: float, random: RandomState) -> Samples:
    return _string(frequency, 0.85 * length, 520, 0.45, random)


def chime(frequency: float, length: float, random: RandomState) -> Samples:
    modes = ((1, 0.8, 0.28), (2, 0.25, 0.18), (3, 0.1, 0.1), (5.4, 0.07, 0.04))
    return _struck(_clock(length + 0.15), frequency, modes)


def marimba(frequency: float, length: float, random: RandomState) -> Samples:
    modes = ((1, 0.9, 0.3), (2, 0.15, 0.2), (4, 0.16, 0.07), (10, 0.02, 0.02))
    return _struck(_clock(length + 0.1), frequency, modes)


def woodblock(frequency: float, length: float, random: RandomState) -> Samples:
    return _struck(_clock(length), frequency, ((1, 1, 0.012), (1.6, 0.4, 0.007), (2.7, 0.25, 0.004)))


def zabumba(stroke: str, length: float, random: RandomState) -> Samples:
    """A mallet on the top skin, open or muted, and a thin stick on the bottom one."""
    decay = {"open": 0.14, "muted": 0.06, "stick": 0.014}[stroke]
    time = _clock(5 * decay)
    noise = random.standard_normal(len(time))
    if stroke == "stick":
        crack = 0.5 * band(noise, 1200, 5000) + 0.2 * np.sin(2 * np.pi * 440 * time)
        return np.asarray(crack * np.exp(-time / decay) * _envelope(time, 0.001))
    phase = _phase(73.4 * (1 + 0.7 * np.exp(-time / 0.02)))
    skin = np.sin(phase) + 0.45 * np.sin(2.14 * phase) * np.exp(-time / 0.06)
    thud = band(noise, 200, 1200) * np.exp(-time / 0.012)
    return np.asarray((skin * np.exp(-time / decay) + thud) * _envelope(time, 0.002))


def triangle(stroke: str, length: float, random: RandomState) -> Samples:
    """Rings when open, until the hand closes on it for the next stroke."""
    decay = {"open": 0.4, "closed": 0.022}[stroke]
    ratios = (1, 1.57, 2.09, 2.71, 3.23, 3.94, 4.62)
    return _struck(_clock(length), 2630, [(ratio, random.uniform(0.2, 0.4), decay) for ratio in ratios])


def shaker(stroke: str, length: float, random: RandomState) -> Samples:
    time = _clock(0.06)
    beads = band(random.standard_normal(len(time)), 3500, 9000)
    return np.asarray(2 * beads * np.exp(-time / {"shake": 0.03}[stroke]) * _envelope(time, 0.012))


def wind(stroke: str, length: float, random: RandomState) -> Samples:
    """Noise that slides from one band to another as it swells and dies."""
    first, last, attack = {"rise": (500, 3000, 0.1), "fall": (2000, 400, 0.015), "thunder": (500, 110, 0.02)}[stroke]
    time = _clock(length)
    noise = random.standard_normal(len(time))
    start, end = (band(noise, centre / 2, centre * 2) for centre in (first, last))
    progress = time / time[-1]
    gust = start / start.std() * (1 - progress) ** 2 + end / end.std() * progress
    return np.asarray(0.5 * gust * (1 - progress / 2) * _envelope(time, attack))


def crackle(stroke: str, length: float, random: RandomState) -> Samples:
    """Many tiny snaps: of electricity, or of threads."""
    snaps_a_second, low, high = {"spark": (120, 1500, 6500), "tear": (55, 700, 3500)}[stroke]
    time = _clock(length)
    since_snap = _phase(snaps_a_second * (1 + time / time[-1])) / (2 * np.pi) % 1
    noise = band(random.standard_normal(len(time)), low, high)
    return np.asarray(noise / noise.std() * np.exp(-4 * since_snap) * _envelope(time, 0.002))


PITCHED: dict[str, Callable[[float, float, RandomState], Samples]] = {
    play.__name__: play for play in (accordion, pifano, guitar, cavaquinho, bass, chime, marimba, woodblock)
}
PERCUSSION: dict[str, Callable[[str, float, RandomState], Samples]] = {
    play.__name__: play for play in (zabumba, triangle, shaker, wind, crackle)
}
