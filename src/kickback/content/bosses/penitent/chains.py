"""The Penitent's chains: the six that bind it, with what each holds back, and the two that it swings."""

from kickback.content.bosses.penitent.body import BODY, CENSERS, FIST
from kickback.content.bosses.penitent.clips import READY
from kickback.content.enemies.parts import placements
from kickback.core.trig import DEGREE, direction
from kickback.core.vec import Vec3
from kickback.sim.bosses.boss import Shackle, Tie

STAPLE_REACH = 28.6  # Metres from its middle, which leaves them just proud of the pit's walls.

_AS_IDLE_BEGINS = placements(BODY, READY)


def _tie(joint: str, at_rest: Vec3, side: float) -> Tie:
    return Tie(joint, _AS_IDLE_BEGINS[joint].place(Vec3(at_rest.x * side, at_rest.y, at_rest.z)))


def _shackle(bearing: float, height: float, joint: str, at_rest: Vec3, *frees: str) -> Shackle:
    """It kneels facing +Z, so a staple at a positive bearing from north is on its right."""
    place = (direction(bearing * DEGREE) * STAPLE_REACH).raised(height)
    return Shackle(place, _tie(joint, at_rest, 1.0 if bearing > 0.0 else -1.0), frees)


_MANACLE, _PILLORY, _GIRDLE = Vec3(3.5, 5.7, 0.0), Vec3(4.9, 11.0, 0.5), Vec3(1.9, 6.6, 0.0)

SHACKLES = (
    _shackle(90, 11.0, "forearm.r", _MANACLE, "hurl"),
    _shackle(-90, 11.0, "forearm.l", _MANACLE, "smite"),
    _shackle(45, 17.0, "chest", _PILLORY, "lament"),
    _shackle(-45, 17.0, "chest", _PILLORY, "knell"),
    _shackle(135, 8.0, "hips", _GIRDLE, "low_swing", "high_swing"),
    _shackle(-135, 8.0, "hips", _GIRDLE, "prostration"),
)
FLAILS = tuple(
    (_tie(f"hand.{name}", FIST, side), *(_tie(f"censer{n}.{name}", at, side) for n, at in enumerate(CENSERS)))
    for name, side in (("r", 1.0), ("l", -1.0))
)
