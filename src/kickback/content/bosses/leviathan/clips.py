"""The Leviathan's postures, put in time."""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property

from kickback.content.bosses.leviathan import postures as p
from kickback.content.bosses.leviathan.body import BODY
from kickback.content.bosses.leviathan.postures import READY
from kickback.content.bosses.leviathan.spine import Posture
from kickback.core.rig import Clip, Pose, Rig

Keys = dict[float, Posture]

SLAPS = {
    "tide": (0.0, 0.4),
    "spring_tide": (0.0, 0.22, 0.44),
}  # When its tail lands, as shares of a strike clip.
BREACHES_AT = 0.11  # Of its strike clip.

_UNDER = 39.0  # Metres down.


class _Later(Mapping[float, Pose]):
    """A clip that is posed when it is first played, since the title waits on imports."""

    def __init__(self, keys: Keys) -> None:
        self._keys = keys

    @cached_property
    def _poses(self) -> Clip:
        return {moment: posture.pose() for moment, posture in self._keys.items()}

    def __getitem__(self, moment: float) -> Pose:
        return self._poses[moment]

    def __iter__(self) -> Iterator[float]:
        return iter(self._keys)

    def __len__(self) -> int:
        return len(self._keys)


def _shaking(posture: Callable[[float], Posture], start: float, end: float, shakes: int) -> Keys:
    return {start + (end - start) * key / shakes: posture(1 - 2 * (key % 2)) for key in range(shakes + 1)}


def _sway(lids: float) -> Keys:
    return {key / 8: p.swaying(key % 8 / 8, lids) for key in range(9)}


def _attack(name: str, windup: Keys, strike: Keys, lids: float | None = None) -> dict[str, Keys]:
    """It is poised well before the blow, so that the pose can be read."""
    poised = windup[max(windup)]
    clips = {
        f"{name}.windup": {0: READY, **windup, 1: poised},
        f"{name}.strike": {0: poised, 1: READY} | strike,
    }
    if lids is None:
        return clips
    return {name: {at: key._replace(lids=lids) for at, key in keys.items()} for name, keys in clips.items()}


def _slapping(name: str, lids: float) -> dict[str, Keys]:
    strike = {at + 0.04: p.TAIL_DOWN for at in SLAPS[name]} | {at + 0.09: p.TAIL_DOWN for at in SLAPS[name]}
    return _attack(name, {0.7: p.TAIL_UP}, strike | {at - 0.02: p.TAIL_UP for at in SLAPS[name][1:]}, lids)


def _blowing(name: str, lids: float) -> dict[str, Keys]:
    return _attack(name, {0.5: p.NOSING, 0.9: p.blowing(0)}, _shaking(p.blowing, 0.04, 0.52, 8), lids)


def _floored(start: Posture, short: float) -> Keys:
    """It is thrown back, and comes down on its cheek."""
    lying = _shaking(lambda breath: p.beached(0.35 + 0.15 * breath, short, 20), 0.24, 0.84, 4)
    down = {
        0.12: p.beached(3.5, short + 1, 0),
        0.16: p.beached(0.2, short, 24),
        0.2: p.beached(0.9, short, 16),
    }
    return {0: start, 0.06: p.FLUNG, **down, **lying, 0.92: p.TOPPLING._replace(jaw=15), 1: _OPEN_EYED}


_OPEN_EYED = READY._replace(lids=1)
_FALL = {0.2: p.TOWERING, 0.34: p.TOPPLING, 0.44: p.beached(5.0, 1.0), 0.5: p.beached(-0.2)}
_BEACHED = {
    0.53: p.beached(0.9),
    0.57: p.beached(),
    0.68: p.beached(0.25),
    0.78: p.beached(),
    0.88: p.beached(0.3),
}
_RISING = {0.94: p.TOPPLING._replace(jaw=15), 1: _OPEN_EYED}
_HAWKS = {0.55: p.HAWKING, 0.75: p.HAWKING, 1: p.SPITTING}
_SHAKES = {**_shaking(p.thrashing, 0.3, 0.75, 2), 1: p.SPITTING}
_SPITS = {0.15: p.RECOILING, 0.45: p.SPITTING}
_WAKE = _shaking(lambda side: p.swimming(3.4, 1.5 * side), 0.07, 0.42, 4)
_SURFACING = {0.08: p.lancing(_UNDER), 0.34: p.lancing(-2, 40), 0.42: p.lancing(-3, 50)._replace(coils=0.6)}

_KEYS: dict[str, Keys] = {
    "idle": _sway(0),
    "move": _sway(0),
    "flood.idle": _sway(1),
    "flood.move": _sway(1),
    "entrance": {0: p.lancing(_UNDER), **_SURFACING, 0.52: p.DRAWN_BACK, **_shaking(p.roaring, 0.6, 0.86, 6), 1: READY},
    "rally": {
        moment: posture._replace(coils=0)
        for moment, posture in {
            0: p.FLUNG, **_shaking(p.thrashing, 0.15, 0.45, 2), **_shaking(p.roaring, 0.58, 0.88, 6), 1: READY,
        }.items()
    },
    "death": {
        0: p.FLUNG,
        **_shaking(p.thrashing, 0.1, 0.55, 4),
        **_shaking(p.roaring, 0.64, 0.8, 4),
        1: p.lancing(-4, 60)._replace(lids=1, coils=1),
    },
    **_attack("crash", {0.7: p.DRAWN_BACK}, _FALL | _BEACHED | _RISING),
    "crash.parried": _floored(p.beached(2.5, 1.0), 4.0),
    **_attack("spit", _HAWKS, _SPITS),
    **_attack("flood.spit", _HAWKS, _SPITS, 1),
    **_attack("spray", _SHAKES, _SPITS),
    **_attack("flood.spray", _SHAKES, _SPITS, 1),
    **_slapping("tide", 0),
    **_slapping("spring_tide", 1),
    **_blowing("geyser", 0),
    **_blowing("deluge", 1),
    "dive.windup": {0: READY._replace(coils=0), 0.35: p.lancing(-1), 0.6: p.lancing(8), 1: p.lancing(_UNDER)},
    "dive.strike": {0: p.lancing(_UNDER), 0.035: p.swimming(16), **_WAKE, 0.5: p.swimming(12), 1: p.swimming(16)},
    "breach.windup": {0: p.swimming(16), 1: p.lancing(_UNDER)},
    "breach.strike": {
        0: p.lancing(_UNDER),
        BREACHES_AT - 0.015: p.lancing(35, 20),
        BREACHES_AT + 0.04: p.lancing(1, 46),
        BREACHES_AT + 0.07: p.lancing(-1, 50)._replace(lids=1),
        **_shaking(p.looming, BREACHES_AT + 0.15, 0.5, 2),
        1: _OPEN_EYED,
    },
    **_attack(
        "swallow",
        {0.4: p.DRAWN_BACK, 0.9: p.gaping(0)},
        _shaking(p.gaping, 0.03, 0.48, 14) | {0.5: p.SNAPPING, 0.7: p.SNAPPING, 1: _OPEN_EYED},
    ),
    "swallow.parried": _floored(p.gaping(0), 4.0),
}  # fmt: skip

RIG = Rig(BODY, {name: _Later(keys) for name, keys in _KEYS.items()})
