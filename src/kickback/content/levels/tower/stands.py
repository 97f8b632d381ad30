"""All that encloses the stadium: its walls, the crowd under its canopies, and the floodlights."""

from kickback.content.levels.kit.forms import decal, diamond, oblong, post
from kickback.content.levels.kit.technical import stencil
from kickback.content.levels.tower import palette as p
from kickback.content.levels.tower.parts import chequers, strip
from kickback.content.levels.tower.plan import (
    BOWL,
    END,
    FINISH_LINE,
    LID,
    PIT_FLOOR,
    PODIUM,
    STRAIGHT,
    WALL,
    YARD,
)
from kickback.core.model import Model, group, mirror, row
from kickback.core.rng import Rng
from kickback.core.shapes import beam, block, box

_TIERS, _TREAD, _RISER = 5, 2.2, 1.9
_SEAT = 1.5  # Metres from one spectator to the next.
_SLOGANS = ("FASTER", "PAR", "NO REST", "KICKBACK", "LAST LAP", "BEAT IT")


def _crowd(length: float, rng: Rng) -> Model:
    seats = int(length / _SEAT)
    return group(
        decal(diamond(0.9, rng.between(1.2, 1.7)))
        .at((seat + rng.random()) * _SEAT - length / 2, WALL + tier * _RISER + 0.7, -tier * _TREAD - 1.0)
        .paint(p.CROWD[rng.below(len(p.CROWD))])
        for tier in range(_TIERS)
        for seat in range(seats)
        if rng.chance(0.8)
    )


def _bay(length: float, number: int) -> Model:
    """A length of stand that faces +Z, behind a wall whose face is at the origin."""
    half, depth, top = length / 2, _TIERS * _TREAD, WALL + _TIERS * _RISER + 4.0
    tiers = group(
        block((-half, 0, -tier * _TREAD - 0.5), (half, WALL + tier * _RISER, -depth - 0.5)).paint(p.MIDNIGHT)
        for tier in range(1, _TIERS)
    )
    back = block((-half, 0, -depth), (half, top, -depth - 1)).paint(p.NAVY)
    eaves, heel = top + 3.0, -depth - 1
    canopy = beam((0, top, heel), (0, eaves, -3), length - 1.5, 0.4).paint(
        p.WHITE if number % 2 else p.MAGENTA
    )
    rib = beam((half, top - 1.5, heel), (half, eaves + 0.6, -1.5), 0.7, 2.2, tip=(1, 0.2)).paint(p.WHITE)
    lights = strip((-half, eaves, -2.9), (half, eaves, -2.9)) + strip((-half, WALL, 0.05), (half, WALL, 0.05))
    if number % 2:
        advert = chequers(int(length / 1.2) - 2, 2, 1.2)
    else:
        advert = stencil(_SLOGANS[number // 2 % len(_SLOGANS)], 1.7, p.NEON)
    return (tiers + back + canopy + rib + lights + advert.at(y=2.8) + _crowd(length, Rng(number))).decor()


def _side(x: float, near: float, far: float, floor: float, bays: int, first: int) -> Model:
    """Both sides, turned and not mirrored, so that their words can be read."""
    length = (near - far) / bays
    stands = group(
        _bay(length, first + n).turned(yaw=-90 * side).at(x * side, floor, near - (n + 0.5) * length)
        for n in range(bays)
        for side in (1, -1)
    )
    return stands + mirror(_wall(x, x + 3.0, near, far, floor + WALL))


def _wall(left: float, right: float, near: float, far: float, top: float) -> Model:
    """An unseen one goes on from its top to the ceiling."""
    seen = block((left, PIT_FLOOR - 1, near), (right, top, far)).paint(p.NAVY)
    return seen + block((left, top, near), (right, LID + 2, far)).hidden()


def _floodlight(height: float) -> Model:
    lamps = row(row(decal(oblong(1.5, 1.5)), 4, x=2.0), 3, y=2.0).at(z=0.45).paint(p.FLOOD)
    head = (box(8.6, 6.6, 0.8).paint(p.MIDNIGHT) + lamps).turned(pitch=18).at(y=height + 2)
    return (post(2.2, height, 2.2, top=(0.4, 0.4)).at(z=-0.8).paint(p.WHITE) + head).decor()


_GATE_WALL = mirror(_wall(3, STRAIGHT + 3, 1, 0, 12)) + block((-3, 6, 1), (3, 12, 0)).paint(p.NAVY)
_GATE_WALL += block((-3, 12, 1), (3, LID + 2, 0)).hidden() + chequers(20, 2, 1.3).turned(yaw=180).at(y=9)
_SHOULDERS = mirror(
    _wall(STRAIGHT + 3, BOWL + 3, FINISH_LINE + 3, FINISH_LINE, 14)
    + chequers(12, 2, 1.2).turned(yaw=180).at(24, 11, FINISH_LINE)
)

STANDS = (
    _GATE_WALL
    + _side(STRAIGHT, 0, FINISH_LINE, 0, 4, 0)
    + _SHOULDERS
    + _side(BOWL, FINISH_LINE, YARD, 0, 5, 4)
    + _side(BOWL, YARD, END, PODIUM, 4, 9)
    + _wall(-BOWL - 3, BOWL + 3, END, END - 3, PODIUM + WALL)
    + mirror(group(_floodlight(h).turned(yaw=-45).at(BOWL + 15, 0, z) for h, z in ((34, -120), (44, -192))))
)
