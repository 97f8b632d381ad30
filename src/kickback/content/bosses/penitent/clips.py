"""The Penitent's poses, put in time. The plain clips are its standing ones."""

from collections.abc import Callable
from functools import partial

from kickback.content.bosses.penitent import poses as p
from kickback.content.bosses.penitent.body import BODY
from kickback.content.bosses.penitent.poses import KNEELING, STANDING, Posture
from kickback.content.enemies.parts import loop
from kickback.core.rig import Bend, Clip, Pose, Rig

# A swing is marked, turns through its arc, and is reeled in before the strike is over.
ARC = 210.0  # Degrees.
MARKED, SWING_TURN, SWING_DURATION = 0.3, 1.9, 2.5  # Seconds.
WHIRL_TURN, WHIRL_DURATION = 3.6, 4.2
HURL_FALLS, HURL_DURATION = 0.7, 1.3
LASHES, SCOURGE_DURATION = (0.3, 1.3, 2.3), 3.0

_STRIKE_ENDS = 0.5  # Of a barrage's clip.
_SWING_KEYS = 10

Clips = dict[str, Clip]


def _at(seconds: float, duration: float) -> float:
    return seconds / duration * _STRIKE_ENDS


def _attack(name: str, ready: Pose, halfway: Pose, poised: Pose, strike: Clip) -> Clips:
    return {
        f"{name}.windup": {0: ready, 0.45: halfway, 0.8: poised, 1: poised},
        f"{name}.strike": {0: poised, **strike, 1: ready},
    }


def _shaking(pose: Callable[[float], Pose], start: float, end: float, shakes: int) -> dict[float, Pose]:
    either = pose(1.0), pose(-1.0)
    return {start + (end - start) * key / shakes: either[key % 2] for key in range(shakes + 1)}


def _swing(name: str, ready: Pose, pose: Callable[[float, float], Pose], side: float) -> Clips:
    """The censers keep pace with what hurts."""
    turning = {
        _at(MARKED + SWING_TURN * key / _SWING_KEYS, SWING_DURATION): pose(
            side * ARC * (key / _SWING_KEYS - 0.5), 1.0
        )
        for key in range(_SWING_KEYS + 1)
    }
    end = side * ARC / 2
    return _attack(
        name, ready, pose(-0.7 * end, 0.25), pose(-end, 1.0), turning | {0.56: pose(1.05 * end, 0.3)}
    )


def _whirl(ready: Pose) -> Clips:
    """It ends a whole turn on from where it began."""
    spread = p.whirling(1.0)
    turning = {
        _at(MARKED + WHIRL_TURN * key / 24, WHIRL_DURATION): p.moved(spread, Bend(yaw=15 * key))
        for key in range(25)
    }
    clips = _attack("whirl", ready, p.whirling(0.25), spread, turning)
    return clips | {"whirl.strike": {**clips["whirl.strike"], 1: p.moved(ready, Bend(yaw=360))}}


def _lashing(moments: list[float], swing: float) -> dict[float, Pose]:
    """A lash lands at each moment, from either side in turn."""
    keys = {}
    for number, moment in enumerate(moments):
        for early, lashed in ((swing, 0.0), (swing / 2, 0.5), (0.0, 1.0), (-swing / 2, 1.0)):
            keys[moment - early] = p.scourging(-1.0 if number % 2 else 1.0, lashed)
    return keys


def _in_posture(posture: Posture) -> Clips:
    ready, wail = p.idling(posture, 0), partial(p.wailing, posture)
    bowed, smitten, thrown = p.prostrate(posture), p.smiting(posture, 1), p.hurling(posture, 2)
    grief, cocked, falls = p.grieving(posture), p.smiting(posture, 0), _at(HURL_FALLS, HURL_DURATION)
    censing, tolling = partial(p.censing, posture), partial(p.tolling, posture)
    hurl = {falls * 0.7: p.hurling(posture, 1), falls: thrown, 0.7: thrown}
    return {
        "idle": loop(partial(p.idling, posture), 4),
        "stunned": loop(lambda phase: p.prostrate(posture, 4 * phase - 1), 2),
        "entrance": {
            0: p.moved(bowed, Bend(y=-9.0)),
            0.2: p.moved(bowed, Bend(y=-4.5)),
            0.27: p.moved(grief, Bend(y=-5.5)),
            0.5: grief,
            **_shaking(wail, 0.62, 0.88, 6),
            1: ready,
        },
        **_swing("low_swing", ready, partial(p.dragging, posture), 1.0),
        **_swing("high_swing", ready, partial(p.wheeling, posture), -1.0),
        **_attack("incense", ready, censing(-1), censing(0), _shaking(censing, 0.05, _STRIKE_ENDS, 5)),
        **_attack("hurl", ready, p.hurling(posture, 0.3), p.hurling(posture, 0), hurl),
        **_attack("smite", ready, p.smiting(posture, 0.2), cocked, {0.07: smitten, 0.55: smitten}),
        "smite.parried": {0: cocked, 0.2: p.reeling(posture, 1), 1: ready},
        **_attack("lament", ready, p.grieving(posture, 1), grief, {0.1: wail(1), 0.45: wail(-1)}),
        **_attack("knell", ready, tolling(1), tolling(-1), _shaking(tolling, 0.2, 0.7, 2)),
        **_attack("prostration", ready, wail(0), p.praying(posture), {0.25: p.praying(posture), 0.36: bowed, 0.7: bowed}),
    }  # fmt: skip


_KNELT, _STOOD = _in_posture(KNEELING), _in_posture(STANDING)
READY, KNELT = _STOOD["idle"][0], _KNELT["idle"][0]
_LASHES = _lashing([_at(each, SCOURGE_DURATION) for each in LASHES], 0.04)

_STOOD |= {
    "move": loop(p.stalking, 12),
    # The last chain has gone: it falls on its hands, and then gets up.
    "rally": {
        0: KNELT,
        0.07: p.reeling(KNEELING, 1),
        0.2: p.prostrate(KNEELING),
        0.32: p.prostrate(KNEELING, 1),
        0.48: p.half_risen(),
        **_shaking(partial(p.wailing, STANDING), 0.66, 0.9, 6),
        1: READY,
    },
    # Absolved, it kneels again.
    "death": {
        0: READY,
        **_shaking(partial(p.reeling, STANDING), 0.06, 0.3, 2),
        0.44: p.half_risen(),
        0.56: p.grieving(KNEELING),
        0.72: p.praying(KNEELING),
        0.86: p.praying(KNEELING),
        1: p.prostrate(KNEELING),
    },
    **_whirl(READY),
    **_attack("scourge", READY, p.grieving(STANDING), p.scourging(1.0, 0.0), _LASHES),
}
_SCOURGING = {0: READY, 0.12: p.grieving(STANDING), **_lashing([0.33, 0.55, 0.77], 0.1), 1: READY}

RIG = Rig(
    BODY, _STOOD | {"scourged.rally": _SCOURGING} | {f"kneeling.{name}": _KNELT[name] for name in _KNELT}
)
