"""A ghost as it is seen: where its run had got to by this run's clock."""

from __future__ import annotations

from bisect import bisect_right

from kickback.content.figure.guns import hands_on
from kickback.content.figure.skeleton import JOINTS, RIG
from kickback.core.vec import ZERO, Vec3, clamp
from kickback.formats.ghost import CLOCK, Ghost
from kickback.formats.records import room_of
from kickback.sim.combat.weapon import Weapon
from kickback.sim.world import Outcome, World
from kickback.view.colour import linear
from kickback.view.easing import share_between
from kickback.view.figure.attitude import Attitude
from kickback.view.figure.skeleton import Skeleton
from kickback.view.ghost.pose import Pose, pose_of
from kickback.view.hands.fingers import held_still
from kickback.view.render.sight import Likeness

_OWN, _RIVAL = linear("#b6ff4a"), linear("#ff7af0")  # Neither is the colour of a tell.
_FADES_BETWEEN = (1.2, 4.5)  # Metres from the camera.
_FADES_IN = 20.0  # Ticks, at the end of each leg.
_FURTHEST_STEP = 6.0  # Metres from pose to pose. Any further, and it was put there.
_HAND = JOINTS.index("hand.r")


class Apparition:
    def __init__(self, ghost: Ghost, is_rival: bool = False) -> None:
        """A rival was asked for, so the setting does not hide it."""
        self.ghost, self.is_rival = ghost, is_rival
        self._skeleton = Skeleton(RIG)
        self._numbers = {leg.room: number for number, leg in enumerate(ghost.header.legs)}
        self._clocks: list[list[int]] = [poses[:, CLOCK].tolist() for poses in ghost.poses]
        self._between: tuple[tuple[int, int], Pose, Pose] | None = None  # The last two to be unpacked.

    def likeness(self, world: World, blend: float, camera: Vec3) -> Likeness | None:
        """None while it is in another room, has finished, or is too close to be seen."""
        number = self._numbers.get(room_of(world.stage.level))
        if number is None or world.outcome is not Outcome.PLAYING:
            return None
        clocks = self._clocks[number]
        clock = max(world.clock - 1 + blend, 0.0) - self.ghost.header.legs[number].start
        if not clocks[0] <= clock < clocks[-1]:
            return None
        before, after = self._poses(number, bisect_right(clocks, clock))
        is_cut = before.attitude.hips.distance(after.attitude.hips) > _FURTHEST_STEP
        share = 0.0 if is_cut else (clock - before.clock) / (after.clock - before.clock)
        body = before.attitude.lerp(after.attitude, share)
        presence = share_between(body.hips.distance(camera), *_FADES_BETWEEN)
        presence *= min((clocks[-1] - clock) / _FADES_IN, 1.0)
        if not presence:
            return None
        frames = self._skeleton.frames(body)
        handle = before.gun_turn.lerp(after.gun_turn, share).frame(
            before.gun_place.lerp(after.gun_place, share)
        )
        gun = self._gun(world, before)
        return Likeness(
            frames=frames,
            fingers=_fingers(world, body, gun),
            accent=_RIVAL if self.is_rival else _OWN,
            gun_id=None if gun is None else gun.id,
            gun=frames[_HAND].holding(handle),
            cells=0 if gun is None else gun.magazine,
            magazine=0 if gun is None else gun.magazine,
            muzzle=ZERO,
            left_wrist=body.hands[0].place,
            cores=(body.hips, body.hips),
            presence=presence,
        )

    def _poses(self, number: int, later: int) -> tuple[Pose, Pose]:
        if self._between is None or self._between[0] != (number, later):
            before, after = self.ghost.poses[number][later - 1 : later + 1].tolist()
            self._between = (number, later), pose_of(before), pose_of(after)
        return self._between[1:]

    def _gun(self, world: World, pose: Pose) -> Weapon | None:
        """None, too, for one that the game no longer has."""
        name = ["", *self.ghost.header.guns][pose.gun]
        return next((weapon for weapon in world.rules.weapons if weapon.id == name), None)


def _fingers(world: World, body: Attitude, gun: Weapon | None) -> bytes:
    hand = world.rules.fist.arms.hand
    support = hand.relaxed if gun is None or hands_on(gun.rig).left is None else gun.handling.support
    grips = (
        (hand.flat, support, hand.fist),
        (hand.flat, hand.relaxed, hand.fist if gun is None else hand.trigger),
    )
    left, right = (grips[side][round(clamp(body.hands[side].curl, 0.0, 1.0) * 2.0)] for side in range(2))
    return held_still(left, right)
