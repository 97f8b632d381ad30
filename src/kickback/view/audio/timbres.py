"""A varied enemy's sounds are the plain one's, changed as each is first heard."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from kickback.core.sound import Group
from kickback.sim.enemies.kind import EnemyKind
from kickback.sim.enemies.variant import Timbre
from kickback.sim.events import NOBODY
from kickback.sim.world import World
from kickback.view.audio.heard import Heard
from kickback.view.audio.mixer import FULL_SCALE, RATE
from kickback.view.audio.synth import CEILING, Takes

_ITS_OWN = (Group.TELL, Group.ENEMY, Group.CHATTER)

_Wave = NDArray[np.float64]


def timbre_of(world: World, heard: Heard) -> Timbre | None:
    """What a halo does to a voice goes with the halo."""
    if heard.enemy == NOBODY or heard.sound.group not in _ITS_OWN:
        return None
    enemy = world.enemy(heard.enemy)
    kind = heard.subject if enemy is None else enemy.kind
    variant = kind.variant if isinstance(kind, EnemyKind) else None
    if variant is None or (variant.halo and (enemy is None or not enemy.haloed)):
        return None
    return variant.timbre


def changed(takes: Takes, timbre: Timbre) -> Takes:
    """With as much energy as they had, if their peaks allow."""
    return np.array([_changed(take / FULL_SCALE, timbre) * FULL_SCALE for take in takes]).astype(np.int16)


def _changed(plain: _Wave, timbre: Timbre) -> _Wave:
    lead = _pitched(plain, timbre.pitch)
    if timbre.drive:
        peak = np.abs(lead).max()
        lead = np.tanh(lead * (timbre.drive / peak)) * peak
    copies = [(round(late * RATE), _pitched(lead, pitch) * gain) for pitch, late, gain in timbre.copies]
    wave = np.zeros(max([len(lead), *(start + len(copy) for start, copy in copies)]))
    for start, copy in copies:
        wave[start : start + len(copy)] += copy
    wave *= 0.5 + 0.5 * np.cos(np.arange(len(wave)) * (2 * np.pi * timbre.tremolo / RATE))
    wave[: len(lead)] += lead
    wave *= min(np.linalg.norm(plain) / np.linalg.norm(wave), CEILING / np.abs(wave).max())
    return wave


def _pitched(wave: _Wave, factor: float) -> _Wave:
    return np.asarray(np.interp(np.arange(0, len(wave) - 1, factor), np.arange(len(wave)), wave))
