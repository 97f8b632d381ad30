"""What a player's blade throws off: its trail, and the sparks of cuts, blocks and a broken guard."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Final

from kickback.core.model import Frame
from kickback.core.vec import UP, Vec3
from kickback.sim.combat.blade import Blade, Fencing
from kickback.sim.events import Event, EventKind
from kickback.view.colour import linear
from kickback.view.effects.emitter import EMBER, WHITE, Emitter
from kickback.view.render.sprites import BAND, BEAM, HOOP, LASTING, NEEDLE, SHARD, WALL, Births

BLADE_EVENTS: Final = frozenset(
    [EventKind.CUT, EventKind.SCRAPE, EventKind.BLOCK, EventKind.GUARD_BROKEN, EventKind.RIPOSTE]
)

_STRANDS: Final = 7
_ROOT: Final = 0.3  # The share of the blade that leaves no trail.
_SWINGING: Final = 0.02  # Metres that the point moves in a step, below which it leaves nothing.
_OVERLAP: Final = 2.6  # A beam fades toward its ends, so each lies over its neighbours.
_FAINTEST: Final = 0.08  # Of a trail's light and a gash's size, with no glare allowed.
_HOT = linear("#ffe0e8", 1.0)


def trail(
    sprites: Births,
    fencing: Fencing,
    sweep: Sequence[Frame],
    glare: float,
    shown: Callable[[Vec3], Vec3] | None = None,
) -> None:
    """A crescent, white at the point. `shown` takes a place from the space of `sweep` to the world, if they differ."""
    blade, power = fencing.blade, (1.0 + fencing.radiance()) * _dimmed(glare)
    for strand in range(_STRANDS if sweep else 0):
        outward = (strand + 1.0) / _STRANDS
        along = Vec3(0.0, 0.0, -blade.length * (_ROOT + (1.0 - _ROOT) * outward))
        points = [frame.place(along) for frame in sweep[: 2 + int(outward * (len(sweep) - 2))]]
        points = points if shown is None else [shown(point) for point in points]
        colour, is_rim = linear(blade.weapon.glow), strand == _STRANDS - 1
        red, green, blue = _HOT if is_rim else colour
        for index in range(len(points) - 1):
            path, left = points[index + 1] - points[index], 1.0 - index / (len(points) - 1.0)
            gain = left * (0.3 + outward) * power * min(path.length() / _SWINGING * 0.25, 1.0)
            width = (0.035 if is_rim else 0.11) * (0.3 + 0.7 * left)
            if path.length() > _SWINGING:
                start = points[index].plus(path, 0.0 if index == 0 else (1.0 - _OVERLAP) / 2.0)
                tint = (red * gain, green * gain, blue * gain)
                sprites.sprite(BEAM, start, path * _OVERLAP, tint, LASTING, width, width)


def blade_event(out: Emitter, event: Event, blade: Blade) -> None:
    at, way, glow = event.position, event.vector, linear(blade.weapon.glow, 4.0)
    if event.subject is blade.plunge:
        _crater(out, event, blade)
    elif event.kind is EventKind.CUT:
        _gash(out, event, blade)
    elif event.kind is EventKind.SCRAPE:
        out.flare(at + way * 0.1, WHITE, 0.07, 0.3)
        out.sparks(at + way * 0.05, way, EMBER, 12, 7.0)
    elif event.kind is EventKind.BLOCK:
        out.sparks(at.raised(-0.2), way * 0.5 + UP * 0.4, EMBER, 16, 6.0, 0.5)
    elif event.kind is EventKind.GUARD_BROKEN:
        out.particles.sprite(HOOP, at, way * 3.0, glow, 0.25, 0.2, 1.1)
        out.sparks(at, way, glow, 18, 7.0, 0.6)
        for _ in range(blade.weapon.magazine):
            flight = (out.rng.in_ball() + way).raised(0.6) * 3.5
            out.particles.sprite(SHARD, at.raised(-0.2), flight, glow, 0.7, 0.05, 0.02, 12.0)
    else:
        out.rays(at + way * 2.0, way, glow, 9, 1.6, flat=True)


def _dimmed(glare: float) -> float:
    return _FAINTEST + (1.0 - _FAINTEST) * glare


def _gash(out: Emitter, event: Event, blade: Blade) -> None:
    """A line of light across the victim, the way that the edge went, and sparks that follow it."""
    at, aim, glow = event.position, event.vector, linear(blade.weapon.glow, 4.0)
    right = aim.flat().unit().rightward()
    size = min(0.6 + event.amount / 130.0, 2.2) * _dimmed(out.glare)
    for stroke in blade.combo:
        if stroke is event.subject:
            way = (right * stroke.slant.x + right.cross(aim) * stroke.slant.y).unit()
            out.particles.sprite(NEEDLE, at - way * size, way * (2.0 * size), glow, 0.2, 0.09 * size, 0.01)
            out.particles.sprite(NEEDLE, at - way * size, way * (2.0 * size), WHITE, 0.12, 0.035 * size, 0.01)
            out.sparks(at, way * 2.2, EMBER, int(10.0 * size), 7.0)
            return
    out.particles.sprite(HOOP, at, aim * 6.0, glow, 0.25, 0.2, size * 0.7)
    out.rays(at, aim, glow, 10, size, flat=True)
    out.sparks(at, aim * 2.5, EMBER, 20, 9.0)


def _crater(out: Emitter, event: Event, blade: Blade) -> None:
    at, glow = event.position, linear(blade.weapon.glow, 2.5)
    out.ripples.ring(WALL, at, glow, 0.35, (0.8, 5.0), 1.1, 0.4)
    out.ripples.ring(BAND, at.raised(0.05), glow, 0.45, (0.5, 5.5), 0.5, 0.5)
    for heading in out.compass(9):
        out.sparks(at + heading * 1.5, heading + UP * 1.6, glow, 3, 8.0)
