"""Brings a gun from where it is carried to where it is aimed, whichever clip is playing."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from kickback.core.model import Frame, rotation
from kickback.core.rig import Rig
from kickback.core.vec import Vec3
from kickback.sim.combat.weapon import Weapon
from kickback.view.render.hands_layer import PIVOT


class Raise(NamedTuple):
    """What takes the whole rig from its `idle` pose to its `aim` pose, as `Held` has it."""

    shift: Vec3
    turn: Vec3


@lru_cache(maxsize=32)
def raise_of(rig: Rig) -> Raise:
    idle, aim = _root(rig, "idle"), _root(rig, "aim")
    change = aim.holding(_inverse(idle))
    x, y, z = change.x, change.y, change.z
    turn = Vec3(y.z - z.y, z.x - x.z, x.y - y.x) * (2.0 / (1.0 + x.x + y.y + z.z))
    return Raise(change.place(PIVOT) - PIVOT, turn)


@lru_cache(maxsize=32)
def muzzle_in(weapon: Weapon, clip: str) -> Vec3:
    """Where the eye finds the muzzle as that clip begins."""
    return _root(weapon.rig, clip).place(_inverse(_root(weapon.rig, "idle")).place(weapon.muzzle))


def _root(rig: Rig, clip: str) -> Frame:
    bend = rig.clips[clip][0][rig.root.name]
    return rotation(bend.pitch, bend.yaw, bend.roll, Vec3(bend.x, bend.y, bend.z))


def _inverse(frame: Frame) -> Frame:
    x, y, z = frame.x, frame.y, frame.z
    back = Frame(Vec3(x.x, y.x, z.x), Vec3(x.y, y.y, z.y), Vec3(x.z, y.z, z.z))
    return Frame(back.x, back.y, back.z, -back.turn(frame.origin))
