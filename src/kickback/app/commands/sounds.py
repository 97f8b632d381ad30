"""Measures every sound against its recipe: `sounds`."""

from __future__ import annotations

from math import log10
from typing import TypedDict

import numpy as np

from kickback.content.levels import PLACE_IDS, load_level
from kickback.core.sound import Sound
from kickback.formats.setup import rules_for
from kickback.view.audio.bank import takes_of
from kickback.view.audio.catalogue import level_sound_names, sandbox_sound_names, sound_names
from kickback.view.audio.mixer import FULL_SCALE, RATE
from kickback.view.audio.synth import loudness, onset

LEVEL_TOLERANCE = 1.5  # Decibels.
LATEST_ONSET = 5.0  # Milliseconds.


class Measures(TypedDict):
    """Each is that of the worst take."""

    name: str
    group: str
    variants: int
    seconds: float
    target_db: float
    level_db: float
    peak_db: float
    onset_ms: float
    ok: bool


def measure_all() -> list[Measures]:
    names = sound_names(rules_for().definitions())
    for level_id in PLACE_IDS:
        own = level_sound_names(load_level(level_id))
        names |= {sound: name for sound, name in own.items() if sound not in names}
    names |= sandbox_sound_names()
    return [measure(name, sound) for sound, name in names.items()]


def measure(name: str, sound: Sound) -> Measures:
    takes = takes_of(sound)
    levels = [loudness(take / np.float32(FULL_SCALE)) for take in takes]
    level, delay = max(levels, key=lambda each: abs(each - sound.level)), 1000 * max(map(onset, takes))
    return Measures(
        name=name,
        group=sound.group.name.lower(),
        variants=sound.variants,
        seconds=round(takes.shape[1] / RATE, 2),
        target_db=sound.level,
        level_db=round(level, 1),
        peak_db=round(20 * log10(np.abs(takes).max() / FULL_SCALE), 1),
        onset_ms=round(delay, 1),
        ok=abs(level - sound.level) <= LEVEL_TOLERANCE and delay <= LATEST_ONSET,
    )


def table(report: list[Measures]) -> str:
    width = max(len(each["name"]) for each in report) + 2
    lines = [f"{'sound':<{width}}group      takes  seconds  target dB  level dB  peak dB  onset ms"]
    lines += [
        f"{each['name']:<{width}}{each['group']:<11}{each['variants']:>5}{each['seconds']:>9.2f}"
        f"{each['target_db']:>11.1f}{each['level_db']:>10.1f}{each['peak_db']:>9.1f}{each['onset_ms']:>10.1f}"
        + ("" if each["ok"] else "  <- off")
        for each in report
    ]
    good = sum(each["ok"] for each in report)
    verdict = f"are within {LEVEL_TOLERANCE:g} dB of their target and start within {LATEST_ONSET:g} ms"
    return "\n".join([*lines, f"{good} of {len(report)} {verdict}"])
