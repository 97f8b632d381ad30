"""One moment of a ghost, to and from the row of numbers that its file holds."""

from __future__ import annotations

from typing import NamedTuple

from kickback.core.quat import UNTURNED, Quat
from kickback.core.vec import Vec3
from kickback.formats.ghost import BENDS, CLOCK, GUN, PARTS, PLACES, TURNS
from kickback.view.figure.attitude import Attitude, blank


class Pose(NamedTuple):
    clock: int
    attitude: Attitude
    gun: int
    gun_place: Vec3  # Of its handle, on the right hand at rest,
    gun_turn: Quat  # and likewise.


def row_of(pose: Pose) -> list[int]:
    body = pose.attitude
    limbs = body.hands + body.feet
    places = [body.hips, *(limb.place - body.hips for limb in limbs), pose.gun_place]
    turns = [body.pelvis, body.chest, body.head, *(limb.turn for limb in limbs), pose.gun_turn]
    numbers = [
        *(number for place in places for number in place.triple()),
        *(number for turn in turns for number in turn.quadruple()),
        *(number for limb in limbs for number in (limb.splay, limb.curl)),
    ]
    return [pose.clock, pose.gun, *(round(number * PARTS) for number in numbers)]


def pose_of(row: list[int]) -> Pose:
    numbers, body = [number / PARTS for number in row], blank()
    body.hips, *spans, gun_place = (Vec3(*numbers[at : at + 3]) for at in range(PLACES.start, PLACES.stop, 3))
    body.pelvis, body.chest, body.head, *turns, gun_turn = (
        Quat(*numbers[at : at + 4]).lerp(UNTURNED, 0.0)  # Rounding has left it not quite of unit length.
        for at in range(TURNS.start, TURNS.stop, 4)
    )
    bends = numbers[BENDS]
    for number, limb in enumerate(body.hands + body.feet):
        limb.put(body.hips + spans[number], turns[number], bends[2 * number + 1])
        limb.splay = bends[2 * number]
    return Pose(row[CLOCK], body, row[GUN], gun_place, gun_turn)
