"""The shapes that the Leviathan throws itself into. Its neck leaves the water at the origin."""

from kickback.content.bosses.leviathan.spine import Posture
from kickback.content.enemies.parts import wave
from kickback.core.vec import Triple

REACH = 20.0  # Metres from the water to the middle of its head, when it is beached.


def _neck(first: Triple, second: Triple, nape: Triple) -> tuple[Triple, Triple, Triple, Triple]:
    return (0.0, -3.0, 0.0), first, second, nape


READY = Posture(_neck((0, 6, -4), (0, 21, 11), (0, 19, -2.5)), pitch=-38, frill=0.6)


def swaying(phase: float, lids: float = 0.0) -> Posture:
    side, breath = wave(phase - 0.25), wave(phase * 2.0 - 0.25)
    return READY._replace(
        neck=_neck((0, 6, -4), (0, 21, 11), (0.8 * side, 19 + 0.3 * breath, -2.5)),
        roll=-4 * side,
        jaw=6 + 4 * breath,
        frill=0.6 + 0.3 * lids + 0.1 * breath,
        lids=lids,
        writhe=1.3 * side,
    )


def roaring(shudder: float) -> Posture:
    neck = _neck((0, 7, -3), (0, 21, 9), (0, 20, -3))
    return Posture(neck, -24, 9 * shudder, 6 * shudder, jaw=52, frill=1, lids=1, writhe=shudder)


def thrashing(side: float) -> Posture:
    neck = _neck((0, 7, 0), (0, 16, 4), (6 * side, 18, 0))
    return Posture(neck, 18, -35 * side, -30 * side, jaw=48, frill=0.9, lids=1, writhe=-2.5 * side)


def lancing(sunk: float, jaw: float = 4.0) -> Posture:
    """Straight up, and thin enough for a well."""
    neck = _neck((0, 6, 0), (0, 14, 0), (0, 21, -0.1))
    return Posture(neck, 88, jaw=jaw, frill=jaw / 50, coils=0, sunk=sunk)


def swimming(depth: float, writhe: float = 0.0) -> Posture:
    """Under the floor, with only its fins through that."""
    neck = ((0, -3, 28), (0, 1.5, 18), (0, 1.5, 4), (0, -4.4, -3))
    return Posture(neck, -25, frill=0, coils=0, sunk=depth, writhe=writhe)


def looming(side: float) -> Posture:
    """Out of a well, and dazzled."""
    neck = _neck((0, 7, 0), (0, 18, 5), (0.8 * side, 15, -2))
    return Posture(neck, -42, roll=7 * side, jaw=20, frill=0.9, lids=1, coils=0, writhe=0.6 * side)


DRAWN_BACK = Posture(_neck((0, 9, -6), (0, 17, 10), (0, 24, 5)), 14, jaw=34, frill=1, lids=1)
TOWERING = Posture(_neck((0, 9, -3), (0, 22, 6), (0, 26, -1)), -8, jaw=46, frill=1, lids=1)
TOPPLING = Posture(_neck((0, 8, 0), (0, 19, -3), (0, 18, -11)), -22, jaw=50, frill=0.7, lids=1)


def beached(lift: float = 0.0, short: float = 0.0, roll: float = 0.0) -> Posture:
    """Its chin is `lift` metres off the floor, and `short` of its reach."""
    nape = (0, 3.1 + lift, 6.0 - REACH + short)
    neck = _neck((0, 9 + lift, 1), (0, 2.5 + lift * 2, nape[2] + 9), nape)
    return Posture(neck, 1 + lift * 5, roll=roll, jaw=2 + lift * 7, frill=0.55, lids=1)


FLUNG = Posture(_neck((0, 8, 0), (0, 11, -4), (0, 11, -9)), 48, roll=-25, jaw=55, frill=1, lids=1)

HAWKING = Posture(_neck((0, 6, -6), (0, 15, 12), (0, 20, 4)), 12, jaw=10, frill=1)
SPITTING = Posture(_neck((0, 6, -2), (0, 17, 7), (0, 15, -4)), -14, jaw=46, frill=1)
RECOILING = SPITTING._replace(neck=_neck((0, 6, -3), (0, 18, 9), (0, 16.5, -1.5)), pitch=-4, jaw=24)

_BOWED = READY._replace(neck=_neck((0, 6, -3), (0, 17, 7), (-2.5, 14, -3)), pitch=-26, roll=16, frill=0.8)
TAIL_UP = _BOWED._replace(tail=((6, 0, 3), (6, 7, 3), (7, 12, 4), (8, 17, 7)), jaw=22)
TAIL_DOWN = _BOWED._replace(tail=((6, -3, 5), (6, 6, 5), (7, 3, -1), (7, 0.4, -6)), jaw=36, writhe=1.5)

NOSING = Posture(_neck((0, 8, 1), (0, 25, 7), (0, 20, -4)), -70, jaw=30, frill=1)


def blowing(shudder: float) -> Posture:
    """Its snout is in the pool."""
    neck = _neck((0, 9, 3), (0, 20, -3), (0, 11, -6.5))
    return Posture(neck, -74, roll=5 * shudder, jaw=24, frill=0.8 + 0.2 * shudder, writhe=0.5 * shudder)


def gaping(shudder: float) -> Posture:
    """The eclipse has rolled down into its throat."""
    neck = _neck((0, 9, 6), (0, 10, 2), (0, 7.8, -6))
    return Posture(neck, 27, 0, 2 * shudder, jaw=60, frill=1, lids=1, gulp=1, writhe=0.5 * shudder)


SNAPPING = beached(0.5, 3.0)._replace(jaw=0)
