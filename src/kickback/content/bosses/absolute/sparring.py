"""What both of his forms fight with: a darting blow, and the clips that go with one."""

from collections.abc import Mapping
from typing import Protocol

from kickback.core.rig import Clip, Pose
from kickback.core.sound import Sound
from kickback.sim.bosses.dart import Dart
from kickback.sim.combat.harm import Tell
from kickback.sim.events import EventKind

SKY = 45.0  # Metres: no jump or rope gets over a pillar of light.

_OPEN_FOR = 0.34  # Seconds. A parry is good from just before the cue, so that no ear is too quick.


class Posed(Protocol):
    def pose(self) -> Pose: ...


def dart(
    name: str,
    tell: Tell,
    damage: float,
    windup: float,
    sounds: Mapping[EventKind, Sound],
    *,
    reach: float,
    slip: float = 0.0,
    span: tuple[float, float] = (0.0, 11.0),
    period: float = 2.5,
) -> Dart:
    """`span` is how near and how far off it may begin a move."""
    return Dart(
        id=name,
        tell=tell,
        damage=damage,
        reach=reach,
        closing=42,
        slip=slip,
        shove=damage * 0.5,
        parry_window=_OPEN_FOR if tell is Tell.PARRY else 0.0,
        exacting=tell is Tell.PARRY,
        windup=windup,
        recover=0.55,
        period=period,
        near=span[0],
        far=span[1],
        weight=3,
        sounds=sounds,
    )


def clip(keys: Mapping[float, Posed]) -> Clip:
    return {time: figure.pose() for time, figure in keys.items()}


def blow(
    name: str,
    guard: Posed,
    figures: tuple[Posed, Posed, Posed, Posed],
    swing: float,
    thrown: Posed | None = None,
) -> dict[str, Clip]:
    """The figures are loaded, drawn tighter, at the mark and past it. `swing` is the wind-up's share in flight.

    One that can be parried has a figure to be `thrown` into.
    """
    ready, loaded, drawn, contact, through = (figure.pose() for figure in (guard, *figures))
    clips: dict[str, Clip] = {
        f"{name}.windup": {0: ready, 0.36: loaded, 1 - swing: drawn, 1: contact},
        f"{name}.strike": {0: _unwound(contact), 0.13: _unwound(through), 0.4: _unwound(through), 1: ready},
    }
    if thrown is not None:
        reeling = thrown.pose()
        clips[f"{name}.parried"] = {0: _unwound(contact), 0.14: reeling, 0.4: reeling, 1: ready}
    return clips


def _unwound(pose: Pose) -> Pose:
    """After a spin, the way back to the guard is the short one."""
    root = pose["root"]
    return {**pose, "root": root._replace(yaw=(root.yaw + 180.0) % 360.0 - 180.0)}
