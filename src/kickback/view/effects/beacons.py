"""Mods' markers in the world: a beacon is a pillar of light in a ring, and a pickup is a turning gem."""

from __future__ import annotations

from typing import Final

from kickback.core.collision import POINT
from kickback.core.trig import TAU, direction, sin
from kickback.core.vec import UP, ZERO, Vec3
from kickback.mods.face import Marker
from kickback.sim.clock import TICK
from kickback.sim.world import World
from kickback.view.colour import linear
from kickback.view.effects.tick import Effects
from kickback.view.render.sprites import BAND, BEAM, GLOW, LASTING, NEEDLE, RAY, SHADOW, WALL

_IN_FULL: Final = 16  # The nearest. The rest are only a light.
_MOST: Final = 128
_PILLAR: Final = 14.0  # Metres.
_TO_THE_FLOOR: Final = 2.5  # A beacon that is any higher has its ring in the air.
_PULSE: Final = 50  # Ticks.
_GEM: Final = 0.24  # Half its width.
_FACETS: Final = 4


def beacons(out: Effects, world: World, markers: list[Marker], eye: Vec3) -> None:
    distances = [marker.position.distance(eye) for marker in markers]
    for rank, index in enumerate(sorted(range(len(markers)), key=distances.__getitem__)[:_MOST]):
        marker = markers[index]
        (_beacon if marker.shape == "beacon" else _gem)(out, world, marker, rank < _IN_FULL)


def _beacon(out: Effects, world: World, marker: Marker, in_full: bool) -> None:
    above = marker.position.raised(0.1)
    foot = world.space.floor_below(POINT, above, _TO_THE_FLOOR) or marker.position
    colour, rim = linear(marker.colour, 1.6), (marker.radius, marker.radius)
    out.sprites.sprite(BEAM, foot, UP * _PILLAR, linear(marker.colour, 1.1), LASTING, 0.6, 0.3)
    if in_full:
        out.sprites.sprite(NEEDLE, foot, UP * (_PILLAR / 2.0), colour, LASTING, 0.16, 0.16)
        out.rings.ring(BAND, foot, colour, LASTING, rim, 0.25, 0.9)
        out.rings.ring(WALL, foot, colour, LASTING, rim, 0.5, 0.35)
        if (world.tick + marker.id * 7) % _PULSE == 0:
            out.ripples.ring(BAND, foot, colour, 1.3, rim, 0.1, 0.5, UP * 2.2)


def _gem(out: Effects, world: World, marker: Marker, in_full: bool) -> None:
    time = world.tick * TICK + marker.id
    middle, colour = marker.position.raised(0.07 * sin(2.4 * time)), linear(marker.colour, 0.9)
    out.sprites.sprite(GLOW, middle, ZERO, linear(marker.colour, 0.5), LASTING, 2.4 * _GEM, 2.4 * _GEM)
    out.sprites.sprite(NEEDLE, middle.raised(-1.5 * _GEM), UP * (3.0 * _GEM), colour, LASTING, _GEM, _GEM)
    if in_full:
        if (floor := world.space.floor_below(POINT, middle, _TO_THE_FLOOR)) is not None:
            out.shadows.sprite(SHADOW, floor.raised(0.05), ZERO, (0.0, 0.0, 0.0), LASTING, 0.3, 0.3)
        girdle = [middle.plus(direction(1.8 * time + TAU * side / _FACETS), _GEM) for side in range(_FACETS)]
        for side, corner in enumerate(girdle):
            for end in (girdle[side - 1], middle.raised(1.5 * _GEM), middle.raised(-1.5 * _GEM)):
                out.sprites.sprite(RAY, corner, end - corner, colour, LASTING, 0.03, 0.03)
