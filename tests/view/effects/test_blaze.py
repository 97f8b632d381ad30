"""A wall or a jet of fire is drawn where it hurts, and nowhere else."""

import numpy as np
import pytest
from arenas import arena, wall

from kickback import Game
from kickback.core.rng import Rng
from kickback.core.vec import ZERO, Vec3
from kickback.sim.combat.dangers import Danger
from kickback.sim.combat.harm import Beam, Harm, Strip, Tell
from kickback.view.effects.dangers import dangers
from kickback.view.effects.emitter import Emitter
from kickback.view.render.sprites import TONGUE

BLAZE = Beam(length=40.0, width=1.0, high=16.0, sweep=0.0, seconds=4.0, warning=1.0, blazing=True)


def tongues(age, *solids, shape=BLAZE):
    """How far out each is, the height of its foot, and its own."""
    world, out = Game(arena(*solids)).world, Emitter(0.0, Rng(1), 1.0)
    danger = Danger(Harm(id="fire", tell=Tell.DODGE, damage=1), shape, ZERO, Vec3(0.0, 0.0, -1.0), None)
    danger.age = age
    world.dangers.append(danger)
    dangers(out, world)
    records = np.frombuffer(out.sprites.records(), "<f4").reshape(-1, 16)
    return [(-each[2], each[1], each[5]) for each in records if each[11] == TONGUE]


def test_it_is_a_low_fence_until_it_burns():
    assert max(height for _, _, height in tongues(-10)) < 0.25 * BLAZE.high
    assert min(height for _, _, height in tongues(10)) > 0.9 * BLAZE.high


def test_a_tall_wall_ends_it():
    assert 17 < max(out for out, _, _ in tongues(10, wall(-20, height=20))) <= 20


def test_it_passes_over_a_low_one():
    feet = [foot for out, foot, _ in tongues(10, wall(-20, height=4)) if out > 20]
    assert feet == pytest.approx([4.0] * 8)


def test_a_jet_licks_from_its_mouth_and_then_fills_its_lane_for_as_long_as_it_hurts():
    strip = Strip(length=40.0, width=5.0, high=3.5, seconds=1.0, warning=1.0, jet=True)
    assert max(out for out, _, _ in tongues(-10, shape=strip)) < 5
    for age in (1, 30, 59):
        flames = tongues(age, shape=strip)
        assert 37 < max(out for out, _, _ in flames) <= 40
        assert min(height for _, _, height in flames) > 0.4 * strip.high
