"""Short scores, and ways to record and measure music."""

from dataclasses import replace

import numpy as np

from kickback.content.music import load_score
from kickback.core.score import Section, Stinger, Track
from kickback.view.audio.mixer import FULL_SCALE, RATE
from kickback.view.audio.music.recorder import record


def short_score(piece):
    """The real band in the piece's own key, for two bars."""
    score = load_score(piece)
    band = {name: part for name, part in score.band.items() if part.track in (Track.LEAD, Track.BASS)}
    lead, bass = (
        next(name for name in band if band[name].track is track) for track in (Track.LEAD, Track.BASS)
    )
    lines = {lead: "1 5", bass: "R R", "sting_pad": "X", "kick": "x x", "stab": "R R", "hum": "1111"}
    section = Section("1 | 4").of(lines, hurried_hum="1111 1111")
    stingers = {kind: Section("1").of(stab=f"{number + 1}") for number, kind in enumerate(Stinger)}
    return replace(score, sections={"a": section}, form="a", stingers=stingers)


def stems_of(score):
    """By `Track` and `Stinger`, with full scale at 1."""
    blocks = {kind: [] for kind in (*Track, *Stinger)}
    for _ in record(score, lambda number, block: list(blocks.values())[number].append(block)):
        pass
    return {kind: np.concatenate(each) / np.float32(FULL_SCALE) for kind, each in blocks.items()}


def finish(work):
    """What a generator returns."""
    while True:
        try:
            next(work)
        except StopIteration as stop:
            return stop.value


def decibels(wave):
    return 10 * np.log10(np.mean(np.square(wave, dtype=np.float32)) + 1e-12)


def spectrum(wave):
    """Hertz, and the power at each."""
    return np.fft.rfftfreq(len(wave), 1 / RATE), np.abs(np.fft.rfft(wave * np.hanning(len(wave)))) ** 2
