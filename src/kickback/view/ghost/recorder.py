"""Takes down how the first player's figure moves through a timed run. It only reads the world."""

from __future__ import annotations

from array import array
from dataclasses import dataclass, field

import numpy as np

from kickback.content.figure.guns import stowage
from kickback.content.figure.skeleton import JOINTS
from kickback.core.model import Frame
from kickback.core.vec import Vec3
from kickback.formats.ghost import FORMAT_VERSION, MOST_POSES, POSE_EVERY, WIDTH, Ghost, Header, Leg
from kickback.formats.records import room_of
from kickback.sim.rules import RULES_VERSION
from kickback.sim.world import Outcome, World
from kickback.view.actor import Actor
from kickback.view.figure.ik import turn_to
from kickback.view.ghost.pose import Pose, row_of
from kickback.view.worn import drawn_from, on_joint

_HAND = JOINTS.index("hand.r")


@dataclass
class _Leg:
    room: str
    start: int
    rows: array[int] = field(default_factory=lambda: array("i"))
    last: int = -POSE_EVERY  # The clock of its last pose.


class GhostRecorder:
    """Call `note` after every tick."""

    def __init__(self, world: World, rules: int = RULES_VERSION) -> None:
        self._actor, self._rules = Actor(world, world.players[0]), rules
        self._guns = [weapon.id for weapon in world.rules.weapons]
        self._legs: list[_Leg] = []
        self._room_left = MOST_POSES
        self._is_over = False

    def note(self, world: World) -> None:
        if self._is_over:
            return
        self._actor.observe(world, world.players[0])
        if world.stop >= len(self._legs):
            self._legs.append(_Leg(room_of(world.stage.level), world.progress.entered_at))
        leg = self._legs[-1]
        clock, self._is_over = world.clock - leg.start, world.outcome is Outcome.WON
        if clock == leg.last == 0:  # The last moment before the clock starts is the one to keep.
            del leg.rows[:]
        elif clock - leg.last >= (1 if self._is_over else POSE_EVERY):
            self._room_left -= 1
        else:
            return
        leg.rows.extend(row_of(self._pose(world, clock)))
        leg.last = clock
        self._is_over |= not self._room_left

    def ghost(self, world: World) -> Ghost:
        """Of the run so far."""
        level, times = world.stage.level, [split.time for split in world.splits]
        legs = [
            Leg(
                leg.room,
                leg.start,
                times[number] if number < len(times) else leg.last,
                len(leg.rows) // WIDTH,
            )
            for number, leg in enumerate(self._legs)
        ]
        header = Header(FORMAT_VERSION, level.id, level.edition, self._rules, world.clock, self._guns, legs)
        return Ghost(header, [np.array(leg.rows, np.int32).reshape(-1, WIDTH) for leg in self._legs])

    def _pose(self, world: World, clock: int) -> Pose:
        player, figure = world.players[0], self._actor.figure
        posture, pawn = figure.pose(world, player, 1.0, None), player.pawn
        handle = drawn_from(on_joint(posture, stowage(pawn.gun.weapon)), posture.gun, posture.drawn)
        hand, is_armed = posture.frames[_HAND], pawn.gun in pawn.guns and pawn.gun.weapon.id in self._guns
        return Pose(
            clock,
            figure.attitude(),
            self._guns.index(pawn.gun.weapon.id) + 1 if is_armed else 0,
            _along(hand, handle.origin - hand.origin),
            turn_to(_along(hand, handle.x), _along(hand, handle.y)),
        )


def _along(frame: Frame, vector: Vec3) -> Vec3:
    return Vec3(frame.x.dot(vector), frame.y.dot(vector), frame.z.dot(vector))
