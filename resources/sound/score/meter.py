"""Measures a track."""

import numpy as np
from scipy import signal

from audio import RATE, Samples, frames

# The K-weighting filter of ITU-R BS.1770, for 48 kHz.
K_WEIGHTING = (
    (1.53512485958697, -2.69169618940638, 1.19839281085285, 1, -1.69065929318241, 0.73248077421585),
    (1, -2, 1, 1, -1.99004745483398, 0.99007225036621),
)
SILENCE = 0.001


def loudness(track: Samples) -> float:
    """Gated loudness in LUFS. Mono counts twice, since it plays from both speakers."""
    block = frames(0.4)
    padded = np.pad(track, ((0, max(0, block - len(track))), (0, 0)))
    power = 2 * (signal.sosfilt(np.array(K_WEIGHTING), padded, axis=0) ** 2).mean(axis=1)
    blocks = np.array([power[end - block:end].mean() for end in range(block, len(power) + 1, block // 4)])
    blocks = blocks[blocks > 10 ** ((-70 + 0.691) / 10)]
    if not blocks.size:
        return -np.inf
    return float(10 * np.log10(blocks[blocks > blocks.mean() / 10].mean()) - 0.691)


def true_peak(track: Samples) -> float:
    """The peak in dBFS, oversampled to include what falls between samples."""
    return float(20 * np.log10(max(np.abs(signal.resample_poly(track, 4, 1, axis=0)).max(), 1e-10)))


def dc_offset(track: Samples) -> float:
    return float(np.abs(track.mean(axis=0)).max())


def edge(track: Samples) -> float:
    """The larger of the first and last samples: the step heard when the track starts, stops or loops."""
    return float(np.abs(track[[0, -1]]).max())


def leading_silence(track: Samples) -> float:
    """Seconds before the track first passes -60 dBFS."""
    sounding = np.flatnonzero(np.abs(track).max(axis=1) > SILENCE)
    return float(sounding[0] if sounding.size else len(track)) / RATE


def likeness(first: Samples, second: Samples) -> float:
    """The best normalised cross-correlation at any lag: 1 for the same sound, near 0 for unrelated ones."""
    one, other = first.mean(axis=1), second.mean(axis=1)
    scale = np.linalg.norm(one) * np.linalg.norm(other)
    return float(np.abs(signal.correlate(one, other, method="fft")).max() / scale) if scale else 0.0
