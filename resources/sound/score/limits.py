"""Holds the rendered files to what the game needs of them."""

from itertools import combinations
from pathlib import Path

import meter
from audio import FULL_SCALE, RATE, Samples, frames, read_track

SECONDS = {
    "opening.mp3": (35, 50),
    "match.mp3": (30, 50),
    "right.mp3": (1, 1.4),
    "wrong.mp3": (1, 1.4),
    "victory.mp3": (4, 6),
    "coin.wav": (0.26, 0.8),
    "click.wav": (0.26, 0.5),
}
EFFECT_SECONDS = (0.26, 0.9)
LOOPS = ("opening.mp3", "match.mp3")
FOREGROUND = ("opening.mp3", "right.mp3", "wrong.mp3", "victory.mp3")
DISTINCT = ("opening.mp3", "right.mp3", "wrong.mp3")
MAX_BYTES = 2_000_000


def _check_track(name: str, track: Samples, loudness: float, size: int) -> list[str]:
    seconds, peak, offset = len(track) / RATE, meter.true_peak(track), meter.dc_offset(track)
    edge, onset, rest = meter.edge(track), meter.leading_silence(track), meter.leading_silence(track[::-1])
    print(
        f"| {name} | {seconds:.2f} | {loudness:.1f} | {peak:.1f} | {offset * FULL_SCALE:.1f} "
        f"| {edge * FULL_SCALE:.0f} | {onset * 1000:.0f} | {rest * 1000:.0f} | {size / 1000:.0f} |"
    )
    shortest, longest = SECONDS.get(name, EFFECT_SECONDS)
    rules = {
        f"last from {shortest} to {longest} s": shortest <= seconds <= longest,
        "peak under -1 dBFS": peak < -1,
        "have a DC offset under -70 dBFS": offset < 10 ** (-70 / 20),
        "start and end in silence": edge < meter.SILENCE,
        "sound within 50 ms": onset < 0.05,
    }
    if name in LOOPS:
        rules["end on a rest of 100 ms"] = rest >= 0.1
    if name.endswith(".wav"):
        rules["be mono"] = track.shape[1] == 1
        rules["end in 250 ms of silence"] = not track[-frames(0.25):].any()
    return [f"{name} must {rule}" for rule, holds in rules.items() if not holds]


def check(folder: Path) -> list[str]:
    """Prints the measurements as a Markdown table and returns the limits that are broken."""
    effects = sorted(path.name for path in folder.glob("*.wav"))
    tracks = {name: read_track(folder / name) for name in dict.fromkeys([*SECONDS, *effects])}
    sizes = {name: (folder / name).stat().st_size for name in tracks}
    levels = {name: meter.loudness(track) for name, track in tracks.items()}
    print("| File | Seconds | LUFS | Peak, dBFS | DC | Edge | Onset, ms | Rest, ms | kB |")
    print("| --- |" + " ---: |" * 8)
    broken = []
    for name, track in tracks.items():
        broken += _check_track(name, track, levels[name], sizes[name])

    total = sum(sizes.values())
    foreground = [levels[name] for name in FOREGROUND]
    spread = max(foreground) - min(foreground)
    margin = min(foreground) - levels["match.mp3"]
    starts = [tracks[name][:frames(3)] for name in DISTINCT]
    likeness = max(meter.likeness(*pair) for pair in combinations(starts, 2))
    twins = max(meter.likeness(tracks[one], tracks[other]) for one, other in combinations(effects, 2))
    rules = {
        f"Total size: {total / 1000:.0f} kB (under {MAX_BYTES // 1000})": total < MAX_BYTES,
        f"Spread of the foreground tracks: {spread:.1f} LU (at most 2)": spread <= 2,
        f"Match below the foreground: {margin:.1f} LU (at least 6)": margin >= 6,
        f"Cross-correlation of right, wrong and 3 s of opening: {likeness:.2f} (under 0.2)": likeness < 0.2,
        f"Cross-correlation of the two most alike effects: {twins:.2f} (under 0.6)": twins < 0.6,
    }
    print("", *(f"- {rule}" for rule in rules), sep="\n")
    return broken + [rule for rule, holds in rules.items() if not holds]
